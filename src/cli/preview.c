/* `preview`: a sheet the way it will be used. */
#include "base/version.h"
#include "base/words.h"
#include "cli/preview_load.h"
#include "job/writer.h"
#include "view/pictures.h"

static ExitStatus run_preview(const Invocation *invocation)
{
    const char *path = invocation_option(invocation, OPTION_OUT);
    Request request;
    Error error;
    int zoom = 0;
    if (!options_int(invocation->arguments, OPTION_ZOOM, 1, ZOOM_MAX, &zoom, &error) ||
        !invocation_request(invocation, NULL, &request, &error)) {
        return report_error(&error);
    }
    bool is_png = path && word_ends_with(path, ".png");
    if (!is_png && !(path && word_ends_with(path, ".gif"))) {
        error_set(&error, ERROR_INPUT, "--out: expected a file that ends in .png or .gif");
        return report_error(&error);
    }
    Preview preview =
        preview_load(&request, is_png ? PREVIEW_STILL : PREVIEW_MOVING, invocation->pool);
    ExitStatus status = report_jobs(preview.batch);
    Workspace work = {preview.batch->arena, invocation->pool};
    Writer *writer = writer_new(
        work.scratch, (WriterOptions){&preview.batch->inputs, &invocation->signals->gate,
                                      invocation_option(invocation, OPTION_FORCE) != NULL, false});
    Bytes bytes;
    if (preview.stages.count &&
        !((is_png ? picture_png : picture_gif)(&preview.stages, zoom, &work, &bytes, &error) &&
          writer_write_path(writer, path, bytes, OUTPUT_MARK, work.scratch, &error))) {
        status = report_error(&error);
    }
    preview_free(&preview);
    return status;
}

const Command preview_command = {
    .name = "preview",
    .operands = "PRESET... -o FILE.png|.gif [--zoom N]",
    .summary = "Look at a sheet the way it will be used.",
    .details = "With --vary or several presets it is a labelled contact sheet.",
    .options = PRESET_OPTIONS | OPTION_BIT(OPTION_OUT) | OPTION_BIT(OPTION_FORCE) |
               OPTION_BIT(OPTION_ZOOM),
    .fewest = 1,
    .most = INT_MAX,
    .run = run_preview,
};
