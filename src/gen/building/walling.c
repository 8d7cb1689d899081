/* A wall's material, painted once on a texture that repeats. */
#include "gen/building/texture.h"
#include "paint/noise.h"
#include "paint/terrain.h"

enum {
    COURSES = 12,       /* in one tile of the painter's, if they fit */
    PERIOD_MAX = 126,   /* pixels */
    TEXTURE_SIDE = 200, /* about the most that is worth painting */
};

const char *const material_keys[] = {"timber", "stone",   "brick", "planks",
                                     "boards", "chimney", NULL};

static const Material *material_of(const BuildingKeys *keys, Walling walling)
{
    return &keys->materials.items[word_find(keys->materials.keys, material_keys[walling])];
}

Ink walling_ink(const BuildingKeys *keys, Walling walling)
{
    const Material *material = material_of(keys, walling);
    Ramp ramp = walling == keys->walls ? ramp_or(keys->wall_ramp, material->ramp) : material->ramp;
    return ink_of(ramp, material->shade - (ramp == RAMP_CLOTH)); /* which is very bright */
}

/* Whole stones are paler or darker in patches. Plaster is quiet, but for patches where the pattern
 * shows through it. `weather` runs from 0 to 1. */
static Ink weathered(Ink ink, Ink plain, bool is_plaster, bool is_joint, double weather)
{
    const double PALE = 0.68, DARK = 0.3, BARE = 0.32, FALLEN = 0.22;
    if (is_plaster) {
        return weather < FALLEN ? ink_shade(plain, -1 - !is_joint)
                                : ink_shade(plain, -(weather < BARE && !is_joint));
    }
    return ink_shade(ink, is_joint ? 0 : (weather > PALE && ink <= plain) - (weather < DARK));
}

/* The painter's tiles share a line with their neighbours, so it paints a pixel more each way. */
static void paint_tile(const Facade *facade, Walling walling, const TerrainStyle *style, int column,
                       int row, Arena *scratch)
{
    const double PATCH = 4;          /* courses */
    const double OWN_WEATHER = 0.35; /* the share that is a stone's own */
    const Canvas *texture = &facade->textures[walling].inks;
    int period = style->size - 1;
    int patches = max_int(
        1, round_int(texture->width / (PATCH * style->material.wall.cell[1] * style->unit)));
    Stream own = stream_branch(style->stream, row * texture->width + column);
    TerrainTile tile = terrain_tile(style, own, 1 + column + 3 * row, 0, scratch);
    Canvas inks = canvas_new(scratch, style->size, style->size, CANVAS_INDEXED, NULL);
    terrain_fill(&tile, &inks);
    Ink plain = material_ink(&style->material);
    double *weathers = ARENA_ARRAY(scratch, double, style->size * style->size); /* by anchor */
    bool is_masonry = tile.pattern.anchors && walling != WALLS_PLANKS && walling != WALLS_BOARDS;
    for (int at = 0; is_masonry && at < period * style->size; at++) {
        bool is_joint = tile.pattern.facets[at] >= FACET_JOINT; /* it goes with the stone above */
        int anchor = tile.pattern.anchors[is_joint ? max_int(0, at - style->size - 1) : at];
        if (weathers[anchor] == 0) {
            int x = (column * period + anchor % style->size) % texture->width;
            int y = row * period + anchor / style->size;
            double scale = (double)patches / texture->width;
            weathers[anchor] =
                lerp(noise_plane(style->stream, x * scale, y * scale, patches, patches),
                     random_unit(style->stream, x, y), OWN_WEATHER);
        }
        inks.pixels[at] =
            weathered(inks.pixels[at], plain, walling == WALLS_TIMBER, is_joint, weathers[anchor]);
    }
    inks.width = inks.height = period;
    canvas_copy(texture, &inks, column * period, row * period);
}

void walling_paint(Facade *facade, Walling walling, Arena *scratch)
{
    const BuildingKeys *keys = facade->keys;
    TerrainStyle style = {*material_of(keys, walling), .unit = facade_grain_unit(facade),
                          .frames = 1, .is_upright = true,
                          .stream = stream_branch(facade->stream, (int)walling)};
    Ink plain = walling_ink(keys, walling);
    style.material.ramp = ink_ramp(plain);
    style.material.shade = ink_step(plain);
    Pattern *pattern = &style.material.wall;
    *pattern = *material_wall(&style.material);
    int course = clamp_int(round_int(pattern->cell[1] * style.unit), 2, PERIOD_MAX / 2);
    int period = course * min_int(COURSES, PERIOD_MAX / course & ~1);
    int width = walling == WALLS_CHIMNEY ? 1 : keys->columns * keys->tile_size;
    int tiles = min_int(divide_up(width, period), divide_up(TEXTURE_SIDE, period));
    pattern->cell[1] = course / style.unit;
    style.size = period + 1;
    facade->textures[walling] = (WallTexture){
        canvas_new(facade->arena, tiles * period, tiles * period, CANVAS_INDEXED, NULL), plain};
    for (int i = 0; i < tiles * tiles; i++) {
        paint_tile(facade, walling, &style, i % tiles, i / tiles, scratch);
    }
    if (walling == WALLS_BOARDS) { /* so that their lit edges are at the left */
        facade->textures[walling].inks =
            canvas_turned(facade->arena, &facade->textures[walling].inks, 3);
    }
}

void walling_fill(const Facade *facade, Walling walling, Rect box, int along, int down, int light)
{
    const WallTexture *texture = &facade->textures[walling];
    int side = texture->inks.width;
    Rect seen = rect_overlap(box, facade->surface.box);
    int first = wrap_int(along + seen.x - box.x, side);
    Ink last = INK_CLEAR;
    Fragment fragment = NO_FRAGMENT; /* of that ink */
    for (int y = seen.y; y < seen.y + seen.height; y++) {
        const Ink *inks = canvas_row(&texture->inks, wrap_int(down + y - box.y + 1, side));
        Fragment *at = surface_at(&facade->surface, seen.x, y);
        for (int x = 0, column = first; x < seen.width;
             x++, column = column + 1 < side ? column + 1 : 0) {
            if (inks[column] != last) {
                last = inks[column];
                fragment = facade_fragment(facade, ink_shade(last, light),
                                           ink_step(last) - ink_step(texture->plain));
            }
            at[x] = fragment;
        }
    }
}
