#include "codec/aseprite_read.h"

#include "base/limits.h"

enum {
    LAYERS_MAX = 4096,
    TILESETS_MAX = 4096,
    DEFLATE_RATIO_MAX = 1032,
    STEPS_PER_PIXEL = 4 /* to unpack and blend one */
};

static int read_short(Cursor *cursor)
{
    return (int16_t)cursor_little(cursor, 2);
}

static bool spend(AseParser *parser, double steps)
{
    parser->steps += steps;
    return parser->steps <= WORK_MAX ||
           FAIL_AS(parser->error, ERROR_LIMIT,
                   "its layers and frames pass the limit of %.2g steps to draw", WORK_MAX);
}

static bool check_packed(const AseParser *parser, Bytes packed, int64_t count, int size)
{
    if (count > SHEET_PIXELS_MAX) {
        return FAIL_AS(parser->error, ERROR_LIMIT, "a cel passes the limit of %d pixels",
                       SHEET_PIXELS_MAX);
    }
    return (uint64_t)(count * size) <= (uint64_t)packed.size * DEFLATE_RATIO_MAX ||
           ase_damaged(parser, "an image has too few bytes for its size");
}

static bool read_layer(AseParser *parser, Cursor *data)
{
    SpriteFile *file = parser->file;
    Aseprite *ase = parser->ase;
    AseLayer layer = {.flags = ase_word(data)};
    layer.type = ase_word(data);
    layer.level = ase_word(data);
    cursor_take(data, 4);
    int blend = ase_word(data);
    int opacity = (int)cursor_little(data, 1);
    cursor_take(data, 3);
    const char *name = cursor_string(data, 2, parser->arena);
    layer.tileset = layer.type == ASE_LAYER_TILEMAP ? cursor_little(data, 4) : 0;
    if (layer.type > ASE_LAYER_TILEMAP || blend >= ASE_BLEND_COUNT) {
        return FAIL(parser->error, "the layer \"%s\" is of a kind or blend mode that is not read",
                    name);
    }
    bool is_plain = layer.flags & ASE_LAYER_BACKGROUND;
    layer.blend = is_plain ? ASE_BLEND_NORMAL : (AseBlend)blend;
    layer.opacity = parser->has_opacity && !is_plain ? opacity : 255;
    if (ase->layer_count == LAYERS_MAX || layer.level > NESTING_MAX) {
        return FAIL_AS(parser->error, ERROR_LIMIT, "it passes the limit of %d layers or %d levels",
                       LAYERS_MAX, NESTING_MAX);
    }
    int parent = ase->layer_count - 1;
    while (parent >= 0 && (ase->layers[parent].level >= layer.level ||
                           ase->layers[parent].type != ASE_LAYER_GROUP)) {
        parent = file->layers[parent].parent;
    }
    layer.level = parent < 0 ? 0 : ase->layers[parent].level + 1;
    *ARENA_PUSH(parser->arena, ase->layers, ase->layer_count) = layer;
    *ARENA_PUSH(parser->arena, file->layers, file->layer_count) = (SpriteLayer){
        name, parent, layer.flags & ASE_LAYER_VISIBLE && !(layer.flags & ASE_LAYER_REFERENCE)};
    for (int i = ase->layer_count - 1; i >= 0; i = file->layers[i].parent) {
        ase->layers[i].end = ase->layer_count;
    }
    return true;
}

static bool read_tileset(AseParser *parser, Cursor *data)
{
    Aseprite *ase = parser->ase;
    AseTileset set = {.id = cursor_little(data, 4)};
    uint32_t flags = cursor_little(data, 4);
    uint32_t count = cursor_little(data, 4);
    set.width = ase_word(data);
    set.height = ase_word(data);
    set.zero_is_empty = flags & ASE_TILESET_ZERO_IS_EMPTY;
    cursor_take(data, 16);
    cursor_take(data, (size_t)ase_word(data));
    cursor_take(data, flags & ASE_TILESET_IS_LINKED ? 8 : 0);
    if (flags & ASE_TILESET_HAS_TILES) {
        set.packed = cursor_take(data, cursor_little(data, 4));
    }
    if (data->overran || !format_check_size(set.width, set.height, parser->error)) {
        return data->overran;
    }
    int64_t pixels = set.packed.size ? (int64_t)count * set.width * set.height : 0;
    parser->held_pixels += pixels;
    if (ase->tileset_count == TILESETS_MAX || parser->held_pixels > SHEET_PIXELS_MAX) {
        return FAIL_AS(parser->error, ERROR_LIMIT,
                       "its tile sets pass the limit of %d sets or %d pixels", TILESETS_MAX,
                       SHEET_PIXELS_MAX);
    }
    set.tile_count = pixels ? (int)count : 0;
    *ARENA_PUSH(parser->arena, ase->tilesets, ase->tileset_count) = set;
    return check_packed(parser, set.packed, pixels, ase->pixel_size);
}

