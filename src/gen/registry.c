#include "gen/generator.h"

#include "base/words.h"

extern const Generator water_generator, rays_generator, splash_generator, submerge_generator,
    waterfall_generator, clouds_generator, sky_generator, autotile_generator, patches_generator,
    level_generator, props_generator, landscape_generator, building_generator, extrude_generator,
    stack_generator, diorama_generator, character_generator, model_generator, sprite_generator,
    fire_generator, effect_generator, panel_generator, font_generator, shadow_generator,
    squash_generator, particles_generator, vignette_generator, image_generator, atlas_generator,
    scene_generator;

static const Generator *const generators[] = {
    &water_generator,     &rays_generator,      &splash_generator,   &submerge_generator,
    &waterfall_generator, &clouds_generator,    &sky_generator,      &autotile_generator,
    &patches_generator,   &level_generator,     &props_generator,    &landscape_generator,
    &building_generator,  &extrude_generator,   &stack_generator,    &diorama_generator,
    &character_generator, &model_generator,     &sprite_generator,   &fire_generator,
    &effect_generator,    &panel_generator,     &font_generator,     &shadow_generator,
    &squash_generator,    &particles_generator, &vignette_generator, &image_generator,
    &atlas_generator,     &scene_generator};

const Generator *generator_at(int position)
{
    return position >= 0 && position < COUNT_OF(generators) ? generators[position] : NULL;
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
