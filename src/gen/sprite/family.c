#include "gen/generator.h"

extern const Generator sprite_generator;

const Family sprite_family = {(const Generator *const[]){&sprite_generator, NULL}};