static bool read_tilemap(AseParser *parser, Cursor *data, int layer, AseImage *image)
{
    const Aseprite *ase = parser->ase;
    int bits = ase_word(data);
    image->tile_size = bits / 8;
    image->id_bits = cursor_little(data, 4);
    image->flip_x = cursor_little(data, 4);
    image->flip_y = cursor_little(data, 4);
    image->flip_diagonal = cursor_little(data, 4);
    cursor_take(data, 10);
    while (image->tileset < ase->tileset_count &&
           ase->tilesets[image->tileset].id != ase->layers[layer].tileset) {
        image->tileset++;
    }
    if ((bits != 8 && bits != 16 && bits != 32) || image->tileset == ase->tileset_count) {
        return ase_damaged(parser, "a tilemap has no tile set, or tiles of no known size");
    }
    return (ase->tilesets[image->tileset].packed.size ||
            FAIL(parser->error, "the tiles of the layer \"%s\" are kept in another file",
                 parser->file->layers[layer].name)) &&
           spend(parser, image->tileset);
}

static bool read_link(AseParser *parser, int frame, AseCel *cel)
{
    const Aseprite *ase = parser->ase;
    AseFrame linked = frame < ase->frame_count ? ase->frames[frame] : (AseFrame){0};
    for (int i = linked.first_cel; i < linked.first_cel + linked.cel_count; i++) {
        if (ase->cels[i].layer == cel->layer) {
            cel->image = ase->cels[i].image;
            return spend(parser, i - linked.first_cel);
        }
    }
    return ase_damaged(parser, "a cel is linked to one that is missing");
}

static bool read_image(AseParser *parser, Cursor *data, int layer, AseImage *image)
{
    image->width = ase_word(data);
    image->height = ase_word(data);
    if (image->type == ASE_CEL_TILEMAP && !read_tilemap(parser, data, layer, image)) {
        return false;
    }
    int64_t count = (int64_t)image->width * image->height;
    int size = image->type == ASE_CEL_TILEMAP ? image->tile_size : parser->ase->pixel_size;
    image->packed = data->rest;
    return check_packed(parser, image->packed, count, size) &&
           (image->type != ASE_CEL_RAW || (uint64_t)(count * size) <= image->packed.size ||
            ase_damaged(parser, "an image has too few bytes for its size"));
}

static bool read_cel(AseParser *parser, Cursor *data)
{
    Aseprite *ase = parser->ase;
    AseCel cel = {.layer = ase_word(data)};
    cel.x = read_short(data);
    cel.y = read_short(data);
    cel.opacity = (int)cursor_little(data, 1);
    cel.image.type = ase_word(data);
    cel.z = read_short(data);
    cursor_take(data, 5);
    if (cel.layer >= ase->layer_count || cel.image.type > ASE_CEL_TILEMAP) {
        return ase_damaged(parser, "a cel has no layer, or is of no known kind");
    }
    if (!(cel.image.type == ASE_CEL_LINKED ? read_link(parser, ase_word(data), &cel)
                                           : read_image(parser, data, cel.layer, &cel.image))) {
        return false;
    }
    *ARENA_PUSH(parser->arena, ase->cels, ase->cel_count) = cel;
    ase->frames[ase->frame_count - 1].cel_count++;
    const SpriteFrame *size = parser->file->frames;
    double pixels = (double)cel.image.width * cel.image.height +
                    (cel.image.type == ASE_CEL_TILEMAP ? (double)size->width * size->height : 0);
    return spend(parser, STEPS_PER_PIXEL * pixels);
}

static bool read_chunk(AseParser *parser, int type, Cursor *data)
{
    switch (type) {
    case ASE_CHUNK_LAYER:
        return read_layer(parser, data);
    case ASE_CHUNK_CEL:
        return read_cel(parser, data);
    case ASE_CHUNK_TILESET:
        return read_tileset(parser, data);
    default:
        return aseprite_read_meta(parser, type, data);
    }
}

