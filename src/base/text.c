#include "base/text.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/system_memory.h"

Text text_new(Arena *arena)
{
    enum {
        FIRST_CAPACITY = 64
    };
    return (Text){arena, ARENA_ARRAY(arena, char, FIRST_CAPACITY), 0, FIRST_CAPACITY};
}

void text_reserve(Text *text, size_t size)
{
    if (text->length + size >= text->capacity) {
        text->capacity += text->length + size;
        char *chars = ARENA_ARRAY(text->arena, char, text->capacity);
        text->chars = memcpy(chars, text->chars, text->length);
    }
}

void text_add(Text *text, const char *string)
{
    text_append(text, string, strlen(string));
}

__attribute__((format(printf, 2, 0))) static void add_formatted(Text *text, const char *format,
                                                                va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    size_t room = text->capacity - text->length;
    size_t size = (size_t)vsnprintf(text->chars + text->length, room, format, arguments);
    if (size >= room) {
        text_reserve(text, size);
        vsnprintf(text->chars + text->length, size + 1, format, again);
    }
    text->length += size;
    va_end(again);
}

void text_printf(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_formatted(text, format, arguments);
    va_end(arguments);
}

/* Metadata is mostly small integers, and printf is several times slower at them. */
void text_add_int(Text *text, int64_t value)
{
    if (value >= 0 && value < 10) {
        text_add_char(text, (char)('0' + value));
        return;
    }
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
    size_t size = 1 + (value < 0);
    for (uint64_t higher = rest; higher >= 10; higher /= 10) {
        size++;
    }
    text_reserve(text, size);
    text->chars[text->length] = '-'; /* or else the first digit */
    text->length += size;
    char *out = text->chars + text->length;
    *out = '\0';
    do {
        *--out = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest);
}

static void add_fraction(Text *text, double value)
{
    enum {
        MILLION = 1000000
    };
    int64_t millionths = (int64_t)floor(fabs(value) * MILLION + 0.5);
    if (value < 0 && millionths) {
        text_add(text, "-");
    }
    text_add_int(text, millionths / MILLION);
    char decimals[8] = ".";
    size_t length = 1;
    for (int64_t rest = millionths % MILLION; rest; rest = rest * 10 % MILLION) {
        decimals[length++] = (char)('0' + rest * 10 / MILLION);
    }
    text_append(text, decimals, length > 1 ? length : 0);
}

void text_add_number(Text *text, double value)
{
    if (fabs(value) < INT32_MAX && value == (int32_t)value) {
        text_add_int(text, (int32_t)value);
    } else {
        add_fraction(text, value);
    }
}

int utf8_decode(const char *string, uint32_t *code)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t *at = (const uint8_t *)string;
    int size = *at < 0x80 ? 1 : *at < 0xc0 || *at > 0xf4 ? 0 : *at < 0xe0 ? 2 : *at < 0xf0 ? 3 : 4;
    uint32_t value = size > 1 ? *at & 0x7fU >> size : *at;
    *code = *at;
    for (int i = 1; i < size; i++) {
        if ((at[i] & 0xc0) != 0x80) {
            return 0;
        }
        value = value << 6 | (at[i] & 0x3fU);
    }
    if (value < least[size] || value > 0x10ffff || (value >= 0xd800 && value < 0xe000)) {
        return 0;
    }
    *code = value;
    return size;
}

/* Adds the character at the start of `string`, and returns its size there. */
static int add_json_special(Text *text, const char *string)
{
    uint32_t code = 0;
    int size = utf8_decode(string, &code);
    if (size > 1 && code >= 0xa0) {
        text_append(text, string, (size_t)size);
    } else {
        text_printf(text, code == '"' || code == '\\' ? "\\%c" : "\\u%04x", code);
    }
    return size ? size : 1;
}

/* Most strings are short keys, for which copying as they are scanned beats calling memcpy. */
void text_add_json(Text *text, const char *string)
{
    static const bool is_escaped[] = {['"'] = true, ['\\'] = true, ['<'] = true, [0x7f] = true};
    const char *end = string + strlen(string);
    text_reserve(text, (size_t)(end - string) + 2);
    char *out = text->chars + text->length;
    *out++ = '"';
    for (;;) {
        for (int8_t c; (c = (int8_t)*string) >= ' ' && !is_escaped[c]; string++) {
            *out++ = (char)c;
        }
        if (string == end) {
            break;
        }
        text->length = (size_t)(out - text->chars);
        string += add_json_special(text, string);
        text_reserve(text, (size_t)(end - string) + 1);
        out = text->chars + text->length;
    }
    *out++ = '"';
    *out = '\0';
    text->length = (size_t)(out - text->chars);
}

void text_add_xml(Text *text, const char *string)
{
    while (*string) {
        uint32_t code = 0;
        int size = utf8_decode(string, &code);
        if (!size || strchr("<>&\"'\t\n\r", *string)) {
            text_printf(text, "&#%u;", code);
        } else if (code < ' ' || code == 0xfffe || code == 0xffff) {
            text_add(text, "\xef\xbf\xbd"); /* XML 1.0 has no way to write these */
        } else {
            text_append(text, string, (size_t)size);
        }
        string += size ? size : 1;
    }
}

Bytes text_bytes(const Text *text)
{
    return (Bytes){(const uint8_t *)text->chars, text->length};
}

char *string_printf(Arena *arena, const char *format, ...)
{
    Text text = text_new(arena);
    va_list arguments;
    va_start(arguments, format);
    add_formatted(&text, format, arguments);
    va_end(arguments);
    return text.chars;
}

char *string_copy(Arena *arena, const char *string)
{
    return string_slice(arena, string, strlen(string));
}

char *string_slice(Arena *arena, const char *start, size_t length)
{
    return memcpy(ARENA_ARRAY(arena, char, length + 1), start, length);
}

bool bytes_equal(Bytes a, Bytes b)
{
    return a.size == b.size && memcmp(a.data, b.data, a.size) == 0;
}

bool bytes_start_with(Bytes bytes, const char *prefix)
{
    size_t length = strlen(prefix);
    return bytes.size >= length && memcmp(bytes.data, prefix, length) == 0;
}

ptrdiff_t bytes_find(Bytes bytes, const char *needle)
{
    const uint8_t *found = system_find(bytes.data, bytes.size, needle);
    return found ? found - bytes.data : -1;
}
