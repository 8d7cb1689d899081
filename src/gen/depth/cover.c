/* What grows or settles on the open top of a material. It is the cap of `autotile`'s side view. */
#include "gen/depth/wall.h"

/* Rows of the tile's random numbers. */
enum {
    ROW_MOSS = 1,
    ROW_LIGHT_DASHES = 8,
    ROW_DARK_DASHES = 16
};

/* A material with a core is its own cover, on which no moss grows. */
static bool covers_itself(const Material *material, Cover cover)
{
    return material->core != RAMP_NONE ? cover == COVER_AUTO || cover == COVER_MOSS
                                       : cover == COVER_AUTO && material->edge.kind == EDGE_ICICLES;
}

static Material cover_on(const Material *material, Cover cover)
{
    static const struct {
        Ramp ramp;
        int shade;
        EdgeKind edge;
    } covers[] = {[COVER_AUTO] = {.ramp = RAMP_NONE},
                  [COVER_NONE] = {.ramp = RAMP_NONE},
                  [COVER_GRASS] = {RAMP_GRASS, 3, EDGE_BLADES},
                  [COVER_AUTUMN] = {RAMP_AUTUMN, 3, EDGE_BLADES},
                  [COVER_MOSS] = {RAMP_GRASS, 2, EDGE_BLADES},
                  [COVER_SNOW] = {RAMP_SNOW, 4, EDGE_LOBES},
                  [COVER_SAND] = {RAMP_SAND, 4, EDGE_LOBES},
                  [COVER_FROST] = {RAMP_ICE, 3, EDGE_ICICLES}};
    bool is_own = covers_itself(material, cover);
    return (Material){.ramp = is_own ? material->ramp : covers[cover].ramp,
                      .shade = is_own ? material->shade : covers[cover].shade,
                      .edge.kind = is_own ? material->edge.kind : covers[cover].edge,
                      .core = RAMP_DIRT};
}

RampSet cover_ramps(const Material *material, Cover cover)
{
    return RAMP_BIT(cover_on(material, cover).ramp);
}

Canvas cover_paint(const KitLook *look, Arena *arena)
{
    TerrainStyle style = {cover_on(look->material, look->cover), look->size,
                          terrain_unit(look->size), .frames = 1, .stream = look->own};
    TerrainTile tile = {&style, look->own, .tops = ARENA_ARRAY(arena, int, look->size),
                        .scratch = arena};
    Canvas cover = canvas_new(arena, look->size, look->size, CANVAS_INDEXED, NULL);
    if (style.material.ramp != RAMP_NONE) {
        terrain_paint_cap(&tile, &cover);
    }
    if (style.material.edge.kind ==
        EDGE_LOBES) { /* or a drift's face would be as pale as its top */
        brush_box(&(Brush){&cover, BRUSH_SHADE, .steps = -1, .y = 1}, canvas_rect(&cover));
    }
    return cover;
}

/* Marks on a top are short dashes within one slice, of the last four. */
static int dashes(const KitLook *look, int x, int row, double share)
{
    const double LENGTH = 3;
    int length = round_int(LENGTH * terrain_unit(look->size));
    int marked = 0;
    for (int slice = 3; slice < SLICE_COUNT; slice++) {
        marked |= random_chance(look->own, (x + slice * 2) / length, row + slice, share) << slice;
    }
    return marked;
}

/* Some tiles have a cushion of moss. This runs from 1 in its middle to 0 outside it. */
static double moss_height(const KitLook *look, int x)
{
    const double MOSSY = 0.35, NARROWEST = 0.15, WIDEST = 0.5; /* shares of tiles, and of a tile */
    double half = random_real(look->own, 0, ROW_MOSS, NARROWEST, WIDEST) * look->size;
    double middle = random_real(look->own, 1, ROW_MOSS, half, look->size - half);
    return random_chance(look->own, 2, ROW_MOSS, MOSSY) * half_chord(1, (x + 0.5 - middle) / half);
}

void cover_lay(const KitLook *look, const Canvas *cover, const Solid *solid, int x, int top,
               int bottom, double share)
{
    const double SCUFFED = 0.1, SUNLIT = 0.06;    /* shares of a top */
    const double DEPTH = 0.85, MOSS_DEPTH = 0.55; /* of the cap's, since a top shows too */
    const int LEAST_TOP = 3; /* a darker step would not stand out from its face */
    int column = wrap_int(x, look->size);
    bool is_moss = look->cover == COVER_MOSS && !covers_itself(look->material, look->cover);
    double height = is_moss ? moss_height(look, column) : 1;
    Ink ink = height > 0 ? ink_shade(*canvas_at(cover, column, 0), -1) : INK_CLEAR;
    int coated = is_moss && ink ? slices_between(1, 1 + (int)(4 * height * height)) : 0;
    double pace = 1 / (share * (is_moss && ink ? MOSS_DEPTH * height : DEPTH));
    bool is_bare = !ink || is_moss;
    int scuffs = dashes(look, column, ROW_DARK_DASHES, SCUFFED * (is_bare ? look->wear : 1));
    int gleams = is_bare ? 0 : dashes(look, column, ROW_LIGHT_DASHES, SUNLIT);
    bool hangs = ink != INK_CLEAR;
    for (int y = top; y < bottom && (hangs || y < top + 2); y++) {
        int row = (int)((y - top) * pace);
        Ink hanging = hangs && row < cover->height ? *canvas_at(cover, column, row) : INK_CLEAR;
        Texel spare = {0};
        Texel *texel = rect_holds(solid->box, x, y) ? solid_at(solid, x, y) : &spare;
        Ink body = (Ink)texel->body;
        if (hanging) {
            *texel = (Texel){(Paint)min_int(hanging, ink), is_moss ? body : ink,
                             .slices = texel->slices | (texel->slices >> 1 & 1)};
        } else if (hangs) { /* its shadow */
            texel->tilt = (Tilt){0};
            texel->face = ink_shade((Ink)texel->face,
                                    min_int(0, ink_step(body) - 1 - ink_step((Ink)texel->face)));
        } else if (y == top && texel->slices & 1) {
            texel->tilt = TILT_UP;
            texel->brightened = 1;
        }
        hangs = hanging != INK_CLEAR;
        if (y < top + 2) {
            texel->body = ink_shade((Ink)texel->body, ink_step((Ink)texel->body) < LEAST_TOP);
            texel->coated = (uint8_t)coated;
            texel->dimmed = (uint8_t)((texel->dimmed & ~coated) | scuffs);
            texel->brightened |= (uint8_t)gleams;
        }
    }
}
