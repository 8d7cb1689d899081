#include "job/map_load.h"

#include "codec/tiled_read.h"
#include "sheet/tilemap.h"

enum {
    MAP_FILE_MAX = 64 << 20
};

bool map_is_wanted(const SourceSpec *source)
{
    return word_equal(source->key, "map");
}

bool map_load(const SourceSpec *source, Plan *plan, Error *error)
{
    bool is_xml = word_ends_with(source->path, ".tmx");
    if (!is_xml && !word_ends_with(source->path, ".tmj")) {
        return FAIL(error, "%s: expected a Tiled map that ends in .tmx or .tmj", source->path);
    }
    Bytes bytes;
    if (!file_read(plan->arena, source->path, MAP_FILE_MAX, &bytes, error)) {
        return false;
    }
    Sketch *sketch = ARENA_NEW(plan->arena, Sketch);
    plan->map = arena_copy(plan->arena, &(TileMap){.sketch = sketch}, 1, sizeof(TileMap));
    return (is_xml ? tiled_read_xml : tiled_read_json)(plan->arena, bytes, sketch, error) ||
           FAIL_IN(error, "%s", source->path);
}
