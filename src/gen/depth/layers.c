/* A level written as rows of text. */
#include "gen/depth/scenery.h"

/* An entry is checked only when it is used, so that one legend can serve kits that lack some. */
static bool look_up(TileLegend legend, const Kit *kit, uint8_t letter, int *family, Error *error)
{
    int entry = legend.count - 1; /* the last, so that a preset's "B" replaces its parent's "b" */
    while (entry >= 0 && !word_equal(legend.keys[entry], (char[]){(char)letter, '\0'})) {
        entry--;
    }
    if (entry < 0) {
        return letter > ' ' && letter <= '~'
                   ? FAIL(error, "\"%c\" is not in the legend", letter)
                   : FAIL(error, "only spaces and printable ASCII characters can stand for tiles");
    }
    const char *wanted = legend.items[entry];
    *family = kit_find(kit, wanted);
    if (*family != NO_TILE) {
        return true;
    }
    Arena *arena = kit->paints->plan->arena;
    const char **names = ARENA_ARRAY(arena, const char *, kit->count + 1);
    for (int i = 0; i < kit->count; i++) {
        names[i] = kit->pieces[i].family;
    }
    return FAIL(error, "the legend makes \"%c\" %s, which `tiles` does not have.%s Its first is %s",
                letter, wanted, word_suggestion(arena, word_nearest(names, wanted)), names[0]);
}

static bool measure(LayerList layers, Scenery *scenery, Error *error)
{
    bool has_tiles = false;
    scenery->layer_count = layers.count;
    for (int i = 0; i < layers.count; i++) {
        const DioramaLayer *layer = &layers.items[i];
        scenery->rows = max_int(scenery->rows, layer->rows.count);
        for (int y = 0; y < layer->rows.count; y++) {
            size_t length = strlen(layer->rows.items[y]);
            if (length > LEVEL_SIDE_MAX) {
                return FAIL_AS(error, ERROR_LIMIT,
                               "layers.%d.rows.%d: a row holds at most %d tiles", i, y,
                               LEVEL_SIDE_MAX);
            }
            scenery->columns = max_int(scenery->columns, (int)length);
            has_tiles |= strspn(layer->rows.items[y], " .") < length;
        }
    }
    return has_tiles || FAIL(error, "layers: there is no tile in them");
}

bool layers_read(LayerList layers, TileLegend legend, Scenery *scenery, Arena *arena, Error *error)
{
    for (int i = 0; i < legend.count; i++) {
        const char *key = legend.keys[i];
        if (strlen(key) != 1 || key[0] == ' ' || key[0] == '.') {
            return FAIL(error, "legend: \"%s\" must be one character, and no space or full stop",
                        key);
        }
    }
    if (!measure(layers, scenery, error)) {
        return false;
    }
    int families[UINT8_MAX + 1] = {[' '] = NO_TILE, ['.'] = NO_TILE};
    bool known[UINT8_MAX + 1] = {[' '] = true, ['.'] = true};
    for (int i = 0, columns = scenery->columns; i < layers.count; i++) {
        int rows = layers.items[i].rows.count;
        int *cells = ARENA_ARRAY(arena, int, rows *columns);
        scenery->levels[i] = (KitLevel){cells, columns, rows};
        for (int y = 0; y < rows; y++) {
            const char *text = layers.items[i].rows.items[y];
            for (int x = 0; x < columns; x++) {
                uint8_t letter = *text ? (uint8_t)*text++ : ' ';
                if (!known[letter] &&
                    !look_up(legend, scenery->kit, letter, &families[letter], error)) {
                    return FAIL_IN(error, "layers.%d.rows.%d", i, y);
                }
                known[letter] = true;
                *cells++ = families[letter];
            }
        }
    }
    return true;
}
