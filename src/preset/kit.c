#include "preset/kit.h"

#include "base/path.h"
#include "base/words.h"
#include "preset/changes.h"
#include "preset/edit.h"
#include "preset/json.h"
#include "preset/rewrite.h"

#define ART_FOLDER "art"
#define SHARED_FILE "_game.json"

/* NULL-terminated file names, then the kit of each, or "" if all have it, and its text. */
extern const char *const kit_names[];
extern const char *const kit_folders[];
extern const char *const kit_texts[];

/* The keys that mean the same for every preset of a kit. */
static const char *const shared_keys[] = {"seed",      "scheme", "palette", "solid",  "colors",
                                          "new_ramps", "scale",  "sheet",   "export", NULL};

/* The shared file names no generator, so it borrows this parent while its keys are checked. */
static const char *const stand_in = "sprite";

const char *const *kit_choices(Arena *arena)
{
    const char **names = NULL;
    int count = 0;
    for (int i = 0; kit_names[i]; i++) {
        if (strcmp(kit_names[i], SHARED_FILE) == 0) {
            *ARENA_PUSH(arena, names, count) = kit_folders[i];
        }
    }
    *ARENA_PUSH(arena, names, count) = NULL;
    return names;
}

static bool check_keys(Arena *arena, const Edits *edits, Error *error)
{
    for (int i = 0; i < edits->sets.count; i++) {
        const char *rest = edits->sets.items[i].key;
        const char *key = edit_next_key(arena, &rest);
        if (word_find(shared_keys, key) < 0) {
            return FAIL(error, "%s: a kit's presets do not share this key.%s They share %s.", key,
                        word_suggestion(arena, word_nearest(shared_keys, key)),
                        words_join(arena, shared_keys));
        }
    }
    return true;
}

/* A NULL `parent` takes `extends` out. */
static bool set_parent(Arena *arena, const char *parent, const char **text, Error *error)
{
    const Node *tree = NULL;
    if (!json_parse(arena, *text, &set_origin, &tree, error)) {
        return false;
    }
    const Node *value = parent ? node_new(arena, NODE_STRING, parent, &set_origin) : NULL;
    *text = rewrite_text(arena, *text, tree, node_with(arena, tree, "extends", value));
    return true;
}

static bool fill_shared(Arena *arena, const char *folder, const Edits *edits, const char **text,
                        PaletteChoice *palette, Error *error)
{
    if (!check_keys(arena, edits, error) || !set_parent(arena, stand_in, text, error)) {
        return false;
    }
    Loader loader = {.arena = arena};
    Bytes bytes = {(const uint8_t *)*text, strlen(*text)};
    Recipe recipe;
    Preset *preset = NULL;
    if (!recipe_open(&loader, SHARED_FILE, &bytes, edits, &recipe, error) ||
        !recipe_bind(&loader, &recipe, 0, NULL, &preset, error)) {
        return false;
    }
    *palette = preset->common.palette;
    return changes_write(arena, *text, "", folder, edits, text, error) &&
           set_parent(arena, NULL, text, error);
}

bool kit_open(Arena *arena, const char *kit, const char *folder, const Edits *edits,
              KitFiles *files, PaletteChoice *palette, Error *error)
{
    const char *const *kits = kit_choices(arena);
    int chosen = kit ? word_find(kits, kit) : -1;
    if (!kit) {
        return FAIL(error, "give --kit: one of %s", words_join(arena, kits));
    }
    if (chosen < 0) {
        return FAIL(error, "--kit: unknown kit \"%s\".%s The kits are %s.", kit,
                    word_suggestion(arena, word_nearest(kits, kit)), words_join(arena, kits));
    }
    *files = (KitFiles){0};
    for (int i = 0; kit_names[i]; i++) {
        bool is_preset = strstr(kit_names[i], ".json") != NULL;
        if (kit_folders[i][0] && strcmp(kit_folders[i], kits[chosen]) != 0) {
            continue;
        }
        KitFile file = {path_join(arena, is_preset ? ART_FOLDER : "", kit_names[i]), kit_texts[i]};
        if (strcmp(kit_names[i], SHARED_FILE) == 0 &&
            !fill_shared(arena, path_join(arena, folder, ART_FOLDER), edits, &file.text, palette,
                         error)) {
            return false;
        }
        *ARENA_PUSH(arena, files->items, files->count) = file;
    }
    return true;
}
