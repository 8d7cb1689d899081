/* Art files that several presets of a batch name, as under `vary`, decoded once for them all. */
#pragma once

#include "job/pictures.h"

typedef struct PictureCache PictureCache;

PictureCache *picture_cache_new(void);
void picture_cache_free(PictureCache *cache);

/* As pictures_plan(), on any thread. The plan may share memory with the cache, which may be NULL.
 */
bool picture_cache_plan(PictureCache *cache, const SourceSpec *source, const FileChoice *choice,
                        atomic_llong *pixels, Plan *plan, Error *error);
