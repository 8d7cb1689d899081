#include "gen/generator.h"

extern const Generator character_generator, model_generator;

const Family character_family = {
    (const Generator *const[]){&character_generator, &model_generator, NULL}};
