#include "job/writer.h"

#include "base/path.h"
#include "base/random.h"
#include "base/system.h"
#include "base/words.h"
#include "export/sheet_json.h"
#include "job/orphans.h"
#include "job/replace.h"

/* A file system whose inode numbers wander would look like a race for ever. */
enum {
    RACES_MAX = 16
};

struct Writer {
    WriterOptions options;
    Arena *arena;
    pthread_mutex_t lock;
    WordSet paths;       /* claimed so far */
    const Input **reads; /* the inputs, hashed by inode */
    size_t read_slots;
    Listings *listings;
};

Writer *writer_new(Arena *arena, WriterOptions options)
{
    Writer *writer = ARENA_NEW(arena, Writer);
    *writer = (Writer){options,
                       arena,
                       PTHREAD_MUTEX_INITIALIZER,
                       {.arena = arena, .any_case = true},
                       NULL,
                       2 * (size_t)options.inputs->count + 1,
                       listings_new(arena)};
    writer->reads = ARENA_ARRAY(arena, const Input *, writer->read_slots);
    for (int i = 0; i < options.inputs->count; i++) {
        const Input *input = &options.inputs->items[i];
        if (input->status.kind != FILE_MISSING) {
            size_t at = mix_bits((uint32_t)input->status.inode) % writer->read_slots;
            while (writer->reads[at]) {
                at = (at + 1) % writer->read_slots;
            }
            writer->reads[at] = input;
        }
    }
    return writer;
}

static bool is_input(const Writer *writer, FileStatus status)
{
    size_t at = mix_bits((uint32_t)status.inode) % writer->read_slots;
    while (writer->reads[at] && !file_is_same(writer->reads[at]->status, status)) {
        at = (at + 1) % writer->read_slots;
    }
    return writer->reads[at] != NULL;
}

bool writer_claim(Writer *writer, const char *path, Error *error)
{
    const char *fault = system_path_fault(path);
    if (fault) {
        return FAIL(error, "%s: %s", path, fault);
    }
    const char *key = path_tidy(writer->arena, path);
    pthread_mutex_lock(&writer->lock);
    bool taken = word_set_add(&writer->paths, key) != NULL;
    pthread_mutex_unlock(&writer->lock);
    if (taken) {
        return FAIL_AS(error, ERROR_REFUSED, "%s: two outputs of this run have this name", path);
    }
    FileStatus status = file_status(path);
    return status.kind != FILE_PLAIN || !is_input(writer, status) ||
           FAIL_AS(error, ERROR_REFUSED,
                   "%s: this run reads it, so it is never replaced; choose "
                   "another name or folder",
                   path);
}

/* Every part of `name` must be a plain name, and every folder on its way a real one. */
static bool check_way(const char *folder, const char *name, Arena *scratch, Error *error)
{
    for (const char *part = name;; part++) {
        size_t length = strcspn(part, "/");
        if (length <= 2 && strspn(part, ".") == length) {
            return FAIL_AS(error, ERROR_REFUSED, "\"%s\" is no path within the output folder",
                           name);
        }
        part += length;
        if (!*part) {
            return true;
        }
        const char *path =
            path_join(scratch, folder, string_slice(scratch, name, (size_t)(part - name)));
        FileKind kind = file_own_status(path).kind;
        if (kind != FILE_MISSING && kind != FILE_FOLDER) {
            return FAIL_AS(error, ERROR_REFUSED,
                           "%s: a file or a link stands where a folder is needed", path);
        }
    }
}

/* What one commit is to do. */
typedef struct {
    Writer *writer;
    const char *folder;
    OutputFiles files; /* named from `folder` */
    const char *sheet; /* whose files are removed, or NULL */
    const Batch *batch;
    const Job *job;
    const Rendered *rendered; /* NULL when the whole sheet goes */
    Removal *removal;
    Arena *scratch;
} Delivery;

