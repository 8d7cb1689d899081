#include "gen/generator.h"

extern const Generator image_generator, atlas_generator, scene_generator;

const Family compose_family = {
    (const Generator *const[]){&image_generator, &atlas_generator, &scene_generator, NULL}};
