#include "cli/save.h"

#include "base/limits.h"
#include "base/path.h"
#include "base/system.h"
#include "job/commit.h"
#include "preset/changes.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static bool is_piped(const Request *request)
{
    return strcmp(request->presets.items[0], "-") == 0;
}

static bool is_preset_path(Arena *arena, const char *path)
{
    const Node *reference = node_new(arena, NODE_STRING, path, &set_origin);
    return reference_kind(reference) == REFERENCE_PRESET &&
           !loader_names_art(&(Loader){.arena = arena}, reference);
}

bool save_choose(const Invocation *invocation, const Request *request, const Inputs *inputs,
                 const char *path, SavePlace *place, Error *error)
{
    const char *word = request->presets.items[0];
    FileStatus seen = file_status(path);
    bool exists = seen.kind != FILE_MISSING;
    *place = (SavePlace){path, seen,
                         exists && is_preset_path(invocation->arena, word) &&
                             file_is_same(seen, file_status(word))};
    if (!word_ends_with(path, ".json") && !word_ends_with(path, ".jsonc")) {
        return FAIL(error, "%s: expected a file name that ends in .json", path);
    }
    if (system_path_fault(path)) {
        return FAIL(error, "%s: %s", path, system_path_fault(path));
    }
    if (!exists || place->is_preset) {
        return true;
    }
    for (int i = 0; i < inputs->count; i++) {
        if (file_is_same(seen, inputs->items[i].status)) {
            return FAIL_AS(error, ERROR_REFUSED,
                           "%s: the preset reads it, so it is never replaced; choose another name",
                           path);
        }
    }
    return (seen.kind == FILE_PLAIN && invocation_option(invocation, OPTION_FORCE)) ||
           FAIL_AS(error, ERROR_REFUSED,
                   "%s: it exists; choose another name, or replace it with --force", path);
}

const char *save_own_text(Arena *arena, const Request *request)
{
    const char *word = request->presets.items[0], *text = NULL;
    Bytes bytes = request->standard_input;
    Error ignored; /* reading the preset reports it */
    bool is_read = is_piped(request) || (is_preset_path(arena, word) &&
                                         file_read(arena, word, TEXT_FILE_MAX, &bytes, &ignored));
    return is_read && file_as_text(bytes, &text, &ignored) ? text : NULL;
}

bool save_changes(Arena *arena, const Request *request, const SavePlace *place, const char **text,
                  Error *error)
{
    const char *word = request->presets.items[0];
    bool in_place = place && place->is_preset;
    const char *own =
        !place || in_place || is_piped(request) ? save_own_text(arena, request) : NULL;
    if (in_place && !own) {
        return FAIL(error, "%s: cannot read it as text", word);
    }
    const char *from = own ? path_folder(arena, word) : "";
    const char *to = in_place ? from : place ? path_folder(arena, place->path) : "";
    return changes_write(arena, own ? own : changes_start(arena, word), from, to, &request->edits,
                         text, error);
}

bool save_write(const Invocation *invocation, SavePlace place, const char *text, Error *error)
{
    Arena *arena = invocation->arena;
    const char *real = system_real_path(arena, place.path); /* a link stays a link */
    bool exists = real != NULL;
    uint32_t mode = 0;
    if (exists && !system_writable_mode(real, &mode)) {
        return FAIL_AS(error, ERROR_REFUSED, "%s: it is read-only", place.path);
    }
    uint8_t start[sizeof BYTE_ORDER_MARK];
    if (exists && bytes_start_with(file_peek(real, start, sizeof start), BYTE_ORDER_MARK)) {
        text = string_printf(arena, BYTE_ORDER_MARK "%s", text);
    }
    Target target = {exists ? real : place.path,
                     {(const uint8_t *)text, strlen(text)},
                     place.seen,
                     ACTION_WRITE};
    Commit commit = {path_folder(arena, target.path), &target, 1, .verifies = true};
    if (!commit_files(&invocation->signals->gate, &commit, arena, error)) {
        return false;
    }
    if (exists && !commit.raced) {
        system_set_mode(real, mode);
    }
    return !commit.raced ||
           FAIL_AS(error, ERROR_REFUSED, "%s: it was changed meanwhile, and is left as it is",
                   place.path);
}
