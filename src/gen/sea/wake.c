#include "gen/sea/wake.h"

#include "paint/curve.h"
#include "paint/oval.h"

enum {
    JOIN_GAP = 2,     /* pixels of open water that one collar bridges */
    CREST_LENGTH = 4, /* pixels */
};

static const double BULGE = 0.45,
                    BULGE_MAX = 12; /* how thick a sprite is: of its width, and rows */
static const double USUAL_BODY = 24, GIRTH_MAX = 3.4; /* pixels; a wider body has thicker foam */
static const double LAP_LENGTH = 9, DASH_LENGTH = 11; /* pixels: a lump of foam, a ripple's dash */
static const double SWELL_RATIO = 0.37;               /* swells for each lump */
static const double LOW_LUMP = 0.4;                   /* below which foam is thin and shaded */
static const double SLOWING = 0.4;                    /* of a ripple, as it spreads */
static const double FRESH_AGE = 0.15,
                    FADED_AGE = 0.6; /* of a ripple; the first is times the girth */
static const double RIPPLE_GAP = 3, RIPPLE_GAP_SHARE = 0.12; /* pixels, and of the sprite's width */

/* Only what stands out of the water has a wake, not what lies just under it. */
static bool crosses(const Afloat *afloat, int x, int y)
{
    return canvas_is_set(afloat->picture, x - afloat->x, y - afloat->y - 1) &&
           canvas_is_set(afloat->picture, x - afloat->x, y - afloat->y);
}

/* Moves `part`, which starts as {0}, on to the next one that crosses the waterline. */
static bool next_crossing(const Afloat *afloat, Rect *part)
{
    int x = max_int(afloat->x, part->x + part->width);
    *part = (Rect){0};
    for (; x < afloat->x + afloat->picture->width &&
           (!part->width || x <= part->x + part->width + JOIN_GAP);
         x++) {
        *part = crosses(afloat, x, 0) ? rect_union(*part, (Rect){x, 0, 1, 1}) : *part;
    }
    return part->width > 0;
}

/* Rows that the front of a collar lies below its sides. */
static double bulge_of(const Wake *wake, double radius)
{
    return min_real(radius * wake->squash * BULGE, BULGE_MAX);
}

/* A ripple that has spread by `share` of its way, with its radii made whole by `whole`. */
static Rect ripple_box(const Wake *wake, double share, int (*whole)(double))
{
    double spread = wake->travel * share;
    int left = -whole(wake->radius + spread - wake->middle);
    int rows = whole(bulge_of(wake, wake->radius) + (spread + wake->lip) * wake->squash);
    return (Rect){left, -rows, (int)(2 * wake->middle) - 2 * left, 2 * rows + 1};
}

/* Ripples start from where the widest part crosses the waterline on average. */
void wake_fit(Wake *wake, const Afloat *frames, int count)
{
    Rect all = {0};
    Point sum = {0, 0};
    int found = 0;
    for (int i = 0; i < count; i++) {
        Rect widest = {0};
        for (Rect part = {0}; next_crossing(&frames[i], &part);) {
            widest = part.width > widest.width ? part : widest;
            all = rect_union(all, part);
        }
        sum = point_add(sum, (Point){widest.x, widest.x + widest.width});
        found += widest.width > 0;
    }
    if (found) {
        int width = round_int(sum.y / found) - round_int(sum.x / found);
        wake->middle = round_int(sum.x / found) + width / 2.0;
        wake->girth = clamp_real(width / USUAL_BODY, 1, GIRTH_MAX);
        wake->lip = round_int(wake->girth) + 1;
        wake->radius = width / 2.0 + wake->lip + 1;
        wake->travel = wake->ripples * (RIPPLE_GAP + width * RIPPLE_GAP_SHARE);
        all.height = ceil_int(bulge_of(wake, all.width / 2.0 + wake->lip));
        Rect collars = rect_grown(all, wake->lip);
        wake->bounds = wake->ripples ? rect_union(ripple_box(wake, 1, ceil_int), collars) : collars;
    }
}

/* From the side, a ripple is a low crest that runs each way along the surface and flattens. From
 * above it is a ring, which dims and breaks into dashes that shrink away. Over the sunken part of
 * the sprite it is dimmer and fades sooner, or it would cut the body into shreds. */
