/* Godot 4's text resources. Its strings take JSON's escapes. */
#pragma once

#include "export/exporter.h"
#include "sheet/level.h"
#include "sheet/lineup.h"

/* The first lines of a resource of `type`. */
Text godot_start(Arena *arena, const char *type);

/* Declares a PNG beside the resource as ExtResource("id"). */
void godot_add_texture(Text *text, const char *file, int id);

/* "x, y" */
void godot_add_point(Text *text, Point point);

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
