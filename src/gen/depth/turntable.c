/* A column of pixels sees one upright cut through the volume. Each cut is walked from front to
 * back, and every face on the way fills the pixels that are still empty, so no angle has holes. */
#include "gen/depth/turntable.h"

static const double NEVER = 1e30;
static const double CONTOUR_GAP = 5; /* pixels of depth between two parts that a line sets apart */

/* The picture is stretched upward until either upright or flat slices show every row. At a pitch
 * of 45 degrees both do, which is the classic sprite stack. */
static double stretch_of(View view)
{
    return 1 / max_real(view.pitch_cos, view.pitch_sin);
}

static double height_at(const Volume *volume, int y)
{
    return (y - volume->origin[AXIS_Y]) * volume->sizes[AXIS_Y];
}

Rect turntable_frame(const Volume *volume, double pitch)
{
    View view = view_new(0, pitch);
    Vec3 top = {0, height_at(volume, volume->top), -volume->radius};
    Vec3 bottom = {0, height_at(volume, volume->bottom), volume->radius};
    int half = ceil_int(volume->radius);
    int first = floor_int(view_project(view, top).y * stretch_of(view));
    int last = ceil_int(view_project(view, bottom).y * stretch_of(view));
    return (Rect){-half, first, 2 * half, max_int(1, last - first)};
}

Point turntable_point(const Volume *volume, Sight sight, Vec3 place)
{
    const double *origin = volume->origin;
    const double *sizes = volume->sizes;
    View view = view_new(sight.yaw, sight.pitch);
    Vec3 offset = vec3_sub(place, (Vec3){origin[AXIS_X], origin[AXIS_Y], origin[AXIS_Z]});
    Projected seen =
        view_project(view, vec3_times(offset, (Vec3){sizes[AXIS_X], sizes[AXIS_Y], sizes[AXIS_Z]}));
    return (Point){seen.x, seen.y * stretch_of(view)};
}

double turntable_cost(const Volume *volume, double pitch)
{
    const double step_cost = 6;
    const double *sizes = volume->sizes;
    Rect frame = turntable_frame(volume, pitch);
    double cells = volume->counts[AXIS_X] + volume->counts[AXIS_Z];
    return step_cost * (frame.width * (cells + frame.height) +
                        volume->speck_count * (sizes[AXIS_X] + sizes[AXIS_Y] + sizes[AXIS_Z]));
}

/* What all the cuts of one picture share. */
typedef struct {
    const Volume *volume;
    const Surface *surface;
    Sight sight;
    View view, level;           /* the camera, and the same with no pitch */
    double up_rows, away_rows;  /* that a pixel of height, or of distance, rises on the screen */
    double nearest, levels;     /* the least depth, and grey levels in a pixel of it */
    int bits[AXIS_COUNT];       /* the face on each axis that is toward the viewer */
    Fragment faces[AXIS_COUNT]; /* and its tilt and shade */
} Table;

/* The light stays with the world, not with the camera, so a top is a top at any pitch. */
static Fragment face_toward(const Table *table, Vec3 normal)
{
    const double glint = 0.57; /* a face turned a little toward the light */
    Vec3 turned = view_turn(table->level, normal);
    int steps = light_steps(turned) +
                (table->sight.glints && normal.y == 0 && light_facing(turned) > glint);
    steps -= table->volume->plain_axis == AXIS_Y ? light_steps((Vec3){0, 1, 0}) : 0;
    return (Fragment){.tilt = tilt_of(view_turn(table->view, normal)),
                      .shade = (int8_t)(table->sight.lit ? steps : 0)};
}

static Fragment face_of(const Table *table, const Speck *speck, int axis)
{
    if (!(speck->stairs & table->bits[axis])) {
        Fragment face = table->faces[axis];
        face.shade = (int8_t)(face.shade - (table->sight.lit && speck->shaded & table->bits[axis]));
        return face;
    }
    Vec3 normal = {speck->normal[AXIS_X], speck->normal[AXIS_Y], speck->normal[AXIS_Z]};
    return face_toward(table, vec3_scale(normal, 1.0 / TILT_FULL));
}

/* A point of a cut, in pixels from the origin. */
typedef struct {
    double away, up;
} Spot;

/* Whole numbers are just off the middles of pixels, where the edges of voxels would lie. */
static double row_of(const Table *table, Spot spot)
{
    return table->sight.y - (0.5 + 0x1p-12) - spot.up * table->up_rows -
           spot.away * table->away_rows;
}

static double depth_of(const Table *table, Spot spot)
{
    return spot.away * table->view.pitch_cos - spot.up * table->view.pitch_sin;
}

static inline void draw_face(const Table *table, int x, const Speck *speck, int axis, Spot high,
                             Spot low)
{
    double top = row_of(table, high);
    double bottom = row_of(table, low);
    for (int y = max_int(0, ceil_int(top)); y < bottom && y < table->surface->box.height; y++) {
        Fragment *voxel = surface_at(table->surface, x, y);
        if (!voxel->ink) {
            double depth =
                lerp(depth_of(table, high), depth_of(table, low), (y - top) / (bottom - top));
            *voxel = face_of(table, speck, axis);
            voxel->ink = speck->paint;
            voxel->depth =
                (int16_t)clamp_int((int)((depth - table->nearest) * table->levels), 0, 255);
        }
    }
}

/* The cut enters this column of voxels at `near`, across `axis`, and leaves it at `far`. */
static void draw_column(const Table *table, int x, int column, int axis, double near, double far)
{
    const Volume *volume = table->volume;
    const Speck *end = volume->specks + volume->starts[column + 1];
    for (const Speck *speck = volume->specks + volume->starts[column]; speck < end; speck++) {
        Spot edge = {near, height_at(volume, speck->y + 1)};
        if (speck->open & table->bits[AXIS_Y]) {
            draw_face(table, x, speck, AXIS_Y, (Spot){far, edge.up}, edge);
        }
        if (speck->open & table->bits[axis]) {
            draw_face(table, x, speck, axis, edge, (Spot){near, height_at(volume, speck->y)});
        }
    }
}

