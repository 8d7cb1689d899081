#include "sheet/level.h"

const char *const level_body_names[] = {"none", "solid", "area", "actor", NULL};

static void add_layers(Level *level, const TileMap *map, Arena *arena)
{
    if (map->under) {
        add_layers(level, map->under, arena);
    }
    LevelCell *cells = ARENA_ARRAY(arena, LevelCell, map->columns * map->rows);
    for (int i = 0; i < map->columns * map->rows; i++) {
        cells[i] = (LevelCell){(int16_t)map->cells[i].tile, 0, (uint8_t)map->cells[i].turns};
    }
    *ARENA_PUSH(arena, level->layers, level->layer_count) =
        (LevelLayer){"terrain", cells, .collides = true};
}

const Level *level_of(const TileMap *map, Arena *arena)
{
    if (map->level) {
        return map->level;
    }
    const TileSet *set = map->source->tile_sets;
    Level *level = ARENA_NEW(arena, Level);
    *level = (Level){.shown_columns = map->columns,
                     .shown_rows = map->rows,
                     .first_sprite_set = 1,
                     .origin_x = set->offset_x,
                     .origin_y = set->offset_y};
    add_layers(level, map, arena);
    return level;
}

Point level_place(const TileMap *map, const LevelObject *object)
{
    double scale = (double)map->source->tile_sets->tile_width / map->level->tile_size;
    return (Point){object->x * scale, object->y * scale};
}

Rect level_body_box(const TileMap *map, const LevelObject *object)
{
    const TileSet *set = &map->source->tile_sets[object->set];
    const Tile *tile = &set->tiles[object->tile];
    if (!tile->collision_count) {
        return (Rect){0};
    }
    Point pivot = map->source->frames[set->first_frame + tile->frame].pivot;
    Point a = tile->collision[0];
    Point b = tile->collision[2];
    return (Rect){round_int(min_real(a.x, b.x) + set->offset_x - pivot.x),
                  round_int(min_real(a.y, b.y) + set->offset_y - pivot.y),
                  round_int(fabs(b.x - a.x)), round_int(fabs(b.y - a.y))};
}

Rect level_area_box(const TileMap *map, const LevelArea *area)
{
    int scale = map->source->tile_sets->tile_width / map->level->tile_size;
    Rect box = area->box;
    return (Rect){box.x * scale, box.y * scale, box.width * scale, box.height * scale};
}

int level_frame(const TileMap *map, int set, int tile)
{
    const TileSet *tiles = &map->source->tile_sets[set];
    return tiles->first_frame + tiles->tiles[tile].frame;
}

typedef struct {
    Canvas turned[4]; /* a width marks the ones in use */
    bool is_opaque;
} FramePictures;

typedef struct {
    const TileMap *map;
    const Level *level;
    const Import *tiles;
    const Canvas *canvas;
    Arena *arena;
    FramePictures *frames;
    int step;
    int overhang; /* the most cells by which a tile's picture passes its own */
} LevelPainter;

static FramePictures *pictures_of(const LevelPainter *painter, int set, int tile)
{
    int count = painter->map->source->tile_sets[set].tiles[tile].frame_count;
    return &painter->frames[level_frame(painter->map, set, tile) +
                            (count > 1 ? painter->step % count : 0)];
}

static bool is_opaque(const Canvas *picture)
{
    int alpha = UINT8_MAX;
    for (int y = 0; alpha == UINT8_MAX && y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            alpha &= canvas_color(picture, x, y).a;
        }
    }
    return alpha == UINT8_MAX;
}

