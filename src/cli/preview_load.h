/* The presets of a `preview`, read, planned and staged. */
#pragma once

#include "cli/command.h"
#include "view/stage.h"

typedef struct {
    Batch *batch;  /* owns all of this; its jobs hold the errors */
    Stages stages; /* of the jobs that did not fail; there may be none */
    const char *title;
    const char *note; /* what was left out to stay within the limits, or "" */
} Preview;

/* What the command line asks for. */
typedef struct {
    const Invocation *invocation;
    Request request;
    int zoom; /* 0 when it is not given */
    bool watches;
} PreviewOrder;

typedef enum {
    PREVIEW_MOVING,
    PREVIEW_UNROLLED, /* only the cels of a PNG are drawn */
    PREVIEW_STILL,    /* only each clip's poster is */
} PreviewMotion;

Preview preview_load(const PreviewOrder *order, PreviewMotion motion);
void preview_free(Preview *preview);

/* The message of the first job that failed, or "". */
const char *preview_problem(const Preview *preview);

/* Prints the note, unless --quiet, and the errors. */
ExitStatus preview_report(const PreviewOrder *order, const Preview *preview);
