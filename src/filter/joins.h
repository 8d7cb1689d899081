/* Tiles still join after a filter, or the filter is refused. */
#pragma once

#include "paint/wrap.h"
#include "sheet/derive.h"

/* The axes along which a frame joins a copy of itself. */
Wrap joins_wrap(const Plan *plan, int frame);

/* Whether a frame belongs to a tile set, or is a picture of a map of tiles. */
bool joins_is_tile(const Plan *plan, int frame);

/* Refuses a plan with a tile set or a map, or with a frame that tiles along all of `axes`. With no
 * axes, frames may tile as they like. */
bool joins_refuse(const Plan *source, Wrap axes, Error *error);

/* plan_derive() with the tiles kept, or a refusal if the derivation would part them. */
bool joins_derive(Plan *plan, Derivation *derivation, Error *error);

/* The same for a filter that leaves every frame and measure as it is. */
bool joins_derive_same(Plan *plan, const Plan *source, Error *error);

/* Draws a frame whose pixels may be read up to `margin` outside it, and there continue as they do
 * in a game: from its far side if it tiles, from its own edge in a tile set, and else clear. */
Canvas joins_render(const Plan *source, int frame, int margin, const Workspace *work);