/* A cut's way along one axis, as in Amanatides and Woo's walk through a grid. */
typedef struct {
    int at, step;
    double next, pace; /* how far away the next voxel starts, and the distance across one */
} Walk;

/* `from` is in pixels, `start` pixels before the origin, and `forward` is a share of the way. */
static Walk walk_from(const Volume *volume, int axis, double from, double forward, double start)
{
    double place = volume->origin[axis] + from / volume->sizes[axis];
    Walk walk = {floor_int(place), forward > 0 ? 1 : -1, NEVER, NEVER};
    if (fabs(forward) > 1e-9) {
        walk.pace = volume->sizes[axis] / fabs(forward);
        walk.next = (forward > 0 ? walk.at + 1 - place : place - walk.at) * walk.pace - start;
    }
    return walk;
}

static void draw_cuts(void *context, int left, int right, const Workspace *work)
{
    (void)work;
    const Table *table = context;
    const Volume *volume = table->volume;
    Vec3 forward = view_unturn(table->level, (Vec3){0, 0, -1});
    for (int x = left; x < right; x++) {
        double aside = x + 0.5 + 0x1p-10 - table->sight.x;
        double start = half_chord(volume->radius, aside) + 1;
        Vec3 from = view_unturn(table->level, (Vec3){aside, 0, start});
        Walk across = walk_from(volume, AXIS_X, from.x, forward.x, start);
        Walk deep = walk_from(volume, AXIS_Z, from.z, forward.z, start);
        while (min_real(across.next, deep.next) < start) {
            int axis = across.next < deep.next ? AXIS_X : AXIS_Z;
            Walk *walk = axis == AXIS_X ? &across : &deep;
            double near = walk->next;
            walk->at += walk->step;
            walk->next += walk->pace;
            if ((unsigned)across.at < (unsigned)volume->counts[AXIS_X] &&
                (unsigned)deep.at < (unsigned)volume->counts[AXIS_Z]) {
                draw_column(table, x, deep.at * volume->counts[AXIS_X] + across.at, axis, near,
                            min_real(across.next, deep.next));
            }
        }
    }
}

static Ink ink_seen(Fragment voxel)
{
    return ink_shade((Ink)voxel.ink, voxel.shade);
}

/* A pixel unlike all eight around it is a leftover of turning, if it is of the same ramp as those
 * at both sides of it. */
static void drop_stray(Fragment *at, int stride)
{
    Ink own = ink_seen(*at);
    Ink beside = ink_seen(at[-1]);
    if (own == beside || !beside || beside != ink_seen(at[1]) ||
        ink_ramp(own) != ink_ramp(beside)) {
        return;
    }
    for (int x = -1; x <= 1; x++) {
        if (ink_seen(at[x - stride]) == own || ink_seen(at[x + stride]) == own) {
            return;
        }
    }
    at->ink = at[-1].ink;
    at->shade = at[-1].shade;
}

static bool is_before(Fragment near, Fragment far, int gap)
{
    return near.ink && far.depth - near.depth >= gap;
}

/* Drops stray pixels, and darkens what lies next to something `gap` levels nearer. The surface must
 * be of inks. */
static void retouch(const Surface *surface, int gap)
{
    int stride = surface->stride;
    for (int y = 1; y < surface->box.height - 1; y++) {
        for (Fragment *at = surface_at(surface, 1, y), *end = at + surface->box.width - 2; at < end;
             at++) {
            if (!at->ink) {
                continue;
            }
            if (is_before(at[-1], *at, gap) || is_before(at[1], *at, gap) ||
                is_before(at[-stride], *at, gap) || is_before(at[stride], *at, gap)) {
                at->shade = (int8_t)(min_int(at->shade, 0) - 1 - (at->shade >= 0));
            } else if (at->ink != at[-1].ink || at->shade != at[-1].shade) {
                drop_stray(at, stride);
            }
        }
    }
}

void turntable_draw(const Volume *volume, Sight sight, const Surface *surface, Pool *pool)
{
    View view = view_new(sight.yaw, sight.pitch);
    Table table = {.volume = volume,
                   .surface = surface,
                   .sight = sight,
                   .view = view,
                   .level = view_new(sight.yaw, 0),
                   .up_rows = view.pitch_cos * stretch_of(view),
                   .away_rows = view.pitch_sin * stretch_of(view)};
    Vec3 forward = view_unturn(table.level, (Vec3){0, 0, -1});
    Vec3 normals[AXIS_COUNT] = {
        {forward.x > 0 ? -1 : 1, 0, 0}, {0, 1, 0}, {0, 0, forward.z > 0 ? -1 : 1}};
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        table.bits[axis] = face_bit(axis, (int)vec3_dot(normals[axis], (Vec3){1, 1, 1}));
        table.faces[axis] = face_toward(&table, normals[axis]);
    }
    table.nearest = depth_of(&table, (Spot){-volume->radius, height_at(volume, volume->top)});
    double furthest = depth_of(&table, (Spot){volume->radius, height_at(volume, volume->bottom)});
    table.levels = 255 / (furthest - table.nearest);
    /* Bands of columns, not of rows. */
    parallel_rows(pool, surface->box.height, surface->box.width, draw_cuts, &table);
    if (volume->is_smooth && sight.lit) {
        retouch(surface, clamp_int(round_int(CONTOUR_GAP * table.levels), 1, UINT8_MAX));
    }
}
