#include "preset/sheet_file.h"

#include <string.h>

#include "base/path.h"
#include "base/words.h"

/* Enough for as many frames as a sheet may have. A value takes cJSON some 100 bytes. */
enum {
    SHEET_JSON_MAX = 128 << 20,
    SHEET_VALUES_MAX = 6000000,
    RELATED_MAX = 4096
};

static bool parse(Bytes bytes, cJSON **root, Error *error)
{
    const char *text = NULL;
    if (!file_as_text(bytes, &text, error)) {
        return false;
    }
    int64_t values = 0;
    for (const char *at = text; *at; at++) {
        values += *at == ',' || *at == '[' || *at == '{';
    }
    if (values > SHEET_VALUES_MAX) {
        return FAIL_AS(error, ERROR_LIMIT, "it passes the limit of %d values", SHEET_VALUES_MAX);
    }
    const char *end = text;
    *root = json_read(text, &end);
    int line = 1;
    for (const char *at = text; !*root && at < end; at++) {
        line += *at == '\n';
    }
    return *root || FAIL(error, "line %d: a sheet's JSON is damaged or cut short here", line);
}

static bool is_container(const cJSON *json)
{
    return cJSON_IsArray(json) || cJSON_IsObject(json);
}

static bool has_frames(const cJSON *page)
{
    const cJSON *frames = json_member(page, "frames");
    return is_container(frames) && cJSON_IsObject(json_member(frames->child, "frame"));
}

bool sheet_file_is(const char *path)
{
    if (!word_ends_with(path, ".json") || file_status(path).kind != FILE_PLAIN) {
        return false;
    }
    Arena *arena = arena_new();
    Bytes bytes;
    Error ignored;
    cJSON *root = NULL;
    bool is_sheet = file_read(arena, path, SHEET_JSON_MAX, &bytes, &ignored) &&
                    bytes_find(bytes, "\"frame\"") >= 0;
    if (is_sheet && parse(bytes, &root, &ignored)) {
        const cJSON *textures = json_member(root, "textures");
        is_sheet = has_frames(root) || (textures && has_frames(textures->child));
    } else if (is_sheet) {
        is_sheet =
            bytes_find(bytes, "\"rotated\"") >= 0 || bytes_find(bytes, "\"sourceSize\"") >= 0;
    }
    cJSON_Delete(root);
    arena_free(arena);
    return is_sheet;
}

/* Aseprite records the path that the picture had on the artist's machine, and some tools record
 * none. So the file of that name beside the JSON comes next, and then the one of its own name. */
static bool find_beside(Arena *arena, const char *json, const char *name, const char *suffix,
                        Inputs *inputs, const char **found, Error *error)
{
    const char *folder = path_folder(arena, json);
    char *written = string_copy(arena, name ? name : "");
    for (char *at = written; (at = strchr(at, '\\'));) {
        *at = '/';
    }
    const char *candidates[] = {
        name ? path_join(arena, folder, written) : NULL,
        name ? path_join(arena, folder, path_name(written)) : NULL,
        suffix ? string_printf(arena, "%s%s", path_without_extension(arena, json), suffix) : NULL};
    for (int i = 0; i < COUNT_OF(candidates); i++) {
        if (candidates[i] && file_status(candidates[i]).kind == FILE_PLAIN) {
            *found = path_tidy(arena, candidates[i]);
            inputs_add(inputs, *found);
            return true;
        }
    }
    const char *wanted = name ? candidates[0] : suffix ? candidates[2] : "a picture";
    inputs_add(name || suffix ? inputs : NULL, wanted);
    return FAIL(error, "%s: %s belongs to this sheet, and is missing", json, wanted);
}

static bool add_document(SheetFile *file, Arena *arena, const char *path, Inputs *inputs,
                         Error *error)
{
    Arena *scratch = arena_new();
    Bytes bytes;
    cJSON *root = NULL;
    bool ok = file_read(scratch, path, SHEET_JSON_MAX, &bytes, error) &&
              (parse(bytes, &root, error) || FAIL_IN(error, "%s", path));
    arena_free(scratch);
    if (!ok) {
        return false;
    }
    *ARENA_PUSH(arena, file->documents, file->document_count) = root;
    /* Phaser's form of several pages lists them all in one file. */
    const cJSON *textures = has_frames(root) ? NULL : json_member(root, "textures");
    const cJSON *page = textures && textures->child ? textures->child : root;
    for (; page; page = page->next) {
        if (!has_frames(page)) {
            return FAIL(error, "%s: a page of this sheet has no frames", path);
        }
        SheetPage *added = ARENA_PUSH(arena, file->pages, file->page_count);
        *added = (SheetPage){path, NULL, root, json_member(page, "frames")};
        const char *image =
            json_member_text(page == root ? json_member(root, "meta") : page, "image");
        if (!find_beside(arena, path, image, page == root ? ".png" : NULL, inputs, &added->image,
                         error)) {
            return false;
        }
    }
    return true;
}

bool sheet_file_open(SheetFile *file, Arena *arena, const char *path, Inputs *inputs, Error *error)
{
    *file = (SheetFile){0};
    path = path_tidy(arena, path);
    if (!add_document(file, arena, path, inputs, error)) {
        return false;
    }
    WordSet read = {.arena = arena};
    word_set_add(&read, path);
    const cJSON *related =
        json_member(json_member(file->documents[0], "meta"), "related_multi_packs");
    if (cJSON_GetArraySize(related) > RELATED_MAX) {
        return FAIL_AS(error, ERROR_LIMIT, "%s: it passes the limit of %d pages", path,
                       RELATED_MAX);
    }
    for (const cJSON *name = related ? related->child : NULL; name; name = name->next) {
        const char *other = NULL;
        if (cJSON_IsString(name) &&
            !(find_beside(arena, path, name->valuestring, NULL, inputs, &other, error) &&
              (word_set_add(&read, other) || add_document(file, arena, other, inputs, error)))) {
            return false;
        }
    }
    return true;
}

void sheet_file_close(SheetFile *file)
{
    while (file->document_count) {
        cJSON_Delete(file->documents[--file->document_count]);
    }
}
