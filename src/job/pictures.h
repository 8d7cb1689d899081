/* Art files as a plan, indexed when all their colours fit one palette. */
#pragma once

#include <stdatomic.h>

#include "preset/preset.h"

/* `plan` comes with its arena and pool. The files' pixels are added to `*pixels` and checked
 * against the limit before any is decoded. */
bool pictures_plan(const SourceSpec *source, const FileChoice *choice, atomic_llong *pixels,
                   Plan *plan, Error *error);

/* The pixels that the files' headers claim. A bad file counts none; pictures_plan() reports it. */
int64_t pictures_pixels(FoundFiles files);
