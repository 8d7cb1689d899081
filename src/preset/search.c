#include "preset/search.h"

#include <string.h>

#include "base/mark.h"
#include "base/path.h"
#include "base/system.h"
#include "base/words.h"
#include "export/sheet_json.h"

static const char *const ART_ENDINGS[] = {".png",    ".apng",  ".gif",  ".ase", ".aseprite", ".vox",
                                          ".jpg",    ".jpeg",  ".webp", ".bmp", ".tga",      ".psd",
                                          ".kra",    ".xcf",   ".svg",  ".tif", ".tiff",     ".pxo",
                                          ".piskel", ".pyxel", NULL};

/* 0.1.0 marked the pictures of a report just as it did a sheet. */
static const char *const REPORT_ENDINGS[] = {".expected.png", ".actual.png", ".difference.png",
                                             NULL};

typedef struct {
    Loader *loader;
    Arena *arena; /* lasts only for the search */
    const char *root;
    const char *sheet;   /* the name of the one that is being bound */
    uint32_t hash;       /* of this search */
    bool sees_all;       /* no glob hides a picture's JSON */
    WordSet sheet_jsons; /* the paths of those that were found */
    WordSet out_folders; /* where this sheet was written, with others: its goldens, say */
} ArtSearch;

static bool ends_with_any(const char *path, const char *const *endings)
{
    while (*endings && !word_ends_with(path, *endings)) {
        endings++;
    }
    return *endings != NULL;
}

/* Only the last name counts, so that a preset can be moved, or its paths made absolute. */
static uint32_t hash_search(Arena *arena, const char *text, bool is_glob)
{
    const char *folder = is_glob ? path_folder(arena, text) : text;
    return mark_hash(string_printf(arena, "%s/%s", path_name(path_absolute(arena, "/", folder)),
                                   is_glob ? path_name(text) : ""));
}

static const char *json_beside(const ArtSearch *search, const char *path)
{
    if (!word_ends_with(path, ".png") || (search->sees_all && !search->sheet_jsons.count)) {
        return NULL;
    }
    const char *json = string_printf(search->arena, "%s" SHEET_JSON_SUFFIX,
                                     path_without_extension(search->arena, path));
    return !search->sees_all || word_set_has(&search->sheet_jsons, json) ? json : NULL;
}

/* A page that was recompressed may have lost its mark, and is then known by its JSON. */
static Mark mark_of(const ArtSearch *search, const char *path)
{
    Mark mark = mark_peek(path);
    const char *json = mark.kind == MARK_NONE ? json_beside(search, path) : NULL;
    if (json) {
        mark = mark_peek(json);
        mark.identity.name = mark_hash(path_name(path));
    }
    return mark;
}

/* A sheet of any name that was packed from the same search is this one, before a rename. */
static bool is_own(const ArtSearch *search, const FoundFile *file, Mark mark)
{
    if (mark.kind == MARK_BARE) {
        return strstr(string_printf(search->arena, "/%s", file->relative),
                      string_printf(search->arena, "/%s.", search->sheet)) != NULL;
    }
    uint32_t packed = mark.identity.search;
    return packed && (packed == search->hash || packed == search->loader->first_search ||
                      mark.identity.sheet == mark_hash(search->sheet));
}

/* A folder that holds this sheet's page and JSON is an output folder, unless that JSON has frames
 * from there: then it is a folder of art, and someone put a copy in it. */
static void note_out_folder(ArtSearch *search, const FoundFile *page)
{
    Arena *arena = search->arena;
    const char *json = json_beside(search, page->path);
    const char *subfolder = path_folder(arena, search->loader->own_output);
    const char *folder = path_folder(arena, page->relative);
    if (subfolder[0] && word_ends_with(folder, string_printf(arena, "/%s", subfolder))) {
        folder = string_slice(arena, folder, strlen(folder) - strlen(subfolder) - 1);
    }
    Bytes bytes;
    Error ignored;
    if (json && folder[0] && !word_set_has(&search->out_folders, folder) &&
        file_read(arena, json, MARKED_FILE_MAX, &bytes, &ignored) &&
        bytes_find(bytes, string_printf(arena, "/%s/", folder)) < 0) {
        word_set_add(&search->out_folders, folder);
    }
}

static bool is_in_out_folder(const ArtSearch *search, const char *relative)
{
    return search->out_folders.count && relative[0] &&
           (word_set_has(&search->out_folders, relative) ||
            is_in_out_folder(search, path_folder(search->arena, relative)));
}

/* Output that was painted on and saved under another name is the user's art. */
static bool is_reworked(const ArtSearch *search, const char *path, Mark mark)
{
    Bytes bytes;
    Error ignored;
    return mark.kind == MARK_SEALED && mark.identity.name != mark_hash(path_name(path)) &&
           file_read(search->arena, path, MARKED_FILE_MAX, &bytes, &ignored) &&
           !mark_is_intact(search->arena, bytes);
}

static bool is_output(const ArtSearch *search, const FoundFile *file, Mark mark)
{
    if (mark.kind == MARK_NONE) {
        return false;
    }
    bool is_no_sheet =
        mark.kind == MARK_BARE ? ends_with_any(file->path, REPORT_ENDINGS) : !mark.identity.sheet;
    return is_in_out_folder(search, file->relative) ||
           ((is_no_sheet || is_own(search, file, mark)) && !is_reworked(search, file->path, mark));
}

