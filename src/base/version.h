#pragma once

#define PIXLOOM_VERSION "0.1.0"

/* The version of the preset format and of NAME.sheet.json. */
enum {
    FORMAT_VERSION = 1
};

/* Every file that pixloom writes holds this text in its first OUTPUT_MARK_WINDOW bytes. Only
 * such files are replaced without --force. */
#define OUTPUT_MARK "generated-by-pixloom"
enum {
    OUTPUT_MARK_WINDOW = 1024
};