void wake_draw_ripples(const Afloat *afloat, Brush brush)
{
    const Wake *wake = afloat->wake;
    for (int i = 0; wake->bounds.width && i < wake->ripples; i++) {
        double age = fraction(afloat->phase + (double)i / wake->ripples);
        Rect box = ripple_box(wake, lerp(age, ease_out(age), SLOWING), round_int);
        brush.mode = BRUSH_BEHIND;
        brush.ink = ink_of(RAMP_FOAM, 2);
        if (ripple_box(wake, 1, floor_int).height == 1) {
            int length =
                round_int(CREST_LENGTH * smoothstep(-0.3, 0.3, age) * smoothstep(1.2, 0.4, age));
            brush_span(&brush, box.x, box.x + length, -1);
            brush_span(&brush, box.x + box.width - length, box.x + box.width, -1);
            continue;
        }
        Dashes dashes = {max_int(3, round_int(wake->radius * 4 / (DASH_LENGTH * wake->girth))),
                         .share = lerp(1.15, 0.05, ease_in(age)) - 0.15 * smoothstep(0, 0.3, age)};
        dashes.start = random_unit(wake->stream, i, 1) - dashes.share / 2 / dashes.count;
        if (age < FADED_AGE) {
            brush.mode = BRUSH_WITHIN;
            brush.ink = ink_of(RAMP_WATER, age < FRESH_AGE * wake->girth ? STEP_SUNLIT - 2
                                                                         : STEP_SILHOUETTE + 2);
            oval_draw_ring(&brush, box, dashes);
            brush.mode = BRUSH_BEHIND;
        }
        brush.ink = age < FADED_AGE ? ink_of(RAMP_FOAM, 0) : ink_of(RAMP_WATER, STEP_SUNLIT - 1);
        oval_draw_ring(&brush, box, dashes);
    }
}

/* From 0 to 1. Round lumps run along the collar, and swell and sink as they go. */
static double lump_at(const Wake *wake, int x, double phase)
{
    double along = random_unit(wake->stream, 0, 0) +
                   (x + 0.5 - wake->middle) / (LAP_LENGTH * sqrt(wake->girth));
    double swell = 2 * fabs(fraction(along * SWELL_RATIO + phase) - 0.5);
    return ease_arch(fraction(along - phase)) * lerp(0.45, 1, swell);
}

/* The waterline curves around the front of each part, and lumps of foam run along it. */
void wake_draw_collars(const Afloat *afloat, Brush brush)
{
    const Wake *wake = afloat->wake;
    for (Rect part = {0}; wake->bounds.width && next_crossing(afloat, &part);) {
        double middle = part.x + part.width / 2.0;
        double radius = part.width / 2.0 + wake->lip;
        for (int x = part.x - wake->lip; x < part.x + part.width + wake->lip; x++) {
            /* The water stands this much lower in front of the sprite, so those rows are dry. */
            int down =
                round_int(bulge_of(wake, radius) * half_chord(1, (x + 0.5 - middle) / radius));
            for (int y = 0; y < down && crosses(afloat, x, y); y++) {
                canvas_take(brush.canvas, brush.x + x, brush.y + y,
                            canvas_at(afloat->picture, x - afloat->x, y - afloat->y));
            }
            int away = max_int(part.x - x, x + 1 - part.x - part.width);
            double lump = lump_at(wake, x, afloat->phase);
            /* Beside the sprite the foam climbs, and curls around to the back. */
            bool climbs =
                lump > LOW_LUMP && !canvas_is_set(afloat->picture, x - afloat->x, -1 - afloat->y);
            int top = away > 0 ? climbs * (away - wake->lip)
                               : max_int(down - floor_int(wake->girth * lump + LOW_LUMP),
                                         min_int(0, 2 - wake->lip));
            int bottom =
                down + (away < wake->lip) * round_int((wake->girth - 1) * (LOW_LUMP + lump / 2));
            for (int row = top; row <= bottom; row++) {
                bool shaded = row == bottom && away <= 0 && (row > down || lump < LOW_LUMP);
                brush.ink = ink_of(RAMP_FOAM, 2 - shaded);
                brush_dot(&brush, x, row);
            }
        }
    }
}
