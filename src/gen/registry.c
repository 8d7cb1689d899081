#include "gen/generator.h"

#include "base/words.h"

extern const Family sea_family, sky_family, terrain_family, level_family, props_family,
    landscape_family, building_family, depth_family, character_family, sprite_family, effect_family,
    ui_family, motion_family, compose_family;

static const Family *const families[] = {
    &sea_family,       &sky_family,      &terrain_family, &level_family,     &props_family,
    &landscape_family, &building_family, &depth_family,   &character_family, &sprite_family,
    &effect_family,    &ui_family,       &motion_family,  &compose_family};

const Generator *generator_at(int position)
{
    for (int i = 0; i < COUNT_OF(families); i++) {
        for (const Generator *const *member = families[i]->generators; *member; member++) {
            if (position-- == 0) {
                return *member;
            }
        }
    }
    return NULL;
}

const char *const *generator_names(Arena *arena)
{
    const char **names = NULL;
    int count = 0;
    for (const Generator *generator; (generator = generator_at(count));) {
        *ARENA_PUSH(arena, names, count) = generator->name;
    }
    *ARENA_PUSH(arena, names, count) = NULL;
    return names;
}

const Generator *generator_find(const char *name)
{
    const Generator *generator = NULL;
    for (int i = 0; (generator = generator_at(i)) && !word_equal(generator->name, name);) {
        i++;
    }
    return generator;
}
