#include "gen/depth/solid.h"

Tilt tilt_of(Vec3 normal)
{
    return (Tilt){(int8_t)round_int(normal.x * TILT_FULL), (int8_t)round_int(normal.y * TILT_FULL)};
}

Vec3 tilt_normal(Tilt tilt)
{
    double x = tilt.x * (1.0 / TILT_FULL);
    double y = tilt.y * (1.0 / TILT_FULL);
    return (Vec3){x, y, sqrt(max_real(0, 1 - x * x - y * y))};
}

Solid solid_new(Arena *arena, int width, int height)
{
    return (Solid){width, height, ARENA_ARRAY(arena, Texel, width * height), 0};
}

static Paint paint_at(const Picture *sprite, int x, int y)
{
    bool inside = (unsigned)x < (unsigned)sprite->width && (unsigned)y < (unsigned)sprite->height;
    return inside ? sprite->paints[y * sprite->width + x] : 0;
}

static bool is_inner(const Picture *sprite, int x, int y)
{
    return paint_at(sprite, x, y) && paint_at(sprite, x - 1, y) && paint_at(sprite, x + 1, y) &&
           paint_at(sprite, x, y - 1) && paint_at(sprite, x, y + 1);
}

static Paint paint_inside(const Picture *sprite, int x, int y)
{
    static const int steps[][2] = {{0, 0}, {0, 1}, {-1, 0}, {1, 0}, {0, -1}, {-1, 1}, {1, 1}};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        if (is_inner(sprite, x + steps[i][0], y + steps[i][1])) {
            return paint_at(sprite, x + steps[i][0], y + steps[i][1]);
        }
    }
    return paint_at(sprite, x, y);
}

Solid solid_of_sprite(const Picture *sprite, int copies, bool peel, Arena *arena)
{
    Solid solid = solid_new(arena, sprite->width, sprite->height);
    for (int y = 0; y < solid.height; y++) {
        for (int x = 0; x < solid.width; x++) {
            Paint paint = paint_at(sprite, x, y);
            if (paint) {
                *solid_at(&solid, x, y) = (Texel){.face = paint,
                                                  .body = peel ? paint_inside(sprite, x, y) : paint,
                                                  .slices = slices_between(0, copies)};
            }
        }
    }
    return solid;
}

/* The slices of a texel's eight neighbours. */
typedef struct {
    int n, ne, e, se, s, sw, w, nw;
} Around;

static Around slices_around(const Solid *solid, int x, int y)
{
    int up = y - (y > 0 || !(solid->joins & MASK_N));
    int right = x + (x + 1 < solid->width || !(solid->joins & MASK_E));
    int down = y + (y + 1 < solid->height || !(solid->joins & MASK_S));
    int left = x - (x > 0 || !(solid->joins & MASK_W));
    return (Around){solid_slices(solid, x, up),    solid_slices(solid, right, up),
                    solid_slices(solid, right, y), solid_slices(solid, right, down),
                    solid_slices(solid, x, down),  solid_slices(solid, left, down),
                    solid_slices(solid, left, y),  solid_slices(solid, left, up)};
}

/* Which way the edge of a slice faces. A stair of pixels is a slope, but a square corner belongs
 * to the top or the underside, so that tops laid side by side have no line between them. */
static Tilt edge_tilt(const Around *on, int bit)
{
    enum {
        SLANT = 84
    };
    if (!(on->n & bit)) {
        bool falls = ((~on->e & on->se) | on->nw) & bit;
        bool rises = ((~on->w & on->sw) | on->ne) & bit;
        return falls == rises ? (Tilt){0, TILT_FULL} : (Tilt){falls ? SLANT : -SLANT, SLANT};
    }
    if (!(on->e & on->w & bit)) {
        return (Tilt){on->e & bit ? -TILT_FULL : TILT_FULL, 0};
    }
    if (!(on->s & bit)) {
        return (Tilt){0, -TILT_FULL};
    }
    if (!(on->ne & on->nw & bit)) {
        return (Tilt){on->ne & bit ? -SLANT : SLANT, SLANT};
    }
    return on->se & on->sw & bit ? (Tilt){0, 0} : (Tilt){on->se & bit ? -SLANT : SLANT, -SLANT};
}

