#include "gen/generator.h"

extern const Generator fire_generator, effect_generator;

const Family effect_family = {(const Generator *const[]){&fire_generator, &effect_generator, NULL}};
