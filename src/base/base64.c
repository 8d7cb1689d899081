#include "base/base64.h"

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

void text_add_base64(Text *text, Bytes bytes)
{
    text_reserve(text, (bytes.size + 2) / 3 * 4);
    for (size_t at = 0; at < bytes.size; at += 3) {
        size_t count = bytes.size - at < 3 ? bytes.size - at : 3;
        uint32_t bits = 0;
        for (size_t i = 0; i < count; i++) {
            bits |= (uint32_t)bytes.data[at + i] << (16 - 8 * i);
        }
        char group[] = "====";
        for (size_t i = 0; i <= count; i++) {
            group[i] = digits[bits >> (18 - 6 * i) & 63];
        }
        text_append(text, group, sizeof group - 1);
    }
}

bool base64_decode(Arena *arena, const char *text, Bytes *bytes)
{
    Text out = text_new(arena);
    uint32_t bits = 0;
    for (int count = 0; *text && *text != '='; text++) {
        const char *digit = strchr(digits, *text);
        if (!digit && !strchr(" \t\r\n", *text)) {
            return false;
        }
        if (digit) {
            bits = bits << 6 | (uint32_t)(digit - digits);
            count += 6;
        }
        if (count >= 8) {
            count -= 8;
            text_add_char(&out, (char)(bits >> count));
        }
    }
    *bytes = text_bytes(&out);
    return true;
}
