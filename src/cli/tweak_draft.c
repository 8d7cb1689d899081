#include "cli/tweak_draft.h"

#include "base/system.h"
#include "preset/changes.h"

static void drop_prefix(Error *error, const char *place)
{
    size_t length = strlen(place);
    if (strncmp(error->message, place, length) == 0 &&
        strncmp(error->message + length, ": ", 2) == 0) {
        const char *rest = error->message + length + 2;
        memmove(error->message, rest, strlen(rest) + 1);
    }
}

static bool show(Draft *draft, Request request, Error *error)
{
    if (!tweak_picture_load(&draft->picture, request, false, error)) {
        if (draft->keys.count) { /* the screen says where it is */
            drop_prefix(error, request.presets.items[0]);
            drop_prefix(error, set_origin.label);
        }
        return false;
    }
    const Batch *batch = draft->picture.first.batch;
    const Job *job = batch->jobs;
    while (job->error) {
        job++;
    }
    Preset *preset = NULL;
    draft->request = request;
    draft->keys = job_bind(batch, job, NULL, batch->arena, &preset, error)
                      ? keys_list(batch->arena, preset)
                      : (Keys){0};
    return true;
}

bool draft_open(Draft *draft, Request request, Error *error)
{
    const char *text = save_own_text(draft->invocation->arena, &request);
    if (!show(draft, request, error)) {
        return false;
    }
    draft->text = text;
    draft->undos = NULL;
    draft->undo_count = 0;
    return true;
}

/* The request with the changes that `keeps` marks, and then `added` unless it has no key. */
static Request with_changes(const Draft *draft, const bool *keeps, Assignment added)
{
    Request request = draft->request;
    Assignment *sets =
        ARENA_ARRAY(draft->invocation->arena, Assignment, request.edits.sets.count + 1);
    int count = 0;
    for (int i = 0; i < request.edits.sets.count; i++) {
        if (!keeps || keeps[i]) {
            sets[count++] = request.edits.sets.items[i];
        }
    }
    sets[count] = added;
    request.edits.sets.items = sets;
    request.edits.sets.count = count + (added.key != NULL);
    return request;
}

static bool binds(const Draft *draft, Request request)
{
    Batch *batch = batch_open(&request, draft->invocation->pool);
    bool ok = !batch->jobs[0].error;
    batch_free(batch);
    return ok;
}

/* A new mode takes with it the changes to keys of the old one, which come after it in the list. */
static bool show_in_new_mode(Draft *draft, bool *keeps, Assignment change, Error *error)
{
    const Edits *edits = &draft->request.edits;
    bool *trial = arena_copy(draft->invocation->arena, keeps, edits->sets.count + 1, sizeof *keeps);
    int mode = keys_find(draft->keys, change.key);
    for (int i = 0; i < edits->sets.count; i++) {
        trial[i] &= keys_find(draft->keys, edits->sets.items[i].key) < mode;
    }
    if (mode < 0 || !binds(draft, with_changes(draft, trial, change))) {
        return false;
    }
    for (int i = 0; i < edits->sets.count; i++) {
        if (keeps[i] && !trial[i]) {
            trial[i] = true;
            trial[i] = binds(draft, with_changes(draft, trial, change));
        }
    }
    return memcmp(trial, keeps, edits->sets.count * sizeof *keeps) != 0 &&
           show(draft, with_changes(draft, trial, change), error);
}

/* Stepping a key back to where it was leaves no change behind. */
static const Undo *find_return(const Draft *draft, Assignment change)
{
    for (int i = draft->undo_count - 1; i >= 0; i--) {
        const Undo *undo = &draft->undos[i];
        if (undo->by_value || strcmp(undo->key, change.key) != 0) {
            break;
        }
        if (undo->value && strcmp(undo->value, change.value) == 0) {
            return undo;
        }
    }
    return NULL;
}

static bool apply(Draft *draft, Assignment change, Error *error)
{
    Request request = draft->request;
    const Undo *earlier = find_return(draft, change);
    if (earlier) {
        request.edits = earlier->edits;
        return show(draft, request, error);
    }
    bool *keeps = ARENA_ARRAY(draft->invocation->arena, bool, request.edits.sets.count + 1);
    for (int i = 0; i < request.edits.sets.count; i++) {
        /* An object is merged with what is there. */
        keeps[i] =
            change.value[0] == '{' || !key_is_within(change.key, request.edits.sets.items[i].key);
    }
    return show(draft, with_changes(draft, keeps, change), error) ||
           show_in_new_mode(draft, keeps, change, error);
}

