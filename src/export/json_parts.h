/* The values that several JSON formats share. */
#pragma once

#include "base/json_write.h"
#include "sheet/sheet.h"

/* An open object that holds pixloom's mark. */
JsonWriter json_parts_start(Arena *arena);

/* {x, y}, {w, h} and {x, y, w, h} */
void json_parts_point(JsonWriter *json, const char *key, Point point);
void json_parts_size(JsonWriter *json, const char *key, int width, int height);
void json_parts_rect(JsonWriter *json, const char *key, Rect rect);

/* The rest add members to an open object. */

void json_parts_extras(JsonWriter *json, Extras extras);

/* Where a frame is stored, how long it shows and where it is held. */
void json_parts_frame(JsonWriter *json, const Sheet *sheet, int frame);

/* The part of `meta` that names the program and the page's image, with pixloom's mark. */
void json_parts_image(JsonWriter *json, const Sheet *sheet, int page);
