/* `preview`: a sheet the way it will be used. */
#include "base/path.h"
#include "base/words.h"
#include "cli/preview_play.h"
#include "cli/preview_screen.h"
#include "cli/watch.h"
#include "job/writer.h"
#include "view/page.h"
#include "view/pictures.h"

typedef enum {
    TARGET_PNG,
    TARGET_GIF,
    TARGET_APNG,
    TARGET_HTML,
    TARGET_TEXT /* standard output, when that is no terminal */
} PreviewTarget;

static bool choose_target(const char *path, PreviewTarget *target, Error *error)
{
    static const char *const endings[] = {[TARGET_PNG] = ".png",
                                          [TARGET_GIF] = ".gif",
                                          [TARGET_APNG] = ".apng",
                                          [TARGET_HTML] = ".html"};
    *target = 0;
    while (*target < TARGET_TEXT && !(path && word_ends_with(path, endings[*target]))) {
        ++*target;
    }
    return !path || *target != TARGET_TEXT ||
           FAIL(error, "--out %s: expected a file name that ends in .png, .gif, .apng or .html",
                path);
}

static bool encode(const Preview *preview, PreviewTarget target, int zoom, const Workspace *work,
                   Bytes *bytes, Error *error)
{
    if (target == TARGET_HTML) {
        *bytes = page_html(&preview->stages, preview->title, zoom, work);
        return true;
    }
    if (target == TARGET_PNG) {
        return picture_png(&preview->stages, zoom, work, bytes, error);
    }
    return picture_moving(&preview->stages, target == TARGET_GIF ? ANIMATION_GIF : ANIMATION_APNG,
                          zoom, work, bytes, error);
}

static bool write_file(const PreviewOrder *order, const Preview *preview, Bytes bytes,
                       Arena *scratch, Error *error)
{
    const Invocation *invocation = order->invocation;
    const char *path = invocation_option(invocation, OPTION_OUT);
    const Inputs *inputs = &preview->batch->inputs;
    Writer *writer = invocation_writer(invocation, inputs, false);
    FileStatus folder = file_status(path_folder(scratch, path));
    bool written = writer_write_path(writer, path, bytes, ROLE_PREVIEW, scratch, error);
    watch_excuse(inputs, folder);
    if (written && !invocation_option(invocation, OPTION_QUIET)) {
        report_line(string_printf(scratch, "%s\n", report_tame(scratch, path)));
    }
    return written;
}

static bool show(const PreviewOrder *order, const Preview *preview, PreviewTarget target,
                 Error *error)
{
    Workspace work = {arena_new(), order->invocation->pool};
    Bytes bytes;
    bool ok = true;
    if (target != TARGET_TEXT) {
        ok = encode(preview, target, order->zoom, &work, &bytes, error) &&
             write_file(order, preview, bytes, work.scratch, error);
    } else if (screen_print_still(&preview->stages, terminal_window(), max_int(1, order->zoom),
                                  &work) &&
               !invocation_option(order->invocation, OPTION_QUIET)) {
        fputs("pixloom: note: cropped to COLUMNS and LINES; -o FILE.png shows it all\n", stderr);
    }
    arena_free(work.scratch);
    return ok;
}

static ExitStatus show_each_save(const PreviewOrder *order, PreviewTarget target)
{
    PreviewMotion motion = target == TARGET_TEXT  ? PREVIEW_STILL
                           : target == TARGET_PNG ? PREVIEW_UNROLLED
                                                  : PREVIEW_MOVING;
    for (;;) {
        Preview preview = preview_load(order, motion);
        ExitStatus status = preview_report(order, &preview);
        Error error;
        if (preview.stages.count && !show(order, &preview, target, &error)) {
            status = report_error(&error);
        }
        if (!order->watches || fflush(stdout) != 0) {
            preview_free(&preview);
            return status;
        }
        watch_wait(&preview.batch->inputs);
        preview_free(&preview);
    }
}

static ExitStatus run_preview(const Invocation *invocation)
{
    PreviewOrder order = {.invocation = invocation,
                          .watches = invocation_option(invocation, OPTION_WATCH) != NULL};
    PreviewTarget target;
    Error error;
    if (!options_int(invocation->arguments, OPTION_ZOOM, 1, ZOOM_MAX, &order.zoom, &error) ||
        !choose_target(invocation_option(invocation, OPTION_OUT), &target, &error) ||
        !invocation_request(invocation, NULL, &order.request, &error)) {
        return report_error(&error);
    }
    return target == TARGET_TEXT && terminal_can_play() ? preview_play(&order)
                                                        : show_each_save(&order, target);
}

const Command preview_command = {
    .name = "preview",
    .operands = "PRESET... [--watch] [--zoom N] [-o FILE.png|.gif|.apng|.html]",
    .summary = "Look at a sheet the way it will be used, in the terminal or in a file.",
    .details =
        "A strip is repeated, a tile set is painted on a map, and sprites stand side by side "
        "on a backdrop. Several sheets are shown together with labels, so `pixloom preview "
        "clouds --vary seed=1..24` finds a good seed at a glance.\n\n"
        "A terminal that knows sixel, kitty's protocol or iTerm2's shows real pixels. Any "
        "other shows coloured half blocks, and a single picture is then shrunk to fit. What "
        "still does not fit is cropped. Under NO_COLOR the picture is plain text.\n\n"
        "A still picture that fits is printed, and pixloom exits. Anything else stays until "
        "you press q or Ctrl-C. The arrows pan, + and - zoom, space pauses, and comma and full "
        "stop step through the frames. If standard output is not a terminal, one still is "
        "printed, as large as COLUMNS and LINES allow.\n\n"
        "With -o, the preview goes to a file, and its ending chooses the kind. A .png shows "
        "each animation as a row of up to 16 frames. A .gif plays, with animations of "
        "different lengths retimed to end together. An .apng does the same with all the "
        "colours. An .html page has controls to play, step, zoom and tile. --zoom runs from 1 "
        "to 32; the default is the largest that fits, up to 4.\n\n"
        "--watch draws again, or rewrites the file, whenever you save the preset or anything "
        "that it reads. If there is an error, it is shown and the watch goes on.\n\n"
        "A preview holds up to 256 sheets and 2^25 pixels. Past that, it crops or leaves out "
        "frames or sheets, and says so. A single frame larger than that is refused.",
    .options = PRESET_OPTIONS | OPTION_BIT(OPTION_OUT) | OPTION_BIT(OPTION_FORCE) |
               OPTION_BIT(OPTION_WATCH) | OPTION_BIT(OPTION_ZOOM),
    .fewest = 1,
    .most = INT_MAX,
    .run = run_preview,
};
