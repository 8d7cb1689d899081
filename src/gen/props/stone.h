/* A stone is what lies behind a few planes, seen from the front and a little above. */
#pragma once

#include "gen/props/prop.h"

/* Fills a clear canvas with one, in a flat tone for each facet. Its lowest row is in the ground. */
void stone_block_in(const Canvas *flat, Stream stream);
