#include "preset/show.h"

#include "base/words.h"
#include "cli/command.h"
#include "cli/print_json.h"

static bool picks(const Preset *preset)
{
    bool found = preset->picks;
    for (int i = 0; !found && i < preset->source_count; i++) {
        found = preset->sources[i]->spec->preset && picks(preset->sources[i]->spec->preset);
    }
    return found;
}

/* Picked values are shown as plain ones, which would not follow a seed that varies. */
static bool check_picks(const Recipe *recipe, const Preset *preset, Error *error)
{
    for (int i = 0; i < recipe->axis_count; i++) {
        if (word_ends_with(recipe->axes[i].key, "seed") && picks(preset)) {
            return FAIL(error,
                        "%s: `pick` makes another preset of each seed; show one with --set %s=N",
                        recipe->label, recipe->axes[i].key);
        }
    }
    return true;
}

static bool show_batch(const Batch *batch, cJSON **shown, Error *error)
{
    const Recipe *recipe = batch->jobs[0].recipe;
    bool ok = recipe->combination_count == batch->job_count ||
              FAIL(error, "show takes one preset, not a folder of them");
    Arena *scratch = arena_new();
    for (int i = 0; ok && i < batch->job_count; i++) {
        Preset *preset = NULL;
        ok = job_bind(batch, &batch->jobs[i], NULL, scratch, &preset, error) &&
             check_picks(recipe, preset, error);
        if (ok) {
            show_add_combination(shown, recipe, preset, scratch);
        }
        arena_reset(scratch);
    }
    arena_free(scratch);
    return ok;
}

static ExitStatus run(const Invocation *invocation)
{
    Request request;
    Error error;
    if (!invocation_request(invocation, NULL, &request, &error)) {
        return report_error(&error);
    }
    Batch *batch = batch_open(&request, invocation->pool);
    ExitStatus status = report_jobs(batch);
    cJSON *shown = NULL;
    if (status == EXIT_DONE && show_batch(batch, &shown, &error)) {
        print_json(shown);
    } else if (status == EXIT_DONE) {
        cJSON_Delete(shown);
        status = report_error(&error);
    }
    batch_free(batch);
    return status;
}

const Command show_command = {
    .name = "show",
    .operands = "PRESET",
    .summary = "Print the preset with every key resolved.",
    .details =
        "Rendering the result gives the same sheets. Sources are written in place, and paths "
        "are absolute, so that it can be saved anywhere. A scheme or seed that would pass down to "
        "sources is shown only where one was given. It is the way to keep a tweak made "
        "with --set.",
    .options = PRESET_OPTIONS,
    .fewest = 1,
    .most = 1,
    .run = run,
};
