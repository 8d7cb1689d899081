/* What the legend's keys stand for, and reading a map's cells through it. */
#include "gen/level/site.h"

static const Square blank = {" ", NULL, NOTHING, NOTHING, NOTHING, .height = NOTHING};

bool site_find(const LevelSite *site, const char *const *names, const char *name, int *position,
               Error *error)
{
    *position = names ? word_find(names, name) : NOTHING;
    if (*position >= 0 || word_equal(name, "none")) {
        return true;
    }
    return FAIL(error, "\"%s\" is not among the `%s`.%s", name,
                names == site->keys->terrains.keys ? "terrains" : "objects",
                word_suggestion(site->scratch, names ? word_nearest(names, name) : NULL));
}

static bool read_entry(const LevelSite *site, const LegendKeys *entry, Square *meaning,
                       Error *error)
{
    const LevelKeys *keys = site->keys;
    int terrain = 0;
    int overlay = 0;
    int object = 0;
    if (!site_find(site, keys->terrains.keys, entry->terrain, &terrain, error) ||
        !site_find(site, keys->terrains.keys, entry->overlay, &overlay, error) ||
        !site_find(site, keys->objects.keys, entry->object, &object, error)) {
        return false;
    }
    meaning->part = word_equal(entry->part, "none") ? NULL : entry->part;
    meaning->terrain = (int16_t)terrain;
    meaning->overlay = (int16_t)overlay;
    meaning->object = (int16_t)object;
    meaning->height = (int16_t)OR_AUTO(entry->height, terrain == NOTHING ? NOTHING : 0);
    return meaning->height <= 0 || keys->cliff.plan ||
           FAIL(error, "a height needs the view from the top, and a `cliff`");
}

bool site_read_legend(LevelSite *site, Error *error)
{
    const LevelKeys *keys = site->keys;
    site->meanings = ARENA_ARRAY(site->scratch, Square, keys->legend.count);
    for (int i = 0; i < keys->legend.count; i++) {
        site->meanings[i].key = keys->legend.keys[i];
        if (!read_entry(site, &keys->legend.items[i], &site->meanings[i], error)) {
            return FAIL_IN(error, "legend.%s", keys->legend.keys[i]);
        }
    }
    return true;
}

const Square *site_meaning(const LevelSite *site, const char *key)
{
    for (int i = 0; i < site->keys->legend.count; i++) {
        if (site->meanings[i].key[0] == key[0] && strcmp(site->meanings[i].key, key) == 0) {
            return &site->meanings[i];
        }
    }
    return NULL;
}

void site_allocate(LevelSite *site, int columns, int rows)
{
    site->columns = columns;
    site->rows = rows;
    site->squares = ARENA_ARRAY(site->scratch, Square, site_area(site));
    site->marks = ARENA_ARRAY(site->scratch, uint8_t, site_area(site));
    for (int i = 0; i < site_area(site); i++) {
        site->squares[i] = blank;
    }
}

void square_merge(Square *square, const Square *meaning)
{
    square->key = meaning->key;
    square->part = meaning->part ? meaning->part : square->part;
    square->terrain = (int16_t)(meaning->terrain == NOTHING ? square->terrain : meaning->terrain);
    square->overlay = (int16_t)(meaning->overlay == NOTHING ? square->overlay : meaning->overlay);
    square->object = (int16_t)(meaning->object == NOTHING ? square->object : meaning->object);
    square->height = (int16_t)max_int(square->height, meaning->height);
}

bool site_refuse(const LevelSite *site, int cell, const char *reason, Error *error)
{
    const LevelKeys *keys = site->keys;
    return FAIL(error, "%s: row %d, column %d: \"%s\" %s",
                keys->grow ? "grow" : (keys->map.plan ? "map" : "rows"), cell / site->columns + 1,
                cell % site->columns + 1, site->squares[cell].key, reason);
}

static int character_length(const char *text)
{
    uint32_t code = 0;
    return max_int(1, utf8_decode(text, &code));
}