bool draft_set(Draft *draft, const char *key, const char *value, Error *error)
{
    Arena *arena = draft->invocation->arena;
    Undo undo = {draft->request.edits, .key = string_copy(arena, key)};
    int at = keys_find(draft->keys, key);
    const Param *param = at >= 0 ? draft->keys.items[at].param : NULL;
    if (param && (param->kind < KIND_OBJECT || param->kind > KIND_SOURCE)) {
        undo.value = string_copy(arena, draft->keys.items[at].value);
    }
    if (undo.value && strcmp(undo.value, value) == 0) {
        return true;
    }
    if (!apply(draft, (Assignment){undo.key, string_copy(arena, value)}, error)) {
        return false;
    }
    *ARENA_PUSH(arena, draft->undos, draft->undo_count) = undo;
    return true;
}

bool draft_undo(Draft *draft, Error *error)
{
    const Undo *undo = draft->undo_count ? &draft->undos[draft->undo_count - 1] : NULL;
    if (!undo || (undo->by_value && !undo->value)) {
        return FAIL(error, "There is nothing more to undo.");
    }
    Request request = draft->request;
    request.edits = undo->edits;
    bool ok = undo->by_value ? apply(draft, (Assignment){undo->key, undo->value}, error)
                             : show(draft, request, error);
    draft->undo_count -= ok;
    return ok;
}

/* Undoing must not bring back a value that the file's new `text` has overruled. */
static void forget_overruled(Draft *draft, const char *text)
{
    Arena *arena = draft->invocation->arena;
    const Undo *undos = draft->undos;
    int count = draft->undo_count;
    draft->undos = NULL;
    draft->undo_count = 0;
    for (int i = 0; i < count; i++) {
        if (!changes_touch(arena, draft->text, text, undos[i].key)) {
            *ARENA_PUSH(arena, draft->undos, draft->undo_count) =
                (Undo){.key = undos[i].key, .value = undos[i].value, .by_value = true};
        }
    }
}

bool draft_reload(Draft *draft, const char **yielded, Error *error)
{
    Arena *arena = draft->invocation->arena;
    const Edits *edits = &draft->request.edits;
    const char *text = save_own_text(arena, &draft->request), *lost = NULL;
    bool is_new = text && draft->text && strcmp(text, draft->text) != 0;
    bool *keeps = ARENA_ARRAY(arena, bool, edits->sets.count + 1);
    for (int i = 0; i < edits->sets.count; i++) {
        keeps[i] = !is_new || !changes_touch(arena, draft->text, text, edits->sets.items[i].key);
        lost = keeps[i] ? lost : edits->sets.items[i].key;
    }
    *yielded = NULL;
    if (!show(draft, with_changes(draft, keeps, (Assignment){0}), error)) {
        return false;
    }
    if (is_new) {
        forget_overruled(draft, text);
    }
    draft->text = text;
    *yielded = lost;
    return true;
}

bool draft_save(Draft *draft, const char *path, Error *error)
{
    Arena *arena = draft->invocation->arena;
    SavePlace place = draft->place;
    const char *text = NULL, *yielded = NULL;
    if (path &&
        !save_choose(draft->invocation, &draft->request, &draft->picture.first.batch->inputs,
                     system_path(arena, string_copy(arena, path)), &place, error)) {
        return false;
    }
    if (place.is_preset) {
        place.seen = file_status(place.path);
        if (!draft_reload(draft, &yielded, error)) {
            return false;
        }
    }
    if (yielded) {
        return FAIL(error,
                    "%s was changed in the file meanwhile, and that value is shown. Save "
                    "again to keep the rest.",
                    yielded);
    }
    if (!save_changes(arena, &draft->request, &place, &text, error) ||
        !save_write(draft->invocation, place, text, error)) {
        return false;
    }
    for (int i = 0; i < draft->undo_count; i++) {
        draft->undos[i].by_value = true;
    }
    place.is_preset = true;
    draft->place = place;
    draft->text = text;
    draft->request =
        (Request){.presets = {arena_copy(arena, &place.path, 1, sizeof place.path), 1}};
    return show(draft, draft->request, error);
}

bool draft_has_changed(const Draft *draft, const char *path)
{
    bool found = false;
    for (int i = 0; !found && i < draft->request.edits.sets.count; i++) {
        found = key_is_within(path, draft->request.edits.sets.items[i].key);
    }
    return found;
}

Request draft_seeds(const Draft *draft, uint32_t first, int count)
{
    Arena *arena = draft->invocation->arena;
    Request request = with_changes(draft, NULL, (Assignment){"vary", "null"});
    Assignment seeds = {"seed", string_printf(arena, "%u..%u", first, first + count - 1)};
    request.edits.varies.items = arena_copy(arena, &seeds, 1, sizeof seeds);
    request.edits.varies.count = 1;
    return request;
}
