#include "gen/generator.h"

extern const Generator extrude_generator, stack_generator, diorama_generator;

const Family depth_family = {
    (const Generator *const[]){&extrude_generator, &stack_generator, &diorama_generator, NULL}};
