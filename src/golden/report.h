/* The results of `check` as a web page, as JUnit XML and as JSON. */
#pragma once

#include "base/text.h"
#include "golden/pictures.h"

typedef enum {
    FINDING_CHANGED,
    FINDING_NEW,
    FINDING_REMOVED
} FindingKind;

typedef struct {
    FindingKind kind;
    const char *file;    /* within the golden folder */
    const char *text;    /* what differs; further lines are indented */
    const char *picture; /* with REPORT_VIEWS and ".png" after it, the report's pictures; or NULL */
    ChangedSpots spots;  /* where the pictures differ */
} Finding;

typedef struct {
    const char *preset; /* as the user named it */
    const char *name;   /* of the sheet */
    const char *error;  /* when it could not be rendered */
    const char *remark; /* on the likely cause, or NULL */
    Finding *findings;
    int finding_count;
} Verdict;

typedef struct {
    Verdict *items;
    int count;
} Verdicts;

/* A new file has only the actual one. */
enum {
    REPORT_EXPECTED,
    REPORT_ACTUAL,
    REPORT_DIFFERENCE,
    REPORT_VIEW_COUNT
};
extern const char *const REPORT_VIEWS[REPORT_VIEW_COUNT];

/* Each finding on its lines, indented. */
const char *verdict_text(Arena *arena, const Verdict *verdict);

Bytes report_html(Arena *arena, Verdicts verdicts);
Bytes report_junit(Arena *arena, Verdicts verdicts);
const char *report_json(Arena *arena, Verdicts verdicts, bool updated);
