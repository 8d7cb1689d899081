/* The visible tile layers and objects of an orthogonal Tiled map of a fixed size. */
#pragma once

#include "base/sketch.h"
#include "base/text.h"

bool tiled_read_xml(Arena *arena, Bytes bytes, Sketch *sketch, Error *error);
bool tiled_read_json(Arena *arena, Bytes bytes, Sketch *sketch, Error *error);
