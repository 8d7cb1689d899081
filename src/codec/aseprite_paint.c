/* Flattens the frames of a parsed Aseprite file. */
#include <libdeflate.h>
#include <stdlib.h>

#include "base/limits.h"
#include "codec/aseprite_read.h"

/* A layer's turn in a frame: its number plus its cel's z-index, and then that z-index. */
typedef struct {
    int order, z;
} Turn;

typedef struct {
    const SpriteFile *file;
    const Aseprite *ase;
    Arena *scratch;
    Error *error;
    struct libdeflate_decompressor *decompressor;
    const Color *palette;
    const AseCel **cels;   /* of this frame, by layer */
    const uint8_t **tiles; /* by tile set, once unpacked */
    uint8_t *unpacked;     /* the current cel */
    size_t capacity;
    Color *row;
    Canvas canvases[NESTING_MAX + 2]; /* of the frame, and of a group at each level */
} AsePainter;

static bool inflate_into(const AsePainter *painter, Bytes packed, uint8_t *out, size_t size)
{
    return libdeflate_zlib_decompress(painter->decompressor, packed.data, packed.size, out, size,
                                      NULL) == LIBDEFLATE_SUCCESS ||
           FAIL(painter->error, "damaged Aseprite file: an image does not unpack");
}

static bool unpack_tiles(const AsePainter *painter, int position)
{
    const AseTileset *set = &painter->ase->tilesets[position];
    if (painter->tiles[position]) {
        return true;
    }
    size_t size = (size_t)set->tile_count * (size_t)(set->width * set->height) *
                  (size_t)painter->ase->pixel_size;
    uint8_t *tiles = ARENA_ARRAY(painter->scratch, uint8_t, size);
    painter->tiles[position] = tiles;
    return inflate_into(painter, set->packed, tiles, size);
}

static bool unpack(AsePainter *painter, const AseImage *image, const uint8_t **bytes)
{
    *bytes = image->packed.data;
    if (image->type == ASE_CEL_RAW) {
        return true;
    }
    bool is_map = image->type == ASE_CEL_TILEMAP;
    size_t size = (size_t)image->width * (size_t)image->height *
                  (size_t)(is_map ? image->tile_size : painter->ase->pixel_size);
    if (!painter->unpacked || size > painter->capacity) {
        painter->capacity = size > 2 * painter->capacity ? size : 2 * painter->capacity;
        painter->unpacked = ARENA_ARRAY(painter->scratch, uint8_t, painter->capacity);
    }
    *bytes = painter->unpacked;
    return inflate_into(painter, image->packed, painter->unpacked, size) &&
           (!is_map || unpack_tiles(painter, image->tileset));
}

/* `clear_index` is -1 on a background, where every entry shows. */
static void read_pixels(const AsePainter *painter, const uint8_t *in, Color *out, int count,
                        int clear_index)
{
    int size = painter->ase->pixel_size;
    if (size == CANVAS_RGBA) {
        memcpy(out, in, (size_t)count * sizeof *out);
        return;
    }
    for (int x = 0; x < count; x++, in += size) {
        out[x] = size == 2              ? (Color){in[0], in[0], in[0], in[1]}
                 : in[0] == clear_index ? (Color){0}
                                        : painter->palette[in[0]];
    }
}

static Color tilemap_pixel(const AsePainter *painter, const AseImage *map, const uint8_t *cells,
                           int x, int y, int clear_index)
{
    const AseTileset *set = &painter->ase->tilesets[map->tileset];
    size_t cell = (size_t)(y / set->height) * (size_t)map->width + (size_t)(x / set->width);
    size_t size = (size_t)map->tile_size;
    uint32_t tile = cursor_little(&(Cursor){{cells + cell * size, size}, false}, size);
    uint32_t id = tile & map->id_bits;
    int across = tile & map->flip_x ? set->width - 1 - x % set->width : x % set->width;
    int down = tile & map->flip_y ? set->height - 1 - y % set->height : y % set->height;
    int column = tile & map->flip_diagonal ? down : across;
    int row = tile & map->flip_diagonal ? across : down;
    Color color = {0};
    if (id < (uint32_t)set->tile_count && (id || !set->zero_is_empty) && column < set->width &&
        row < set->height) {
        size_t at =
            ((size_t)id * (size_t)set->height + (size_t)row) * (size_t)set->width + (size_t)column;
        read_pixels(painter, painter->tiles[map->tileset] + at * (size_t)painter->ase->pixel_size,
                    &color, 1, clear_index);
    }
    return color;
}

