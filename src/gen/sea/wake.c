#include "gen/sea/wake.h"

#include <limits.h>

enum {
    JOIN_GAP = 2,     /* pixels of open water that one collar bridges */
    CREST_LENGTH = 4, /* pixels */
};

#define BULGE 0.45       /* how thick a sprite is taken to be, as a share of its width */
#define BULGE_MAX 12.0   /* rows */
#define USUAL_BODY 24.0  /* pixels; a wider body has thicker foam */
#define GIRTH_MAX 3.4    /* pixels */
#define LAP_LENGTH 9.0   /* pixels from one lump of foam to the next */
#define SWELL_RATIO 0.37 /* swells for each lump */
#define LOW_LUMP 0.4     /* below which foam is thin and shaded */
#define DASH_LENGTH 11.0 /* pixels of a ripple that break up together */

/* Shares of a ripple's life. */
#define FRESH_AGE 0.15 /* for each pixel of the foam's girth */
#define FADED_AGE 0.6

/* From one ripple to the next: pixels, and a share of the sprite's width. */
#define RIPPLE_GAP 3.0
#define RIPPLE_GAP_SHARE 0.12

/* Columns from `left` up to `right`. */
typedef struct {
    int left, right;
} Span;

struct Wake {
    WakeSpec spec;
    Span extent;              /* of all that ever crosses the waterline */
    double squash;            /* the height of a ring for each pixel of its width */
    double middle, radius;    /* of the ring that the ripples start from */
    double girth;             /* of the foam, in pixels */
    int lip;                  /* pixels that a collar stands out at each side */
    double start, lap_length; /* of its lumps: a share of one, and pixels */
    double travel;            /* pixels that the ripples spread */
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
    double girth = clamp_real(width_of(body) / USUAL_BODY, 1, GIRTH_MAX);
    int lip = round_int(girth) + 1;
    Wake *wake = ARENA_NEW(arena, Wake);
    *wake = (Wake){.spec = spec,
                   .extent = extent,
                   .squash = sin_turns(spec.pitch / 360),
                   .middle = (body.left + body.right) / 2.0,
                   .radius = width_of(body) / 2.0 + lip + 1,
                   .girth = girth,
                   .lip = lip,
                   .start = random_unit(spec.stream, 0, 0),
                   .lap_length = LAP_LENGTH * sqrt(girth),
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
                   bulge_of(wake, wake->radius) + (spread + wake->lip) * wake->squash};
}

Rect wake_bounds(const Wake *wake)
{
    Point radii = ripple_radii(wake, 1);
    int left = floor_int(wake->middle - radii.x);
    int rows = ceil_int(radii.y);
    Rect ripples = {left, -rows, ceil_int(wake->middle + radii.x) - left, 2 * rows + 1};
    int width = width_of(wake->extent) + 2 * wake->lip;
    Rect collars = {wake->extent.left - wake->lip, -wake->lip, width,
                    ceil_int(bulge_of(wake, width / 2.0)) + 2 * wake->lip};
    return wake->spec.ripples ? rect_union(ripples, collars) : collars;
}

/* `x` is a column of the picture, and `down` counts rows from the waterline. */
static inline void put_foam(const Afloat *afloat, int x, int down, Ink ink)
{
    canvas_put(&afloat->canvas, afloat->x + x, afloat->y + afloat->dry_rows + down, ink);
}

/* What a ripple is drawn with on open water, and over the sunken part of the sprite. There it is
 * dimmer and fades sooner, or it would cut the body into shreds. */
typedef struct {
    Ink open, sunken;
} RippleInks;

static RippleInks ripple_inks(const Wake *wake, double age)
{
    if (age >= FADED_AGE) {
        return (RippleInks){ink_of(RAMP_WATER, STEP_SUNLIT - 1), INK_CLEAR};
    }
    int step = age < FRESH_AGE * wake->girth ? STEP_SUNLIT - 2 : STEP_SILHOUETTE + 2;
    return (RippleInks){ink_of(RAMP_FOAM, 0), ink_of(RAMP_WATER, step)};
}

/* It passes behind the dry part of the sprite. */
static inline void put_ripple(const Afloat *afloat, int x, int down, RippleInks inks)
{
    if (!canvas_is_set(&afloat->canvas, afloat->x + x, afloat->y + afloat->dry_rows + down)) {
        put_foam(afloat, x, down, inks.open);
    } else if (down >= 0 && inks.sunken) {
        put_foam(afloat, x, down, inks.sunken);
    }
}

