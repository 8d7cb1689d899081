/* A column of pixels sees one upright cut through the volume. Each cut is walked from front to
 * back, and every face on the way fills the pixels that are still empty, so no angle has holes. */
#include "gen/depth/volume.h"
#include "paint/parts/part.h"

static const double NEVER = 1e30;

/* The picture is stretched upward until either upright or flat slices show every row. At a pitch
 * of 45 degrees both do, which is the classic sprite stack. */
double turntable_stretch(View view)
{
    return 1 / max_real(view.pitch_cos, view.pitch_sin);
}

Rect turntable_frame(Swept swept, double pitch)
{
    View view = view_new(0, pitch);
    Vec3 top = {0, swept.top, -swept.radius};
    Vec3 bottom = {0, swept.bottom, swept.radius};
    int half = ceil_int(swept.radius);
    int first = floor_int(view_project(view, top).y * turntable_stretch(view));
    int last = ceil_int(view_project(view, bottom).y * turntable_stretch(view));
    return (Rect){-half, first, 2 * half, max_int(1, last - first)};
}

Point turntable_point(const Volume *volume, TurnView turn, Vec3 place)
{
    Vec3 offset = vec3_times(vec3_sub(place, vec3_of(volume->origin)), vec3_of(volume->sizes));
    View view = view_new(turn.yaw, turn.pitch);
    Projected seen = view_project(view, offset);
    return (Point){seen.x, seen.y * turntable_stretch(view)};
}

SurfaceOutput turntable_depths(Swept swept, double pitch, SurfaceOutput output)
{
    View view = view_new(0, pitch);
    double nearest = view_project(view, (Vec3){0, swept.top, swept.radius}).depth;
    double furthest = view_project(view, (Vec3){0, swept.bottom, -swept.radius}).depth;
    output.greys_per_depth = UINT8_MAX / (furthest - nearest);
    output.grey_at_zero = -nearest * output.greys_per_depth;
    return output;
}

double turntable_cost(const Volume *volume, double pitch)
{
    const double step_cost = 6;
    const double *sizes = volume->sizes;
    Rect frame = turntable_frame(volume->swept, pitch);
    double cells = volume->counts[AXIS_X] + volume->counts[AXIS_Z];
    return step_cost * (frame.width * (cells + frame.height) +
                        volume->skin_count * (sizes[AXIS_X] + sizes[AXIS_Y] + sizes[AXIS_Z]));
}

/* What all the cuts of one picture share. */
typedef struct {
    const Volume *volume;
    const Surface *surface;
    TurnView turn;
    View level, tipped; /* the camera with only its yaw, and with only its pitch */
    double stretch;
    SurfaceOutput depths;       /* from pixels to greys */
    int bits[AXIS_COUNT];       /* the face on each axis that is toward the viewer */
    Fragment faces[AXIS_COUNT]; /* and its tilt and shade */
} Turntable;

/* The light stays with the world, not with the camera, so a top is a top at any pitch. */
static Fragment face_toward(const Turntable *table, Vec3 normal)
{
    const double glint = 0.57; /* a face turned a little toward the light */
    Vec3 turned = view_turn(table->level, normal);
    int steps =
        light_steps(turned) + (table->turn.glints && normal.y == 0 && light_facing(turned) > glint);
    steps -= table->volume->plain_axis == AXIS_Y ? light_steps((Vec3){0, 1, 0}) : 0;
    return (Fragment){.tilt = tilt_of(view_turn(table->tipped, turned)),
                      .shade = (int8_t)(table->turn.lit ? steps : 0)};
}

/* Where a point of a cut is seen, with its depth as a grey. It lies `away` pixels behind the
 * origin. Whole rows are just off the middles of pixels, where the edges of voxels would lie. */
static inline Projected see(const Turntable *table, double away, int level)
{
    Projected seen =
        view_project(table->tipped, (Vec3){0, level * table->volume->sizes[AXIS_Y], -away});
    return (Projected){0, table->turn.y - (0.5 + 0x1p-12) + seen.y * table->stretch,
                       table->depths.grey_at_zero + seen.depth * table->depths.greys_per_depth};
}

