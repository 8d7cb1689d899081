#include "gen/generator.h"

extern const Generator clouds_generator, sky_generator;

const Family sky_family = {(const Generator *const[]){&clouds_generator, &sky_generator, NULL}};
