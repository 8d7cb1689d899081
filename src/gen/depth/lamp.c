#include "gen/depth/lamp.h"

#include "raster/dither.h"

enum {
    CHANNELS = 3,
    DAYLIGHT = 255,
    LIGHT_MAX = 2 * DAYLIGHT,
};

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
} Mapping;

static void map_chunk_row(void *context, int row, const Workspace *work)
{
    const Mapping *mapping = context;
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
    parallel_for(pool, map->height / CHUNK_SIDE, map_chunk_row, &(Mapping){lamps, map});
}

typedef struct {
    uint16_t channels[CHANNELS];
} Light;

static void add_light(Light *light, int red, int green, int blue)
{
    light->channels[0] = (uint16_t)min_int(light->channels[0] + red, LIGHT_MAX);
    light->channels[1] = (uint16_t)min_int(light->channels[1] + green, LIGHT_MAX);
    light->channels[2] = (uint16_t)min_int(light->channels[2] + blue, LIGHT_MAX);
}

static void light_row_from_map(const Canvas *map, const Voxel *row, int width, int y, Light *lights)
{
    for (int x = 0; x < width; x++) {
        const Color *cells = canvas_rgba_row(map, y - y % CHUNK_SIDE + row[x].depth / CHUNK_SIDE);
        Color cell = cells[x - x % CHUNK_SIDE + row[x].depth % CHUNK_SIDE];
        add_light(&lights[x], cell.r, cell.g, cell.b);
    }
}

/* Light falls off in flat bands, dithered only where two meet. */
static void light_row_from_lamp(const Lighting *lighting, const Lamp *lamp, const Voxel *row,
                                int width, int y, Light *lights)
{
    const double turned_away =
        0.62;                 /* of its nearness, what a face keeps with its back to a lamp */
    const double seam = 0.24; /* the dithered share of a band */
    double up = y + 0.5 - lamp->y;
    double limit = lamp->radius * lamp->radius;
    double half = sqrt(max_real(0, limit - up * up));
    int end = (int)clamp_real(lamp->x + half + 1, 0, width);
    for (int x = (int)clamp_real(lamp->x - half, 0, width); x < end; x++) {
        Voxel voxel = row[x];
        Vec3 way = {lamp->x - x - 0.5, up,
                    (voxel.depth - lamp->depth) * lighting->lamps.slice_size};
        double square = vec3_dot(way, way);
        if (!voxel.paint || square >= limit) {
            continue;
        }
        double distance = sqrt(square);
        double toward =
            voxel.tilt.x || voxel.tilt.y ? vec3_dot(way, tilt_normal(voxel.tilt)) : way.z;
        double facing = clamp_real(0.6 + toward / (distance + 1), 0, 1);
        double near = nearness(lamp, distance) * lerp(turned_away, 1, facing);
        int band = (int)(near * lighting->bands + 0.5 + seam * (dither_threshold(x, y) - 0.5));
        double share = (double)(band * band) / (lighting->bands * lighting->bands);
        add_light(&lights[x], (int)(lamp->color[0] * share), (int)(lamp->color[1] * share),
                  (int)(lamp->color[2] * share));
    }
}

/* The strength of the light moves a paint along its ramp, and only its hue tints it, so white
 * daylight gives the ramp's own colours. */
static Color lit_color(const Lighting *lighting, Voxel voxel, Light light)
{
    const double steps_to_dark = 3.4, steps_to_bright = 1.2;
    if (voxel.shade > SHADE_GLOWING / 2) {
        Color own = paint_color(lighting->paints, voxel.paint, 0);
        return (Color){own.r, own.g, own.b, 255};
    }
    int strongest = max_int(light.channels[0], max_int(light.channels[1], light.channels[2]));
    double excess = (double)strongest / DAYLIGHT - 1;
    double shade = voxel.shade + excess * (excess < 0 ? steps_to_dark : steps_to_bright);
    Color color = color_mix(paint_color(lighting->paints, voxel.paint, floor_int(shade)),
                            paint_color(lighting->paints, voxel.paint, floor_int(shade) + 1),
                            fraction(shade));
    int channels[CHANNELS] = {color.r, color.g, color.b};
    /* Dim light is held to its strongest channel, or its tint would light up the shadows. */
    int grey = (light.channels[0] + light.channels[1] + light.channels[2]) / 3;
    int mean = round_int(lerp(strongest, grey, 0.7 * smoothstep(0.3, 1, excess + 1)));
    for (int i = 0; mean && i < CHANNELS; i++) {
        channels[i] = min_int(255, channels[i] * light.channels[i] / mean);
    }
    color = (Color){(uint8_t)channels[0], (uint8_t)channels[1], (uint8_t)channels[2], 255};
    double kept = 1;
    for (int layer = 0; layer < voxel.depth / SLICE_COUNT; layer++) {
        kept *= 1 - lighting->haze;
    }
    color = color_mix(lighting->haze_color, color, kept);
    color.a = 255;
    return color;
}

typedef struct {
    const Lighting *lighting;
    const Relief *relief;
    const Canvas *canvas;
} Exposure;

/* Few pairs of a paint and a light occur, so each is worked out once. */
typedef struct {
    uint64_t key;
    Color color;
} Memo;

enum {
    MEMO_BITS = 11
};

static Color remembered_color(const Lighting *lighting, Memo *memos, Voxel voxel, Light light)
{
    uint64_t key = (uint64_t)voxel.paint << 48 | (uint64_t)(uint8_t)voxel.shade << 40 |
                   (uint64_t)(voxel.depth / SLICE_COUNT) << 30 | (uint64_t)light.channels[0] << 20 |
                   (uint64_t)light.channels[1] << 10 | light.channels[2];
    Memo *memo = &memos[key * 0x9e3779b97f4a7c15U >> (64 - MEMO_BITS)];
    if (memo->key != key) {
        *memo = (Memo){key, lit_color(lighting, voxel, light)};
    }
    return memo->color;
}

static void expose_rows(void *context, int top, int bottom, const Workspace *work)
{
    const Exposure *exposure = context;
    const Lighting *lighting = exposure->lighting;
    int width = exposure->relief->width;
    Light *lights = ARENA_ARRAY(work->scratch, Light, width);
    Memo *memos = ARENA_ARRAY(work->scratch, Memo, 1 << MEMO_BITS);
    Light ambient = {{lighting->ambient.r, lighting->ambient.g, lighting->ambient.b}};
    for (int y = top; y < bottom; y++) {
        const Voxel *row = relief_at(exposure->relief, 0, y);
        for (int x = 0; x < width; x++) {
            lights[x] = ambient;
        }
        if (lighting->map) {
            light_row_from_map(lighting->map, row, width, y, lights);
        }
        for (int i = 0; !lighting->map && i < lighting->lamps.count; i++) {
            light_row_from_lamp(lighting, &lighting->lamps.lamps[i], row, width, y, lights);
        }
        Color *pixels = canvas_rgba_row(exposure->canvas, y);
        for (int x = 0; x < width; x++) {
            pixels[x] = row[x].paint ? remembered_color(lighting, memos, row[x], lights[x])
                                     : lighting->background;
        }
    }
}

void lighting_draw(const Lighting *lighting, const Relief *relief, const Canvas *canvas, Pool *pool)
{
    parallel_rows(pool, relief->width, relief->height, expose_rows,
                  &(Exposure){lighting, relief, canvas});
}
