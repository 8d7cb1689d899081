/* Mountains are a height field that hangs from branching ridges. It is lit from the left, throws
 * its own shadows, and is seen from a little above. */
#include "gen/landscape/feature.h"
#include "paint/despeckle.h"

enum {
    GENERATIONS = 3, /* of ridges: those from the summit, their spurs, and the ribs on those */
    STEPS_MAX = 24,
    STRETCH = 12,   /* cells of a row that share one bound on a flank's height */
    CLUSTER_MIN = 9 /* pixels */
};

static const double TILT = 0.3;     /* rows down the picture for each step toward the viewer */
static const double UPRIGHT = 0.78; /* of a mountain's rows are its height, and the rest its tilt */
static const double BEHIND = 0.12;  /* of the field lies behind the summits */

/* Slopes, as rise over run. */
static const double FLANK = 1.3;
static const double BODY = 1.1;
static const double SHOULDER = 0.66; /* the least from a summit to any point of its ridges */
static const double SUNBEAM = 0.45;

/* By generation. Lengths are in heights of the mountain. */
static const struct {
    double stride, reach;
    double fall[2]; /* the least and the most slope of a stride */
    double fork;    /* the chance of a branch at each */
    int steps;
} ridges[GENERATIONS] = {
    {0.11, 0.42, {-0.2, 1.5}, 0.6, STEPS_MAX},
    {0.1, 0.26, {0.45, 1.1}, 0.4, 8},
    {0.06, 0.09, {0.85, 1.4}, 0, 3},
};

/* In turns from the right toward the viewer. */
static const double SUMMIT_RIDGES[] = {0.01, 0.49, 0.23, 0.38};
static const double WANDER = 0.12, FORK_TURN = 0.14;

static const Vec3 SUN = {-0.88, 0.46, 0.1};
static const double LIT = 0.42, BRIGHT = 0.7; /* how squarely a face meets it */
static const double SKYLIT = 0.08;            /* how far a shaded face turns right to be darkest */
static const double SKYLIT_FRONT = 0.45;      /* and what it gains by facing the viewer */
static const double SNOW_RAGGED = 0.16;       /* of the tallest's height */
static const double SNOW_SLIDE = 0.8;         /* how much higher it lies on steeper rock */
static const double BROAD = 0.07; /* of the tallest: the reach over which a face's lie is judged */
static const double MASSING =
    0.62; /* the share of its light that follows that, and not its bumps */
/* How far snow runs down a hollow, and mist climbs one, in its depths. */
static const double SNOW_GULLY = 5, MIST_GULLY = 0.85;
static const double USUAL_LEVEL = 0.63; /* the upward part of a flank's normal */

/* What lies under a straight stretch of ridge. It steepens, and ends within `reach`. */
typedef struct {
    Vec3 from, to;
    double slope, reach;
} Flanks;

typedef struct {
    Arena *arena;
    Flanks *flanks;
    int flank_count;
    double *heights; /* row by row, from the back */
    int width, depth;
    int broad; /* BROAD, in cells */
    double aspect;
    double bottom; /* the depth of the plain at the back, which sinks out of sight */
} Relief;

static double *height_at(const Relief *relief, int x, int z)
{
    return &relief->heights[clamp_int(z, 0, relief->depth - 1) * relief->width +
                            wrap_int(x, relief->width)];
}

static void raise_flanks(const Relief *relief, Flanks flanks, int back, int front)
{
    Vec3 from = flanks.from;
    Vec3 to = flanks.to;
    Point along = {(to.x - from.x) / relief->aspect, to.z - from.z};
    double per_length = 1 / max_real(point_dot(along, along), 1e-6);
    double per_reach = 1 / (flanks.reach * flanks.reach);
    double per_aspect = 1 / relief->aspect;
    double top = max_real(from.y, to.y);
    double fall = top + relief->bottom;
    Point least = {min_real(from.x, to.x), min_real(from.z, to.z)};
    Point most = {max_real(from.x, to.x), max_real(from.z, to.z)};
    int right = ceil_int(most.x + flanks.reach * relief->aspect) + 1;
    front = min_int(front, ceil_int(most.y + flanks.reach) + 1);
    for (int z = max_int(back, floor_int(least.y - flanks.reach)); z < front; z++) {
        double deep = max_real(0, max_real(least.y - z, z - most.y));
        for (int x = floor_int(least.x - flanks.reach * relief->aspect); x < right;) {
            int end =
                min_int(right, x + min_int(STRETCH, relief->width - wrap_int(x, relief->width)));
            /* Most cells are buried, which the distance to the ridge's box is enough to show. */
            double wide = max_real(0, max_real(least.x - end, x - most.x)) * per_aspect;
            double nearest = wide * wide + deep * deep;
            double ceiling =
                top - fall * ease_in(ease_in(nearest * per_reach)) - flanks.slope * sqrt(nearest);
            for (double *cell = height_at(relief, x, z); x < end; x++, cell++) {
                if (*cell >= ceiling) {
                    continue;
                }
                Point off = {(x - from.x) * per_aspect, z - from.z};
                double t = clamp_real(point_dot(off, along) * per_length, 0, 1);
                off = point_sub(off, point_scale(along, t));
                double squared = point_dot(off, off);
                double rim = ease_in(ease_in(squared * per_reach));
                *cell = max_real(lerp(from.y, to.y, t) - fall * rim - flanks.slope * sqrt(squared),
                                 *cell);
            }
        }
    }
}