/* Frames and chunks start with a size that counts its own four bytes. */
static Cursor read_sized(Cursor *cursor)
{
    size_t size = cursor_little(cursor, 4);
    return (Cursor){cursor_take(cursor, size < 4 ? SIZE_MAX : size - 4), false};
}

static bool read_frame(AseParser *parser, Cursor *cursor, SpriteFrame size)
{
    Aseprite *ase = parser->ase;
    Cursor frame = read_sized(cursor);
    int magic = ase_word(&frame);
    uint32_t old_count = cursor_little(&frame, 2);
    int duration = ase_word(&frame);
    cursor_take(&frame, 2);
    uint32_t count = cursor_little(&frame, 4);
    if (cursor->overran || frame.overran || magic != ASE_FRAME_MAGIC) {
        return ase_damaged(parser,
                           cursor->overran ? "the file is cut short" : "a frame has no header");
    }
    size.duration = duration ? duration : size.duration;
    if (!sprite_file_add_frame(parser->file, parser->arena, size, parser->error)) {
        return false;
    }
    ARENA_PUSH(parser->arena, ase->frames, ase->frame_count)->first_cel = ase->cel_count;
    parser->last_chunk = 0;
    for (count = count ? count : old_count; count > 0; count--) {
        Cursor data = read_sized(&frame);
        int type = ase_word(&data);
        if (!data.overran && !read_chunk(parser, type, &data)) {
            return false;
        }
        if (data.overran) {
            return ase_damaged(parser, "a chunk is cut short");
        }
        parser->last_chunk = type == ASE_CHUNK_CEL_EXTRA ? parser->last_chunk : type;
    }
    ase->frames[ase->frame_count - 1].palette = parser->palette;
    return true;
}

/* Every frame visits every layer, and a composed group has a canvas of its own. */
static bool spend_on_layers(AseParser *parser)
{
    const SpriteFile *file = parser->file;
    const Aseprite *ase = parser->ase;
    int groups = 0;
    int levels = 0;
    for (int i = 0; ase->composes_groups && i < ase->layer_count; i++) {
        groups += ase->layers[i].type == ASE_LAYER_GROUP;
        levels = max_int(levels, ase->layers[i].level);
    }
    if (file->frame_count && levels * (file->pixels / file->frame_count) > SHEET_PIXELS_MAX) {
        return FAIL_AS(parser->error, ERROR_LIMIT, "its groups pass the limit of %d pixels",
                       SHEET_PIXELS_MAX);
    }
    return spend(parser, STEPS_PER_PIXEL * ((double)file->frame_count * ase->layer_count +
                                            (double)groups * (double)file->pixels));
}

bool aseprite_open(SpriteFile *file, Arena *arena, Bytes bytes, Error *error)
{
    Aseprite *ase = ARENA_NEW(arena, Aseprite);
    file->parsed = ase;
    AseParser parser = {file, ase, arena, error, .palette = ARENA_ARRAY(arena, Color, INK_COUNT)};
    Cursor cursor = {bytes, false};
    Cursor header = {cursor_take(&cursor, ASE_HEADER_BYTES), false};
    cursor_take(&header, 6);
    int frame_count = ase_word(&header);
    SpriteFrame size = {.width = ase_word(&header)};
    size.height = ase_word(&header);
    int depth = ase_word(&header);
    uint32_t flags = cursor_little(&header, 4);
    size.duration = ase_word(&header);
    cursor_take(&header, 8);
    ase->clear_index = (int)cursor_little(&header, 1);
    cursor_take(&header, 3);
    int colors = ase_word(&header);
    parser.header_colors = colors && colors < INK_COUNT ? colors : INK_COUNT;
    parser.has_opacity = flags & ASE_LAYERS_HAVE_OPACITY;
    ase->composes_groups = flags & ASE_GROUPS_ARE_COMPOSED;
    ase->pixel_size = depth / 8;
    if (depth != ASE_DEPTH_INDEXED && depth != ASE_DEPTH_GREY && depth != ASE_DEPTH_RGBA) {
        return ase_damaged(&parser,
                           cursor.overran ? "the file is cut short" : "its depth is unknown");
    }
    for (int i = 0; i < frame_count; i++) {
        if (!read_frame(&parser, &cursor, size)) {
            return false;
        }
    }
    return spend_on_layers(&parser);
}
