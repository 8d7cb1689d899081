#pragma once

#define PIXLOOM_VERSION "0.1.0"

/* The version of the preset format and of NAME.sheet.json. */
enum {
    FORMAT_VERSION = 1
};

/* Every file that pixloom writes holds this text in its first OUTPUT_MARK_WINDOW bytes. Only
 * such files are replaced without --force. */
#define OUTPUT_MARK "generated-by-pixloom"
/* The page of a report has this there too, by which its folder is known. */
#define REPORT_PAGE "index.html"
#define REPORT_MARK "<title>pixloom check</title>"
enum {
    OUTPUT_MARK_WINDOW = 1024
};
