#include "paint/rock.h"

#include "paint/light.h"
#include "paint/noise.h"
#include "paint/shape.h"

enum {
    SIDES = 6,
    RINGS = 4, /* of corners, from the top down */
    TOP_STEP = 4,
    LEDGE_AREA = 380, /* pixels of a block for each ledge on it */
    CRACKED_HEIGHT = 13,
};

static const double PITCH = 0.075;                      /* of the view, in turns */
static const double FACET_EDGES[] = {0.44, 0.66, 0.88}; /* the light that lifts a facet a step */
static const double TILT = 0.2;                         /* the steepest slope of the top */
static const double LEAN = 0.16;

/* The range of each ring's radius and height, for a block that is 2 wide and 1 high. */
static const struct {
    double radius[2], height[2];
} rings[RINGS] = {
    {{0.58, 0.84}, {1, 1}},
    {{0.86, 1}, {0.55, 0.85}},
    {{0.98, 1.08}, {0.14, 0.3}},
    {{0.86, 0.96}, {0, 0}},
};

/* Sets a block's corners, and where they are seen in a picture that it fills. */
static void cut_block(Stream stream, int width, int height, Vec3 corners[][SIDES],
                      Point seen[][SIDES])
{
    double tall = clamp_real(1.7 * height / width, 0.7, 2.2);
    double start = random_unit(stream, 0, -1);
    double tilt = random_real(stream, 1, -1, -TILT, TILT);
    double lean = random_real(stream, 2, -1, -LEAN, LEAN);
    View view = view_new(0, PITCH);
    Point low = {DBL_MAX, DBL_MAX};
    Point high = {-DBL_MAX, -DBL_MAX};
    for (int side = 0; side < SIDES; side++) {
        Point way = heading_of((side + start + random_real(stream, side, -2, -0.25, 0.25)) / SIDES);
        for (int ring = 0; ring < RINGS; ring++) {
            const double *radii = rings[ring].radius;
            const double *heights = rings[ring].height;
            Point at = point_scale(way, random_real(stream, side, 2 * ring, radii[0], radii[1]));
            double up = random_real(stream, side, 2 * ring + 1, heights[0], heights[1]);
            corners[ring][side] = (Vec3){at.x + lean * up, up * (tall + tilt * at.x), at.y};
            /* The foot is flatter than the top, so that it stands on level ground. */
            Vec3 turned =
                view_turn(view, vec3_times(corners[ring][side], (Vec3){1, 1, lerp(0.3, 1, up)}));
            seen[ring][side] = (Point){turned.x, -turned.y};
            low = point_min(low, seen[ring][side]);
            high = point_max(high, seen[ring][side]);
        }
    }
    /* Half a pixel more at the top and the foot blunts the corners there. */
    Point scale = {(width + 0.6) / (high.x - low.x), (height + 1.2) / (high.y - low.y)};
    for (int i = 0; i < RINGS * SIDES; i++) {
        Point *at = &seen[i / SIDES][i % SIDES];
        *at = point_sub(point_times(point_sub(*at, low), scale), (Point){0.3, 0.4});
    }
}

/* The picture holds steps, not inks. */
static void fill_facets(const Canvas *steps, Stream stream)
{
    Vec3 corners[RINGS][SIDES];
    Point seen[RINGS][SIDES];
    cut_block(stream, steps->width, steps->height, corners, seen);
    for (int ring = RINGS - 2; ring >= 0; ring--) {
        for (int side = 0; side < SIDES; side++) {
            int next = (side + 1) % SIDES;
            const Point quad[] = {seen[ring][side], seen[ring][next], seen[ring + 1][next],
                                  seen[ring + 1][side]};
            Point a = point_sub(quad[2], quad[0]);
            Point b = point_sub(quad[3], quad[1]);
            if (a.x * b.y > a.y * b.x) {
                continue; /* it faces away */
            }
            double lit = light_facing(
                vec3_unit(vec3_cross(vec3_sub(corners[ring + 1][next], corners[ring][side]),
                                     vec3_sub(corners[ring + 1][side], corners[ring][next]))));
            int step = 1 + (lit > FACET_EDGES[0]) + (lit > FACET_EDGES[1]) + (lit > FACET_EDGES[2]);
            polygon_draw(BRUSH_OF(steps, (Ink)step), quad, COUNT_OF(quad));
        }
    }
    polygon_draw(BRUSH_OF(steps, TOP_STEP), seen[0], SIDES);
}

/* The edges of lit facets catch the light, where they are not worn. */
static void light_ridges(const Canvas *steps, Stream stream)
{
    const double wear_length = 4, worn = 0.62;
    for (int y = 0; y + 1 < steps->height; y++) {
        Ink *row = canvas_row(steps, y);
        const Ink *below = canvas_row(steps, y + 1);
        for (int x = 0; x < steps->width; x++) {
            if (row[x] == TOP_STEP && below[x] && below[x] < TOP_STEP &&
                noise_line(stream, x / wear_length, -3, 0) < worn + 0.3 - 0.6 * x / steps->width) {
                row[x]++;
            }
        }
    }
}

