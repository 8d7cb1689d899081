#include "gen/generator.h"

extern const Generator props_generator;

const Family props_family = {(const Generator *const[]){&props_generator, NULL}};
