/* Godot 4's text resources. Its strings take JSON's escapes. */
#pragma once

#include "export/exporter.h"

/* The first lines of a resource of `type`. */
Text godot_start(Arena *arena, const char *type);

/* Declares a PNG beside the resource as ExtResource("id"). */
void godot_add_texture(Text *text, const char *file, int id);

/* "x, y" */
void godot_add_point(Text *text, Point point);

/* NAME.tileset.tres for the tile sets of `tiles`. */
bool godot_write_tile_sets(const Export *export, const Sheet *tiles, Error *error);
