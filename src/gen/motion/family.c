#include "gen/generator.h"

extern const Generator shadow_generator, squash_generator, particles_generator, vignette_generator;

const Family motion_family = {(const Generator *const[]){
    &shadow_generator, &squash_generator, &particles_generator, &vignette_generator, NULL}};
