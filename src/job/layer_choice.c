#include "job/layer_choice.h"

static bool is_named(TextList names, const char *name, const char *path)
{
    for (int i = 0; i < names.count; i++) {
        if (word_equal(names.items[i], name) || word_equal(names.items[i], path)) {
            return true;
        }
    }
    return false;
}

static void list_name(Plan *plan, WordSet *listed, const char *name)
{
    if (!word_set_add(listed, name)) {
        *ARENA_PUSH(plan->arena, plan->layer_names, plan->layer_name_count) =
            string_copy(plan->arena, name);
    }
}

/* A layer that is named shows even if the file hides it. Within a group that is named, the file
 * still decides. */
void layer_choice_apply(SpriteFile *file, const FileChoice *choice, Plan *plan, WordSet *listed)
{
    if (!choice->layers.count && !choice->hide_layers.count) {
        return;
    }
    SpriteLayer *layers = file->layers;
    const char **paths = ARENA_ARRAY(listed->arena, const char *, file->layer_count);
    bool *within = ARENA_ARRAY(listed->arena, bool, file->layer_count);
    for (int i = 0; i < file->layer_count; i++) {
        int parent = layers[i].parent;
        paths[i] = parent < 0
                       ? layers[i].name
                       : string_printf(listed->arena, "%s/%s", paths[parent], layers[i].name);
        list_name(plan, listed, layers[i].name);
        list_name(plan, listed, paths[i]);
        bool named = is_named(choice->layers, layers[i].name, paths[i]);
        within[i] =
            named || (layers[i].shown && (parent < 0 ? !choice->layers.count : within[parent]));
        layers[i].shown = within[i];
        for (int above = parent; named && above >= 0; above = layers[above].parent) {
            layers[above].shown = true;
        }
    }
    for (int i = 0; i < file->layer_count; i++) {
        layers[i].shown &= !is_named(choice->hide_layers, layers[i].name, paths[i]);
    }
}