/* Down from the shoulder in two slants, with a lit lip on the side that faces the light. */
static void crack(const Canvas *steps, Stream stream)
{
    int x = round_int(steps->width * random_real(stream, 0, 0, 0.25, 0.7));
    int top = round_int(steps->height * random_real(stream, 1, 0, 0.3, 0.5));
    int length = round_int(steps->height * random_real(stream, 2, 0, 0.25, 0.4));
    int way = random_chance(stream, 3, 0, 0.5) ? 1 : -1;
    for (int i = 0; i < length && canvas_is_set(steps, x, top + i); i++) {
        Ink *at = canvas_at(steps, x, top + i);
        *at = (Ink)max_int(1, *at - 1 - (i > length / 3));
        x += i % 2 ? (i < length / 2 ? way : -way) : 0;
    }
}

/* A lesser block that stands out of the face: its top and its side show, and its foot merges. */
static void add_ledge(const Canvas *steps, Stream stream, Point place, Arena *scratch)
{
    int side = min_int(steps->width, steps->height);
    int width = 4 + round_int(side * random_real(stream, 0, -4, 0.22, 0.42));
    int height = round_int(width * random_real(stream, 1, -4, 0.7, 1.1));
    Canvas ledge = canvas_like(scratch, steps, width, height);
    fill_facets(&ledge, stream);
    int left = round_int(place.x * steps->width - width / 2.0);
    int top = round_int(lerp(0.22, 0.85, place.y) * steps->height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            Ink own = canvas_row(&ledge, y)[x];
            if (own && canvas_is_set(steps, left + x, top + y)) {
                Ink *at = canvas_at(steps, left + x, top + y);
                *at = (Ink)max_int(1, own - (*at == 1));
            }
        }
    }
}

void rock_draw(const Canvas *canvas, Rock rock, Arena *scratch)
{
    Rect box = rock.box;
    if (box.width < 1 || box.height < 1) {
        return;
    }
    Canvas steps = canvas_like(scratch, canvas, box.width, box.height);
    fill_facets(&steps, rock.stream);
    int ledges = min_int(box.width * box.height / LEDGE_AREA, 2 + box.height / 12);
    for (int i = 0; i < ledges; i++) {
        Point place = {fraction(random_unit(rock.stream, 0, -5) + i * GOLDEN), (i + 0.5) / ledges};
        add_ledge(&steps, stream_branch(rock.stream, i), place, scratch);
    }
    light_ridges(&steps, rock.stream);
    if (box.height >= CRACKED_HEIGHT) {
        crack(&steps, stream_branch(rock.stream, -1));
    }
    Ink inks[INK_COUNT] = {0};
    for (int step = 1; step <= TOP_STEP + 1; step++) {
        inks[step] = ink_of(rock.ramp, step + rock.shade);
    }
    canvas_remap(&steps, inks);
    Brush crease = {canvas, BRUSH_SHADE, .steps = -1, .wrap = rock.wrap};
    brush_silhouette(&crease, &steps, box.x + 1 + box.height / 12, box.y);
    brush_silhouette(&crease, &steps, box.x, box.y - 1);
    brush_silhouette(&crease, &steps, box.x - 1, box.y);
    brush_silhouette(&crease, &steps, box.x + 1, box.y + 1);
    wrap_blit(canvas, &steps, box.x, box.y, rock.wrap);
}

/* A ledge's corners, in shares of its box, and its facets: the undercut, the face and the top. */
static const Point LEDGE[] = {{0.26, 0.5},  {0, 0.36},   {0.16, 0.02}, {0.68, 0},  {1, 0.3},
                              {0.66, 0.44}, {0.88, 0.8}, {0.4, 1.05},  {0.14, 0.8}};
static const struct {
    double light; /* as a share of the top's */
    int corners[7];
} ledge_facets[] = {
    {0.38, {1, 2, 3, 4, 6, 7, 8}}, {0.66, {1, 0, 5, 7, 8, 8, 8}}, {1, {0, 1, 2, 3, 4, 5, 5}}};
static const double COURSE =
    0.62; /* from one row of them to the next, in roots of the crag's height */
static const double LEDGE_HEIGHTS[] = {0.65, 1.9}, LEDGE_ASPECTS[] = {1.25, 2.3}; /* in courses */
static const double LEDGE_STRAY = 0.35, CORNER_STRAY = 0.11, LEDGE_OVERLAP = 0.25;
static const double DIPS[] = {-0.22, 0.11};          /* the slope of the strata */
static const double WEAR = 0.55, WEAR_COURSES = 3.2; /* of a crag's half width, and how often */
static const double LINTEL = 0.2, OPENING = 0.55;    /* of an arch's height and of its width */