static int count_characters(const char *text)
{
    int count = 0;
    for (; *text; text += character_length(text)) {
        count++;
    }
    return count;
}

bool site_read_rows(LevelSite *site, Error *error)
{
    TextList rows = site->keys->rows;
    bool is_side = site->keys->view == LEVEL_SIDE;
    int columns = 0;
    for (int y = 0; y < rows.count; y++) {
        int length = count_characters(rows.items[y]);
        if (!is_side && y > 0 && length != columns) {
            return FAIL(error, "rows: row %d has %d characters, and row 1 has %d", y + 1, length,
                        columns);
        }
        columns = max_int(columns, length);
    }
    if (columns < 1) {
        return FAIL(error, "rows: there are no cells; give `rows`, `map` or `grow`");
    }
    if (columns > MAP_SIDE_MAX) {
        return FAIL_AS(error, ERROR_LIMIT, "rows: %d characters in a row pass the limit of %d",
                       columns, MAP_SIDE_MAX);
    }
    site_allocate(site, columns, rows.count);
    for (int y = 0; y < rows.count; y++) {
        int cell = y * columns;
        for (const char *at = rows.items[y]; *at; at += character_length(at), cell++) {
            char key[8] = "";
            memcpy(key, at, (size_t)character_length(at));
            const Square *meaning = site_meaning(site, key);
            if (meaning) {
                site->squares[cell] = *meaning;
            } else if (!is_side || !strchr(". ", *at)) {
                site->squares[cell].key = string_copy(site->scratch, key);
                return site_refuse(site, cell, "is not in the legend", error);
            }
        }
    }
    return true;
}

/* A name is a key of the legend, or else that of a terrain or an object. */
static bool read_name(const LevelSite *site, const char *name, Square *meaning)
{
    const LevelKeys *keys = site->keys;
    const Square *entry = site_meaning(site, name);
    *meaning = entry ? *entry : blank;
    if (!entry) {
        meaning->key = name;
        meaning->terrain = (int16_t)word_find(keys->terrains.keys, name);
        meaning->object =
            (int16_t)(keys->objects.keys ? word_find(keys->objects.keys, name) : NOTHING);
        meaning->height = meaning->terrain == NOTHING ? NOTHING : 0;
    }
    return entry || meaning->terrain != NOTHING || meaning->object != NOTHING;
}

static bool read_layer(LevelSite *site, const SketchLayer *layer, Error *error)
{
    Square named;
    bool is_named = read_name(site, layer->name, &named);
    const Square *meaning = is_named ? &named : NULL;
    uint32_t last = 0;
    for (int i = 0; i < site_area(site); i++) {
        uint32_t tile = layer->tiles[i];
        if (tile && !is_named && tile != last) {
            last = tile;
            site->squares[i].key = string_printf(site->scratch, "%u", tile);
            meaning = site_meaning(site, site->squares[i].key);
        }
        if (tile && !meaning) {
            return site_refuse(site, i,
                               string_printf(site->scratch,
                                             "is not in the legend, nor is its layer, \"%s\"",
                                             layer->name),
                               error);
        }
        if (tile) {
            square_merge(&site->squares[i], meaning);
        }
    }
    return true;
}

bool site_read_sketch(LevelSite *site, const Sketch *sketch, Error *error)
{
    site_allocate(site, sketch->columns, sketch->rows);
    for (int i = 0; i < sketch->layer_count; i++) {
        if (!read_layer(site, &sketch->layers[i], error)) {
            return false;
        }
    }
    for (int i = 0; i < sketch->object_count; i++) {
        const SketchObject *object = &sketch->objects[i];
        Square *square = site_at(site, object->column, object->row);
        Square meaning;
        bool is_known = read_name(site, object->name, &meaning);
        square_merge(square, &meaning);
        if (!is_known) {
            return site_refuse(site, (int)(square - site->squares),
                               "is not in the legend or among the `objects`", error);
        }
    }
    return true;
}