static void raise_rows(void *context, int back, int front, const Workspace *work)
{
    (void)work;
    const Relief *relief = context;
    for (int z = back; z * TILT < relief->bottom && z < front; z++) {
        for (int x = 0; x < relief->width; x++) {
            *height_at(relief, x, z) = z * TILT - relief->bottom;
        }
    }
    for (int i = 0; i < relief->flank_count; i++) {
        raise_flanks(relief, relief->flanks[i], back, front);
    }
}

static void add_flanks(Relief *relief, Flanks flanks)
{
    *ARENA_PUSH(relief->arena, relief->flanks, relief->flank_count) = flanks;
}

static void grow_ridge(Relief *relief, Vec3 at, double turns, double size, int generation,
                       Stream stream)
{
    for (int i = 0; i < ridges[generation].steps && at.y > -relief->bottom; i++) {
        double stride = size * ridges[generation].stride * random_real(stream, i, 0, 0.6, 1.4);
        Point way = heading_of(turns + WANDER * random_real(stream, i, 1, -1, 1));
        double share = random_unit(stream, i, 2);
        /* No shoulder rises above the summit, and none stands before the face. */
        share = !generation && (i < 2 || way.y > 0.6) ? lerp(0.3, 0.95, share) : share;
        double fall = lerp(ridges[generation].fall[0], ridges[generation].fall[1], share);
        if (!generation && at.y > size * (1 - SHOULDER * ridges[0].stride * i)) {
            fall = max_real(fall, SHOULDER + share / 2);
        }
        Vec3 next = vec3_add(at, vec3_scale((Vec3){way.x * relief->aspect, -fall, way.y}, stride));
        add_flanks(relief, (Flanks){at, next, FLANK, size * ridges[generation].reach});
        at = next;
        if (random_chance(stream, i, 3, ridges[generation].fork)) {
            double side = turns < FORK_TURN ? 1 : turns > 0.5 - FORK_TURN ? -1 : i & 1 ? 1 : -1;
            grow_ridge(relief, at, turns + side * FORK_TURN * random_real(stream, i, 4, 0.8, 1.3),
                       size, generation + 1, stream_branch(stream, i));
        }
    }
}

static void add_mountain(Relief *relief, Vec3 summit, Stream stream)
{
    add_flanks(relief, (Flanks){summit, summit, BODY, 2 * (summit.y + relief->bottom) / BODY});
    for (int i = 0; i < COUNT_OF(SUMMIT_RIDGES); i++) {
        grow_ridge(relief, summit, SUMMIT_RIDGES[i] + random_real(stream, i, 5, -0.03, 0.03),
                   summit.y, 0, stream_branch(stream, i));
    }
}

/* The height below which each cell of a row lies in shadow. The first lap finds what wraps. */
static void cast_shadows(const Relief *relief, int z, double *shadows)
{
    double shadow = 0;
    for (int lap = 0; lap < 2; lap++) {
        for (int x = 0; x < relief->width; x++) {
            shadows[x] = shadow - SUNBEAM / relief->aspect;
            shadow = max_real(shadows[x], *height_at(relief, x, z));
        }
    }
}

/* The rise toward the left and the back, over two cells, as it is between cells `reach` away. */
static Point slope_at(const Relief *relief, int x, int z, int reach)
{
    return point_scale(
        (Point){(*height_at(relief, x - reach, z) - *height_at(relief, x + reach, z)) *
                    relief->aspect,
                *height_at(relief, x, z - reach) - *height_at(relief, x, z + reach)},
        1.0 / reach);
}

/* How far a cell lies below the land to either side. */
static double hollow_at(const Relief *relief, int x, int z, int reach)
{
    return (*height_at(relief, x - reach, z) + *height_at(relief, x + reach, z)) / 2 -
           *height_at(relief, x, z);
}

