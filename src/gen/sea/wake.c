#include "gen/sea/wake.h"

#include <limits.h>

enum {
    JOIN_GAP = 2,     /* pixels of open water that one collar bridges */
    CREST_LENGTH = 4, /* pixels */
    LIP = 2,          /* pixels that a collar stands out at each side */
};

#define BULGE 0.45       /* how thick a sprite is taken to be, as a share of its width */
#define BULGE_MAX 6.0    /* rows */
#define LAP_LENGTH 9.0   /* pixels from one lump of foam to the next */
#define DASH_LENGTH 11.0 /* pixels of a ripple that break up together */

/* From one ripple to the next: pixels, and a share of the sprite's width. */
#define RIPPLE_GAP 3.0
#define RIPPLE_GAP_SHARE 0.12

/* Columns from `left` up to `right`. */
typedef struct {
    int left, right;
} Span;

struct Wake {
    WakeSpec spec;
    Span extent;           /* of all that ever crosses the waterline */
    double squash;         /* the height of a ring for each pixel of its width */
    double middle, radius; /* of the ring that the ripples start from */
    double travel;         /* pixels that they spread */
};

/* Only what stands out of the water has a wake, not what lies just under it. */
static bool crosses(const Canvas *picture, int x, int dry_rows)
{
    return canvas_is_set(picture, x, dry_rows - 1) && canvas_is_set(picture, x, dry_rows);
}

/* Moves `span` on to the next part of the picture that crosses the waterline, if there is one. */
static bool next_span(const Canvas *picture, int dry_rows, Span *span)
{
    int x = span->right;
    while (x < picture->width && !crosses(picture, x, dry_rows)) {
        x++;
    }
    *span = (Span){x, x};
    for (; x < picture->width && x <= span->right + JOIN_GAP; x++) {
        span->right = crosses(picture, x, dry_rows) ? x + 1 : span->right;
    }
    return span->right > span->left;
}

static int width_of(Span span)
{
    return span.right - span.left;
}

/* Also widens `extent` to hold every span. */
static Span widest_span(const Canvas *picture, int dry_rows, Span *extent)
{
    Span widest = {0, 0};
    for (Span span = {0, 0}; next_span(picture, dry_rows, &span);) {
        widest = width_of(span) > width_of(widest) ? span : widest;
        *extent = (Span){min_int(extent->left, span.left), max_int(extent->right, span.right)};
    }
    return widest;
}

/* Ripples start from where the body crosses the waterline on average. */
const Wake *wake_new(Arena *arena, WakeSpec spec, const Canvas *pictures, int count)
{
    Span extent = {INT_MAX, 0};
    double lefts = 0;
    double rights = 0;
    int found = 0;
    for (const Canvas *picture = pictures; picture < pictures + count; picture++) {
        for (int dip = 0; dip <= spec.bob; dip++) {
            Span span = widest_span(picture, picture->height - spec.level - dip, &extent);
            lefts += span.left;
            rights += span.right;
            found += width_of(span) > 0;
        }
    }
    if (!found) {
        return NULL;
    }
    Span body = {round_int(lefts / found), round_int(rights / found)};
    Wake *wake = ARENA_NEW(arena, Wake);
    *wake = (Wake){.spec = spec,
                   .extent = extent,
                   .squash = sin_turns(spec.pitch / 360),
                   .middle = (body.left + body.right) / 2.0,
                   .radius = width_of(body) / 2.0 + LIP + 1,
                   .travel = spec.ripples * (RIPPLE_GAP + width_of(body) * RIPPLE_GAP_SHARE)};
    return wake;
}

/* Rows that the front of a collar lies below its sides. */
static double bulge_of(const Wake *wake, double radius)
{
    return min_real(radius * wake->squash * BULGE, BULGE_MAX);
}

/* Half the width and half the height of a ripple that has spread by `share` of its way. */
static Point ripple_radii(const Wake *wake, double share)
{
    double spread = wake->travel * share;
    return (Point){wake->radius + spread,
                   bulge_of(wake, wake->radius) + (spread + LIP) * wake->squash};
}

Rect wake_bounds(const Wake *wake)
{
    Point radii = ripple_radii(wake, 1);
    int left = floor_int(wake->middle - radii.x);
    int rows = ceil_int(radii.y);
    Rect ripples = {left, -rows, ceil_int(wake->middle + radii.x) - left, 2 * rows + 1};
    int width = width_of(wake->extent) + 2 * LIP;
    Rect collars = {wake->extent.left - LIP, -1, width, ceil_int(bulge_of(wake, width / 2.0)) + 2};
    return wake->spec.ripples ? rect_union(ripples, collars) : collars;
}

/* `x` is a column of the picture, and `down` counts rows from the waterline. */
static void put_foam(const Afloat *afloat, int x, int down, Ink ink)
{
    canvas_put(afloat->canvas, afloat->x + x, afloat->y + afloat->dry_rows + down, ink);
}

