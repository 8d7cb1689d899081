#include "gen/generator.h"

const Family sky_family = {"sky", (const Generator *const[]){NULL}};
