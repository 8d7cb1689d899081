#include "gen/generator.h"

const Family motion_family = {"motion", (const Generator *const[]){NULL}};
