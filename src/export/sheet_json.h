/* NAME.sheet.json: TexturePacker's hash form, which PixiJS and Phaser both load. */
#pragma once

#include "sheet/sheet.h"

#define SHEET_JSON_SUFFIX ".sheet.json"

Bytes sheet_json(const Sheet *sheet, int page, Arena *arena);

/* The members that say where a frame is stored, how long it shows and where it is held,
 * without braces. */
void sheet_json_placement(Text *json, const Sheet *sheet, int frame);

/* The members of `meta` that name the program and the page's image, without braces. */
void sheet_json_image(Text *json, const Sheet *sheet, int page);
