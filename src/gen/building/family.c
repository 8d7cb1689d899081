#include "gen/generator.h"

extern const Generator building_generator;

const Family building_family = {(const Generator *const[]){&building_generator, NULL}};
