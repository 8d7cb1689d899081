/* Takes fields from the front of a binary file. Past its end they read as zeros and `overran` is
 * set, so a parser checks once after a run of fields. */
#pragma once

#include "base/text.h"

typedef struct {
    Bytes rest;
    bool overran;
} Cursor;

static inline Bytes cursor_take(Cursor *cursor, size_t size)
{
    if (size > cursor->rest.size) {
        cursor->overran = true;
        cursor->rest.size = 0;
        return cursor->rest;
    }
    Bytes taken = {cursor->rest.data, size};
    cursor->rest = (Bytes){cursor->rest.data + size, cursor->rest.size - size};
    return taken;
}

/* An unsigned number of up to four bytes, the lowest first. */
static inline uint32_t cursor_little(Cursor *cursor, size_t size)
{
    Bytes bytes = cursor_take(cursor, size);
    uint32_t value = 0;
    for (size_t i = bytes.size; i > 0; i--) {
        value = value << 8 | bytes.data[i - 1];
    }
    return value;
}

static inline uint32_t cursor_big(Cursor *cursor, size_t size)
{
    Bytes bytes = cursor_take(cursor, size);
    uint32_t value = 0;
    for (size_t i = 0; i < bytes.size; i++) {
        value = value << 8 | bytes.data[i];
    }
    return value;
}

/* Text after its length, which takes `length_size` bytes, the lowest first. */
static inline const char *cursor_string(Cursor *cursor, size_t length_size, Arena *arena)
{
    Bytes bytes = cursor_take(cursor, cursor_little(cursor, length_size));
    return string_slice(arena, (const char *)bytes.data, bytes.size);
}
