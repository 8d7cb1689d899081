/* Draws, packs and exports the jobs of a batch, in memory. */
#pragma once

#include "job/batch.h"

/* It lives only until the handler returns. */
typedef struct {
    const Sheet *sheet;
    OutputFiles files; /* sealed; they start with the first page's PNG and JSON */
    const struct Exporting *exporting;
} Rendered;

enum {
    FIRST_JSON = 1 /* among the files; it names the sheet's owner */
};

/* What an export that the preset does not ask for would write for this sheet, by the `role` in its
 * files' marks. There are none if it cannot, or if the preset does ask for it. */
OutputFiles render_other_export(const Rendered *rendered, uint32_t role);

/* Called on any thread, for the job at `index`. */
typedef bool RenderHandler(void *context, int index, const Rendered *rendered,
                           const Workspace *work, Error *error);

/* Renders every job that has no error yet. A failure is recorded in its job. */
void render_batch(Batch *batch, RenderHandler *handler, void *context);
