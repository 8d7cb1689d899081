#include "gen/generator.h"

extern const Generator level_generator;

const Family level_family = {(const Generator *const[]){&level_generator, NULL}};
