#pragma once

#include "base/text.h"

/* In the standard alphabet, padded, on one line. */
void text_add_base64(Text *text, Bytes bytes);

/* Skips white space. False for any other character outside the alphabet. */
bool base64_decode(Arena *arena, const char *text, Bytes *bytes);
