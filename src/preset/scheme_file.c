#include "preset/scheme_file.h"

#include <pthread.h>
#include <stdlib.h>

#include "preset/binder.h"
#include "preset/embedded.h"
#include "preset/json.h"

static const Param color_item = {ITEM_COLOR};
const Param ramp_colors_item = {ITEM_LIST(&color_item, 1, RAMP_STEPS_MAX + 1)};
const Param ramp_colors_param = {ITEM_MAP(&ramp_colors_item, 0, NAMED_RAMPS_MAX)};

static const Param new_ramp_params[] = {
    {PARAM_LIST(NewRamp, colors, &color_item, 1, RAMP_STEPS_MAX),
     .help = "Its colours by daylight, darkest first, spread over six steps as in `colors`."},
    {PARAM_BOOL(NewRamp, glows), .fallback = "false",
     .help = "It makes its own light, as fire does, so no scheme dims it."},
    {PARAM_TEXT(NewRamp, description), .fallback = "", .help = "Free text."},
    {0},
};

const Param new_ramp_item = {ITEM_OBJECT(NewRamp, new_ramp_params), .shorthand = true};

static const Param lighting_params[] = {
    {PARAM_COLOR(SchemeLighting, color), .fallback = "none",
     .help = "Multiplies their daylight colours. None keeps the light of the scheme extended."},
    {PARAM_COLOR(SchemeLighting, haze), .fallback = "none", .help = "What their darks sink into."},
    {PARAM_REAL(SchemeLighting, greyness, 0, 1), .fallback = "0",
     .help = "How much of their own hue they lose."},
    {0},
};

const Param scheme_file_params[] = {
    {PARAM_TEXT(SchemeFile, description), .fallback = "", .help = "Free text."},
    {PARAM_OBJECT(SchemeFile, lighting, SchemeLighting, lighting_params),
     .help = "The light on the ramps that the scheme gives no colours of its own."},
    {PARAM_MAP(SchemeFile, new_ramps, &new_ramp_item, 0, NAMED_RAMPS_MAX), .fallback = "{}",
     .help = "As in a preset."},
    {0},
};

/* The tests read every built-in, so none fails. */
static void read_builtin(Arena *arena, int position, SchemeFile *file)
{
    static const Origin origin = {.label = "a built-in scheme"};
    Error ignored;
    Binder binder = {.loader = &(Loader){.arena = arena},
                     .arena = arena,
                     .error = &ignored,
                     .preset = &(Preset){0}};
    const Node *object = NULL;
    if (!json_parse(arena, scheme_texts[position], &origin, &object, &ignored) ||
        !bind_scheme_file(&binder, object, file, NULL)) {
        abort();
    }
}

const SchemeFile *builtin_scheme(int position)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static Arena *arena;
    static SchemeFile *files;
    pthread_mutex_lock(&lock);
    if (!arena) {
        int count = 0;
        while (scheme_names[count]) {
            count++;
        }
        arena = arena_new();
        files = ARENA_ARRAY(arena, SchemeFile, count);
    }
    SchemeFile *file = &files[position];
    if (!file->description) {
        read_builtin(arena, position, file);
    }
    pthread_mutex_unlock(&lock);
    return file;
}
