#include "job/batch.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <strings.h>

#include "base/path.h"
#include "base/words.h"
#include "preset/builtin.h"
#include "preset/sheet_file.h"

/* Bound presets are kept up to about this many values, which is enough for a kit. The rest are
 * bound again when their turn comes, so that memory stays flat. */
enum {
    KEPT_VALUES_MAX = 100000,
    VALUES_PER_PRESET = 1000 /* stands for its defaults */
};

typedef struct {
    Batch *batch;
    const Request *request;
    pthread_mutex_t lock;
    WordSet input_paths;
    atomic_llong bound_values;
} Opening;

/* Asked each time, because the run itself may make the folder. */
static FileStatus out_folder_now(const Batch *batch)
{
    return batch->out_folder ? file_status(batch->out_folder) : (FileStatus){0};
}

static Loader new_loader(const Batch *batch, const char *subfolder, Arena *arena, Inputs *inputs)
{
    return (Loader){.arena = arena,
                    .pool = batch->pool,
                    .inputs = inputs,
                    .notes = inputs ? batch->notes : NULL,
                    .out_folder = out_folder_now(batch),
                    .subfolder = subfolder};
}

static void gather_inputs(Opening *opening, const Inputs *inputs)
{
    Batch *batch = opening->batch;
    pthread_mutex_lock(&opening->lock);
    for (int i = 0; i < inputs->count; i++) {
        Input input = inputs->items[i];
        if (word_set_has(&opening->input_paths, input.path)) {
            continue;
        }
        input.path =
            inputs->arena == batch->arena ? input.path : string_copy(batch->arena, input.path);
        word_set_add(&opening->input_paths, input.path);
        *ARENA_PUSH(batch->arena, batch->inputs.items, batch->inputs.count) = input;
    }
    pthread_mutex_unlock(&opening->lock);
}

static void add_failure(Batch *batch, Job job, const Error *error)
{
    job.error = arena_copy(batch->arena, error, 1, sizeof *error);
    *ARENA_PUSH(batch->arena, batch->jobs, batch->job_count) = job;
}

static bool options_choose_sheets(const Edits *edits, const Recipe *recipe)
{
    const Node *vary = node_get(recipe->flat.object, "vary");
    bool chosen = edits->varies.count > 0;
    for (int i = 0; i < edits->sets.count; i++) {
        const char *key = edits->sets.items[i].key;
        chosen |= word_equal(key, "name") || strncasecmp(key, "vary", strlen("vary")) == 0 ||
                  node_get(vary, key);
    }
    return chosen;
}

static FileOwner owner_named(const Batch *batch, const char *word, const char *folder)
{
    int builtin = word_find(builtin_names, word);
    if (builtin >= 0) {
        return (FileOwner){.builtin = builtin_names[builtin]};
    }
    bool is_file =
        strcmp(word, "-") != 0 && (word_ends_with(word, ".json") || file_status(word).kind);
    return (FileOwner){.preset =
                           is_file ? owner_label(batch->arena, batch->places, word, folder) : NULL};
}

/* `folder` is NULL for a preset that was named outright. */
static void add_preset(Opening *opening, Loader *loader, const char *word, const char *folder)
{
    Batch *batch = opening->batch;
    const Request *request = opening->request;
    bool is_piped = strcmp(word, "-") == 0;
    Job job = {.label = is_piped ? "standard input" : word,
               .folder = folder ? folder : "",
               .was_found = folder != NULL};
    job.owner = owner_named(batch, word, job.folder);
    Recipe *recipe = ARENA_NEW(batch->arena, Recipe);
    Error error;
    loader->node_count = 0;
    if (!recipe_open(loader, job.label, is_piped ? &request->standard_input : NULL, &request->edits,
                     recipe, &error)) {
        add_failure(batch, job, &error);
        return;
    }
    job.recipe = recipe;
    job.owner.by_options = options_choose_sheets(&request->edits, recipe);
    for (; job.combination < recipe->combination_count; job.combination++) {
        *ARENA_PUSH(batch->arena, batch->jobs, batch->job_count) = job;
    }
}

bool batch_is_preset_file(const char *path)
{
    static const char *const others[] = {".sheet.json",  ".aseprite.json", ".swap.json",
                                         ".scheme.json", ".schema.json",   ".scheme.jsonc"};
    for (int i = 0; i < COUNT_OF(others); i++) {
        if (word_ends_with(path, others[i])) {
            return false;
        }
    }
    return (word_ends_with(path, ".json") && !sheet_file_is(path)) ||
           word_ends_with(path, ".jsonc");
}

static void add_folder(Opening *opening, Loader *loader, const char *folder)
{
    Batch *batch = opening->batch;
    Inputs seen = {.arena = batch->arena};
    FoundFiles found = {0};
    Error error;
    int job_count = batch->job_count;
    bool ok = file_search(batch->arena, folder, (FileSearch){"", "._", loader->out_folder, &seen},
                          &found, &error);
    /* The presets are recorded as they are read; the rest may be our own output. */
    for (int i = 0; i < seen.count; i++) {
        if (seen.items[i].status.kind == FILE_FOLDER) {
            inputs_add(loader->inputs, seen.items[i].path);
        }
    }
    for (int i = 0; ok && i < found.count; i++) {
        if (batch_is_preset_file(found.items[i].path)) {
            add_preset(opening, loader, found.items[i].path,
                       path_folder(batch->arena, found.items[i].relative));
        }
    }
    if (batch->job_count == job_count) {
        if (ok) {
            error_set(&error, ERROR_INPUT, "%s: there are no .json presets in this folder", folder);
        }
        add_failure(batch, (Job){.label = folder, .folder = ""}, &error);
    }
    const char *inside =
        owner_label(batch->arena, batch->places, path_join(batch->arena, folder, "x"), "");
    *ARENA_PUSH(batch->arena, batch->searched.items, batch->searched.count) =
        path_folder(batch->arena, inside);
}

