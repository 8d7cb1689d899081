/* Coloured point lights in a picture with depth. The strength of the light moves a paint along its
 * ramp, and only its hue tints it, so white daylight gives the ramp's own colours. */
#include "gen/depth/diorama.h"

enum {
    DAYLIGHT = 255,
    GLOW_MAX = 2 * DAYLIGHT,
    HAZE_STEP = 3, /* of the sky */
    MEMO_BITS = 11
};

/* The light of all lamps on one pixel. */
typedef struct {
    uint16_t r, g, b;
} Glow;

/* In pixels, from a place on the screen at a depth in slices. */
static Vec3 way_to_lamp(const DioramaFrame *now, const Lamp *lamp, Point from, int depth)
{
    double slice = now->model->scenery.kit->tile_width * (1.0 / SLICE_COUNT);
    return (Vec3){lamp->at.x - from.x, from.y - lamp->at.y, (depth - lamp->depth) * slice};
}

static Color *map_cell(const Canvas *map, int x, int y, int depth)
{
    return canvas_rgba_row(map, y - y % CHUNK_SIDE + depth / CHUNK_SIDE) + x - x % CHUNK_SIDE +
           depth % CHUNK_SIDE;
}

static uint8_t channel_of(double value)
{
    return (uint8_t)clamp_int(round_int(value), 0, UINT8_MAX);
}

static void map_chunk_row(void *context, int row, const Workspace *work)
{
    (void)work;
    const DioramaFrame *now = context;
    for (int left = 0; left < now->map.width; left += CHUNK_SIDE) {
        Point middle = {left + CHUNK_SIDE / 2.0, (row + 0.5) * CHUNK_SIDE};
        Vec3 sums[CHUNK_SIDE * CHUNK_SIDE] = {{0}};
        for (int i = 0; i < now->model->diorama->lights.count; i++) {
            const Lamp *lamp = &now->lamps[i];
            bool reaches = point_distance(lamp->at, middle) < lamp->radius;
            for (int depth = 0; reaches && depth < COUNT_OF(sums); depth++) {
                double distance = vec3_length(way_to_lamp(now, lamp, middle, depth));
                double near = max_real(0, 1 - distance / lamp->radius);
                sums[depth] = vec3_add(sums[depth], vec3_scale(lamp->color, near * near));
            }
        }
        for (int depth = 0; depth < COUNT_OF(sums); depth++) {
            Vec3 sum = sums[depth];
            *map_cell(&now->map, left, row * CHUNK_SIDE, depth) =
                (Color){channel_of(sum.x), channel_of(sum.y), channel_of(sum.z), 255};
        }
    }
}

void lighting_draw_map(DioramaFrame *now, Pool *pool)
{
    parallel_for(pool, now->map.height / CHUNK_SIDE, map_chunk_row, now);
}

/* Each layer from the lamp's own to the pixel's is a flat cut-out, looked at where the ray crosses
 * it. The ray starts well before the lamp, or a pillar would black out all behind its own torch. */
