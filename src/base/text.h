/* Byte strings, and a buffer that builds them. */
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "base/arena.h"
#include "base/error.h"

typedef struct {
    const uint8_t *data;
    size_t size;
} Bytes;

/* Start with `Text text = text_new(arena)`. `chars` is always NUL-terminated. */
typedef struct {
    Arena *arena;
    char *chars;
    size_t length, capacity;
} Text;

Text text_new(Arena *arena);

/* Makes room for `size` more bytes, for a writer that knows roughly how much is coming. */
void text_reserve(Text *text, size_t size);

void text_add(Text *text, const char *string);
void text_printf(Text *text, const char *format, ...) PRINTF_LIKE(2);
void text_add_int(Text *text, int64_t value);

/* Inline, so that a few bytes cost no call. */
static inline void text_append(Text *text, const void *data, size_t size)
{
    if (text->length + size >= text->capacity) {
        text_reserve(text, size);
    }
    if (size) {
        char *end = text->chars + text->length;
        text->length += size;
        memcpy(end, data, size);
        end[size] = '\0';
    }
}

static inline void text_add_char(Text *text, char c)
{
    text_append(text, &c, 1);
}

/* At most six decimals, with no exponent and no trailing zeros. */
void text_add_number(Text *text, double value);

/* In double quotes. It is also safe inside an HTML script element. Here and in XML, a byte that is
 * no UTF-8, as in an old file name, is read as Latin-1. */
void text_add_json(Text *text, const char *string);

/* For XML or HTML content and attribute values. Adds no quotes. */
void text_add_xml(Text *text, const char *string);

/* The number of bytes in the UTF-8 character at `string`, or 0 if it starts none. */
int utf8_decode(const char *string, uint32_t *code);

Bytes text_bytes(const Text *text);

char *string_printf(Arena *arena, const char *format, ...) PRINTF_LIKE(2);
char *string_copy(Arena *arena, const char *string);
char *string_slice(Arena *arena, const char *start, size_t length);

bool bytes_equal(Bytes a, Bytes b);
bool bytes_start_with(Bytes bytes, const char *prefix);

/* The offset of the first `needle`, or -1. */
ptrdiff_t bytes_find(Bytes bytes, const char *needle);
