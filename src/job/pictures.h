/* PNG files as a plan: a frame for each, indexed when all their colours fit one palette. */
#pragma once

#include <stdatomic.h>

#include "base/file.h"
#include "sheet/plan.h"

/* `plan` comes with its arena and pool. The files' pixels are added to `*pixels` and checked
 * against the limit before any is decoded. */
bool pictures_plan(FoundFiles files, atomic_llong *pixels, Plan *plan, Error *error);

/* The pixels that the files' headers claim. A bad file counts none; pictures_plan() reports it. */
int64_t pictures_pixels(FoundFiles files);