static bool is_shadowed(const Lamp *lamp, const Surface *surface, int x, int y, int depth)
{
    const double setback = 1.5 * SLICE_COUNT;
    for (int layer = lamp->depth / SLICE_COUNT; layer < depth / SLICE_COUNT; layer++) {
        double share = (depth - (layer + 0.5) * SLICE_COUNT) / (depth - lamp->depth + setback);
        int column = floor_int(lerp(x + 0.5, lamp->at.x, share));
        int row = floor_int(lerp(y + 0.5, lamp->at.y, share));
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

/* Light falls off in flat bands. A stone is lit as its heart is, so on masonry they break at the
 * joints. */
static void add_lamp(const DioramaFrame *now, const Lamp *lamp, int y, Glow *glows)
{
    /* The shares of its nearness that a face keeps with its back to the lamp, and in a shadow. */
    const double turned_away = 0.7, shadowed = 0.55;
    const double grazing = 0.6; /* how far a face that the light only grazes counts as facing it */
    const Diorama *diorama = now->model->diorama;
    const Fragment *row = surface_at(&now->surface, 0, y);
    int bands = diorama->bands;
    int shadows_from = diorama->shadows ? (lamp->depth / SLICE_COUNT + 1) * SLICE_COUNT : DEPTH_FAR;
    double fading = 1 / lamp->radius;
    int last = 0;
    Glow light = {0};                                /* of that band */
    double reach = lamp->radius * (1 - 0.5 / bands); /* of the faintest band */
    double half = half_chord(lamp->radius, y + 0.5 - lamp->at.y);
    int end = half > 0 ? (int)clamp_real(lamp->at.x + half + 1, 0, now->surface.box.width) : 0;
    for (int x = (int)clamp_real(lamp->at.x - half, 0, now->surface.box.width); x < end; x++) {
        Fragment voxel = row[x];
        if (!voxel.ink) {
            continue;
        }
        Point heart = point_add((Point){x + 0.5, y + 0.5}, heart_way(voxel.owner));
        Vec3 way = way_to_lamp(now, lamp, heart, voxel.depth);
        if (vec3_dot(way, way) >= reach * reach) {
            continue;
        }
        double distance = vec3_length(way);
        double toward =
            voxel.tilt.x || voxel.tilt.y ? vec3_dot(way, tilt_normal(voxel.tilt)) : way.z;
        double facing = clamp_real(grazing + toward / (distance + 1), 0, 1);
        double near = (1 - distance * fading) * lerp(turned_away, 1, facing) * bands;
        bool is_dim =
            voxel.depth >= shadows_from && is_shadowed(lamp, &now->surface, x, y, voxel.depth);
        int band = (int)(near * (is_dim ? shadowed : 1) + 0.5);
        if (band != last) {
            Vec3 whole = vec3_scale(lamp->color, band * band * (1.0 / (bands * bands)));
            light = (Glow){(uint16_t)whole.x, (uint16_t)whole.y, (uint16_t)whole.z};
            last = band;
        }
        glows[x] = (Glow){(uint16_t)min_int(glows[x].r + light.r, GLOW_MAX),
                          (uint16_t)min_int(glows[x].g + light.g, GLOW_MAX),
                          (uint16_t)min_int(glows[x].b + light.b, GLOW_MAX)};
    }
}

static double strongest(Vec3 light)
{
    return max_real(light.x, max_real(light.y, light.z));
}

/* The light with its strongest channel at 1. Darkness is white. */
static Vec3 hue_of(Vec3 light)
{
    return strongest(light) > 0 ? vec3_scale(light, 1 / strongest(light)) : (Vec3){1, 1, 1};
}

/* Orange added to blue is grey, so a lamp's hue takes the place of the ambient one instead. It is
 * deepest where it is dim, as a painter goes from plum through rust and amber to yellow. */
static Vec3 tint_of(Vec3 ambient, Vec3 lamps)
{
    /* The strength at which a lamp's hue counts as much as the ambient one. */
    const double balance_at_night = 0.09, balance_by_day = 1;
    const double dim_purity = 0.25, bright_purity = 1.1; /* 1 is the lamp's hue, and 0 its square */
    const double dim_gain = 1.15, bright_gain = 1.42;    /* these give back what the tint takes */
    double level = strongest(lamps);
    if (level <= 0) {
        return hue_of(ambient);
    }
    double bright = smoothstep(0, 1, level);
    Vec3 hue = hue_of(lamps);
    hue = vec3_lerp(vec3_times(hue, hue), hue, lerp(dim_purity, bright_purity, bright));
    double day = strongest(ambient) * strongest(ambient);
    double balance = lerp(balance_at_night, balance_by_day, day * day);
    return vec3_lerp(hue_of(ambient), vec3_scale(hue, lerp(dim_gain, bright_gain, bright)),
                     level / (level + balance));
}

static Color haze_color(const DioramaModel *model)
{
    Color sky = model->plan->scheme->inks[ink_of(RAMP_SKY, HAZE_STEP)];
    Color ambient = model->diorama->ambient;
    return model->diorama->background.a
               ? model->diorama->background
               : (Color){channel_times(sky.r, ambient.r), channel_times(sky.g, ambient.g),
                         channel_times(sky.b, ambient.b), 255};
}

static Color lit_color(const DioramaModel *model, Fragment voxel, Glow glow)
{
    /* From daylight to none, and to twice as much. */
    const double steps_to_dark = 3.4, steps_to_bright = 1.4;
    const double flattening = 0.7, middle_step = 2.5;
    if (fragment_glows(voxel)) {
        Color own = paint_color(model->paints, voxel.ink, 0);
        return (Color){own.r, own.g, own.b, 255};
    }
    Color sky = model->diorama->ambient;
    Vec3 ambient = {(double)sky.r / DAYLIGHT, (double)sky.g / DAYLIGHT, (double)sky.b / DAYLIGHT};
    Vec3 lamps = vec3_scale((Vec3){glow.r, glow.g, glow.b}, 1.0 / DAYLIGHT);
    double excess = min_real(1, strongest(ambient) + strongest(lamps) - 1);
    double shade = voxel.shade + excess * (excess < 0 ? steps_to_dark : steps_to_bright);
    if (voxel.ink < INK_COUNT && excess < 0) { /* a kit's joints and marks sink into the dark */
        shade -= excess * flattening * (middle_step - ink_step((Ink)voxel.ink));
    }
    Color color =
        color_mix(paint_color(model->paints, voxel.ink, floor_int(shade)),
                  paint_color(model->paints, voxel.ink, floor_int(shade) + 1), fraction(shade));
    Vec3 tinted = vec3_times((Vec3){color.r, color.g, color.b}, tint_of(ambient, lamps));
    color = (Color){channel_of(tinted.x), channel_of(tinted.y), channel_of(tinted.z), 255};
    double kept = 1;
    for (int layer = 0; layer < voxel.depth / SLICE_COUNT; layer++) {
        kept *= 1 - model->diorama->haze;
    }
    color = color_mix(haze_color(model), color, kept);
    color.a = 255;
    return color;
}

/* Few pairs of a paint and a light occur, so each is worked out once. */
typedef struct {
    uint64_t key;
    Color color;
} Memo;

static void light_rows(void *context, int top, int bottom, const Workspace *work)
{
    const DioramaFrame *now = context;
    int width = now->surface.box.width;
    Glow *glows = ARENA_ARRAY(work->scratch, Glow, width);
    Memo *memos = ARENA_ARRAY(work->scratch, Memo, 1 << MEMO_BITS);
    for (int y = top; y < bottom; y++) {
        memset(glows, 0, (size_t)width * sizeof *glows);
        for (int i = 0; !now->map.width && i < now->model->diorama->lights.count; i++) {
            add_lamp(now, &now->lamps[i], y, glows);
        }
        const Fragment *at = surface_at(&now->surface, 0, y);
        Color *pixels = canvas_rgba_row(&now->canvas, y);
        for (int x = 0; x < width; x++, at++) {
            if (!at->ink) {
                continue;
            }
            Glow glow = glows[x];
            if (now->map.width) {
                Color cell = *map_cell(&now->map, x, y, at->depth);
                glow = (Glow){cell.r, cell.g, cell.b};
            }
            uint64_t key = (uint64_t)at->ink << 48 | (uint64_t)(uint8_t)at->shade << 40 |
                           (uint64_t)(at->depth / SLICE_COUNT) << 30 | (uint64_t)glow.r << 20 |
                           (uint64_t)glow.g << 10 | glow.b;
            Memo *memo = &memos[key * 0x9e3779b97f4a7c15U >> (64 - MEMO_BITS)];
            if (memo->key != key) {
                *memo = (Memo){key, lit_color(now->model, *at, glow)};
            }
            pixels[x] = memo->color;
        }
    }
}

void lighting_draw(DioramaFrame *now, Pool *pool)
{
    parallel_rows(pool, now->surface.box.width, now->surface.box.height, light_rows, now);
}
