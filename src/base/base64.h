#pragma once

#include "base/text.h"

/* In the standard alphabet, padded, on one line. */
void text_add_base64(Text *text, Bytes bytes);
