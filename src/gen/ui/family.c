#include "gen/generator.h"

extern const Generator panel_generator, font_generator;

const Family ui_family = {(const Generator *const[]){&panel_generator, &font_generator, NULL}};
