/* The face of a tile, before it is cut to a shape. */
#include "gen/depth/wall.h"

enum {
    SLICES_CARVED = SLICES_ALL - 1,
    CLOSEST_SEAMS = 5, /* rows; closer ones on a side would look like hatching */
    SCORED_WIDTH = 10, /* the same for the joints of a top, by the width of the pattern's cell */
    FLAGGED_HEIGHT = 7 /* of its cell, for a top that has a joint along its back */
};

/* Rocks grow dimmer away from the air, but a kit knows no inner corners, so they never vanish. */
static void paint_rocks(const KitLook *look, TerrainTile *tile, Rect room, double left,
                        double right, const Canvas *inks)
{
    const double SHALLOWEST = 1.6, DEEPEST = 11.5, SINKING = 0.7, UNDER_COVER = 3; /* in units */
    double unit = tile->style->unit;
    int size = inks->width;
    float *depth = ARENA_ARRAY(tile->scratch, float, size *size);
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            double top = lerp(left, right, (double)x / look->size) + UNDER_COVER * unit;
            int side =
                min_int(min_int(x - room.x, room.x + room.width - x), room.y + room.height - y);
            double inward = max_real(0, min_real(y - top, side));
            depth[y * size + x] =
                (float)min_real(SHALLOWEST * unit + SINKING * inward, DEEPEST * unit);
        }
    }
    tile->depth = depth;
    tile->reach = FLT_MAX;
    terrain_paint_rocks(tile, inks);
}

/* Courses run on round the sides, and the joints of the first run back across the top. */
static void carry_joints(Wall *wall, const Pattern *pattern)
{
    int size = wall->solid.box.width;
    for (int y = 0, last = -1; y < size; y++) {
        int joints = 0;
        for (int x = 0; x < size; x++) {
            joints += solid_at(&wall->solid, x, y)->slices == SLICES_CARVED;
        }
        wall->is_seam[y] = joints == size && y - last >= CLOSEST_SEAMS;
        last = wall->is_seam[y] ? y : last;
    }
    for (int x = 0; pattern->cell[0] > SCORED_WIDTH && x < size; x++) {
        bool is_joint = true;
        for (int y = 0; y < 3; y++) {
            is_joint &= solid_at(&wall->solid, x, y)->slices == SLICES_CARVED;
        }
        bool has_flags = pattern->stagger && pattern->cell[1] >= FLAGGED_HEIGHT;
        solid_at(&wall->solid, x, 0)->dimmed =
            is_joint || has_flags ? slices_between(is_joint ? 2 : SLICE_COUNT - 1, SLICE_COUNT - 1)
                                  : 0;
    }
}

/* The painter's tiles share a line with their neighbours, so it paints a pixel more each way. */
Wall wall_new(const KitLook *look, Rect room, double left, double right, Arena *arena)
{
    const Tilt tilts[FACET_FAINT_JOINT + 1] = {[FACET_LIGHT] = TILT_UP, [FACET_SHADE] = TILT_DOWN};
    double wear = look->wear / USUAL_WEAR;
    Decal *stamps = NULL;
    TerrainStyle style = {material_thinned(look->material, sqrt(wear), &stamps, arena),
                          look->size + 1,
                          terrain_unit(look->size),
                          .density = wear,
                          .frames = 1,
                          .is_upright = true,
                          .is_unlit = true,
                          .stream = look->shared};
    Pattern *pattern = &style.material.wall;
    *pattern = *material_wall(look->material);
    pattern->wear = min_real(1, pattern->wear * wear);
    bool is_rocky = !pattern->kind || look->material->core != RAMP_NONE;
    TerrainTile tile = terrain_tile(&style, look->own, look->variant, 0, arena);
    Canvas inks = canvas_new(arena, style.size, style.size, CANVAS_INDEXED, NULL);
    if (is_rocky) {
        paint_rocks(look, &tile, room, left, right, &inks);
    } else {
        terrain_fill(&tile, &inks);
    }
    Wall wall = {.solid = solid_new((Rect){0, 0, look->size, look->size}, arena)};
    Ink body = material_body(look->material);
    for (int y = 0; y < look->size; y++) {
        for (int x = 0, at = (y + 1) * style.size + 1; x < look->size; x++, at++) {
            int facet = is_rocky ? FACET_FLAT : tile.pattern.facets[at];
            int heart = is_rocky ? 0 : tile.pattern.anchors[at];
            *solid_at(&wall.solid, x, y) = (Texel){
                inks.pixels[at], body, .tilt = tilts[facet],
                .slices = facet >= FACET_JOINT ? SLICES_CARVED : SLICES_ALL,
                .heart =
                    heart ? heart_at(heart % style.size - x - 1, heart / style.size - y - 1) : 0};
        }
    }
    if (!is_rocky) {
        carry_joints(&wall, pattern);
    }
    return wall;
}
