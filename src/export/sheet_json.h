/* NAME.sheet.json: TexturePacker's hash form, which PixiJS and Phaser both load. */
#pragma once

#include "sheet/sheet.h"

#define SHEET_JSON_SUFFIX ".sheet.json"

Bytes sheet_json(const Sheet *sheet, int page, Arena *arena);
