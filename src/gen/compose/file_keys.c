#include "gen/compose/file_keys.h"

#include "base/words.h"

const Param text_item = {ITEM_TEXT};

static bool check_layers(const char *key, TextList names, const char *const *known, Arena *arena,
                         Error *error)
{
    for (int i = 0; i < names.count; i++) {
        if (!known[0]) {
            return FAIL(error, "%s: this key applies only to Aseprite files", key);
        }
        if (word_find(known, names.items[i]) < 0) {
            return FAIL(error, "%s: there is no layer \"%s\".%s The layers are: %s", key,
                        names.items[i], word_suggestion(arena, word_nearest(known, names.items[i])),
                        words_join(arena, known));
        }
    }
    return true;
}

bool file_keys_check(const FileKeys *keys, const Source *sources, int count, Arena *arena,
                     Error *error)
{
    const char **known = NULL;
    int known_count = 0;
    bool has_files = false;
    for (const Source *source = sources; source < sources + count; source++) {
        const Plan *plan = source->plan;
        has_files |= plan->from_files;
        for (int i = 0; i < plan->layer_name_count; i++) {
            *ARENA_PUSH(arena, known, known_count) = plan->layer_names[i];
        }
        for (int i = 0; !keys->sequences && i < plan->animation_count; i++) {
            has_files |= plan->animations[i].guessed;
        }
    }
    *ARENA_PUSH(arena, known, known_count) = NULL;
    return (keys->sequences || has_files ||
            FAIL(error, "sequences: this key applies only to frames from files")) &&
           check_layers("layers", keys->choice.layers, known, arena, error) &&
           check_layers("hide_layers", keys->choice.hide_layers, known, arena, error);
}

void file_keys_apply(const FileKeys *keys, Plan *plan)
{
    int kept = 0;
    for (int i = 0; i < plan->animation_count; i++) {
        if (keys->sequences || !plan->animations[i].guessed) {
            plan->animations[kept++] = plan->animations[i];
        }
    }
    plan->animation_count = kept;
}
