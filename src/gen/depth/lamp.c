#include "gen/depth/lamp.h"

#include "raster/dither.h"

/* From 1 at the lamp to 0 at its radius. */
static double nearness(const Lamp *lamp, double distance)
{
    return max_real(0, 1 - distance / lamp->radius);
}

static Color map_cell(const Lamps *lamps, double x, double y, int depth)
{
    double sum[CHANNELS] = {0};
    for (const Lamp *lamp = lamps->lamps; lamp < lamps->lamps + lamps->count; lamp++) {
        Vec3 way = {lamp->x - x, lamp->y - y, (lamp->depth - depth) * lamps->slice_size};
        if (vec3_dot(way, way) < lamp->radius * lamp->radius) {
            double near = nearness(lamp, vec3_length(way));
            for (int i = 0; i < CHANNELS; i++) {
                sum[i] += lamp->color[i] * near * near;
            }
        }
    }
    return (Color){(uint8_t)min_int(round_int(sum[0]), 255),
                   (uint8_t)min_int(round_int(sum[1]), 255),
                   (uint8_t)min_int(round_int(sum[2]), 255), 255};
}

typedef struct {
    const Lamps *lamps;
    const Canvas *map;
} LightMapJob;

static void map_chunk_row(void *context, int row, const Workspace *work)
{
    const LightMapJob *mapping = context;
    const Lamps *all = mapping->lamps;
    Lamp *reaching = ARENA_ARRAY(work->scratch, Lamp, all->count);
    for (int left = 0; left < mapping->map->width; left += CHUNK_SIDE) {
        double x = left + CHUNK_SIDE / 2.0;
        double y = (row + 0.5) * CHUNK_SIDE;
        Lamps near = {reaching, 0, all->slice_size};
        for (const Lamp *lamp = all->lamps; lamp < all->lamps + all->count; lamp++) {
            if (length_of(lamp->x - x, lamp->y - y) < lamp->radius) {
                reaching[near.count++] = *lamp;
            }
        }
        for (int depth = 0; depth < CHUNK_SIDE * CHUNK_SIDE; depth++) {
            canvas_rgba_row(mapping->map,
                            row * CHUNK_SIDE + depth / CHUNK_SIDE)[left + depth % CHUNK_SIDE] =
                map_cell(&near, x, y, depth);
        }
    }
}

void lamps_draw_map(const Lamps *lamps, const Canvas *map, Pool *pool)
{
    parallel_for(pool, map->height / CHUNK_SIDE, map_chunk_row, &(LightMapJob){lamps, map});
}

static void add_light(Glow *glow, int red, int green, int blue)
{
    glow->channels[0] = (uint16_t)min_int(glow->channels[0] + red, GLOW_MAX);
    glow->channels[1] = (uint16_t)min_int(glow->channels[1] + green, GLOW_MAX);
    glow->channels[2] = (uint16_t)min_int(glow->channels[2] + blue, GLOW_MAX);
}

static void light_row_from_map(const Canvas *map, const Surface *surface, int y, Glow *glows)
{
    const Fragment *row = surface_at(surface, 0, y);
    for (int x = 0; x < surface->box.width; x++) {
        if (!row[x].ink) {
            continue;
        }
        const Color *cells = canvas_rgba_row(map, y - y % CHUNK_SIDE + row[x].depth / CHUNK_SIDE);
        Color cell = cells[x - x % CHUNK_SIDE + row[x].depth % CHUNK_SIDE];
        add_light(&glows[x], cell.r, cell.g, cell.b);
    }
}

/* Each layer from the lamp's own to the pixel's is a flat cut-out, looked at where the ray crosses
 * it. The ray starts well before the lamp, or a pillar would black out all behind its own torch. */
static bool is_shadowed(const Lamp *lamp, const Surface *surface, int x, int y, int depth)
{
    const double setback = 1.5 * SLICE_COUNT;
    for (int layer = lamp->depth / SLICE_COUNT; layer < depth / SLICE_COUNT; layer++) {
        double share = (depth - (layer + 0.5) * SLICE_COUNT) / (depth - lamp->depth + setback);
        int column = floor_int(lerp(x + 0.5, lamp->x, share));
        int row = floor_int(lerp(y + 0.5, lamp->y, share));
        if (rect_holds(surface->box, column, row)) {
            const Fragment *caster = surface_at(surface, column, row);
            if (caster->ink && caster->depth / SLICE_COUNT == layer && caster->tilt.y < TILT_FULL &&
                !fragment_glows(*caster)) {
                return true;
            }
        }
    }
    return false;
}

/* Light falls off in flat bands, dithered only where two meet. */
static void light_row_from_lamp(const Lamplight *light, const Lamp *lamp, const Surface *surface,
                                int y, Glow *glows)
{
    /* The shares of its nearness that a face keeps with its back to the lamp, and in a shadow. */
    const double turned_away = 0.7, shadowed = 0.55;
    const double grazing = 0.6; /* how far a face that the light only grazes counts as facing it */
    const double seam = 0.2;    /* the dithered share of a band */
    const Fragment *row = surface_at(surface, 0, y);
    double up = y + 0.5 - lamp->y;
    double reach = lamp->radius * (1 - (1 - seam) / 2 / light->bands); /* of the faintest band */
    double half = half_chord(reach, up);
    double band_share = 1.0 / (light->bands * light->bands);
    int shadows_from = light->shadows ? (lamp->depth / SLICE_COUNT + 1) * SLICE_COUNT : DEPTH_FAR;
    int last_band = 0;
    int color[CHANNELS] = {0}; /* of that band */
    int end = (int)clamp_real(lamp->x + half + 1, 0, surface->box.width);
    for (int x = (int)clamp_real(lamp->x - half, 0, surface->box.width); x < end; x++) {
        Fragment voxel = row[x];
        Vec3 way = {lamp->x - x - 0.5, up, (voxel.depth - lamp->depth) * light->lamps.slice_size};
        double square = vec3_dot(way, way);
        if (!voxel.ink || square >= reach * reach) {
            continue;
        }
        double distance = sqrt(square);
        double toward =
            voxel.tilt.x || voxel.tilt.y ? vec3_dot(way, tilt_normal(voxel.tilt)) : way.z;
        double facing = clamp_real(grazing + toward / (distance + 1), 0, 1);
        double near = nearness(lamp, distance) * lerp(turned_away, 1, facing);
        double nudge = 0.5 + seam * (dither_threshold(x, y) - 0.5);
        int band = (int)(near * light->bands + nudge);
        if (band > 0 && voxel.depth >= shadows_from &&
            is_shadowed(lamp, surface, x, y, voxel.depth)) {
            band = (int)(near * shadowed * light->bands + nudge);
        }
        for (int i = 0; band != last_band && i < CHANNELS; i++) {
            color[i] = (int)(lamp->color[i] * (band * band * band_share));
        }
        last_band = band;
        add_light(&glows[x], color[0], color[1], color[2]);
    }
}

void lamplight_row(const Lamplight *light, const Surface *surface, int y, Glow *glows)
{
    if (light->map) {
        light_row_from_map(light->map, surface, y, glows);
        return;
    }
    for (int i = 0; i < light->lamps.count; i++) {
        const Lamp *lamp = &light->lamps.lamps[i];
        if (fabs(y + 0.5 - lamp->y) < lamp->radius) {
            light_row_from_lamp(light, lamp, surface, y, glows);
        }
    }
}