static ReplacePolicy choose_policy(const Delivery *delivery)
{
    WriterOptions options = delivery->writer->options;
    ReplacePolicy policy = {.force = options.force, .goldens = options.goldens};
    const Job *job = delivery->job;
    if (job) {
        FileOwner old;
        Tenure tenure = orphans_tenure(delivery->batch, job, delivery->scratch, &old);
        policy.renews_owner = tenure == TENURE_OWN ? old.by_options != job->owner.by_options
                                                   : tenure == TENURE_FREE || options.force;
        if (tenure == TENURE_OTHER) {
            policy.other_owner =
                old.preset    ? old.preset
                : old.builtin ? string_printf(delivery->scratch, "the built-in %s", old.builtin)
                              : "standard input";
        }
    }
    return policy;
}

static bool add_writes(const Delivery *delivery, Commit *commit, Arena *reading, Error *error)
{
    if (delivery->job) { /* the owner must stay what it is read to be */
        const char *json = path_join(delivery->scratch, delivery->folder,
                                     delivery->rendered->files.items[FIRST_JSON].name);
        *ARENA_PUSH(delivery->scratch, commit->targets, commit->count) =
            (Target){.path = json, .seen = file_own_status(json)};
    }
    ReplacePolicy policy = choose_policy(delivery);
    for (int i = 0; i < delivery->files.count; i++) {
        const OutputFile *file = &delivery->files.items[i];
        Target *target = ARENA_PUSH(delivery->scratch, commit->targets, commit->count);
        *target = (Target){.path = path_join(delivery->scratch, delivery->folder, file->name),
                           .bytes = file->bytes};
        if (!replace_decide(target, policy, reading, error)) {
            return false;
        }
        arena_reset(reading);
    }
    return true;
}

/* Where letter case does not count, a file that was just written can be listed under its old name.
 */
static bool is_still_wanted(const Delivery *delivery, const WordSet *written, const Leftover *file)
{
    Writer *writer = delivery->writer;
    if (is_input(writer, file->status)) {
        return true;
    }
    const char *name = word_set_find(written, file->name);
    return name && file_is_same(file->status, file_own_status(path_join(delivery->scratch,
                                                                        delivery->folder, name)));
}

static void add_removals(const Delivery *delivery, Commit *commit, Arena *reading)
{
    Arena *scratch = delivery->scratch;
    Writer *writer = delivery->writer;
    OutputFiles made = delivery->rendered ? delivery->rendered->files : (OutputFiles){0};
    Leftovers old = writer_leftovers(writer, delivery->folder, delivery->sheet, made, scratch);
    if (delivery->rendered && !writer->options.goldens) {
        old = leftovers_stale(old, delivery->rendered, scratch);
    }
    WordSet written = {.arena = scratch, .any_case = true};
    for (int i = 0; old.count && i < made.count; i++) {
        word_set_add(&written, made.items[i].name);
    }
    *delivery->removal = (Removal){0};
    /* The JSON that names the owner goes last, so that an interrupted run can be finished. */
    for (int last = 0; last <= 1; last++) {
        for (const Leftover *file = old.items; file < old.items + old.count; file++) {
            if (word_ends_with(file->name, SHEET_JSON_SUFFIX) != last ||
                is_still_wanted(delivery, &written, file)) {
                continue;
            }
            bool goes = replace_is_unedited(file->path, writer->options.goldens, reading) ||
                        !file_is_unchanged(file->status, file_own_status(file->path));
            FileNames *list = goes ? &delivery->removal->removed : &delivery->removal->edited;
            *ARENA_PUSH(scratch, list->items, list->count) = file->path;
            *ARENA_PUSH(scratch, commit->targets, commit->count) =
                (Target){file->path, {0}, file->status, goes ? ACTION_REMOVE : ACTION_KEEP};
            arena_reset(reading);
        }
    }
}

static bool has_work(const Commit *commit)
{
    bool found = false;
    for (int i = 0; !found && i < commit->count; i++) {
        found = commit->targets[i].action != ACTION_KEEP;
    }
    return found;
}