static void draw_frame(void *context, int frame, const Workspace *work)
{
    const LevelPainter *painter = context;
    const Frame *size = &painter->map->source->frames[frame];
    FramePictures *pictures = &painter->frames[frame];
    Canvas upright = {0};
    for (int turns = 0; turns < 4; turns++) {
        if (pictures->turned[turns].width && !upright.pixels) {
            upright = canvas_like(painter->arena, painter->canvas, size->width, size->height);
            import_draw(painter->tiles, frame, &upright, work);
            pictures->is_opaque = is_opaque(&upright);
        }
        if (pictures->turned[turns].width) {
            pictures->turned[turns] =
                turns ? canvas_turned(painter->arena, &upright, turns) : upright;
        }
    }
}

/* Without a `band`, this only marks the picture that it would lay. */
static void lay(const Canvas *band, FramePictures *pictures, int turns, int x, int y)
{
    Canvas *picture = &pictures->turned[turns];
    if (!band) {
        picture->width = 1;
    } else if (y < band->height && y + picture->height > 0 && x < band->width) {
        (pictures->is_opaque ? canvas_copy : canvas_blit)(band, picture, x, y);
    }
}

/* Whether an opaque tile on a higher layer hides a cell. */
static bool is_covered(const LevelPainter *painter, int layer, int cell)
{
    const Level *level = painter->level;
    for (int i = layer + 1; !painter->overhang && i < level->layer_count; i++) {
        LevelCell over = level->layers[i].cells[cell];
        if (over.tile != NO_TILE && !level->layers[i].hidden &&
            pictures_of(painter, over.set, over.tile)->is_opaque) {
            return true;
        }
    }
    return false;
}

static void lay_all(const LevelPainter *painter, const Canvas *band, int top, int bottom)
{
    const TileMap *map = painter->map;
    const Level *level = painter->level;
    const TileSet *sets = map->source->tile_sets;
    int columns = min_int(map->columns, level->shown_columns + painter->overhang);
    int first_row = max_int(0, top / sets->tile_height - painter->overhang);
    int last_row = min_int(map->rows - 1, (bottom - 1) / sets->tile_height + painter->overhang);
    for (int layer = 0; layer < level->layer_count; layer++) {
        for (int y = last_row; !level->layers[layer].hidden && y >= first_row; y--) {
            for (int x = 0; x < columns; x++) {
                LevelCell cell = level->layers[layer].cells[y * map->columns + x];
                if (cell.tile != NO_TILE &&
                    !(band && is_covered(painter, layer, y * map->columns + x))) {
                    lay(band, pictures_of(painter, cell.set, cell.tile), cell.turns,
                        level->origin_x + x * sets->tile_width - sets[cell.set].offset_x,
                        level->origin_y + y * sets->tile_height - sets[cell.set].offset_y - top);
                }
            }
        }
    }
    for (int i = 0; i < level->object_count; i++) {
        const LevelObject *object = &level->objects[i];
        Point place = level_place(map, object);
        Point pivot = map->source->frames[level_frame(map, object->set, object->tile)].pivot;
        lay(band, pictures_of(painter, object->set, object->tile), 0, round_int(place.x - pivot.x),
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

void level_paint(const TileMap *map, const Level *level, const Import *tiles, int step,
                 const Canvas *canvas, const Workspace *work)
{
    enum {
        BAND_COST = 512 /* a band looks at every object, so it should not be thin */
    };
    const Plan *source = map->source;
    LevelPainter painter = {
        map,         level,         tiles,
        canvas,      work->scratch, ARENA_ARRAY(work->scratch, FramePictures, source->frame_count),
        .step = step};
    for (const TileSet *set = source->tile_sets; set < source->tile_sets + level->first_sprite_set;
         set++) {
        const Frame *frame = &source->frames[set->first_frame];
        painter.overhang =
            max_int(painter.overhang, max_int(divide_up(frame->width, set->tile_width),
                                              divide_up(frame->height, set->tile_height)) -
                                          1);
    }
    lay_all(&painter, NULL, 0, canvas->height);
    parallel_for(work->pool, source->frame_count, draw_frame, &painter);
    parallel_rows(work->pool, min_int(canvas->width, BAND_COST), canvas->height, paint_band,
                  &painter);
}
