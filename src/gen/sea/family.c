#include "gen/generator.h"

const Family sea_family = {"sea", (const Generator *const[]){NULL}};
