#include "gen/generator.h"

extern const Generator water_generator;

const Family sea_family = {"sea", (const Generator *const[]){&water_generator, NULL}};
