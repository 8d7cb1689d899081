/* The binary palette files. Each reader fills `colors`, which has room for USER_PALETTE_MAX. */
#pragma once

#include "base/error.h"
#include "base/text.h"
#include "raster/color.h"

/* Microsoft's .pal, which starts with "RIFF". */
bool palette_read_riff(Bytes bytes, Color *colors, int *count, Error *error);

/* Adobe Swatch Exchange, which starts with "ASEF". */
bool palette_read_swatches(Bytes bytes, Color *colors, int *count, Error *error);

/* Photoshop's .act and the raw .pal are 256 RGB triples, and have nothing else to know them by. */
bool palette_has_table_size(Bytes bytes);
void palette_read_table(Bytes bytes, bool is_act, Color *colors, int *count);

bool palette_refuse_count(Error *error);