/* A ripple passes behind the sprite, even its sunken part, which it would cut into shreds. */
static void put_ripple(const Afloat *afloat, int x, int down, Ink ink)
{
    if (!canvas_is_set(afloat->canvas, afloat->x + x, afloat->y + afloat->dry_rows + down)) {
        put_foam(afloat, x, down, ink);
    }
}

/* From the side, a ripple is a low crest that runs each way along the surface and flattens. */
static void draw_crests(const Wake *wake, const Afloat *afloat, double radius, double age)
{
    int length = round_int(CREST_LENGTH * smoothstep(-0.3, 0.3, age) * smoothstep(1.2, 0.4, age));
    for (int i = 0; i < length; i++) {
        put_ripple(afloat, round_int(wake->middle - radius) + i, -1, ink_of(RAMP_FOAM, 2));
        put_ripple(afloat, round_int(wake->middle + radius) - 1 - i, -1, ink_of(RAMP_FOAM, 2));
    }
}

/* From above it is a ring, which dims and breaks into dashes that shrink away. */
static void draw_ring(const Wake *wake, const Afloat *afloat, Point radii, double age,
                      Stream stream)
{
    Ink ink = age < 0.6 ? ink_of(RAMP_FOAM, 0) : ink_of(RAMP_WATER, STEP_SUNLIT - 1);
    double worn = lerp(-0.15, 0.95, age * age) + 0.15 * smoothstep(0, 0.3, age);
    int dashes = max_int(3, round_int(wake->radius * 4 / DASH_LENGTH));
    double start = random_unit(stream, 0, 0);
    /* A quarter is traced from its end to its middle, and mirrored. */
    int outer = -1;
    for (int x = round_int(wake->middle - radii.x); x + 0.5 <= wake->middle; x++) {
        double across = (wake->middle - x - 0.5) / radii.x;
        int rows = round_int(radii.y * half_chord(1, across));
        for (int quarter = 0; quarter < 4; quarter++) {
            int side = quarter % 2 ? 1 : -1;
            bool right = quarter >= 2;
            double around = side * (right ? 1 + across : 1 - across) / 4; /* from the left end */
            if (2 * fabs(fraction(start + around * dashes) - 0.5) < worn) {
                continue;
            }
            for (int row = min_int(outer + 1, rows); row <= rows; row++) {
                put_ripple(afloat, right ? (int)(2 * wake->middle) - 1 - x : x, side * row, ink);
            }
        }
        outer = rows;
    }
}

/* The waterline curves around the front of the sprite, and lumps of foam run along it. */
static void draw_collar(const Wake *wake, const Afloat *afloat, Span span)
{
    const Canvas *picture = afloat->picture;
    double middle = (span.left + span.right) / 2.0;
    Point radii = {middle - span.left + LIP, bulge_of(wake, middle - span.left + LIP)};
    double start = random_unit(wake->spec.stream, 0, 0);
    for (int x = span.left - LIP; x < span.right + LIP; x++) {
        int down = round_int(radii.y * half_chord(1, (x + 0.5 - middle) / radii.x));
        int y = afloat->dry_rows;
        for (; y < afloat->dry_rows + down && crosses(picture, x, y); y++) {
            Canvas pixel = canvas_window(picture, (Rect){x, y, 1, 1});
            canvas_copy(afloat->canvas, &pixel, afloat->x + x, afloat->y + y);
        }
        int away = max_int(span.left - x, x + 1 - span.right);
        double lap = sin_turns(start + (x + 0.5 - wake->middle) / LAP_LENGTH - afloat->phase);
        /* Beside the sprite it climbs, and curls around to the back. */
        bool climbs = away == 1 && lap > -0.3 && !canvas_is_set(picture, x, afloat->dry_rows - 1);
        int top = away > 0 ? -climbs : down - (lap > 0.55 && down > 0);
        for (int row = top; row <= down; row++) {
            put_foam(afloat, x, row, ink_of(RAMP_FOAM, lap > -0.5 || away > 0 ? 2 : 1));
        }
    }
}

void wake_draw(const Wake *wake, const Afloat *afloat)
{
    for (int i = 0; i < wake->spec.ripples; i++) {
        double age = fraction(afloat->phase + (double)i / wake->spec.ripples);
        Point radii = ripple_radii(wake, age * lerp(1.4, 1, age)); /* it slows as it spreads */
        if (ripple_radii(wake, 1).y < 1) {
            draw_crests(wake, afloat, radii.x, age);
        } else {
            draw_ring(wake, afloat, radii, age, stream_branch(wake->spec.stream, i));
        }
    }
    for (Span span = {0, 0}; next_span(afloat->picture, afloat->dry_rows, &span);) {
        draw_collar(wake, afloat, span);
    }
}
