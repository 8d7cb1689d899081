#include "fuzz/fuzz.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/words.h"
#include "export/sheet_json.h"
#include "job/planner.h"
#include "preset/show.h"

/* Large sheets are slow and reach no code that small ones miss. */
enum {
    DRAWN_PIXELS_MAX = 1 << 16,
    SOURCES_MAX = 12,
    NUMBER_MAX = 512
};

static bool is_small(const cJSON *json, int *sources)
{
    /* These cost no time, however large. */
    static const char *const free_keys[] = {"seed", "max_size", "picture_size",
                                            "crop", "clip",     NULL};
    if (json->string && word_find(free_keys, json->string) >= 0) {
        return true;
    }
    bool small = !cJSON_IsRaw(json) || fabs(strtod(json->valuestring, NULL)) <= NUMBER_MAX;
    *sources += json->string && strcmp(json->string, "generator") == 0;
    for (const cJSON *child = json->child; small && child; child = child->next) {
        small = is_small(child, sources);
    }
    return small && *sources <= SOURCES_MAX;
}

static bool leaves_folder(const char *text)
{
    for (const char *at = text; (at = strchr(at, '/')); at++) {
        if (at == text || strchr("\"\\=,", at[-1]) ||
            (at - text > 1 && strncmp(at - 2, "..", 2) == 0)) {
            return true;
        }
    }
    return strstr(text, "\"..\"") || strstr(text, "\\u002") || strncmp(text, "..", 2) == 0;
}

static bool draw(const Preset *preset, Arena *arena)
{
    Planned planned;
    Sheet sheet;
    Error error;
    if (!planner_plan(preset, arena, NULL, NULL, &planned, &error)) {
        return false;
    }
    const Plan *plan = planned.plan;
    if (plan->pixels > DRAWN_PIXELS_MAX) {
        const Frame *last = &plan->frames[plan->frame_count - 1];
        if (last->width * last->height <= DRAWN_PIXELS_MAX) {
            plan_render(plan, plan->frame_count - 1, &(Workspace){arena, NULL});
        }
    } else if (sheet_build(&sheet, "fuzz", plan, preset->common.sheet,
                           SHEET_PIXELS_MAX - 16 * DRAWN_PIXELS_MAX, &error)) {
        sheet_json(&sheet, sheet.page_count - 1, arena);
    }
    return true;
}

bool fuzz_preset(Arena *arena, const char *json, const Edits *edits)
{
    bool leaves = leaves_folder(json);
    for (int i = 0; i < edits->sets.count + edits->varies.count; i++) {
        leaves |= leaves_folder((i < edits->sets.count ? edits->sets.items[i]
                                                       : edits->varies.items[i - edits->sets.count])
                                    .value);
    }
    Loader loader = {.arena = arena};
    Recipe recipe;
    Preset *preset = NULL;
    Error error;
    if (leaves ||
        !recipe_open(&loader, "fuzz", &(Bytes){(const uint8_t *)json, strlen(json)}, edits, &recipe,
                     &error) ||
        !recipe_bind(&loader, &recipe, recipe.combination_count - 1, NULL, &preset, &error)) {
        return false;
    }
    cJSON *shown = NULL;
    show_add_combination(&shown, &recipe, preset, NULL, arena);
    bool small = is_small(shown, &(int){0});
    cJSON_Delete(shown);
    return small && draw(preset, arena);
}

void fuzz_require_drawn(Arena *arena, const char *json)
{
    if (!fuzz_preset(arena, json, &(Edits){0})) {
        fprintf(stderr, "This preset is not drawn: %s\n", json);
        abort();
    }
}

char *fuzz_text(Arena *arena, const uint8_t *data, size_t size)
{
    return string_slice(arena, (const char *)data, size);
}
