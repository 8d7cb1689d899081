#include "preset/art_files.h"

#include "base/path.h"
#include "base/system.h"
#include "base/words.h"
#include "export/sheet_json.h"
#include "preset/art_names.h"
#include "preset/search.h"
#include "preset/sheet_file.h"

#define NO_ART_FOUND "no PNG, GIF, Aseprite or .vox files found"

/* A pattern may match any run of whole names in a path, so a folder's name excludes all in it. */
static bool matches_part(const char *pattern, char *path)
{
    for (char *start = path; start; start = strchr(start, '/'), start += !!start) {
        for (char *end = start; *end;) {
            end += 1 + strcspn(end + 1, "/");
            char kept = *end;
            *end = '\0';
            bool matches =
                system_matches(pattern, start, strstr(pattern, "**") ? GLOB_TEXT : GLOB_PARTS);
            *end = kept;
            if (matches) {
                return true;
            }
        }
    }
    return false;
}

static const char *plain_pattern(Arena *arena, const char *pattern)
{
    pattern = path_tidy(arena, system_path(arena, pattern));
    pattern += strncmp(pattern, "**/", 3) == 0 ? 3 : 0;
    size_t length = strlen(pattern);
    return string_slice(arena, pattern, length - (length && pattern[length - 1] == '/'));
}

/* Only a pattern with a slash sees the folders above the one that was searched. */
static void drop_excluded(FoundFiles *files, const char *pattern, Arena *scratch)
{
    int kept = 0;
    for (int i = 0; i < files->count; i++) {
        const FoundFile *file = &files->items[i];
        if (!matches_part(pattern, string_copy(scratch, strchr(pattern, '/') ? file->path
                                                                             : file->relative))) {
            files->items[kept++] = *file;
        }
    }
    files->count = kept;
}

/* Clears the path of each JSON that is no sheet of its own, and lists the files that sheets hold.
 */
static bool open_sheets(Loader *loader, FoundFiles files, WordSet *held, Error *error)
{
    for (FoundFile *file = files.items; file < files.items + files.count; file++) {
        if (!word_ends_with(file->path, ".json") ||
            word_set_has(held, path_tidy(held->arena, file->path))) {
            continue;
        }
        if (!sheet_file_is(file->path)) {
            file->path = NULL;
            continue;
        }
        SheetFile sheet;
        bool ok = sheet_file_open(&sheet, loader->arena, file->path, loader->inputs, error);
        for (int i = 0; ok && i < sheet.page_count; i++) {
            word_set_add(held, sheet.pages[i].image);
            if (sheet.pages[i].root != sheet.pages[0].root) {
                word_set_add(held, sheet.pages[i].path);
            }
        }
        sheet_file_close(&sheet);
        if (!ok) {
            return false;
        }
    }
    return true;
}

static bool has_one_ending(FoundFiles files)
{
    for (int i = 1; i < files.count; i++) {
        if (art_ending_of(files.items[i].path) != art_ending_of(files.items[0].path)) {
            return false;
        }
    }
    return true;
}

static void drop_cleared(FoundFiles *files, const WordSet *held)
{
    int kept = 0;
    for (int i = 0; i < files->count; i++) {
        const char *path = files->items[i].path;
        if (path && !(held->count && word_set_has(held, path_tidy(held->arena, path)))) {
            files->items[kept++] = files->items[i];
        }
    }
    files->count = kept;
}

static void drop_other_forms(const Loader *loader, FoundFiles *files, Arena *scratch)
{
    WordSet names = {.arena = scratch};
    WordSet dropped = {.arena = scratch};
    const char **paths = NULL;
    int count = 0;
    for (int ending = 0; art_endings[ending]; ending++) {
        for (const FoundFile *file = files->items; file < files->items + files->count; file++) {
            if (art_ending_of(file->path) == ending &&
                word_set_add(&names, art_name(scratch, file->path))) {
                *ARENA_PUSH(scratch, paths, count) = file->path;
                word_set_add(&dropped, path_tidy(scratch, file->path));
            }
        }
    }
    notes_add_paths(loader->notes, paths, count,
                    ": passed over for another file of the same name; `exclude` can choose");
    drop_cleared(files, &dropped);
}

/* A search also finds art in other formats, so that it can be named here unless it is excluded. */
static void drop_unread(const Loader *loader, SourceSpec *spec, Arena *scratch)
{
    const char **paths = NULL;
    int count = 0;
    for (FoundFile *file = spec->files.items; file < spec->files.items + spec->files.count;
         file++) {
        if (!art_endings[art_ending_of(file->path)] && strcmp(file->path, spec->path) != 0) {
            *ARENA_PUSH(scratch, paths, count) = file->path;
            file->path = NULL;
        }
    }
    notes_add_paths(loader->notes, paths, count,
                    ": passed over; pixloom does not read this format, so save it as PNG");
    drop_cleared(&spec->files, &(WordSet){0});
}

static bool sift(Loader *loader, SourceSpec *spec, TextList exclude, Arena *scratch, Error *error)
{
    for (int i = 0; i < exclude.count; i++) {
        drop_excluded(&spec->files, plain_pattern(scratch, exclude.items[i]), scratch);
    }
    if (!spec->files.count) {
        return FAIL(error, "%s: `exclude` leaves no file of it", spec->path);
    }
    drop_unread(loader, spec, scratch);
    WordSet held = {.arena = scratch};
    if (!open_sheets(loader, spec->files, &held, error)) {
        return false;
    }
    drop_cleared(&spec->files, &held);
    if (!has_one_ending(spec->files)) {
        drop_other_forms(loader, &spec->files, scratch);
    }
    return spec->files.count || FAIL(error, "%s: " NO_ART_FOUND, spec->path);
}

bool art_files_sift(Loader *loader, const Preset *preset, Error *error)
{
    FileChoice choice = generator_file_choice(preset->generator, preset->values);
    bool reads_files = false;
    for (int i = 0; i < preset->source_count; i++) {
        Source *source = preset->sources[i];
        if (source->spec->preset) {
            continue;
        }
        reads_files = true;
        SourceSpec *spec = arena_copy(loader->arena, source->spec, 1, sizeof *spec);
        source->spec = spec;
        Arena *scratch = arena_new();
        bool ok = sift(loader, spec, choice.exclude, scratch, error);
        arena_free(scratch);
        if (!ok) {
            return FAIL_IN(error, "%s", spec->key);
        }
    }
    return reads_files || !choice.exclude.count ||
           FAIL(error, "exclude: this key applies only to a source that is a folder or a glob");
}

bool art_files_find(Loader *loader, const Node *reference, FoundFiles *files, Error *error)
{
    Arena *arena = loader->arena;
    const char *path = reference_path(arena, reference);
    FileKind kind = reference->text[0] ? file_status(path).kind : FILE_MISSING;
    if (kind == FILE_FOLDER || (kind == FILE_MISSING && reference_is_glob(reference))) {
        return search_art(loader, reference, art_endings, files, error) &&
               (files->count || FAIL(error, "%s: " NO_ART_FOUND, path));
    }
    inputs_add(loader->inputs, path);
    *files = (FoundFiles){
        arena_copy(arena, &(FoundFile){path, path_name(path)}, 1, sizeof(FoundFile)), 1};
    return kind != FILE_MISSING || reference_refuse(arena, reference, error);
}
