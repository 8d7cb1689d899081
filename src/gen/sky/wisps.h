/* Cirrus. */
#pragma once

#include "gen/sky/builder.h"

/* Fills the cloud with a few wisps, one long and the rest short, all combed by one wind. */
void wisps_comb(Builder *builder);
