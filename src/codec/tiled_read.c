/* The XML is turned into the tree that the JSON format has, and one reader takes both. */
#include "codec/tiled_read.h"

#include <expat.h>
#include <libdeflate.h>
#include <stdlib.h>

#include "base/base64.h"
#include "base/file.h"
#include "base/json.h"
#include "base/limits.h"
#include "base/maths.h"

enum {
    LAYERS_MAX = 64,
    GID_BITS = 0x0fffffff /* the others flip and turn a tile */
};

typedef struct {
    Arena *arena;
    Sketch *sketch;
    double tile_width, tile_height;
    Error *error;
} MapReader;

static const char *text_of(const cJSON *object, const char *key)
{
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(object, key));
    return text ? text : "";
}

/* XML has its numbers and truths as text. */
static double number_of(const cJSON *object, const char *key, double usual)
{
    const cJSON *item = cJSON_GetObjectItemCaseSensitive(object, key);
    return cJSON_IsString(item)   ? strtod(item->valuestring, NULL)
           : cJSON_IsBool(item)   ? cJSON_IsTrue(item)
           : cJSON_IsNumber(item) ? item->valuedouble
                                  : usual;
}

static bool read_packed(const MapReader *reader, const cJSON *layer, uint32_t *tiles, size_t count)
{
    const char *compression = text_of(layer, "compression");
    Bytes bytes;
    if (!base64_decode(reader->arena, text_of(layer, "data"), &bytes)) {
        return false;
    }
    if (compression[0]) {
        struct libdeflate_decompressor *inflater = memory_required(libdeflate_alloc_decompressor());
        enum libdeflate_result result =
            (strcmp(compression, "gzip") == 0 ? libdeflate_gzip_decompress
                                              : libdeflate_zlib_decompress)(
                inflater, bytes.data, bytes.size, tiles, 4 * count, NULL);
        libdeflate_free_decompressor(inflater);
        bytes = (Bytes){(uint8_t *)tiles, result == LIBDEFLATE_SUCCESS ? 4 * count : 0};
    }
    for (size_t i = 0; bytes.size == 4 * count && i < count; i++) {
        const uint8_t *at = bytes.data + 4 * i;
        tiles[i] = (at[0] | at[1] << 8 | at[2] << 16 | (uint32_t)at[3] << 24) & GID_BITS;
    }
    return bytes.size == 4 * count;
}

static bool read_listed(const cJSON *data, uint32_t *tiles, size_t count)
{
    size_t found = 0;
    if (cJSON_IsString(data)) {
        char *end = NULL;
        for (const char *at = data->valuestring; *(at += strspn(at, ", \t\r\n")); at = end) {
            unsigned long long tile = strtoull(at, &end, 10);
            if (end == at || found == count) {
                return false;
            }
            tiles[found++] = tile & GID_BITS;
        }
    }
    for (const cJSON *item = data ? data->child : NULL; item; item = item->next) {
        if (!cJSON_IsNumber(item) || !(item->valuedouble >= 0 && item->valuedouble <= UINT32_MAX) ||
            found == count) {
            return false;
        }
        tiles[found++] = (uint32_t)item->valuedouble & GID_BITS;
    }
    return found == count;
}

static bool read_tiles(const MapReader *reader, const cJSON *layer)
{
    Sketch *sketch = reader->sketch;
    const char *name = string_copy(reader->arena, text_of(layer, "name"));
    size_t count = (size_t)sketch->columns * (size_t)sketch->rows;
    if (sketch->layer_count == LAYERS_MAX) {
        return FAIL_AS(reader->error, ERROR_LIMIT, "it passes the limit of %d layers", LAYERS_MAX);
    }
    uint32_t *tiles = ARENA_ARRAY(reader->arena, uint32_t, count);
    *ARENA_PUSH(reader->arena, sketch->layers, sketch->layer_count) = (SketchLayer){name, tiles};
    return (strcmp(text_of(layer, "encoding"), "base64") == 0
                ? read_packed(reader, layer, tiles, count)
                : read_listed(cJSON_GetObjectItemCaseSensitive(layer, "data"), tiles, count)) ||
           FAIL(reader->error,
                "cannot read %d by %d tiles in the layer \"%s\"; any Tile Layer Format will do "
                "but Zstandard",
                sketch->columns, sketch->rows, name);
}

/* A tile object is in the cell that its anchor rests in, and a shape in that of its middle. An
 * object goes by its name, or else its class, or else its layer's name. */
static bool read_object(const MapReader *reader, const cJSON *layer, const cJSON *object)
{
    Sketch *sketch = reader->sketch;
    const char *names[] = {text_of(object, "name"), text_of(object, "class"),
                           text_of(object, "type"), text_of(layer, "name")};
    int chosen = 0;
    while (chosen + 1 < COUNT_OF(names) && !names[chosen][0]) {
        chosen++;
    }
    bool is_tile = number_of(object, "gid", 0) != 0;
    double x = number_of(object, "x", 0) + (is_tile ? 0 : number_of(object, "width", 0) / 2);
    double y = number_of(object, "y", 0) + (is_tile ? -0.5 : number_of(object, "height", 0) / 2);
    x /= reader->tile_width;
    y /= reader->tile_height;
    if (!(x >= 0 && y >= 0 && x < sketch->columns && y < sketch->rows)) {
        return FAIL(reader->error, "the object \"%s\" lies outside the map", names[chosen]);
    }
    *ARENA_PUSH(reader->arena, sketch->objects, sketch->object_count) =
        (SketchObject){string_copy(reader->arena, names[chosen]), floor_int(x), floor_int(y)};
    return true;
}

