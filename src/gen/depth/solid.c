#include "gen/depth/solid.h"

Solid solid_new(Rect box, Arena *arena)
{
    Rect whole = rect_grown(box, SOLID_MARGIN);
    Texel *texels = ARENA_ARRAY(arena, Texel, rect_area(whole));
    return (Solid){box, whole.width, texels - whole.y * whole.width - whole.x, false};
}

Solid solid_of_sprite(const Picture *sprite, int copies, Arena *arena)
{
    Solid solid = solid_new((Rect){0, 0, sprite->width, sprite->height}, arena);
    for (int y = 0; y < sprite->height; y++) {
        for (int x = 0; x < sprite->width; x++) {
            Paint paint = picture_at(sprite, x, y);
            *solid_at(&solid, x, y) = texel_of(paint, paint ? slices_between(0, copies) : 0);
        }
    }
    return solid;
}

void solid_run_on(const Solid *solid, int sides)
{
    Rect box = solid->box;
    for (int y = box.y; y < box.y + box.height; y++) {
        Texel *row = solid_at(solid, box.x, y);
        row[-1].slices = sides & MASK_W ? row[0].slices : 0;
        row[box.width].slices = sides & MASK_E ? row[box.width - 1].slices : 0;
    }
    for (int x = box.x - 1; x <= box.x + box.width; x++) {
        Texel *top = solid_at(solid, x, box.y);
        Texel *bottom = solid_at(solid, x, box.y + box.height - 1);
        top[-solid->stride].slices = sides & MASK_N ? top->slices : 0;
        bottom[solid->stride].slices = sides & MASK_S ? bottom->slices : 0;
    }
}

static bool is_inner(const Texel *at, int stride)
{
    return at[-1].slices && at[1].slices && at[-stride].slices && at[stride].slices;
}

static Paint commonest_around(const Solid *solid, const Texel *own, bool peel)
{
    int reach = SOLID_MARGIN - peel;
    Paint paints[(2 * SOLID_MARGIN + 1) * (2 * SOLID_MARGIN + 1)] = {own->face};
    int counts[COUNT_OF(paints)] = {0};
    int best = 0;
    for (int y = -reach; y <= reach; y++) {
        for (int x = -reach; x <= reach; x++) {
            const Texel *at = own + y * solid->stride + x;
            if (at->slices && (!peel || is_inner(at, solid->stride))) {
                int i = 0;
                while (paints[i] && paints[i] != at->face) {
                    i++;
                }
                paints[i] = at->face;
                best = ++counts[i] > counts[best] ? i : best;
            }
        }
    }
    return paints[best];
}

void solid_calm_rim(const Solid *solid, bool peel)
{
    for (int i = 0; i < rect_area(solid->box); i++) {
        Texel *at = solid_at(solid, i % solid->box.width, i / solid->box.width);
        if (at->slices && !is_inner(at, solid->stride)) {
            at->body = commonest_around(solid, at, peel);
        }
    }
}

/* Which way the edge of a slice faces. A stair of pixels is a slope, but a square corner belongs
 * to the top or the underside, so that tops laid side by side have no line between them. */
static Tilt edge_tilt(const Texel *at, int stride, int bit)
{
    enum {
        SLANT = 84
    };
    bool east = at[1].slices & bit, west = at[-1].slices & bit;
    bool ne = at[1 - stride].slices & bit, nw = at[-1 - stride].slices & bit;
    bool se = at[stride + 1].slices & bit, sw = at[stride - 1].slices & bit;
    if (!(at[-stride].slices & bit)) {
        bool falls = (!east && se) || nw;
        bool rises = (!west && sw) || ne;
        return falls == rises ? (Tilt){0, TILT_FULL} : (Tilt){falls ? SLANT : -SLANT, SLANT};
    }
    if (!east || !west) {
        return (Tilt){east ? -TILT_FULL : TILT_FULL, 0};
    }
    if (!(at[stride].slices & bit)) {
        return (Tilt){0, -TILT_FULL};
    }
    if (!ne || !nw) {
        return (Tilt){ne ? -SLANT : SLANT, SLANT};
    }
    return se && sw ? (Tilt){0, 0} : (Tilt){se ? -SLANT : SLANT, -SLANT};
}