/* From the side, a ripple is a low crest that runs each way along the surface and flattens. */
static void draw_crests(const Wake *wake, const Afloat *afloat, double radius, double age)
{
    int length = round_int(CREST_LENGTH * smoothstep(-0.3, 0.3, age) * smoothstep(1.2, 0.4, age));
    RippleInks inks = {ink_of(RAMP_FOAM, 2), INK_CLEAR};
    for (int i = 0; i < length; i++) {
        put_ripple(afloat, round_int(wake->middle - radius) + i, -1, inks);
        put_ripple(afloat, round_int(wake->middle + radius) - 1 - i, -1, inks);
    }
}

/* From above it is a ring, which dims and breaks into dashes that shrink away. */
static void draw_ring(const Wake *wake, const Afloat *afloat, Point radii, double age,
                      Stream stream)
{
    RippleInks inks = ripple_inks(wake, age);
    double worn = lerp(-0.15, 0.95, age * age) + 0.15 * smoothstep(0, 0.3, age);
    int dashes = max_int(3, round_int(wake->radius * 4 / (DASH_LENGTH * wake->girth)));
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
                put_ripple(afloat, right ? (int)(2 * wake->middle) - 1 - x : x, side * row, inks);
            }
        }
        outer = rows;
    }
}

/* The water stands `down` rows lower in front of the sprite, so those rows are dry. */
static void uncover(const Afloat *afloat, int x, int down)
{
    const Canvas *picture = &afloat->picture;
    for (int y = afloat->dry_rows; y < afloat->dry_rows + down && crosses(picture, x, y); y++) {
        uint8_t *pixel = canvas_at(&afloat->canvas, afloat->x + x, afloat->y + y);
        for (int i = 0; i < picture->depth; i++) {
            pixel[i] = canvas_at(picture, x, y)[i];
        }
    }
}

/* From 0 to 1. Round lumps run along the collar, and swell and sink as they go. */
static double lump_at(const Wake *wake, int x, double phase)
{
    double along = wake->start + (x + 0.5 - wake->middle) / wake->lap_length;
    double part = fraction(along - phase);
    double swell = 2 * fabs(fraction(along * SWELL_RATIO + phase) - 0.5);
    return 4 * part * (1 - part) * lerp(0.45, 1, swell);
}

/* The waterline curves around the front of the sprite, and lumps of foam run along it. */
static void draw_collar(const Wake *wake, const Afloat *afloat, Span span)
{
    double middle = (span.left + span.right) / 2.0;
    double radius = middle - span.left + wake->lip;
    double bulge = bulge_of(wake, radius);
    for (int x = span.left - wake->lip; x < span.right + wake->lip; x++) {
        int down = round_int(bulge * half_chord(1, (x + 0.5 - middle) / radius));
        uncover(afloat, x, down);
        int away = max_int(span.left - x, x + 1 - span.right);
        double lump = lump_at(wake, x, afloat->phase);
        int top = max_int(down - floor_int(wake->girth * lump + 0.4), min_int(0, 2 - wake->lip));
        if (away > 0) { /* beside the sprite it climbs, and curls around to the back */
            bool climbs =
                lump > LOW_LUMP && !canvas_is_set(&afloat->picture, x, afloat->dry_rows - 1);
            top = climbs * (away - wake->lip);
        }
        int bottom =
            down + (away < wake->lip) * round_int((wake->girth - 1) * lerp(0.4, 0.9, lump));
        for (int row = top; row <= bottom; row++) {
            bool shaded = row == bottom && away <= 0 && (row > down || lump < LOW_LUMP);
            put_foam(afloat, x, row, ink_of(RAMP_FOAM, shaded ? 1 : 2));
        }
    }
}

void wake_draw(const Wake *wake, Afloat afloat)
{
    for (int i = 0; i < wake->spec.ripples; i++) {
        double age = fraction(afloat.phase + (double)i / wake->spec.ripples);
        Point radii = ripple_radii(wake, age * lerp(1.4, 1, age)); /* it slows as it spreads */
        if (ripple_radii(wake, 1).y < 1) {
            draw_crests(wake, &afloat, radii.x, age);
        } else {
            draw_ring(wake, &afloat, radii, age, stream_branch(wake->spec.stream, i));
        }
    }
    for (Span span = {0, 0}; next_span(&afloat.picture, afloat.dry_rows, &span);) {
        draw_collar(wake, &afloat, span);
    }
}
