/* Presets planned and drawn in the test's own process. Write JSON with ' for ". */
#pragma once

#include "job/planner.h"
#include "preset/recipe.h"
#include "support/test.h"

/* Replaces each ' by ". */
const char *json_of(const char *text);

/* These fail the test if the preset is refused. */
#define PLAN(...) plan_of(FORMAT(__VA_ARGS__))
const Plan *plan_of(const char *json);
const Preset *preset_of(const char *json);

/* Returns NULL and fills `error` if the preset is refused. */
const Plan *try_plan(const char *json, Error *error);
const Plan *try_edited_plan(const char *json, const Edits *edits, Error *error);

/* Fails the test unless the preset is refused. */
#define REFUSAL(...) refusal_of(FORMAT(__VA_ARGS__))
const char *refusal_of(const char *json);

/* A frame in the plan's own form, and as RGBA. */
Canvas frame_of(const Plan *plan, int frame);
Canvas rgba_of(const Canvas *canvas);

/* Pixels that differ in colour between two canvases of one size, and pixels that are set. */
int count_changes(const Canvas *a, const Canvas *b);
int count_set(const Canvas *canvas);

/* A number or list in the plan's or a frame's extras, by a dotted path; it must be there. */
const Extra *extra_of(Extras extras, const char *path);

/* PNG files through libpng's simplified interface, which the product does not use. */
Canvas read_png(const char *path);
void write_png(const char *path, const Canvas *canvas);
