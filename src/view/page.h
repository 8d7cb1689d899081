/* A preview as one self-contained HTML page. */
#pragma once

#include "view/stage.h"

/* The bytes are allocated in `work->scratch`. With a `zoom` of 0 the page fits its window. */
Bytes page_html(const Stages *stages, const char *title, int zoom, const Workspace *work);
