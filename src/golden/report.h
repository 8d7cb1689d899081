/* The results of `check` as a web page and as JUnit XML. */
#pragma once

#include "base/text.h"

typedef struct {
    const char *file;    /* within the golden folder */
    const char *text;    /* what differs; further lines are indented */
    const char *picture; /* with REPORT_VIEWS and ".png" after it, the report's pictures; or NULL */
} Finding;

typedef struct {
    const char *preset;   /* as the user named it */
    const char *name;     /* of the sheet */
    const char *error;    /* when it could not be rendered */
    const char *versions; /* a note, when another version wrote the golden */
    Finding *findings;
    int finding_count;
} Verdict;

enum {
    REPORT_VIEW_COUNT = 3
};
extern const char *const REPORT_VIEWS[REPORT_VIEW_COUNT];

/* Each finding on its lines, indented. */
const char *verdict_text(Arena *arena, const Verdict *verdict);

Bytes report_html(Arena *arena, const Verdict *verdicts, int count);
Bytes report_junit(Arena *arena, const Verdict *verdicts, int count);
