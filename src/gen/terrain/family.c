#include "gen/generator.h"

extern const Generator autotile_generator, patches_generator;

const Family terrain_family = {
    (const Generator *const[]){&autotile_generator, &patches_generator, NULL}};
