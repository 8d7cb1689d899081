#include "gen/generator.h"

const Family character_family = {"character", (const Generator *const[]){NULL}};