/* If another run changes a file between the look and the commit, everything is decided again. */
static bool deliver(const Delivery *delivery, Error *error)
{
    Writer *writer = delivery->writer;
    Arena *reading = arena_new();
    Commit commit = {.raced = true};
    bool ok = true;
    for (int races = 0; ok && commit.raced; races++) {
        commit = (Commit){.folder = delivery->folder, .verifies = races < RACES_MAX};
        ok = add_writes(delivery, &commit, reading, error);
        if (ok && !writer->options.dry_run) {
            if (delivery->sheet && commit.verifies) {
                add_removals(delivery, &commit, reading);
            }
            ok = !has_work(&commit) ||
                 commit_files(writer->options.gate, &commit, delivery->scratch, error);
        }
    }
    arena_free(reading);
    return ok;
}

static bool deliver_below(Delivery delivery, const char *subfolder, Error *error)
{
    Arena *scratch = delivery.scratch;
    const char *top = delivery.folder;
    for (int i = 0; i < delivery.files.count; i++) {
        const char *name = path_join(scratch, subfolder, delivery.files.items[i].name);
        if (!check_way(top, name, scratch, error) ||
            !writer_claim(delivery.writer, path_join(scratch, top, name), error)) {
            return false;
        }
    }
    delivery.folder = path_join(scratch, top, subfolder);
    return (delivery.files.count ||
            check_way(top, path_join(scratch, subfolder, delivery.sheet), scratch, error)) &&
           deliver(&delivery, error);
}

bool writer_write_sheet(Writer *writer, const Batch *batch, const Job *job,
                        const Rendered *rendered, OutputFiles files, Removal *removal,
                        Arena *scratch, Error *error)
{
    *removal = (Removal){0};
    return deliver_below((Delivery){writer, batch->out_folder, files, job->name, batch, job,
                                    rendered, removal, scratch},
                         job->folder, error);
}

bool writer_remove_sheet(Writer *writer, const char *folder, const char *subfolder,
                         const char *sheet, Removal *removal, Arena *scratch, Error *error)
{
    *removal = (Removal){0};
    Delivery delivery = {
        .writer = writer, .folder = folder, .sheet = sheet, .removal = removal, .scratch = scratch};
    if (!deliver_below(delivery, subfolder, error)) {
        return false;
    }
    for (; subfolder[0]; subfolder = path_folder(scratch, subfolder)) {
        system_remove_folder(path_join(scratch, folder, subfolder));
    }
    return true;
}

Leftovers writer_leftovers(Writer *writer, const char *folder, const char *sheet, OutputFiles files,
                           Arena *scratch)
{
    return leftovers_find(writer->listings, folder, sheet, files, scratch);
}

static Bytes seal_for(Arena *arena, Bytes bytes, const char *role)
{
    return mark_seal(arena, bytes, (Identity){.role = mark_hash(role)}, NULL);
}

bool writer_write_pictures(Writer *writer, const char *folder, const char *subfolder,
                           OutputFiles files, Arena *scratch, Error *error)
{
    for (int i = 0; i < files.count; i++) {
        files.items[i].bytes = seal_for(scratch, files.items[i].bytes, ROLE_REPORT);
    }
    Delivery delivery = {.writer = writer, .folder = folder, .files = files, .scratch = scratch};
    return !files.count || deliver_below(delivery, subfolder, error);
}

bool writer_write_path(Writer *writer, const char *path, Bytes bytes, const char *role,
                       Arena *scratch, Error *error)
{
    OutputFile file = {path_name(path), role ? seal_for(scratch, bytes, role) : bytes};
    Delivery delivery = {.writer = writer,
                         .folder = path_folder(scratch, path),
                         .files = {&file, 1},
                         .scratch = scratch};
    return writer_claim(writer, path, error) && deliver(&delivery, error);
}