void job_fail(const Batch *batch, Job *job, Error *error)
{
    if (job->recipe->axis_count && job->name) {
        error_prefix(error, "%s (%s)", job->recipe->label, job->name);
    } else {
        error_prefix(error, "%s", job->recipe->label);
    }
    job->error = arena_copy(batch->arena, error, 1, sizeof *error);
}

static void bind_first(void *context, int index, const Workspace *work)
{
    (void)work;
    Opening *opening = context;
    Batch *batch = opening->batch;
    Job *job = &batch->jobs[index];
    if (job->error) {
        return;
    }
    Inputs inputs = {.arena = arena_new()};
    Loader loader = new_loader(batch, job->folder, inputs.arena, &inputs);
    Preset *preset = NULL;
    Error error;
    if (recipe_bind(&loader, job->recipe, job->combination, NULL, &preset, &error)) {
        job->name = string_copy(batch->arena, preset->common.name);
        job->owner.generator = preset->generator->name;
        job->search = loader.first_search;
        int64_t values = VALUES_PER_PRESET + loader.node_count + inputs.count;
        job->preset =
            atomic_fetch_add(&opening->bound_values, values) < KEPT_VALUES_MAX ? preset : NULL;
    } else {
        job_fail(batch, job, &error);
    }
    gather_inputs(opening, &inputs);
    if (job->preset) {
        job->arena = inputs.arena;
    } else {
        arena_free(inputs.arena);
    }
}

static void refuse_repeated_names(Batch *batch)
{
    WordSet names = {.arena = batch->arena, .any_case = true};
    for (Job *job = batch->jobs; job < batch->jobs + batch->job_count; job++) {
        if (job->name && word_set_add(&names, path_join(batch->arena, job->folder, job->name))) {
            Error error;
            error_set(&error, ERROR_REFUSED,
                      "name: an earlier sheet is also called \"%s\"; give one of them another name",
                      job->name);
            job_fail(batch, job, &error);
        }
    }
}

static const char *sheets_key(Arena *arena, const char *preset, const char *folder)
{
    return string_printf(arena, "%s\n%s", preset, folder);
}

static void list_presets(Batch *batch)
{
    bool is_complete = true;
    for (const Job *job = batch->jobs; job < batch->jobs + batch->job_count; job++) {
        is_complete = (is_complete || job->combination == 0) && job->name && !job->owner.by_options;
        if (!job->owner.preset) {
            continue;
        }
        word_set_add(&batch->presets, job->owner.preset);
        if (is_complete && job->combination + 1 == job->recipe->combination_count) {
            word_set_add(&batch->complete,
                         sheets_key(batch->arena, job->owner.preset, job->folder));
        }
    }
}

bool batch_has_every_sheet(const Batch *batch, const char *preset, const char *folder,
                           Arena *scratch)
{
    return word_set_has(&batch->complete, sheets_key(scratch, preset, folder));
}

static int compare_inputs(const void *a, const void *b)
{
    return strcmp(((const Input *)a)->path, ((const Input *)b)->path);
}

Batch *batch_open(const Request *request, Pool *pool)
{
    Arena *arena = arena_new();
    Batch *batch = ARENA_NEW(arena, Batch);
    *batch = (Batch){.arena = arena,
                     .pool = pool,
                     .cache = picture_cache_new(),
                     .inputs = {.arena = arena},
                     .out_folder = request->out_folder,
                     .places = places_find(arena, request->out_folder),
                     .notes = notes_new(arena),
                     .presets = {.arena = arena},
                     .complete = {.arena = arena}};
    Opening opening = {batch, request, PTHREAD_MUTEX_INITIALIZER, {.arena = arena}, 0};
    Inputs inputs = {.arena = arena};
    Loader loader = new_loader(batch, NULL, arena, &inputs);
    for (int i = 0; i < request->presets.count; i++) {
        const char *word = request->presets.items[i];
        if (word[0] && word_find(builtin_names, word) < 0 &&
            file_status(word).kind == FILE_FOLDER) {
            add_folder(&opening, &loader, word);
        } else {
            add_preset(&opening, &loader, word, NULL);
        }
    }
    gather_inputs(&opening, &inputs);
    parallel_for(pool, batch->job_count, bind_first, &opening);
    refuse_repeated_names(batch);
    list_presets(batch);
    if (batch->inputs.count > 1) {
        qsort(batch->inputs.items, (size_t)batch->inputs.count, sizeof(Input), compare_inputs);
    }
    return batch;
}

void batch_free(Batch *batch)
{
    for (int i = 0; i < batch->job_count; i++) {
        arena_free(batch->jobs[i].arena);
    }
    picture_cache_free(batch->cache);
    arena_free(batch->arena);
}

FoundFiles batch_out_files(const Batch *batch)
{
    FoundFiles found;
    Error ignored; /* what cannot be read is left alone */
    file_search(batch->arena, batch->out_folder, (FileSearch){.suffix = "", .hidden = "."}, &found,
                &ignored);
    return found;
}

bool job_bind(const Batch *batch, const Job *job, const char *scheme, Arena *arena, Preset **preset,
              Error *error)
{
    if (job->preset && !scheme) {
        *preset = job->preset;
        return true;
    }
    Loader loader = new_loader(batch, job->folder, arena, NULL);
    return recipe_bind(&loader, job->recipe, job->combination, scheme, preset, error);
}
