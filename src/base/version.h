#pragma once

#define PIXLOOM_VERSION "0.2.0"

/* The version of the preset format and of NAME.sheet.json. */
enum {
    FORMAT_VERSION = 1
};

/* Every file that pixloom writes holds OUTPUT_MARK, stored plainly, in its first
 * OUTPUT_MARK_WINDOW bytes. base/mark.h fills in the digits. */
#define OUTPUT_MARK_WORDS "generated-by-pixloom"
#define OUTPUT_MARK OUTPUT_MARK_WORDS "-0000000000000000000000000000000000000000"
enum {
    OUTPUT_MARK_WINDOW = 1024
};
