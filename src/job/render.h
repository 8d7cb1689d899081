/* Draws, packs and exports the jobs of a batch, in memory. */
#pragma once

#include "job/batch.h"

/* It lives only until the handler returns. */
typedef struct {
    const Sheet *sheet;
    OutputFiles files; /* the first is the first page's PNG */
} Rendered;

/* Called on any thread, for the job at `index`. */
typedef bool RenderHandler(void *context, int index, const Rendered *rendered,
                           const Workspace *work, Error *error);

/* Renders every job that has no error yet. A failure is recorded in its job. */
void render_batch(Batch *batch, RenderHandler *handler, void *context);
