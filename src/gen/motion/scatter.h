/* Spreading a field's particles so that they neither clump nor line up as they move. */
#pragma once

#include "gen/motion/emitter.h"

/* Moves each particle's whole flight to the least crowded of a few random places in the field. */
void scatter_field(const Emitter *emitter, Particle *particles, Stream stream, Arena *arena);
