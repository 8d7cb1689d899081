#include "cli/command.h"
#include "codec/png_read.h"
#include "codec/png_write.h"
#include "golden/animations.h"
#include "job/writer.h"

typedef struct {
    Arena *arena;
    PngFile files[2];
} Reading;

static bool write_picture(const Invocation *invocation, const PngFile files[2],
                          const Canvas *picture, const Workspace *work, Error *error)
{
    Inputs inputs = {.arena = work->scratch};
    inputs_add(&inputs, files[0].name);
    inputs_add(&inputs, files[1].name);
    return writer_write_path(invocation_writer(invocation, &inputs, false),
                             invocation_option(invocation, OPTION_OUT),
                             pngfile_encode(work->scratch, picture, (PngOptions){0}, work->pool),
                             ROLE_DIFF, work->scratch, error);
}

static bool compare_stills(const PngFile files[2], bool shows, const Workspace *work,
                           FileDifference *found, Error *error)
{
    Difference difference;
    if (!pictures_compare_files(files, work, &difference, shows ? &found->highlighted : NULL,
                                error)) {
        return false;
    }
    found->text =
        difference_found(&difference) ? difference_text(work->scratch, &difference) : NULL;
    return true;
}

static bool read_file(void *context, int index, const Workspace *work, Error *error)
{
    (void)work;
    Reading *reading = context;
    return file_read(reading->arena, reading->files[index].name, PNG_FILE_MAX,
                     &reading->files[index].bytes, error);
}

static ExitStatus run(const Invocation *invocation)
{
    Workspace work = {invocation->arena, invocation->pool};
    Reading reading = {work.scratch,
                       {{.name = invocation->operands[0]}, {.name = invocation->operands[1]}}};
    const PngFile *files = reading.files;
    bool shows = invocation_option(invocation, OPTION_OUT) != NULL;
    FileDifference found = {0};
    Error error;
    if (!parallel_try(work.pool, 2, read_file, &reading, &error) ||
        !(animations_apply(files) ? animations_compare(files, work.scratch, &found, &error)
                                  : compare_stills(files, shows, &work, &found, &error)) ||
        (shows && !write_picture(invocation, files, &found.highlighted, &work, &error))) {
        return report_error(&error);
    }
    if (found.text || !invocation_option(invocation, OPTION_QUIET)) {
        puts(found.text ? found.text : "the pixels are the same");
    }
    return found.text ? EXIT_DIFFERENT : EXIT_DONE;
}

const Command diff_command = {
    .name = "diff",
    .operands = "A.png B.png [-o DIFF.png]",
    .summary = "Compare the pixels of any two PNG, GIF or Aseprite files.",
    .details =
        "It exits 1 if any pixel differs at all. Only the colour of fully clear pixels is "
        "ignored, and samples of 16 bits are rounded to 8 first. DIFF.png shows B faded, with "
        "the pixels that differ in magenta. Animations are compared frame by frame, with their "
        "timing, and DIFF.png then shows the first frame that differs.",
    .options = OPTION_BIT(OPTION_OUT) | OPTION_BIT(OPTION_FORCE) | OPTION_BIT(OPTION_QUIET) |
               OPTION_BIT(OPTION_JOBS),
    .fewest = 2,
    .most = 2,
    .run = run,
};
