/* Fences and bridges, seen from above. Each joins the sides of its mask. */
#include "gen/terrain/style.h"

/* In sixteenths of a tile. */
static const double SHADOW_DROP = 1.4;
static const double RAIL = 2, FIRST_RAIL = 5, RAIL_PITCH = 4, BRIDGE_RAIL = 1.4;
static const double POST_HALF = 1.8, POST_CAP = 1.6, POST_SAG = 2.6, POST_LIFT = 0.5;

static int pixels(const TileStyle *style, double sixteenths)
{
    return max_int(1, round_int(sixteenths * style->tile_size / 16));
}

/* A lit top, a shaded underside and right end, a dark line around, and a shadow. */
static void draw_beam(const TileStyle *style, Rect box, int top, const Canvas *canvas)
{
    Ink ink = material_ink(&style->terrain.material);
    Brush behind = {canvas, BRUSH_BEHIND, .ink = ink_of(RAMP_SHADOW, 0)};
    brush_box(&behind, rect_moved(rect_grown(box, 1), 0, pixels(style, SHADOW_DROP)));
    const Brush *line = BRUSH_OF(canvas, ink_of(ink_ramp(ink), 0));
    brush_box(line, (Rect){box.x - 1, box.y, box.width + 2, box.height});
    brush_box(line, (Rect){box.x, box.y - 1, box.width, box.height + 2});
    brush_box(BRUSH_OF(canvas, ink_shade(ink, -1)), box);
    brush_box(BRUSH_OF(canvas, ink),
              (Rect){box.x, box.y, box.width - (box.width > 1), box.height - (box.height > 2)});
    brush_box(BRUSH_OF(canvas, ink_shade(ink, 1)), (Rect){box.x, box.y, box.width, top});
}

/* From `middle` out past the sides that join, along one axis. */
static Rect run_of(int size, int middle, bool low_joins, bool high_joins)
{
    int from = low_joins ? -size : middle;
    return (Rect){from, 0, (high_joins ? 2 * size : middle) - from, 0};
}

void paint_fence_tile(const TileStyle *style, TileKey key, const Canvas *canvas, Arena *scratch)
{
    int size = style->tile_size;
    int middle = size / 2;
    int rail = pixels(style, RAIL);
    Stream stream = start_piece(&style->terrain, key, canvas_rect(canvas), false, scratch).stream;
    Rect across = run_of(size, middle, key.mask & MASK_W, key.mask & MASK_E);
    for (int i = 0; across.width && i < 2; i++) {
        draw_beam(style,
                  (Rect){across.x, pixels(style, FIRST_RAIL + RAIL_PITCH * i), across.width, rail},
                  1, canvas);
    }
    if (key.mask & MASK_N) {
        draw_beam(style, (Rect){middle - rail / 2, -size, rail, size + middle}, 0, canvas);
    }
    int width = 2 * pixels(style, POST_HALF);
    int top = 1 + pixels(style, random_real(stream, 0, 0, 1, POST_SAG));
    int bottom = size - 3 - pixels(style, POST_LIFT);
    draw_beam(style, (Rect){middle - width / 2, top, width, bottom - top}, pixels(style, POST_CAP),
              canvas);
    if (key.mask & MASK_S) {
        draw_beam(style, (Rect){middle - rail / 2, middle, rail, size}, 0, canvas);
    }
}

/* Planks lie across the way, between beams with a post on each tile. The east-west bridge is the
 * other with rows for columns. */
void paint_bridge_tile(const TileStyle *style, TileKey key, const Canvas *canvas, Arena *scratch)
{
    int size = style->tile_size;
    bool runs_down = key.part == PART_NORTH_SOUTH;
    bool is_open[] = {!(key.mask & (runs_down ? MASK_W : MASK_N)),
                      !(key.mask & (runs_down ? MASK_E : MASK_S))};
    TerrainTile deck = start_piece(&style->terrain, key, canvas_rect(canvas), false, scratch);
    Canvas planks = canvas_like(scratch, canvas, size, size);
    terrain_fill(&deck, &planks);
    int rail = pixels(style, BRIDGE_RAIL);
    int edges[] = {1, size - 2 - rail};
    for (int i = 0; i < size * size; i++) {
        int across = i % size;
        if (across >= is_open[0] * edges[0] && (!is_open[1] || across < edges[1])) {
            canvas_put(canvas, runs_down ? across : i / size, runs_down ? i / size : across,
                       planks.pixels[i]);
        }
    }
    for (int side = 0; side < 2; side++) {
        Rect beam = {edges[side], -size, rail, 3 * size};
        Rect post = {edges[side] - side, (size - rail) / 2 - 1, rail + 1, rail + 2};
        for (int i = 0; is_open[side] && i < 2; i++) {
            Rect box = i ? post : beam;
            draw_beam(style, runs_down ? box : (Rect){box.y, box.x, box.height, box.width}, 1 + i,
                      canvas);
        }
    }
}
