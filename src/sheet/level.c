#include "sheet/level.h"

const Level *level_of(const TileMap *map, Arena *arena)
{
    if (map->level) {
        return map->level;
    }
    LevelLayer *layer = ARENA_NEW(arena, LevelLayer);
    *layer = (LevelLayer){"terrain", ARENA_ARRAY(arena, LevelCell, map->columns * map->rows),
                          .collides = true};
    for (int i = 0; i < map->columns * map->rows; i++) {
        layer->cells[i] = (LevelCell){(int16_t)map->cells[i].tile, 0, (uint8_t)map->cells[i].turns};
    }
    Level level = {.first_sprite_set = 1, .layers = layer, .layer_count = 1};
    return arena_copy(arena, &level, 1, sizeof level);
}

Point level_place(const TileMap *map, const LevelObject *object)
{
    double scale = (double)map->source->tile_sets->tile_width / map->level->tile_size;
    return (Point){object->x * scale, object->y * scale};
}

int level_frame(const TileMap *map, int set, int tile)
{
    const TileSet *tiles = &map->source->tile_sets[set];
    return tiles->first_frame + tiles->tiles[tile].frame;
}

typedef struct {
    const TileMap *map;
    const Import *tiles;
    int step;
    const Canvas *canvas;
    Arena *arena;
    Canvas (*pictures)[4]; /* of each frame at each turn; a width marks the ones in use */
} LevelPainter;

static Canvas *picture_of(const LevelPainter *painter, int set, int tile, int turns)
{
    int count = painter->map->source->tile_sets[set].tiles[tile].frame_count;
    return &painter->pictures[level_frame(painter->map, set, tile) + painter->step % count][turns];
}

static void draw_frame(void *context, int frame, const Workspace *work)
{
    const LevelPainter *painter = context;
    for (int turns = 0; turns < 4; turns++) {
        if (painter->pictures[frame][turns].width) {
            const Frame *size = &painter->map->source->frames[frame];
            Canvas upright =
                canvas_like(painter->arena, painter->canvas, size->width, size->height);
            import_draw(painter->tiles, frame, &upright, work);
            painter->pictures[frame][turns] = canvas_turned(painter->arena, &upright, turns);
        }
    }
}

/* Without a `band`, this only marks the pictures that it would lay. */
static void lay(const Canvas *band, Canvas *picture, int x, int y)
{
    if (!band) {
        picture->width = 1;
    } else if (y < band->height && y + picture->height > 0 && x < band->width) {
        canvas_blit(band, picture, x, y);
    }
}

static void lay_all(const LevelPainter *painter, const Canvas *band, int top, int bottom)
{
    enum {
        OVERHANG_CELLS = 4
    };
    const TileMap *map = painter->map;
    const Level *level = map->level;
    const TileSet *sets = map->source->tile_sets;
    int size = sets->tile_width;
    int columns = min_int(map->columns, level->shown_columns + OVERHANG_CELLS);
    for (const LevelLayer *layer = level->layers; layer < level->layers + level->layer_count;
         layer++) {
        for (int y = min_int(map->rows - 1, bottom / size + OVERHANG_CELLS);
             !layer->hidden && y >= max_int(0, top / size - OVERHANG_CELLS); y--) {
            for (int x = 0; x < columns; x++) {
                LevelCell cell = layer->cells[y * map->columns + x];
                if (cell.tile != NO_TILE) {
                    lay(band, picture_of(painter, cell.set, cell.tile, cell.turns),
                        x * size - sets[cell.set].offset_x,
                        y * size - sets[cell.set].offset_y - top);
                }
            }
        }
    }
    for (int i = 0; i < level->object_count; i++) {
        const LevelObject *object = &level->objects[i];
        Point place = level_place(map, object);
        Point pivot = map->source->frames[level_frame(map, object->set, object->tile)].pivot;
        lay(band, picture_of(painter, object->set, object->tile, 0), round_int(place.x - pivot.x),
            round_int(place.y - pivot.y) - top);
    }
}

static void paint_band(void *context, int top, int bottom, const Workspace *work)
{
    (void)work;
    const LevelPainter *painter = context;
    Canvas band =
        canvas_window(painter->canvas, (Rect){0, top, painter->canvas->width, bottom - top});
    lay_all(painter, &band, top, bottom);
}

void level_paint(const TileMap *map, const Import *tiles, int step, const Canvas *canvas,
                 const Workspace *work)
{
    int count = map->source->frame_count;
    LevelPainter painter = {map, tiles, step, canvas, work->scratch, NULL};
    painter.pictures = arena_alloc(work->scratch, (size_t)count, sizeof *painter.pictures);
    lay_all(&painter, NULL, 0, canvas->height);
    parallel_for(work->pool, count, draw_frame, &painter);
    parallel_rows(work->pool, min_int(canvas->width, 256), canvas->height, paint_band, &painter);
}
