#include "gen/generator.h"

const Family depth_family = {"depth", (const Generator *const[]){NULL}};
