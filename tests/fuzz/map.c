/* The input's first byte picks a generator of typed maps, and its lines are the map's rows. An
 * empty line parts a diorama's layers. */
#include "base/maths.h"
#include "fuzz/fuzz.h"

#define TILES "\"tile_size\": 8, \"variants\": 1"
#define THING "{\"source\": \"sprite\", \"body\": \"solid\", \"density\": 0.3, \"on\": [\"land\"]}"

/* The built-in levels have too many sources to count as small. */
static const struct {
    const char *before, *between, *after; /* the rows, and each layer of them */
} forms[] = {
    {"\"extends\": \"patches\", \"source\": {\"extends\": \"autotile\", " TILES "}, \"map\": [", "",
     "]"},
    {"\"generator\": \"diorama\", \"width\": 64, \"height\": 48, \"frames\": 1, "
     "\"tiles\": {\"extends\": \"extrude\", " TILES "}, \"layers\": [[",
     "],[", "]]"},
    {"\"generator\": \"level\", \"cliff\": {\"extends\": \"cliff\", " TILES "}, "
     "\"objects\": {\"thing\": " THING "}, "
     "\"terrains\": {\"land\": {\"source\": {\"extends\": \"autotile\", " TILES "}}, "
     "\"sea\": {\"source\": {\"extends\": \"autotile\", \"material\": \"water\", " TILES "}, "
     "\"solid\": true, \"wet\": true}}, "
     "\"legend\": {\".\": \"land\", \"~\": \"sea\", \"#\": {\"height\": 1}, "
     "\"A\": {\"terrain\": \"land\", \"height\": 2}, \"H\": {\"part\": \"stairs\"}, "
     "\"O\": {\"part\": \"cave\"}, \"@\": {\"object\": \"thing\"}}, \"rows\": [",
     "", "]"},
    {"\"generator\": \"level\", \"view\": \"side\", \"objects\": {\"thing\": " THING "}, "
     "\"terrains\": {\"land\": {\"source\": {\"extends\": \"grass-slopes\", " TILES "}}, "
     "\"sea\": {\"source\": {\"extends\": \"pool\", " TILES "}}}, "
     "\"legend\": {\"#\": \"land\", \"~\": \"sea\", \"@\": {\"object\": \"thing\"}, "
     "\"s\": {\"terrain\": \"land\", \"part\": \"slope\"}, "
     "\"=\": {\"terrain\": \"land\", \"part\": \"platform\"}, "
     "\":\": {\"terrain\": \"land\", \"part\": \"back\"}, "
     "\"|\": {\"terrain\": \"sea\", \"part\": \"fall\"}}, \"rows\": [",
     "", "]"},
};

static const char *map_preset(Arena *arena, int form, const uint8_t *data, size_t size)
{
    Text json = text_new(arena);
    text_printf(&json, "{%s", forms[form].before);
    char *rest = fuzz_text(arena, data, size);
    for (const char *line; (line = strsep(&rest, "\n"));) {
        if (line[0]) {
            text_add_json(&json, line);
        }
        text_add(&json, line[0] ? "," : forms[form].between);
    }
    text_printf(&json, "%s}", forms[form].after);
    return json.chars;
}

int LLVMFuzzerInitialize(int *count, char ***arguments) // NOLINT(readability-non-const-parameter)
{
    static const uint8_t rows[] = ".#.\n...";
    for (int form = 0; form < COUNT_OF(forms); form++) {
        Arena *arena = arena_new();
        fuzz_require_drawn(arena, map_preset(arena, form, rows, sizeof rows - 1));
        arena_free(arena);
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size) {
        Arena *arena = arena_new();
        fuzz_preset(arena, map_preset(arena, data[0] % COUNT_OF(forms), data + 1, size - 1),
                    &(Edits){0});
        arena_free(arena);
    }
    return 0;
}