/* Each run changes an output folder, so a build depends on one only while it holds art. */
static void record_inputs(const ArtSearch *search, const Inputs *seen, const FoundFiles *found)
{
    WordSet art = {.arena = search->arena};
    for (int i = 0; i < found->count; i++) {
        word_set_add(&art, found->items[i].path);
        if (search->out_folders.count) {
            word_set_add(&art, path_folder(search->arena, found->items[i].path));
        }
    }
    for (const Input *input = seen->items; input < seen->items + seen->count; input++) {
        const char *path = word_set_find(&art, input->path);
        if (input->status.kind == FILE_FOLDER) {
            bool counts = path || !is_in_out_folder(search, path_below(search->root, input->path));
            path = counts ? string_copy(search->loader->arena, input->path) : NULL;
        }
        if (path) {
            inputs_record(search->loader->inputs, path, input->status);
        }
    }
}

static FoundFile kept(Arena *arena, const FoundFile *file)
{
    const char *path = string_copy(arena, file->path);
    return (FoundFile){path, path + (file->relative - file->path)};
}

typedef struct {
    const ArtSearch *search;
    const FoundFiles *all;
    const char *const *endings;
    Mark *marks;
} MarkReading;

static void read_mark(void *context, int index, const Workspace *work)
{
    (void)work;
    const MarkReading *reading = context;
    const char *path = reading->all->items[index].path;
    if (ends_with_any(path, reading->endings) || ends_with_any(path, ART_ENDINGS)) {
        reading->marks[index] = mark_of(reading->search, path);
    }
}

static Mark *read_marks(ArtSearch *search, const Inputs *seen, const FoundFiles *all,
                        const char *const *endings)
{
    for (const Input *input = seen->items; input < seen->items + seen->count; input++) {
        if (word_ends_with(input->path, SHEET_JSON_SUFFIX)) {
            word_set_add(&search->sheet_jsons, input->path);
        } else if (file_is_same(input->status, search->loader->out_folder)) {
            word_set_add(&search->out_folders, path_below(search->root, input->path));
        }
    }
    Mark *marks = ARENA_ARRAY(search->arena, Mark, all->count);
    parallel_for(search->loader->pool, all->count, read_mark,
                 &(MarkReading){search, all, endings, marks});
    for (int i = 0; i < all->count; i++) {
        const FoundFile *file = &all->items[i];
        if (marks[i].kind != MARK_NONE && is_own(search, file, marks[i])) {
            note_out_folder(search, file);
        }
    }
    return marks;
}

static bool search_in(Arena *arena, Loader *loader, const Node *reference,
                      const char *const *endings, FoundFiles *found, Error *error)
{
    const char *folder = reference_path(arena, reference);
    const char *text = system_path(arena, reference->text);
    const char *pattern = file_status(folder).kind == FILE_FOLDER ? NULL : text;
    if (pattern) {
        folder = reference->origin->folder ? reference->origin->folder : "";
    }
    Inputs seen = {.arena = arena};
    FoundFiles all;
    if (!file_glob(arena, folder, pattern,
                   (FileSearch){.suffix = "", .hidden = ".", .inputs = &seen}, &all, error)) {
        return false;
    }
    const char *json = path_name(loader->own_output);
    ArtSearch search = {.loader = loader,
                        .arena = arena,
                        .root = seen.items[0].path,
                        .sheet =
                            string_slice(arena, json, strlen(json) - strlen(SHEET_JSON_SUFFIX)),
                        .hash = hash_search(arena, text, pattern != NULL),
                        .sees_all = !pattern,
                        .sheet_jsons = {.arena = arena},
                        .out_folders = {.arena = arena}};
    loader->first_search = loader->first_search ? loader->first_search : search.hash;
    const Mark *marks = read_marks(&search, &seen, &all, endings);
    FileNames outputs = {0};
    *found = (FoundFiles){0};
    for (int i = 0; i < all.count; i++) {
        const FoundFile *file = &all.items[i];
        if (!ends_with_any(file->path, endings)) {
            if (marks[i].kind == MARK_NONE && ends_with_any(file->path, ART_ENDINGS)) {
                *ARENA_PUSH(loader->arena, found->items, found->count) = kept(loader->arena, file);
            }
        } else if (!is_output(&search, file, marks[i])) {
            *ARENA_PUSH(loader->arena, found->items, found->count) = kept(loader->arena, file);
        } else if (ends_with_any(file->path, ART_ENDINGS)) {
            *ARENA_PUSH(arena, outputs.items, outputs.count) = file->path;
        }
    }
    record_inputs(&search, &seen, found);
    notes_add_paths(loader->notes, outputs.items, outputs.count,
                    ": passed over as pixloom's own output");
    return true;
}

bool search_art(Loader *loader, const Node *reference, const char *const *endings,
                FoundFiles *found, Error *error)
{
    Arena *scratch = arena_new();
    bool ok = search_in(scratch, loader, reference, endings, found, error);
    arena_free(scratch);
    return ok;
}
