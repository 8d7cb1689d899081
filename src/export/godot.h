/* The files of the export for Godot 4. */
#pragma once

#include "export/exporter.h"
#include "export/godot_parts.h"
#include "sheet/level.h"
#include "sheet/lineup.h"

/* NAME.tileset.tres for the first `count` tile sets of `tiles`. */
bool godot_write_tile_sets(const Export *export, const Sheet *tiles, int count, Error *error);

/* NAME.tscn for a level, which uses that and NAME.frames.tres. */
void godot_write_scene(const Export *export);

/* What NAME.frames.tres calls the clips of a plan from `first_frame` on, which go in `clips`. */
const char **godot_clips(const Plan *plan, int first_frame, Animations *clips, Arena *arena);

/* Where the objects' frames start among those of a level's tiles. */
int godot_first_sprite(const TileMap *map);

/* NAME.FRAME.style.tres for each still or animation that is a nine-slice. */
void godot_write_style_boxes(const Export *export);
