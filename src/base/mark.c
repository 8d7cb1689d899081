#include "base/mark.h"

#include <ctype.h>
#include <libdeflate.h>
#include <string.h>

#include "base/file.h"
#include "base/version.h"

enum {
    WORDS_SIZE = sizeof OUTPUT_MARK_WORDS - 1,
    MARK_SIZE = sizeof OUTPUT_MARK - 1,
    FIELD_COUNT = 5, /* an Identity and the checksum */
    FIELD_DIGITS = 8,
    PNG_SIGNATURE_SIZE = 8,
    PNG_WORD = 4, /* a chunk is its length, its type, its data, and a CRC of the last two */
};

static const char DIGITS[] = "0123456789abcdef";

typedef struct {
    size_t start, end;
} Span;

uint32_t mark_hash(const char *word)
{
    uint32_t hash = 2166136261U; /* FNV-1a */
    for (; *word; word++) {
        hash = (hash ^ (uint32_t)tolower((uint8_t)*word)) * 16777619U;
    }
    return hash ? hash : 1;
}

static bool read_fields(Bytes bytes, size_t start, uint32_t fields[FIELD_COUNT])
{
    if (bytes.size - start < MARK_SIZE || bytes.data[start + WORDS_SIZE] != '-') {
        return false;
    }
    for (int i = 0; i < FIELD_COUNT * FIELD_DIGITS; i++) {
        const char *digit = strchr(DIGITS, bytes.data[start + WORDS_SIZE + 1 + i]);
        if (!digit || !*digit) {
            return false;
        }
        fields[i / FIELD_DIGITS] = fields[i / FIELD_DIGITS] << 4 | (uint32_t)(digit - DIGITS);
    }
    return true;
}

static Bytes owner_after(Bytes bytes, size_t end)
{
    const uint8_t *start = bytes.data + end;
    size_t length = 0;
    while (end + length < bytes.size && start[length] >= ' ' && start[length] != '"') {
        length++;
    }
    bool is_whole = end + length < bytes.size && start[length] == '"' && start[0] == ' ';
    return (Bytes){start, is_whole && bytes_start_with(bytes, "{") ? length : 0};
}

/* A user's name may hold the words too, so a mark with digits is preferred to one without. */
static Mark find_mark(Bytes bytes, Span *span)
{
    Mark mark = {0};
    *span = (Span){0};
    for (size_t start = 0; start < bytes.size; start++) {
        ptrdiff_t ahead =
            bytes_find((Bytes){bytes.data + start, bytes.size - start}, OUTPUT_MARK_WORDS);
        if (ahead < 0) {
            break;
        }
        start += (size_t)ahead;
        uint32_t fields[FIELD_COUNT] = {0};
        if (read_fields(bytes, start, fields)) {
            Bytes owner = owner_after(bytes, start + MARK_SIZE);
            *span = (Span){start, start + MARK_SIZE + owner.size};
            return (Mark){
                MARK_SEALED, {fields[0], fields[1], fields[2], fields[3]}, fields[4], owner};
        }
        if (mark.kind == MARK_NONE) {
            mark.kind = MARK_BARE;
            *span = (Span){start, start + WORDS_SIZE};
        }
    }
    return mark;
}

Mark mark_parse(Bytes bytes)
{
    Span span;
    return find_mark(bytes, &span);
}

Mark mark_peek(const char *path)
{
    uint8_t start[OUTPUT_MARK_WINDOW];
    Mark mark = mark_parse(file_peek(path, start, sizeof start));
    mark.owner = (Bytes){0};
    return mark;
}

static bool is_png(Bytes bytes)
{
    return bytes_start_with(bytes, "\x89PNG");
}

/* The mark with the bytes that depend on it: its chunk in a PNG, and its length in a GIF. */
static Span with_framing(Bytes bytes, Span mark)
{
    for (size_t start = PNG_SIGNATURE_SIZE; is_png(bytes) && start + PNG_WORD < mark.start;) {
        const uint8_t *length = bytes.data + start;
        uint64_t end = start + (uint64_t)3 * PNG_WORD +
                       ((uint32_t)length[0] << 24 | (uint32_t)length[1] << 16 |
                        (uint32_t)length[2] << 8 | length[3]);
        if (end >= mark.end) {
            return end <= bytes.size ? (Span){start, (size_t)end} : mark;
        }
        start = (size_t)end;
    }
    mark.start -= mark.start && bytes_start_with(bytes, "GIF8");
    return mark;
}

Bytes mark_content(Arena *arena, Bytes bytes)
{
    Span span;
    find_mark(bytes, &span);
    span = with_framing(bytes, span);
    size_t size = bytes.size - (span.end - span.start);
    uint8_t *content = ARENA_ARRAY(arena, uint8_t, size + 1);
    memcpy(content, bytes.data, span.start);
    memcpy(content + span.start, bytes.data + span.end, bytes.size - span.end);
    if (!memchr(content, 0, size) && memchr(content, '\r', size)) {
        size_t kept = 0;
        for (size_t i = 0; i < size; i++) {
            content[kept] = content[i];
            kept += content[i] != '\r' || content[i + 1] != '\n';
        }
        content[kept] = 0;
        size = kept;
    }
    return (Bytes){content, size};
}

static uint32_t checksum_of(Arena *scratch, Bytes bytes)
{
    Bytes content = mark_content(scratch, bytes);
    return libdeflate_crc32(0, content.data, content.size);
}

bool mark_is_intact(Arena *scratch, Bytes bytes)
{
    Mark mark = mark_parse(bytes);
    return mark.kind == MARK_SEALED && mark.checksum == checksum_of(scratch, bytes);
}

static void renew_chunk_crc(uint8_t *png, Span chunk)
{
    uint8_t *stored = png + chunk.end - PNG_WORD;
    const uint8_t *type = png + chunk.start + PNG_WORD;
    uint32_t crc = libdeflate_crc32(0, type, (size_t)(stored - type));
    for (int i = 0; i < PNG_WORD; i++) {
        stored[i] = (uint8_t)(crc >> (24 - 8 * i));
    }
}

Bytes mark_seal(Arena *arena, Bytes bytes, Identity identity, const char *owner)
{
    Span span;
    if (find_mark(bytes, &span).kind != MARK_SEALED) {
        return bytes;
    }
    const uint32_t fields[FIELD_COUNT] = {identity.role, identity.sheet, identity.name,
                                          identity.search, checksum_of(arena, bytes)};
    owner = owner ? owner : "";
    Text sealed = text_new(arena);
    text_reserve(&sealed, bytes.size + strlen(owner));
    text_append(&sealed, bytes.data, span.start + WORDS_SIZE + 1);
    for (int i = 0; i < FIELD_COUNT * FIELD_DIGITS; i++) {
        int shift = 4 * (FIELD_DIGITS - 1 - i % FIELD_DIGITS);
        sealed.chars[sealed.length++] = DIGITS[fields[i / FIELD_DIGITS] >> shift & 15];
    }
    text_add(&sealed, owner);
    text_append(&sealed, bytes.data + span.end, bytes.size - span.end);
    if (is_png(bytes)) {
        renew_chunk_crc((uint8_t *)sealed.chars, with_framing(bytes, span));
    }
    return text_bytes(&sealed);
}