static Ink shade_cell(const Easel *easel, const Relief *relief, int x, int z, bool shadowed,
                      double above_snow)
{
    Point slope =
        point_lerp(slope_at(relief, x, z, 1), slope_at(relief, x, z, relief->broad), MASSING);
    Vec3 normal = vec3_unit((Vec3){slope.x, 2, slope.y});
    double light = shadowed ? 0 : vec3_dot(normal, SUN);
    double away = normal.x - SKYLIT_FRONT * normal.z + (shadowed ? SKYLIT : 0);
    int step = light > BRIGHT ? 4 : light > LIT ? 3 : away > SKYLIT ? 1 : 2;
    if (easel->keys->snow > 0 &&
        above_snow + SNOW_SLIDE * min_real(0, normal.y - USUAL_LEVEL) > 0) {
        return ink_of(RAMP_SNOW, light > LIT ? step + 1 : 1 + (light > LIT / 2));
    }
    return easel_ink(easel, step);
}

void paint_peaks(const Easel *easel)
{
    const Feature *keys = easel->keys;
    const Canvas *canvas = easel->canvas;
    Arena *scratch = easel->work->scratch;
    double tallest = canvas->height * max_real(keys->rise[0], keys->rise[1]) * UPRIGHT;
    double foot = easel_level(easel);
    double plain = tallest * (1 / UPRIGHT - 1); /* rows from under the summits to the foot */
    int back = ceil_int(tallest * BEHIND);
    Relief relief = {.arena = scratch,
                     .width = canvas->width,
                     .depth = back + 2 + ceil_int((plain + keys->sink * canvas->height) / TILT),
                     .broad = ceil_int(tallest * BROAD),
                     .aspect = keys->aspect,
                     .bottom = plain + back * TILT};
    relief.heights = ARENA_ARRAY(scratch, double, relief.width *relief.depth);
    Spots spots = easel_spots(easel);
    for (const Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        double sunk = keys->sink * canvas->height * random_unit(spot->stream, 0, 6);
        double z = sunk + plain * (1 - spot->height * UPRIGHT / tallest);
        add_mountain(&relief, (Vec3){spot->foot.x, spot->height * UPRIGHT, back + z / TILT},
                     spot->stream);
    }
    parallel_rows(easel->work->pool, relief.width, relief.depth, raise_rows, &relief);
    double grain = max_real(4, tallest / 9);
    const double *bumps = easel_noise(easel, 0, (Point){grain, 0.7 * grain}, relief.depth, 1);
    for (int i = 0; i < relief.width * relief.depth; i++) {
        relief.heights[i] += (keys->rough * grain * (bumps[i] - 0.5));
    }
    int *tops = ARENA_ARRAY(scratch, int, relief.width);
    double *shadows = ARENA_ARRAY(scratch, double, relief.width);
    for (int x = 0; x < relief.width; x++) {
        tops[x] = clamp_int(round_int(foot + keys->sink * canvas->height), 0, canvas->height);
        canvas_fill(canvas, (Rect){x, tops[x], 1, canvas->height}, easel_ink(easel, 2));
    }
    for (int z = relief.depth - 1; z >= 0; z--) {
        cast_shadows(&relief, z, shadows);
        for (int x = 0; x < relief.width; x++) {
            double height = *height_at(&relief, x, z);
            int top = max_int(0, round_int(foot - plain + (z - back) * TILT - height));
            if (top < tops[x]) {
                double above_snow =
                    height / tallest - 1 + keys->snow +
                    SNOW_GULLY * hollow_at(&relief, x, z, (relief.broad + 1) / 2) / tallest +
                    SNOW_RAGGED * (0.5 - bumps[z * relief.width + x]);
                canvas_fill(canvas, (Rect){x, top, 1, tops[x] - top},
                            shade_cell(easel, &relief, x, z, shadows[x] > height, above_snow));
                double climb = MIST_GULLY * hollow_at(&relief, x, z, 2 * relief.broad);
                for (int y = top; y < tops[x] && !keys->hang; y++) {
                    easel->hollows[y * relief.width + x] =
                        (int8_t)clamp_real(climb, INT8_MIN, INT8_MAX);
                }
                tops[x] = top;
            }
        }
    }
    for (int x = 0; x < relief.width; x++) {
        easel->ground[x] = min_real(easel->ground[x], tops[x] + 1);
    }
    despeckle_clusters(canvas, CLUSTER_MIN, 0, scratch);
    despeckle(canvas, DESPECKLE_NICKS, WRAP_X, scratch);
}
