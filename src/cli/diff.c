#include "cli/command.h"
#include "codec/png_read.h"
#include "codec/png_write.h"
#include "golden/pictures.h"
#include "job/writer.h"

typedef struct {
    Arena *arena;
    PngFile files[2];
} Reading;

static bool write_picture(const Invocation *invocation, const PngFile files[2],
                          const Workspace *work, Error *error)
{
    Inputs inputs = {.arena = work->scratch};
    inputs_add(&inputs, files[0].name);
    inputs_add(&inputs, files[1].name);
    Canvas canvases[2];
    if (!pictures_decode(files, work, canvases, error)) {
        return false;
    }
    Canvas picture = pictures_highlight(work->scratch, &canvases[0], &canvases[1]);
    return writer_write_path(invocation_writer(invocation, &inputs, false),
                             invocation_option(invocation, OPTION_OUT),
                             pngfile_encode(work->scratch, &picture, (PngOptions){0}, work->pool),
                             ROLE_DIFF, work->scratch, error);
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
    Difference difference;
    Error error;
    if (!parallel_try(work.pool, 2, read_file, &reading, &error) ||
        !pictures_compare_files(files, &work, &difference, &error) ||
        (invocation_option(invocation, OPTION_OUT) &&
         !write_picture(invocation, files, &work, &error))) {
        return report_error(&error);
    }
    bool differs = difference_found(&difference);
    if (differs || !invocation_option(invocation, OPTION_QUIET)) {
        puts(differs ? difference_text(work.scratch, &difference) : "the pixels are the same");
    }
    return differs ? EXIT_DIFFERENT : EXIT_DONE;
}

const Command diff_command = {
    .name = "diff",
    .operands = "A.png B.png [-o DIFF.png]",
    .summary = "Compare the pixels of any two PNG files.",
    .details = "One level of one channel is a difference, and exits 1; only the RGB of fully clear "
               "pixels is ignored. Samples of 16 bits are rounded to 8 first. DIFF.png shows B "
               "faded, with the pixels that differ in magenta.",
    .options = OPTION_BIT(OPTION_OUT) | OPTION_BIT(OPTION_FORCE) | OPTION_BIT(OPTION_QUIET) |
               OPTION_BIT(OPTION_JOBS),
    .fewest = 2,
    .most = 2,
    .run = run,
};
