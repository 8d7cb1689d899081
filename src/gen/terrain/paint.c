/* Putting a tile together from its ground, its material and any texture. */
#include "gen/terrain/style.h"

enum {
    LEAST_ROOM = 2 /* pixels that the ground needs to lap over the terrain */
};

/* Fill tiles cover most of a map, so their variants take turns rather than trust to luck. Any other
 * tile of the first variant may have to run along a whole edge, so it is quiet. */
TerrainTile start_piece(const TerrainStyle *style, TileKey key, Rect area, bool is_fill,
                        Arena *scratch)
{
    int quarter = 2 * (area.y > 0) + (area.x > 0);
    Stream stream =
        stream_branch(stream_branch(style->stream, MASK_COUNT * (1 + (int)key.part) + key.mask),
                      4 * key.variant + quarter);
    int variant =
        is_fill && !quarter ? key.variant : random_int(stream, -1, -1, 0, VARIANT_KINDS - 1);
    while (key.variant == 0 && variant_busyness(variant) > BUSY) {
        variant--;
    }
    TerrainTile piece = terrain_tile(style, stream, variant, key.step, scratch);
    if (style->is_quarter) {
        piece.pattern = terrain_tile(style, stream, quarter, key.step, scratch).pattern;
        piece.fringe = style->material.edge.kind == EDGE_STONES ? piece.pattern : piece.fringe;
    }
    return piece;
}

/* The ground's piece lies wherever the terrain's does not. */
static void invert_shape(const TerrainTile *terrain, TerrainTile *ground)
{
    int count = terrain->style->size * terrain->style->size;
    float *depth = ARENA_ARRAY(ground->scratch, float, count);
    for (int i = 0; i < count; i++) {
        depth[i] = -terrain->depth[i];
    }
    ground->depth = depth;
    ground->reach = terrain->room;
    ground->room = terrain->reach;
}

/* The higher material laps over the lower, where the layout leaves it room. A shore has an edge of
 * its own beneath that, and no other on a beach. */
static void paint_meeting(const TerrainTile *terrain, const TerrainTile *ground,
                          const Canvas *canvas)
{
    bool may_lap = !terrain->style->seams && terrain->room >= LEAST_ROOM;
    bool is_sunken = may_lap && ground->style->material.layer > terrain->style->material.layer;
    const TerrainTile *upper = is_sunken ? ground : terrain;
    const TerrainTile *lower = is_sunken ? terrain : ground;
    const Material *top = &upper->style->material;
    bool has_shore = may_lap && lower->style->material.edge.kind == EDGE_SHORE;
    terrain_fill(has_shore ? upper : lower, canvas);
    if (has_shore) {
        terrain_paint_edge(lower, top, canvas);
    }
    if (!has_shore || !top->beach) {
        terrain_paint_edge(upper, &lower->style->material, canvas);
    }
}

static void paint_piece(const TileStyle *style, TileKey key, Rect area, const Canvas *canvas,
                        Arena *scratch)
{
    const Material *material = &style->terrain.material;
    const Material *ground = &style->ground.material;
    bool is_fill = key.mask == mask_reduce(MASK_FULL, style->layout->match);
    bool has_edge = !is_fill && key.mask != NO_MASK;
    TerrainTile around = {0};
    if (ground->name) {
        around = start_piece(&style->ground, key, area, !has_edge, scratch);
    }
    if (key.mask == NO_MASK) {
        terrain_fill(&around, canvas);
        return;
    }
    TerrainTile piece = start_piece(&style->terrain, key, area, is_fill, scratch);
    if (has_edge || style->side_view) {
        style_shape_piece(style, key, area, &piece);
    }
    if (style->side_view) {
        terrain_paint_body(&piece, canvas);
        terrain_paint_cap(&piece, canvas);
    } else if (ground->name && !strcmp(ground->name, material->name) &&
               material_ink(ground) == material_ink(material)) {
        terrain_fill(&around, canvas);
        terrain_paint_tone(&piece, canvas);
    } else if (is_fill) {
        terrain_fill(&piece, canvas);
    } else if (ground->name) {
        invert_shape(&piece, &around);
        paint_meeting(&piece, &around, canvas);
    } else {
        terrain_paint_edge(&piece, NULL, canvas);
    }
}

/* The texture is shaded as the bare material is. From the side it stands for any core. */
static void apply_texture(const TileStyle *style, const Canvas *inks, const Canvas *texture,
                          const Canvas *canvas)
{
    const Material *material = &style->terrain.material;
    Ink plain = style->side_view ? material_body(material) : material_ink(material);
    for (int i = 0; i < inks->width * inks->height; i++) {
        int x = i % inks->width;
        int y = i / inks->width;
        Ink ink = *canvas_at(inks, x, y);
        Color color = canvas_color(texture, x, y);
        if (ink_ramp(ink) != ink_ramp(plain)) {
            canvas_put(canvas, x, y, ink);
        } else if (canvas->depth == CANVAS_INDEXED) {
            *canvas_at(canvas, x, y) = ink_shade(*canvas_at(texture, x, y), ink - plain);
        } else {
            canvas_rgba_row(canvas, y)[x] =
                ink == plain || !color.a ? color : color_shade(color, ink - plain);
        }
    }
}

void paint_tile(const TileStyle *style, TileKey key, const Canvas *texture, const Canvas *canvas,
                Arena *scratch)
{
    int size = style_piece_size(style);
    bool is_direct = canvas->depth == CANVAS_INDEXED && !texture;
    Canvas inks = is_direct ? *canvas
                            : canvas_new(scratch, canvas->width, canvas->height, CANVAS_INDEXED,
                                         canvas->palette);
    for (int i = 0; i < (style->layout->quartered ? 4 : 1); i++) {
        Rect area = {i % 2 * size, i / 2 * size, size, size};
        Canvas window = canvas_window(&inks, area);
        paint_piece(style, key, area, &window, scratch);
    }
    if (texture && key.mask != NO_MASK) {
        apply_texture(style, &inks, texture, canvas);
    } else if (!is_direct) {
        canvas_copy(canvas, &inks, 0, 0);
    }
}

void paint_tone_tile(const TileStyle *style, const TileStyle *shape, TileKey key,
                     const Canvas *canvas, Arena *scratch)
{
    bool is_ground = key.part == PART_GROUND_TONE;
    Rect area = canvas_rect(canvas);
    TileKey fill = {is_ground ? NO_MASK : mask_reduce(MASK_FULL, style->layout->match),
                    key.mask / 2 + key.variant, key.step, key.part};
    paint_tile(style, fill, NULL, canvas, scratch);
    TerrainTile piece =
        start_piece(is_ground ? &style->ground : &style->terrain, key, area, false, scratch);
    style_shape_piece(shape, key, area, &piece);
    terrain_paint_tone(&piece, canvas);
}
