#include "preset/show.h"

#include "cli/command.h"
#include "cli/print_json.h"

static ExitStatus run(const Invocation *invocation)
{
    Request request;
    Error error;
    if (!invocation_request(invocation, NULL, &request, &error)) {
        return report_error(&error);
    }
    Batch *batch = batch_open(&request, invocation->pool);
    ExitStatus status = report_jobs(batch);
    const Job *job = &batch->jobs[0];
    Preset *preset = NULL;
    if (status == EXIT_DONE && job->recipe != batch->jobs[batch->job_count - 1].recipe) {
        error_set(&error, ERROR_INPUT, "%s: show takes one preset, not a folder of them",
                  invocation->operands[0]);
        status = report_error(&error);
    } else if (status == EXIT_DONE && !job_bind(batch, job, NULL, batch->arena, &preset, &error)) {
        status = report_error(&error);
    } else if (status == EXIT_DONE) {
        print_json(show_recipe(job->recipe, preset, batch->arena));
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
        "are absolute, so that it can be saved anywhere. It is the way to keep a tweak made "
        "with --set.",
    .options = PRESET_OPTIONS,
    .fewest = 1,
    .most = 1,
    .run = run,
};
