/* What Godot 4's text resources share. Their strings take JSON's escapes. */
#pragma once

#include "base/text.h"
#include "raster/canvas.h"

/* The first lines of a resource of `type`. */
Text godot_start(Arena *arena, const char *type);

/* Declares a PNG beside the resource as ExtResource("id"). */
void godot_add_texture(Text *text, const char *file, int id);

/* "x, y" */
void godot_add_point(Text *text, Point point);
