#include "cli/operands.h"

#include "base/system.h"
#include "base/words.h"
#include "job/batch.h"

static bool is_json(const char *path)
{
    return word_ends_with(path, ".json") || word_ends_with(path, ".jsonc");
}

/* None, unless all that `word` matches is JSON, and some of that is a preset. */
static FoundFiles matched_presets(Arena *arena, const char *word)
{
    FoundFiles found;
    Error ignored; /* reading the word as a preset reports it */
    if (!strpbrk(word, "*?[") || !(is_json(word) || word_ends_with(word, "*")) ||
        file_status(word).kind != FILE_MISSING ||
        !file_glob(arena, "", word, (FileSearch){.suffix = "", .hidden = "."}, &found, &ignored)) {
        return (FoundFiles){0};
    }
    bool has_preset = false;
    for (int i = 0; i < found.count; i++) {
        if (!is_json(found.items[i].path)) {
            return (FoundFiles){0};
        }
        has_preset = has_preset || batch_is_preset_file(found.items[i].path);
    }
    return has_preset ? found : (FoundFiles){0};
}

FileNames operands_expand(Arena *arena, FileNames typed)
{
    FileNames words = {0};
    for (int i = 0; i < typed.count; i++) {
        const char *word = system_path(arena, typed.items[i]);
        FoundFiles presets = matched_presets(arena, word);
        for (int j = 0; j < presets.count; j++) {
            *ARENA_PUSH(arena, words.items, words.count) = presets.items[j].path;
        }
        if (!presets.count) {
            *ARENA_PUSH(arena, words.items, words.count) = word;
        }
    }
    return words.count ? words : typed;
}