/* The step of a ledge's top. The far edge keeps a little light, which shows the crag's shape. */
static double ledge_light(double across, double down)
{
    const double lightest = 5.1, side = 1.2, foot = 0.5, core_at = 0.72, core_half = 0.58,
                 cap = 0.3;
    double core = ease_hump((across - core_at) / core_half) * smoothstep(-cap / 5, cap, down);
    return lerp(lightest - side * across - foot * down, 1.1, core);
}

static void draw_ledge(const Canvas *canvas, Rock rock, Point corner, Point size, double dip,
                       double light)
{
    for (int facet = 0; facet < COUNT_OF(ledge_facets); facet++) {
        Point corners[COUNT_OF(ledge_facets[0].corners)];
        for (int i = 0; i < COUNT_OF(corners); i++) {
            int own = ledge_facets[facet].corners[i];
            Point stray = {random_real(rock.stream, own, 1, -1, 1),
                           random_real(rock.stream, own, 2, -1, 1)};
            double x = size.x * clamp_real(LEDGE[own].x + CORNER_STRAY * stray.x, 0, 1);
            double y = size.y * (LEDGE[own].y + CORNER_STRAY * stray.y);
            corners[i] = point_add(corner, (Point){x, y + dip * (x - size.x / 2)});
        }
        int step = max_int(1, floor_int(light * ledge_facets[facet].light)) + rock.shade;
        polygon_draw(&(Brush){canvas, .ink = ink_of(rock.ramp, step), .wrap = rock.wrap}, corners,
                     COUNT_OF(corners));
    }
}

/* Ledges from `right` to `left`, before a core that closes the gaps between them. */
static void draw_course(const Canvas *canvas, Rock rock, Point left, double right, double size,
                        double dip)
{
    double width = right - left.x;
    brush_box(&(Brush){canvas, BRUSH_BEHIND, ink_of(rock.ramp, 1 + rock.shade), .wrap = rock.wrap},
              (Rect){round_int(left.x + width / 6), round_int(left.y + size / 3),
                     ceil_int(width * 2 / 3), ceil_int(size * 1.5)});
    Stream stream = rock.stream;
    for (int i = 0; right > left.x + 0.5; i++) {
        rock.stream = stream_branch(stream, i);
        double height = size * lerp(LEDGE_HEIGHTS[0], LEDGE_HEIGHTS[1],
                                    ease_in(random_unit(rock.stream, 0, 0)));
        double own = min_real(
            width, height * random_real(rock.stream, 1, 0, LEDGE_ASPECTS[0], LEDGE_ASPECTS[1]));
        double x = max_real(left.x, right - own);
        double stray = LEDGE_STRAY * random_real(rock.stream, 2, 0, -1, 1);
        double y = left.y + size * stray + dip * (x - left.x + (own - width) / 2);
        double light = ledge_light((x - left.x) / max_real(1, width - own),
                                   (y - rock.box.y) / rock.box.height);
        draw_ledge(canvas, rock, (Point){x, max_real(y, rock.box.y)}, (Point){own, height}, dip,
                   light - stray);
        right = x > left.x ? x + own * LEDGE_OVERLAP : x;
    }
}

void rock_draw_crag(const Canvas *canvas, Rock rock, double summit, bool arch)
{
    Stream stream = rock.stream;
    Rect box = rock.box;
    double size = 1 + COURSE * sqrt(box.height);
    double lean = random_real(stream, 0, -7, 0.3, 1.7);
    double dip = random_real(stream, 1, -7, DIPS[0], DIPS[1]);
    int rows = max_int(1, ceil_int(box.height / size - 1));
    for (int row = rows; row >= 0; row--) {
        double down = (double)row / rows;
        double half = box.width / 2.0 * lerp(summit, 1, arch ? sqrt(down) : down * sqrt(down));
        double middle = box.x + half + (box.width / 2.0 - half) * lean;
        double wear = min_real(half, box.width / 3.0) * WEAR;
        Point left = {middle - half + wear * noise_line(stream, row / WEAR_COURSES, 0, 0),
                      box.y + down * max_real(0, box.height - size)};
        double right = middle + half - wear * noise_line(stream, row / WEAR_COURSES, 1, 0);
        if (arch && down > LINTEL) {
            double gap = half * OPENING * sqrt(down - LINTEL);
            rock.stream = stream_branch(stream, -1 - row);
            draw_course(canvas, rock, (Point){middle + gap, left.y}, right, size, dip);
            right = middle - gap;
        }
        rock.stream = stream_branch(stream, row);
        draw_course(canvas, rock, left, right, size, dip);
    }
}
