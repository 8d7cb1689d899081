/* The one way to make a plan from a plan. It carries over all that a game is told: animations,
 * durations, pivots, points, boxes, 9-slices, speeds, masks and collision. */
#pragma once

#include "sheet/derivation.h"

/* Replaces the frames, animations, tile sets, extras and facts of `plan`, and leaves its colours
 * and drawing to the caller. Maps, a caster and layers are other plans, and are left out. */
bool plan_derive(Plan *plan, const Derivation *derivation, Error *error);