static const cJSON *first_of(const cJSON *object, const char *key)
{
    const cJSON *list = cJSON_GetObjectItemCaseSensitive(object, key);
    return list ? list->child : NULL;
}

static bool read_layers(const MapReader *reader, const cJSON *group)
{
    bool ok = true;
    for (const cJSON *layer = first_of(group, "layers"); ok && layer; layer = layer->next) {
        if (number_of(layer, "visible", 1) == 0) {
            continue;
        }
        ok = cJSON_HasObjectItem(layer, "data") ? read_tiles(reader, layer)
                                                : read_layers(reader, layer);
        for (const cJSON *object = first_of(layer, "objects"); ok && object;
             object = object->next) {
            ok = number_of(object, "visible", 1) == 0 || read_object(reader, layer, object);
        }
    }
    return ok;
}

static bool read_map(Arena *arena, const cJSON *map, Sketch *sketch, Error *error)
{
    MapReader reader = {arena, sketch, number_of(map, "tilewidth", 0),
                        number_of(map, "tileheight", 0), error};
    double columns = number_of(map, "width", 0);
    double rows = number_of(map, "height", 0);
    if (!(columns >= 1 && rows >= 1 && reader.tile_width >= 1 && reader.tile_height >= 1)) {
        return FAIL(error, "it is no Tiled map: it lacks a size or a tile size");
    }
    if (strcmp(text_of(map, "orientation"), "orthogonal") != 0 ||
        number_of(map, "infinite", 0) != 0) {
        return FAIL(error, "in the map's properties, it must be Orthogonal and not Infinite");
    }
    if (columns > MAP_SIDE_MAX || rows > MAP_SIDE_MAX) {
        return FAIL_AS(error, ERROR_LIMIT, "it passes the limit of %d cells a side", MAP_SIDE_MAX);
    }
    *sketch = (Sketch){.columns = (int)columns, .rows = (int)rows};
    return read_layers(&reader, map);
}

bool tiled_read_json(Arena *arena, Bytes bytes, Sketch *sketch, Error *error)
{
    const char *text = NULL;
    const char *end = NULL;
    if (!file_as_text(bytes, &text, error)) {
        return false;
    }
    cJSON *map = json_read(text, &end);
    bool ok = map ? read_map(arena, map, sketch, error) : FAIL(error, "it is not valid JSON");
    cJSON_Delete(map);
    return ok;
}

typedef struct {
    cJSON *open[NESTING_MAX]; /* for each open element, its object; NULL for one that is skipped */
    int depth;
    cJSON *root;
    Text content;
} Tree;

static cJSON *open_object(const Tree *tree)
{
    return tree->depth < NESTING_MAX ? tree->open[tree->depth] : NULL;
}

static void start_element(void *context, const char *name, const char **attributes)
{
    static const char *const layers[] = {"map", "layer", "group", "objectgroup", "object", NULL};
    Tree *tree = context;
    cJSON *parent = open_object(tree);
    cJSON *own = strcmp(name, "data") == 0 ? parent : NULL;
    if (parent && strcmp(name, "tile") == 0) { /* the oldest format has an element for each */
        text_printf(&tree->content, ",%s,", attributes[0] ? attributes[1] : "0");
    } else {
        tree->content.length = 0;
        tree->content.chars[0] = '\0';
    }
    for (int i = 0; parent && layers[i]; i++) {
        if (strcmp(name, layers[i]) == 0) {
            const char *key = layers[i + 1] ? "layers" : "objects";
            cJSON *list = cJSON_GetObjectItemCaseSensitive(parent, key);
            own = memory_required(cJSON_CreateObject());
            cJSON_AddItemToArray(cJSON_IsArray(list) ? list : cJSON_AddArrayToObject(parent, key),
                                 own);
        }
    }
    for (; own && *attributes; attributes += 2) {
        cJSON_AddStringToObject(own, attributes[0], attributes[1]);
    }
    if (++tree->depth < NESTING_MAX) {
        tree->open[tree->depth] = own;
    }
}

static void end_element(void *context, const char *name)
{
    Tree *tree = context;
    if (open_object(tree) && strcmp(name, "data") == 0) {
        cJSON_AddStringToObject(open_object(tree), "data", tree->content.chars);
    }
    tree->depth--;
}

static void add_content(void *context, const char *text, int length)
{
    text_append(&((Tree *)context)->content, text, (size_t)length);
}

bool tiled_read_xml(Arena *arena, Bytes bytes, Sketch *sketch, Error *error)
{
    Tree tree = {.root = memory_required(cJSON_CreateObject()), .content = text_new(arena)};
    text_reserve(&tree.content, 1);
    tree.open[0] = tree.root;
    XML_Parser parser = memory_required(XML_ParserCreate(NULL));
    XML_SetUserData(parser, &tree);
    XML_SetElementHandler(parser, start_element, end_element);
    XML_SetCharacterDataHandler(parser, add_content);
    bool ok = XML_Parse(parser, (const char *)bytes.data, (int)bytes.size, true) == XML_STATUS_OK
                  ? read_map(arena, first_of(tree.root, "layers"), sketch, error)
                  : FAIL(error, "line %lu: %s", (unsigned long)XML_GetCurrentLineNumber(parser),
                         XML_ErrorString(XML_GetErrorCode(parser)));
    XML_ParserFree(parser);
    cJSON_Delete(tree.root);
    return ok;
}