static bool paint_cel(AsePainter *painter, const AseCel *cel, const Canvas *canvas)
{
    const Aseprite *ase = painter->ase;
    const AseLayer *layer = &ase->layers[cel->layer];
    const AseImage *image = &cel->image;
    bool is_map = image->type == ASE_CEL_TILEMAP;
    Rect rect = {cel->x, cel->y, image->width, image->height};
    if (is_map) {
        rect.width *= ase->tilesets[image->tileset].width;
        rect.height *= ase->tilesets[image->tileset].height;
    }
    rect = rect_overlap(rect, canvas_rect(canvas));
    const uint8_t *bytes = NULL;
    if (!rect.width || !unpack(painter, image, &bytes)) {
        return !rect.width;
    }
    int clear_index = layer->flags & ASE_LAYER_BACKGROUND ? -1 : ase->clear_index;
    int opacity = channel_times((unsigned)cel->opacity, (unsigned)layer->opacity);
    int left = rect.x - cel->x;
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        if (is_map) {
            for (int x = 0; x < rect.width; x++) {
                painter->row[x] =
                    tilemap_pixel(painter, image, bytes, left + x, y - cel->y, clear_index);
            }
        } else {
            size_t at = (size_t)(y - cel->y) * (size_t)image->width + (size_t)left;
            read_pixels(painter, bytes + at * (size_t)ase->pixel_size, painter->row, rect.width,
                        clear_index);
        }
        aseprite_blend_row(canvas_rgba_row(canvas, y) + rect.x, painter->row, rect.width,
                           layer->blend, opacity);
    }
    return true;
}

static int compare_turns(const void *a, const void *b)
{
    const Turn *p = a;
    const Turn *q = b;
    return p->order != q->order ? p->order - q->order : p->z - q->z;
}

/* Paints the layers from `first` up to `end` on the canvas of `level`. `turns` has room for all. */
static bool paint_layers(AsePainter *painter, int first, int end, int level, Turn *turns)
{
    const Aseprite *ase = painter->ase;
    Canvas *canvas = &painter->canvases[level];
    if (canvas->pixels) {
        memset(canvas->pixels, 0, canvas->stride * (size_t)canvas->height);
    } else {
        const SpriteFrame *size = painter->file->frames;
        *canvas = canvas_new(painter->scratch, size->width, size->height, CANVAS_RGBA, NULL);
    }
    int count = 0;
    for (int i = first; i < end;) {
        bool is_group = ase->layers[i].type == ASE_LAYER_GROUP;
        bool shown = painter->file->layers[i].shown;
        if (shown && (is_group ? ase->composes_groups : painter->cels[i] != NULL)) {
            int z = is_group ? 0 : painter->cels[i]->z;
            turns[count++] = (Turn){i + z, z};
        }
        i = shown && !ase->composes_groups ? i + 1 : ase->layers[i].end;
    }
    qsort(turns, (size_t)count, sizeof *turns, compare_turns);
    for (const Turn *turn = turns; turn < turns + count; turn++) {
        int number = turn->order - turn->z;
        const AseLayer *layer = &ase->layers[number];
        bool is_group = layer->type == ASE_LAYER_GROUP;
        if (!(is_group ? paint_layers(painter, number + 1, layer->end, level + 1, turns + count)
                       : paint_cel(painter, painter->cels[number], canvas))) {
            return false;
        }
        for (int y = 0; is_group && y < canvas->height; y++) {
            aseprite_blend_row(canvas_rgba_row(canvas, y), canvas_rgba_row(canvas + 1, y),
                               canvas->width, layer->blend, layer->opacity);
        }
    }
    return true;
}

bool aseprite_decode(const SpriteFile *file, Arena *scratch, FrameSink *sink, void *context,
                     Error *error)
{
    const Aseprite *ase = file->parsed;
    AsePainter painter = {file,
                          ase,
                          scratch,
                          error,
                          memory_required(libdeflate_alloc_decompressor()),
                          .cels = ARENA_ARRAY(scratch, const AseCel *, ase->layer_count),
                          .tiles = ARENA_ARRAY(scratch, const uint8_t *, ase->tileset_count),
                          .row = ARENA_ARRAY(scratch, Color, file->frames[0].width)};
    Turn *turns = ARENA_ARRAY(scratch, Turn, ase->layer_count);
    bool ok = true;
    for (int i = 0; ok && i < ase->frame_count; i++) {
        const AseFrame *frame = &ase->frames[i];
        memset(painter.cels, 0, (size_t)ase->layer_count * sizeof(const AseCel *));
        for (int cel = frame->first_cel; cel < frame->first_cel + frame->cel_count; cel++) {
            painter.cels[ase->cels[cel].layer] = &ase->cels[cel];
        }
        painter.palette = frame->palette;
        ok = paint_layers(&painter, 0, ase->layer_count, 0, turns);
        if (ok) {
            sink(context, i, painter.canvases);
        }
    }
    libdeflate_free_decompressor(painter.decompressor);
    return ok;
}
