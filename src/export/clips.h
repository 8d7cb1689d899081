/* For the formats that go clip by clip, with the frames lined up on their pivots. */
#pragma once

#include "export/names.h"
#include "sheet/lineup.h"
#include "sheet/sheet.h"

/* Refuses clips whose frames, lined up, would pass the limits of a frame or of a sheet. */
bool clips_check(const Plan *plan, Animations clips, Error *error);

/* Where the stored part of a frame lies in `box`, the lineup_box() of its clip. */
Rect clips_stored_rect(const Sheet *sheet, int frame, Rect box);

/* Draws it there, on a clear canvas of the box's size. */
void clips_draw_frame(const Sheet *sheet, int frame, Rect box, const Canvas *canvas);

/* The clips' names, in `form` and distinct. An animation keeps its name where a still has the
 * same. */
const char **clips_names(Animations clips, NameForm form, Arena *arena);
