#include "gen/generator.h"

extern const Generator landscape_generator;

const Family landscape_family = {(const Generator *const[]){&landscape_generator, NULL}};