static inline void draw_face(const Turntable *table, int x, const SkinVoxel *cell, int axis,
                             Projected top, Projected bottom)
{
    for (int y = max_int(0, ceil_int(top.y)); y < bottom.y && y < table->surface->box.height; y++) {
        Fragment *voxel = surface_at(table->surface, x, y);
        if (!voxel->ink) {
            *voxel = table->faces[axis];
            voxel->ink = cell->paint;
            voxel->depth = (int16_t)lerp(top.depth, bottom.depth, (y - top.y) / (bottom.y - top.y));
        }
    }
}

/* The cut enters this column of voxels at `near`, across `axis`, and leaves it at `far`. */
static void draw_column(const Turntable *table, int x, int column, int axis, double near,
                        double far)
{
    const Volume *volume = table->volume;
    const SkinVoxel *end = volume->skin + volume->starts[column + 1];
    for (const SkinVoxel *cell = volume->skin + volume->starts[column]; cell < end; cell++) {
        if (cell->open & table->bits[AXIS_Y]) {
            draw_face(table, x, cell, AXIS_Y, see(table, far, cell->y + 1),
                      see(table, near, cell->y + 1));
        }
        if (cell->open & table->bits[axis]) {
            draw_face(table, x, cell, axis, see(table, near, cell->y + 1),
                      see(table, near, cell->y));
        }
    }
}

/* A cut's way along one axis, as in Amanatides and Woo's walk through a grid. */
typedef struct {
    int at, step;
    double next, pace; /* how far away the next voxel starts, and the distance across one */
} GridWalk;

/* `from` is in pixels, `start` pixels before the origin, and `forward` is a share of the way. */
static GridWalk walk_from(const Volume *volume, int axis, double from, double forward, double start)
{
    double place = volume->origin[axis] + from / volume->sizes[axis];
    GridWalk walk = {floor_int(place), forward > 0 ? 1 : -1, NEVER, NEVER};
    if (fabs(forward) > 1e-9) {
        walk.pace = volume->sizes[axis] / fabs(forward);
        walk.next = (forward > 0 ? walk.at + 1 - place : place - walk.at) * walk.pace - start;
    }
    return walk;
}

static void draw_cuts(void *context, int left, int right, const Workspace *work)
{
    (void)work;
    const Turntable *table = context;
    const Volume *volume = table->volume;
    Vec3 forward = view_unturn(table->level, (Vec3){0, 0, -1});
    for (int x = left; x < right; x++) {
        double aside = x + 0.5 + 0x1p-10 - table->turn.x;
        double start = half_chord(volume->swept.radius, aside) + 1;
        Vec3 from = view_unturn(table->level, (Vec3){aside, 0, start});
        GridWalk across = walk_from(volume, AXIS_X, from.x, forward.x, start);
        GridWalk deep = walk_from(volume, AXIS_Z, from.z, forward.z, start);
        while (min_real(across.next, deep.next) < start) {
            int axis = across.next < deep.next ? AXIS_X : AXIS_Z;
            GridWalk *walk = axis == AXIS_X ? &across : &deep;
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

void turntable_draw(const Volume *volume, TurnView turn, const Surface *surface, Pool *pool)
{
    View tipped = view_new(0, turn.pitch);
    Turntable table = {volume,
                       surface,
                       turn,
                       view_new(turn.yaw, 0),
                       tipped,
                       turntable_stretch(tipped),
                       .depths = turntable_depths(volume->swept, turn.pitch, (SurfaceOutput){0})};
    Vec3 forward = view_unturn(table.level, (Vec3){0, 0, -1});
    Vec3 normals[AXIS_COUNT] = {
        {forward.x > 0 ? -1 : 1, 0, 0}, {0, 1, 0}, {0, 0, forward.z > 0 ? -1 : 1}};
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        table.bits[axis] = face_bit(axis, (int)vec3_dot(normals[axis], (Vec3){1, 1, 1}));
        table.faces[axis] = face_toward(&table, normals[axis]);
    }
    /* Bands of columns, not of rows. */
    parallel_rows(pool, surface->box.height, surface->box.width, draw_cuts, &table);
}
