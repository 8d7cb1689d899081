#include "cli/judge.h"

#include "base/path.h"
#include "base/version.h"
#include "base/words.h"
#include "codec/png_read.h"
#include "codec/png_write.h"
#include "golden/documents.h"
#include "golden/frames.h"
#include "golden/pictures.h"

typedef struct {
    const Judge *judge;
    const char *subfolder;
    const Rendered *rendered;
    const Workspace *work;
    Judgement *judgement;
} Hearing;

static const char *golden_path(const Hearing *hearing, int file)
{
    Arena *scratch = hearing->work->scratch;
    return path_join(scratch, path_join(scratch, hearing->judge->folder, hearing->subfolder),
                     hearing->rendered->files.items[file].name);
}

static bool read_golden(const Hearing *hearing, int file, Bytes *bytes, Error *error)
{
    const char *path = golden_path(hearing, file);
    return file_status(path).kind == FILE_PLAIN
               ? file_read(hearing->work->scratch, path, PNG_FILE_MAX, bytes, error)
               : FAIL(error, "there is no golden");
}

static void add_picture(const Hearing *hearing, const char *name, int view, Bytes png,
                        Finding *finding)
{
    Arena *scratch = hearing->work->scratch;
    OutputFiles *pictures = &hearing->judgement->pictures;
    const char *stem = path_without_extension(scratch, name);
    *ARENA_PUSH(scratch, pictures->items, pictures->count) =
        (OutputFile){string_printf(scratch, "%s.%s.png", stem, REPORT_VIEWS[view]), png};
    finding->picture =
        string_copy(hearing->judge->arena, path_join(scratch, hearing->subfolder, stem));
}

/* A golden that has lost its mark, as to an optimiser, is encoded again to get one. */
static void add_pictures(const Hearing *hearing, const PngFile files[2], const Canvas *golden,
                         const Canvas *highlight, Finding *finding)
{
    Arena *scratch = hearing->work->scratch;
    Pool *pool = hearing->work->pool;
    const Bytes views[REPORT_VIEW_COUNT] = {
        mark_parse(files[0].bytes).kind == MARK_SEALED
            ? files[0].bytes
            : pngfile_encode(scratch, golden, (PngOptions){0}, pool),
        files[1].bytes, pngfile_encode(scratch, highlight, (PngOptions){0}, pool)};
    for (int view = 0; view < REPORT_VIEW_COUNT; view++) {
        add_picture(hearing, files[1].name, view, views[view], finding);
    }
    finding->spots = pictures_spots(hearing->judge->arena, highlight);
}

/* Leaves `finding->text` NULL when the pixels are the same. */
static bool judge_png(const Hearing *hearing, int file, Bytes golden, Finding *finding,
                      Error *error)
{
    const OutputFile *actual = &hearing->rendered->files.items[file];
    const PngFile files[2] = {{"the golden", golden}, {actual->name, actual->bytes}};
    Difference difference;
    Canvas highlight;
    bool shows = hearing->judge->wants_pictures;
    if (!pictures_compare_files(files, hearing->work, &difference, shows ? &highlight : NULL,
                                error)) {
        return false;
    }
    if (!difference_found(&difference)) {
        return true;
    }
    Canvas expected;
    if (!pngfile_decode(hearing->work->scratch, golden, &expected, error)) {
        return FAIL_IN(error, "%s", files[0].name);
    }
    Text text = text_new(hearing->judge->arena);
    text_add(&text, difference_text(hearing->work->scratch, &difference));
    /* Each page's PNG comes first among the files, followed by its JSON. */
    const Sheet *sheet = hearing->rendered->sheet;
    Bytes json;
    if (file / 2 < sheet->page_count && read_golden(hearing, file + 1, &json, error)) {
        frames_describe_changes(&text, sheet, file / 2, &expected, json);
    }
    finding->text = text.chars;
    if (shows) {
        add_pictures(hearing, files, &expected, &highlight, finding);
    }
    return true;
}

static bool judge_file(const Hearing *hearing, int file, Finding *finding, bool *is_bare,
                       Error *error)
{
    const OutputFile *actual = &hearing->rendered->files.items[file];
    bool is_png = word_ends_with(actual->name, ".png");
    Bytes golden;
    if (!read_golden(hearing, file, &golden, error)) {
        finding->kind = FINDING_NEW;
        if (is_png && hearing->judge->wants_pictures) {
            add_picture(hearing, actual->name, REPORT_ACTUAL, actual->bytes, finding);
        }
        return false;
    }
    if (bytes_equal(golden, actual->bytes)) {
        return true;
    }
    Arena *scratch = hearing->work->scratch;
    *is_bare = mark_parse(golden).kind == MARK_BARE;
    if (is_png) {
        return bytes_equal(mark_content(scratch, golden), mark_content(scratch, actual->bytes)) ||
               judge_png(hearing, file, golden, finding, error);
    }
    const char *difference = documents_compare(scratch, actual->name, golden, actual->bytes);
    finding->text = difference ? string_copy(hearing->judge->arena, difference) : NULL;
    return true;
}

void judge_sheet(const Judge *judge, const char *subfolder, const Rendered *rendered,
                 const Workspace *work, Judgement *judgement)
{
    Hearing hearing = {judge, subfolder, rendered, work, judgement};
    Verdict *verdict = judgement->verdict;
    Error error;
    for (int file = 0; file < rendered->files.count; file++) {
        Finding finding = {0};
        bool is_bare = false;
        if (!judge_file(&hearing, file, &finding, &is_bare, &error)) {
            finding.text = string_copy(judge->arena, error.message);
        }
        if (finding.text) {
            finding.file = string_copy(judge->arena, path_join(work->scratch, subfolder,
                                                               rendered->files.items[file].name));
            *ARENA_PUSH(judge->arena, verdict->findings, verdict->finding_count) = finding;
        }
        if (finding.text || is_bare) {
            *ARENA_PUSH(work->scratch, judgement->changed.items, judgement->changed.count) =
                rendered->files.items[file];
            judgement->has_json |= file == FIRST_JSON;
        }
    }
    Bytes json;
    const char *version = verdict->finding_count && read_golden(&hearing, FIRST_JSON, &json, &error)
                              ? documents_version(work->scratch, json)
                              : NULL;
    if (version && strcmp(version, PIXLOOM_VERSION) != 0) {
        verdict->remark = string_printf(judge->arena,
                                        "the golden is from pixloom %s and this is " PIXLOOM_VERSION
                                        "; its changelog lists changed pixels",
                                        version);
    }
}
