#include "preset/show.h"

#include "base/path.h"
#include "cli/print_json.h"
#include "cli/save.h"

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

static bool show_whole(const Batch *batch, const char *folder, const char **text, Error *error)
{
    const Recipe *recipe = batch->jobs[0].recipe;
    cJSON *shown = NULL;
    bool ok = true;
    Arena *scratch = arena_new();
    for (int i = 0; ok && i < batch->job_count; i++) {
        Preset *preset = NULL;
        ok = job_bind(batch, &batch->jobs[i], NULL, scratch, &preset, error) &&
             check_picks(recipe, preset, error);
        if (ok) {
            show_add_combination(&shown, recipe, preset, folder, scratch);
        }
        arena_reset(scratch);
    }
    arena_free(scratch);
    *text = shown ? format_json(batch->arena, shown) : "";
    return ok;
}

static bool show_batch(const Invocation *invocation, const Request *request, const Batch *batch,
                       Error *error)
{
    const char *out = invocation_option(invocation, OPTION_OUT), *text = NULL;
    bool changes = invocation_option(invocation, OPTION_CHANGES) != NULL;
    SavePlace place = {0};
    if (batch->jobs[0].was_found) {
        return FAIL(error, "show takes one preset, not a folder of them");
    }
    if (out && !save_choose(invocation, request, &batch->inputs, out, &place, error)) {
        return false;
    }
    if (place.is_preset && !changes && !invocation_option(invocation, OPTION_FORCE)) {
        return FAIL_AS(error, ERROR_REFUSED,
                       "%s: its comments and `extends` would be lost; --changes keeps them, and "
                       "--force does not",
                       out);
    }
    if (changes ? !save_changes(batch->arena, request, out ? &place : NULL, &text, error)
                : !show_whole(batch, out ? path_folder(batch->arena, out) : NULL, &text, error)) {
        return false;
    }
    if (!out) {
        fputs(text, stdout);
    }
    return !out || save_write(invocation, place, text, error);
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
    if (status == EXIT_DONE && !show_batch(invocation, &request, batch, &error)) {
        status = report_error(&error);
    }
    batch_free(batch);
    return status;
}

const Command show_command = {
    .name = "show",
    .operands = "PRESET [--changes] [-o FILE]",
    .summary = "Print the preset with every key resolved, or save changes to it.",
    .details =
        "`pixloom show water --seed 7 --changes -o sea.json` saves a short preset, which holds "
        "only `extends` and your changes. If FILE is the preset itself, the changes are made "
        "in it, and its comments and layout stay. Any other file that exists is replaced only "
        "with --force. Without -o, the text is printed. Always save with -o: the shell's > "
        "empties a file before pixloom can read it.\n\n"
        "Without --changes, every key is shown, and each source is written out in place. "
        "Rendering the result gives the same sheets. A scheme or seed that would pass down to "
        "sources is shown only if you gave one.\n\n"
        "Paths in a saved preset start from its own folder. In printed text they start from "
        "the working folder with --changes, and are absolute without it.",
    .options = PRESET_OPTIONS | OPTION_BIT(OPTION_CHANGES) | OPTION_BIT(OPTION_OUT) |
               OPTION_BIT(OPTION_FORCE),
    .fewest = 1,
    .most = 1,
    .run = run,
};
