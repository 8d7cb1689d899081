#include "gen/depth/solid.h"

Solid solid_new(Arena *arena, int width, int height)
{
    return (Solid){width, height, ARENA_ARRAY(arena, Texel, width * height), 0};
}

static Paint paint_inside(const Picture *sprite, int x, int y)
{
    static const int steps[][2] = {{0, 0}, {0, 1}, {-1, 0}, {1, 0}, {0, -1}, {-1, 1}, {1, 1}};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        if (picture_is_inner(sprite, x + steps[i][0], y + steps[i][1])) {
            return picture_at(sprite, x + steps[i][0], y + steps[i][1]);
        }
    }
    return picture_at(sprite, x, y);
}

Solid solid_of_sprite(const Picture *sprite, int copies, bool peel, Arena *arena)
{
    Solid solid = solid_new(arena, sprite->width, sprite->height);
    for (int y = 0; y < solid.height; y++) {
        for (int x = 0; x < solid.width; x++) {
            Paint paint = picture_at(sprite, x, y);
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

/* Whether a slice has nothing directly in front of it. */
static bool is_face(const Texel *texel, int slice)
{
    return !(texel->slices << 1 >> slice & 1);
}

static inline Tilt tilt_at(const Texel *texel, const Around *around, int slice)
{
    return is_face(texel, slice) ? texel->tilt : edge_tilt(around, 1 << slice);
}

/* The light on the latest tilt, which most voxels share with the one before. */
typedef struct {
    bool lit;
    Tilt tilt;
    int steps;
} VoxelLight;

static inline void set_voxel(Fragment *voxel, const Texel *texel, Tilt tilt, int slice,
                             VoxelLight *light)
{
    int shade = (texel->brightened >> slice & 1) - (texel->dimmed >> slice & 1);
    if (light->lit && (tilt.x || tilt.y)) {
        if (tilt.x != light->tilt.x || tilt.y != light->tilt.y) {
            *light = (VoxelLight){true, tilt, light_steps(tilt_normal(tilt))};
        }
        shade += light->steps;
    }
    Paint behind = texel->coated >> slice & 1 ? texel->coat : texel->body;
    voxel->ink = is_face(texel, slice) ? texel->face : behind;
    voxel->tilt = tilt;
    voxel->shade = (int8_t)shade;
    voxel->depth = (int16_t)slice;
}

Fragment solid_voxel(const Solid *solid, int x, int y, int slice, bool lit)
{
    const Texel *texel = solid_at(solid, x, y);
    Fragment voxel = {0};
    if (texel->slices >> slice & 1) {
        Around around = is_face(texel, slice) ? (Around){0} : slices_around(solid, x, y);
        set_voxel(&voxel, texel, tilt_at(texel, &around, slice), slice, &(VoxelLight){.lit = lit});
    }
    return voxel;
}

/* The slices of each texel, and those that are on in all of the 3 by 3 around it that exist. */
static void find_cores(const Solid *solid, uint8_t *slices, uint8_t *cores, Arena *arena)
{
    int width = solid->width;
    int height = solid->height;
    const Texel *texels = solid->texels;
    for (int i = 0; i < width * height; i++) {
        slices[i] = texels[i].slices;
    }
    uint8_t *column = ARENA_ARRAY(arena, uint8_t, width + 2) + 1;
    column[-1] = column[width] = UINT8_MAX;
    for (int y = 0; y < height; y++) {
        const uint8_t *row = slices + y * width;
        const uint8_t *above = y > 0 ? row - width : row;
        const uint8_t *below = y + 1 < height ? row + width : row;
        for (int x = 0; x < width; x++) {
            column[x] = above[x] & row[x] & below[x];
        }
        for (int x = 0; x < width; x++) {
            cores[y * width + x] = column[x - 1] & column[x] & column[x + 1];
        }
    }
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

/* Turns the slices of each texel into those that show. At the border, none hides the next. */
static void keep_shown(const Solid *solid, uint8_t *slices, const uint8_t *cores, bool flush)
{
    int width = solid->width;
    for (int y = 0; y < solid->height; y++, slices += width, cores += width) {
        int inner = y > 0 && y + 1 < solid->height ? UINT8_MAX : 0;
        for (int x = 0; x < width; x++) {
            int core = cores[x] & (x > 0 && x + 1 < width ? inner : 0);
            slices[x] = (uint8_t)shown_slices(slices[x], core, flush);
        }
    }
}

static void count_slices(const uint8_t *slices, int count, int *counts)
{
    int fronts = 0;
    for (int i = 0; i < count; i++) {
        fronts += slices[i] & 1;
        for (int rest = slices[i] & ~1; rest; rest &= rest - 1) {
            counts[__builtin_ctz((unsigned)rest)]++;
        }
    }
    counts[0] = fronts;
}

/* The steps by which a slice is marked while the one before it is not. */
static int lone_mark(const Texel *texel, int slice)
{
    int brightened = texel->brightened & ~(texel->brightened << 1);
    int dimmed = texel->dimmed & ~(texel->dimmed << 1);
    return (brightened >> slice & 1) - (dimmed >> slice & 1);
}

Shell solid_shell(const Solid *solid, bool flush, bool lit, Arena *arena)
{
    Shell shell = {.width = solid->width, .height = solid->height};
    int count = solid->width * solid->height;
    uint8_t *shown = ARENA_ARRAY(arena, uint8_t, 2 * count);
    uint8_t *cores = shown + count;
    find_cores(solid, shown, cores, arena);
    keep_shown(solid, shown, cores, flush);
    int ends[SLICE_MAX] = {0};
    count_slices(shown, count, ends);
    for (int slice = 0; slice < SLICE_MAX; slice++) {
        shell.starts[slice + 1] = shell.starts[slice] + ends[slice];
        ends[slice] = shell.starts[slice];
    }
    shell.voxels = ARENA_ARRAY(arena, ShellVoxel, shell.starts[SLICE_MAX]);
    ShellVoxel *front = shell.voxels;
    VoxelLight light = {.lit = lit};
    for (int y = 0, i = 0; y < shell.height; y++) {
        for (int x = 0; x < shell.width; x++, i++) {
            const Texel *texel = &solid->texels[i];
            if (shown[i] & 1) {
                set_voxel(&front->voxel, texel, texel->tilt, 0, &light);
                front->x = (int16_t)x;
                front++->y = (int16_t)y;
            }
            if (shown[i] <= 1) {
                continue;
            }
            int always = shown_slices(texel->slices, cores[i], flush);
            Around around = slices_around(solid, x, y);
            for (int rest = shown[i] & ~1; rest; rest &= rest - 1) {
                int slice = __builtin_ctz((unsigned)rest);
                ShellVoxel *next = &shell.voxels[ends[slice]++];
                set_voxel(&next->voxel, texel, tilt_at(texel, &around, slice), slice, &light);
                next->x = (int16_t)x;
                next->y = (int16_t)y;
                next->way_shade = (int8_t)(next->voxel.shade - lone_mark(texel, slice));
                next->continues = !is_face(texel, slice);
                next->borders = always >> slice & 1 ? 0 : (uint8_t)borders_at(solid, x, y);
            }
        }
    }
    return shell;
}
