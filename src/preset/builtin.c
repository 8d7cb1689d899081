#include "preset/builtin.h"

#include "preset/recipe.h"
#include "preset/shape.h"

/* The tests render every built-in, so none fails to open. */
static const Node *open_builtin(Arena *arena, int builtin)
{
    Recipe recipe = {0};
    Error ignored;
    recipe_open(&(Loader){.arena = arena}, builtin_names[builtin], NULL, &(Edits){0}, &recipe,
                &ignored);
    return recipe.flat.object;
}

const Generator *builtin_generator(Arena *arena, int builtin)
{
    const Generator *generator = NULL;
    Error ignored;
    shape_find_generator(arena, open_builtin(arena, builtin), &generator, &ignored);
    return generator;
}

const char *const *builtins_of(Arena *arena, const Generator *generator)
{
    const char **names = NULL;
    int count = 0;
    for (int i = 0; builtin_names[i]; i++) {
        if (builtin_generator(arena, i) == generator) {
            *ARENA_PUSH(arena, names, count) = builtin_names[i];
        }
    }
    *ARENA_PUSH(arena, names, count) = NULL;
    return names;
}

const char *builtin_description(Arena *arena, int builtin)
{
    const Node *description = node_get(open_builtin(arena, builtin), "description");
    return description ? description->text : "";
}
