#include "job/batch.h"

#include <pthread.h>
#include <stdlib.h>

#include "base/path.h"
#include "base/words.h"
#include "preset/builtin.h"

/* A longer batch binds each preset again when its turn comes, so that memory stays flat. */
enum {
    KEPT_PRESETS_MAX = 16
};

typedef struct {
    Batch *batch;
    const Request *request;
    pthread_mutex_t lock;
    WordSet input_paths;
} Opening;

/* Asked each time, because the run itself may make the folder. */
static FileStatus out_folder_now(const Batch *batch)
{
    return batch->out_folder ? file_status(batch->out_folder) : (FileStatus){0};
}

static Loader new_loader(const Batch *batch, const char *subfolder, Arena *arena, Inputs *inputs)
{
    return (Loader){.arena = arena,
                    .inputs = inputs,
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

static void add_failure(Batch *batch, const Error *error)
{
    *ARENA_PUSH(batch->arena, batch->jobs, batch->job_count) =
        (Job){.folder = "", .error = arena_copy(batch->arena, error, 1, sizeof *error)};
}

static void add_preset(Opening *opening, Loader *loader, const char *word, const char *folder)
{
    Batch *batch = opening->batch;
    const Request *request = opening->request;
    bool is_piped = strcmp(word, "-") == 0;
    Recipe *recipe = ARENA_NEW(batch->arena, Recipe);
    Error error;
    loader->node_count = 0;
    if (!recipe_open(loader, is_piped ? "standard input" : word,
                     is_piped ? &request->standard_input : NULL, &request->edits, recipe, &error)) {
        add_failure(batch, &error);
        return;
    }
    for (int i = 0; i < recipe->combination_count; i++) {
        *ARENA_PUSH(batch->arena, batch->jobs, batch->job_count) =
            (Job){.recipe = recipe, .combination = i, .folder = folder};
    }
}

static bool is_preset_file(const char *path)
{
    static const char *const others[] = {".sheet.json", ".aseprite.json", ".swap.json",
                                         ".scheme.json", ".schema.json"};
    for (int i = 0; i < COUNT_OF(others); i++) {
        if (word_ends_with(path, others[i])) {
            return false;
        }
    }
    return true;
}

static void add_folder(Opening *opening, Loader *loader, const char *folder)
{
    Batch *batch = opening->batch;
    Inputs seen = {.arena = batch->arena};
    FoundFiles found = {0};
    Error error;
    int job_count = batch->job_count;
    bool ok =
        file_search(batch->arena, folder,
                    (FileSearch){".json", "._", loader->out_folder, &seen, NULL}, &found, &error);
    /* The presets are recorded as they are read; the rest may be our own output. */
    for (int i = 0; i < seen.count; i++) {
        if (seen.items[i].status.kind == FILE_FOLDER) {
            inputs_add(loader->inputs, seen.items[i].path);
        }
    }
    for (int i = 0; ok && i < found.count; i++) {
        if (is_preset_file(found.items[i].path)) {
            add_preset(opening, loader, found.items[i].path,
                       path_folder(batch->arena, found.items[i].relative));
        }
    }
    if (batch->job_count == job_count) {
        if (ok) {
            error_set(&error, ERROR_INPUT, "%s: there are no .json presets in this folder", folder);
        }
        add_failure(batch, &error);
    }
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
    Opening *opening = context;
    Batch *batch = opening->batch;
    Job *job = &batch->jobs[index];
    if (job->error) {
        return;
    }
    bool keeps = batch->job_count <= KEPT_PRESETS_MAX;
    Inputs inputs = {.arena = keeps ? batch->arena : work->scratch};
    Loader loader = new_loader(batch, job->folder, inputs.arena, &inputs);
    Preset *preset = NULL;
    Error error;
    if (recipe_bind(&loader, job->recipe, job->combination, NULL, &preset, &error)) {
        job->name = string_copy(batch->arena, preset->common.name);
        job->preset = keeps ? preset : NULL;
    } else {
        job_fail(batch, job, &error);
    }
    gather_inputs(opening, &inputs);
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
                     .inputs = {.arena = arena},
                     .out_folder = request->out_folder};
    Opening opening = {batch, request, PTHREAD_MUTEX_INITIALIZER, {.arena = arena}};
    Inputs inputs = {.arena = arena};
    Loader loader = new_loader(batch, NULL, arena, &inputs);
    for (int i = 0; i < request->presets.count; i++) {
        const char *word = request->presets.items[i];
        if (word[0] && word_find(builtin_names, word) < 0 &&
            file_status(word).kind == FILE_FOLDER) {
            add_folder(&opening, &loader, word);
        } else {
            add_preset(&opening, &loader, word, "");
        }
    }
    gather_inputs(&opening, &inputs);
    parallel_for(pool, batch->job_count, bind_first, &opening);
    refuse_repeated_names(batch);
    if (batch->inputs.count > 1) {
        qsort(batch->inputs.items, (size_t)batch->inputs.count, sizeof(Input), compare_inputs);
    }
    return batch;
}

void batch_free(Batch *batch)
{
    arena_free(batch->arena);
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
