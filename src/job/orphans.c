#include "job/orphans.h"

#include "base/path.h"
#include "export/sheet_json.h"

static const char *json_name(Arena *arena, const Job *job)
{
    return path_join(arena, job->folder, string_printf(arena, "%s" SHEET_JSON_SUFFIX, job->name));
}

static FileOwner owner_of(const Batch *batch, const Job *job, Arena *arena)
{
    return owner_read(arena, path_join(arena, batch->out_folder, json_name(arena, job)));
}

static bool is_within_any(FileNames folders, const char *label)
{
    bool found = false;
    for (int i = 0; !found && i < folders.count; i++) {
        found = path_is_within(folders.items[i], label);
    }
    return found;
}

/* A preset that is elsewhere can be found only by a run that names it, or its folder. */
static const char *locate(const Batch *batch, const char *label, bool *is_gone, Arena *arena)
{
    if (!path_is_within(OWNER_ELSEWHERE, label)) {
        const char *path = owner_locate(arena, batch->places, label);
        *is_gone = !path;
        return path;
    }
    *is_gone = !word_set_has(&batch->presets, label) && is_within_any(batch->searched, label);
    return NULL;
}

static bool has_every_sheet(const Batch *batch, const char *label, const char *path,
                            const char *folder, Arena *arena)
{
    return batch_has_every_sheet(batch, label, folder, arena) ||
           (path && batch_has_every_sheet(batch, owner_label(arena, batch->places, path, folder),
                                          folder, arena));
}

/* What a built-in or standard input made gives way to a preset of the same generator, as when a
 * tweak is saved with `show`. */
static Tenure tenure_of_no_file(FileOwner old, FileOwner new)
{
    if (old.builtin && new.builtin) {
        return strcmp(old.builtin, new.builtin) == 0 ? TENURE_OWN : TENURE_OTHER;
    }
    bool is_piped = !new.preset && !new.builtin;
    return is_piped || strcmp(old.generator, new.generator) == 0 ? TENURE_FREE : TENURE_OTHER;
}

Tenure orphans_tenure(const Batch *batch, const Job *job, Arena *scratch, FileOwner *owner)
{
    *owner = owner_of(batch, job, scratch);
    const char *label = owner->preset;
    if (!label) {
        return owner->generator ? tenure_of_no_file(*owner, job->owner) : TENURE_FREE;
    }
    if (job->owner.preset && strcmp(label, job->owner.preset) == 0) {
        return TENURE_OWN;
    }
    bool is_gone = false;
    const char *path = locate(batch, label, &is_gone, scratch);
    if (job->owner.preset &&
        (path
             ? file_is_same(file_status(path), file_status(job->label))
             : !is_gone && path_ends_with(path_absolute(scratch, batch->places.working, job->label),
                                          path_below(OWNER_ELSEWHERE, label)))) {
        return TENURE_OWN;
    }
    return is_gone || has_every_sheet(batch, label, path, job->folder, scratch) ? TENURE_FREE
                                                                                : TENURE_OTHER;
}

/* A folder of presets that was renamed has its old name in the sheets that it still makes. */
static WordSet former_folders(const Batch *batch)
{
    Arena *arena = batch->arena;
    WordSet folders = {.arena = arena};
    for (const Job *job = batch->jobs; job < batch->jobs + batch->job_count; job++) {
        const char *label = job->was_found && job->name ? owner_of(batch, job, arena).preset : NULL;
        const char *tail = path_join(arena, job->folder, path_name(job->label));
        if (label && path_ends_with(label, tail)) {
            word_set_add(&folders, path_folder(arena, string_slice(arena, label,
                                                                   strlen(label) - strlen(tail))));
        }
    }
    return folders;
}

static bool was_in(const WordSet *folders, const char *label, Arena *arena)
{
    const char *folder = path_folder(arena, label);
    return word_set_has(folders, folder) ||
           (path_name(folder)[0] && was_in(folders, folder, arena));
}

/* An output folder outside the project may be shared with others, whose labels start from their own
 * working folders. A label whose first folder is not here is more likely theirs than gone. */
static bool may_be_a_neighbours(const Batch *batch, const char *label)
{
    Places places = batch->places;
    const char *preset = path_absolute(batch->arena, places.working, batch->jobs[0].label);
    const char *first = string_slice(batch->arena, label, strcspn(label, "/"));
    return path_is_within(places.top, preset) && !path_is_within(places.top, places.out) &&
           strchr(label, '/') && file_status(first).kind != FILE_FOLDER;
}

static bool is_orphan(const Batch *batch, const FoundFile *json, Orphan *orphan)
{
    Arena *arena = batch->arena;
    FileOwner owner = owner_read(arena, json->path);
    const char *name = path_name(json->relative);
    *orphan = (Orphan){.folder = path_folder(arena, json->relative),
                       .name = string_slice(arena, name, strlen(name) - strlen(SHEET_JSON_SUFFIX)),
                       .preset = owner.preset};
    /* A sheet in any other sub-folder than its preset's is a copy, or another rule's output. */
    if (!owner.preset || !path_ends_with(path_folder(arena, owner.preset), orphan->folder)) {
        return false;
    }
    const char *path = locate(batch, owner.preset, &orphan->is_gone, arena);
    orphan->is_ours = orphan->is_gone
                          ? is_within_any(batch->searched, owner.preset)
                          : !owner.by_options &&
                                has_every_sheet(batch, owner.preset, path, orphan->folder, arena);
    return orphan->is_gone || orphan->is_ours;
}

Orphans orphans_find(const Batch *batch, FoundFiles files)
{
    Arena *arena = batch->arena;
    WordSet made = {.arena = arena};
    for (const Job *job = batch->jobs; job < batch->jobs + batch->job_count; job++) {
        if (job->name) {
            word_set_add(&made, json_name(arena, job));
        }
    }
    Orphans orphans = {0};
    bool has_strangers = false;
    for (const FoundFile *file = files.items; file < files.items + files.count; file++) {
        Orphan orphan;
        if (word_ends_with(file->relative, SHEET_JSON_SUFFIX) &&
            !word_set_has(&made, file->relative) && is_orphan(batch, file, &orphan)) {
            *ARENA_PUSH(arena, orphans.items, orphans.count) = orphan;
            has_strangers |= !orphan.is_ours;
        }
    }
    WordSet folders = has_strangers ? former_folders(batch) : (WordSet){0};
    int kept = 0;
    for (int i = 0; i < orphans.count; i++) {
        Orphan orphan = orphans.items[i];
        orphan.is_ours |= was_in(&folders, orphan.preset, arena);
        if (orphan.is_ours || !may_be_a_neighbours(batch, orphan.preset)) {
            orphans.items[kept++] = orphan;
        }
    }
    return (Orphans){orphans.items, kept};
}