static inline Voxel voxel_of(const Texel *texel, const Around *around, int slice, bool lit)
{
    int bit = 1 << slice;
    bool is_face = !(texel->slices << 1 & bit);
    Tilt tilt = is_face ? texel->tilt : edge_tilt(around, bit);
    int shade = (texel->brightened >> slice & 1) - (texel->dimmed >> slice & 1);
    if (lit && (tilt.x || tilt.y)) {
        shade += light_steps(tilt_normal(tilt));
    }
    Paint behind = texel->coated & bit ? texel->coat : texel->body;
    return (Voxel){is_face ? texel->face : behind, tilt, (int8_t)shade, (uint8_t)slice};
}

Voxel solid_voxel(const Solid *solid, int x, int y, int slice, bool lit)
{
    const Texel *texel = solid_at(solid, x, y);
    Around around = slices_around(solid, x, y);
    return texel->slices >> slice & 1 ? voxel_of(texel, &around, slice, lit) : (Voxel){0};
}

/* For each texel, the slices that are on in all of the 3 by 3 texels around it that exist. */
static uint8_t *find_cores(const Solid *solid, Arena *arena)
{
    int width = solid->width;
    uint8_t *cores = ARENA_ARRAY(arena, uint8_t, width * (solid->height + 1));
    uint8_t *column = cores + width * solid->height;
    for (int y = 0; y < solid->height; y++) {
        const Texel *above = solid_at(solid, 0, max_int(y - 1, 0));
        const Texel *row = solid_at(solid, 0, y);
        const Texel *below = solid_at(solid, 0, min_int(y + 1, solid->height - 1));
        for (int x = 0; x < width; x++) {
            column[x] = above[x].slices & row[x].slices & below[x].slices;
        }
        for (int x = 0; x < width; x++) {
            cores[y * width + x] =
                column[max_int(x - 1, 0)] & column[x] & column[min_int(x + 1, width - 1)];
        }
    }
    return cores;
}

static int borders_at(const Solid *solid, int x, int y)
{
    return (y == 0) * MASK_N | (x == solid->width - 1) * MASK_E |
           (y == solid->height - 1) * MASK_S | (x == 0) * MASK_W;
}

/* A slice lies at most a pixel from the one before it, so that one's core hides it. */
static int shown_slices(int slices, int core, bool flush)
{
    return slices & ~((core | (flush ? slices & 1 : 0)) << 1);
}

Shell solid_shell(const Solid *solid, bool flush, bool lit, Arena *arena)
{
    Shell shell = {.width = solid->width, .height = solid->height};
    const uint8_t *cores = find_cores(solid, arena);
    int ends[SLICE_MAX] = {0};
    for (int y = 0, i = 0; y < solid->height; y++) {
        for (int x = 0; x < solid->width; x++, i++) {
            int core = borders_at(solid, x, y) ? 0 : cores[i];
            for (int rest = shown_slices(solid->texels[i].slices, core, flush); rest;
                 rest &= rest - 1) {
                ends[__builtin_ctz((unsigned)rest)]++;
            }
        }
    }
    for (int slice = 0; slice < SLICE_MAX; slice++) {
        shell.starts[slice + 1] = shell.starts[slice] + ends[slice];
        ends[slice] = shell.starts[slice];
    }
    ShellVoxel *voxels = ARENA_ARRAY(arena, ShellVoxel, shell.starts[SLICE_MAX]);
    for (int y = 0, i = 0; y < solid->height; y++) {
        for (int x = 0; x < solid->width; x++, i++) {
            const Texel *texel = &solid->texels[i];
            int borders = borders_at(solid, x, y);
            int always = shown_slices(texel->slices, cores[i], flush);
            int rest = borders ? shown_slices(texel->slices, 0, flush) : always;
            Around around = rest & texel->slices << 1 ? slices_around(solid, x, y) : (Around){0};
            for (; rest; rest &= rest - 1) {
                int slice = __builtin_ctz((unsigned)rest);
                voxels[ends[slice]++] = (ShellVoxel){
                    voxel_of(texel, &around, slice, lit), (int16_t)x, (int16_t)y,
                    texel->slices << 1 >> slice & 1, always >> slice & 1 ? 0 : (uint8_t)borders};
            }
        }
    }
    shell.voxels = voxels;
    return shell;
}
