#include "gen/generator.h"

const Family terrain_family = {"terrain", (const Generator *const[]){NULL}};
