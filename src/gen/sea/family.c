#include "gen/generator.h"

extern const Generator water_generator, rays_generator, splash_generator, submerge_generator,
    waterfall_generator;

const Family sea_family = {(const Generator *const[]){&water_generator, &rays_generator,
                                                      &splash_generator, &submerge_generator,
                                                      &waterfall_generator, NULL}};
