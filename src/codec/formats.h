/* Tells files of art apart by their first bytes. */
#pragma once

#include "base/text.h"

typedef enum {
    FORMAT_UNKNOWN,
    FORMAT_PNG,
    FORMAT_APNG,
    FORMAT_GIF,
    FORMAT_ASEPRITE,
    FORMAT_VOX
} SpriteFormat;

/* An APNG starts as a PNG does, and is one here. */
SpriteFormat format_by_signature(Bytes bytes);

/* What a file is, as in "a JPEG". */
const char *format_describe(Bytes bytes);

/* Refuses a size that a file's header gives, if it is impossible or past the limit. */
bool format_check_size(int64_t width, int64_t height, Error *error);