/* The steps by which a slice is lighter. */
static int mark_on(int brightened, int dimmed, int slice)
{
    return (brightened >> slice & 1) - (dimmed >> slice & 1);
}

static inline void set_voxel(Fragment *voxel, const Texel *at, int stride, int slice, bool lit)
{
    bool is_face = !(at->slices << 1 >> slice & 1);
    Tilt tilt = is_face ? at->tilt : edge_tilt(at, stride, 1 << slice);
    int light = lit && (tilt.x || tilt.y) ? light_steps(tilt_normal(tilt)) : 0;
    voxel->ink = is_face || at->coated >> slice & 1 ? at->face : at->body;
    voxel->tilt = tilt;
    voxel->shade = (int8_t)(light + mark_on(at->brightened, at->dimmed, slice));
    voxel->owner = is_face ? at->heart : 0;
}

Fragment solid_voxel(const Solid *solid, int x, int y, int slice, bool lit)
{
    Fragment voxel = {0};
    if (solid_at(solid, x, y)->slices >> slice & 1) {
        set_voxel(&voxel, solid_at(solid, x, y), solid->stride, slice, lit);
    }
    return voxel;
}

/* The slices of each texel that show. A slice lies at most a pixel from the one before it, which
 * hides it where all of the 3 by 3 around are on. `counts` has one number for each
 * slice but the first. */
static const uint8_t *find_shown(const Solid *solid, bool flush, int *counts, Arena *arena)
{
    Rect box = solid->box;
    int stride = solid->stride;
    uint8_t *shown = ARENA_ARRAY(arena, uint8_t, rect_area(box));
    for (int y = 0; y < box.height; y++) {
        const Texel *at = solid_at(solid, box.x, box.y + y);
        int left = at[-1 - stride].slices & at[-1].slices & at[stride - 1].slices;
        int middle = at[-stride].slices & at->slices & at[stride].slices;
        for (int x = 0; x < box.width; x++, at++) {
            int right = at[1 - stride].slices & at[1].slices & at[stride + 1].slices;
            bool is_bare =
                solid->is_bared && !rect_holds(rect_grown(box, -1), box.x + x, box.y + y);
            int hiding = (is_bare ? 0 : left & middle & right) | (flush & at->slices);
            shown[y * box.width + x] = (uint8_t)(at->slices & ~(hiding << 1));
            for (unsigned rest = shown[y * box.width + x] & ~1U; rest; rest &= rest - 1) {
                counts[__builtin_ctz(rest)]++;
            }
            left = middle;
            middle = right;
        }
    }
    return shown;
}

Shell solid_shell(const Solid *solid, bool flush, bool lit, Arena *arena)
{
    Rect box = solid->box;
    Shell shell = {.width = box.width, .height = box.height};
    int ends[SLICE_MAX] = {0};
    const uint8_t *shown = find_shown(solid, flush, ends, arena);
    for (int i = 0; i < rect_area(box); i++) {
        ends[0] += shown[i] & 1;
    }
    for (int slice = 0; slice < SLICE_MAX; slice++) {
        shell.starts[slice + 1] = shell.starts[slice] + ends[slice];
        ends[slice] = shell.starts[slice];
    }
    ShellVoxel *front = shell.voxels = ARENA_ARRAY(arena, ShellVoxel, shell.starts[SLICE_MAX]);
    for (int y = box.y, stride = solid->stride; y < box.y + box.height; y++) {
        const Texel *at = solid_at(solid, box.x, y);
        for (int x = box.x; x < box.x + box.width; x++, at++, shown++) {
            if (*shown & 1) {
                set_voxel(&front->voxel, at, stride, 0, lit);
                front->x = (int16_t)x;
                front++->y = (int16_t)y;
            }
            for (unsigned rest = *shown & ~1U; rest; rest &= rest - 1) {
                int slice = __builtin_ctz(rest);
                ShellVoxel *next = &shell.voxels[ends[slice]++];
                int lone = mark_on(at->brightened & ~(at->brightened << 1),
                                   at->dimmed & ~(at->dimmed << 1), slice);
                *next = (ShellVoxel){.x = (int16_t)x, (int16_t)y, at->slices << 1 >> slice & 1};
                set_voxel(&next->voxel, at, stride, slice, lit);
                next->way_shade = (int8_t)(next->voxel.shade - lone);
            }
        }
    }
    return shell;
}
