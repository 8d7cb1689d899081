#include "paint/surface.h"

/* Where light_facing() changes the tone of something round. A face must lie in one tone, so the
 * plain band is wider than that of light_steps(). */
static const double SHADOW_BELOW = 0.1, LIT_ABOVE = 0.8, GLEAM_ABOVE = 0.97;

/* The same for the gleam of an edge, and of an upright face, which never turns fully to the light.
 * A normal that rises less than UPRIGHT is that of an upright face. */
static const double EDGE_GLEAM_ABOVE = 0.88, UPRIGHT_GLEAM_ABOVE = 0.575, UPRIGHT = 0.3;

/* The normal at the heart of a highlight, and how far from it the largest reaches, as a cosine. */
static const Vec3 HIGHLIGHT = {-0.4, 0.52, 0.755};
static const double HIGHLIGHT_REACH = 0.1;

enum {
    SIDES = 4,
    GLEAM = 2,       /* steps */
    LINE_SHADE = -2, /* the lightest that an inner line is */
};

/* A pass runs from `pixels` to here: over the box and, between its rows, the empty margin. */
static const Fragment *end_of(const Surface *surface)
{
    return surface->pixels + (ptrdiff_t)surface->stride * surface->box.height;
}

static int round_tone(int tones, Vec3 normal)
{
    double facing = light_facing(normal);
    return (tones > 3 && facing > GLEAM_ABOVE) + (tones > 2 && facing > LIT_ABOVE) -
           (facing < SHADOW_BELOW);
}

static int hard_tone(int tones, Vec3 normal)
{
    double gleam = fabs(normal.y) < UPRIGHT ? UPRIGHT_GLEAM_ABOVE + LIGHT_DIRECTION.y * normal.y
                                            : EDGE_GLEAM_ABOVE;
    return tones > 3 && light_facing(normal) > gleam
               ? GLEAM
               : clamp_int(light_steps(normal), tones > 3 ? -2 : -1, tones > 2);
}

void surface_light(const Surface *surface, double pitch)
{
    View camera = view_new(0, pitch);
    Fragment last = NO_FRAGMENT;
    int tone = 0; /* of `last`, which serves a whole face */
    const Fragment *end = end_of(surface);
    for (Fragment *at = surface->pixels; at < end; at++) {
        const Owner *owner = &surface->owners[at->owner];
        if (owner->tones < 2 && owner->gloss == 0) {
            continue;
        }
        if (at->owner != last.owner || at->tilt.x != last.tilt.x || at->tilt.y != last.tilt.y) {
            Vec3 normal = tilt_normal(at->tilt);
            bool shines = owner->gloss > 0 &&
                          vec3_dot(normal, HIGHLIGHT) > 1 - owner->gloss * HIGHLIGHT_REACH;
            tone = shines             ? RAMP_STEPS_MAX
                   : owner->tones < 2 ? 0
                   : owner->hard      ? hard_tone(owner->tones, view_unturn(camera, normal))
                                      : round_tone(owner->tones, normal);
            last = *at;
        }
        at->shade = (int8_t)(at->shade + tone);
    }
}

void surface_rim_light(const Surface *surface)
{
    int stride = surface->stride;
    const Fragment *end = end_of(surface);
    for (Fragment *at = surface->pixels; at < end; at++) {
        if (at->ink && at->shade < GLEAM && at[stride].ink &&
            (!at[-stride].ink || (!at[-1].ink && at[1].ink))) {
            at->shade = (int8_t)max_int(at->shade + 1, 0);
        }
    }
}

/* By how much `near` stands before its neighbour `far`, less what the slope of a face explains.
 * The last pixel of something round may lie at any depth down its rim, so with `past_rim` it
 * counts by the next one in. */
static int step_between(const Surface *surface, const Fragment *near, const Fragment *far,
                        bool past_rim)
{
    int step = far->depth - near->depth;
    if (!surface->owners) {
        return step;
    }
    const Fragment *inner = near + (near - far);
    const Fragment *outer = far + (far - near);
    int rim = inner->owner == near->owner ? max_int(0, near->depth - inner->depth) : 0;
    int slope = outer->owner == far->owner && surface->owners[far->owner].hard
                    ? max_int(0, outer->depth - far->depth)
                    : 0;
    return surface->owners[near->owner].hard ? step - max_int(rim, slope)
                                             : step + past_rim * rim - slope;
}

static bool is_round(const Surface *surface, const Fragment *at)
{
    return surface->owners && !surface->owners[at->owner].hard;
}

static bool casts_on(const Surface *surface, const Fragment *above, const Fragment *below,
                     const ShadowStyle *shadows)
{
    const Owner *owners = surface->owners;
    bool round = is_round(surface, above) && is_round(surface, below);
    return !(owners && owners[above->owner].unlined) &&
           !(round && owners[above->owner].group == owners[below->owner].group) &&
           step_between(surface, above, below, true) >= (round ? shadows->round_gap : shadows->gap);
}

void surface_cast_shadows(const Surface *surface, ShadowStyle shadows, Arena *scratch)
{
    int stride = surface->stride;
    int next = stride + shadows.slanted;
    bool *shaded = ARENA_ARRAY(scratch, bool, stride * surface->box.height);
    const Fragment *end = end_of(surface);
    for (Fragment *at = surface->pixels; at < end; at++) {
        if ((at[next].depth - at->depth < shadows.gap &&
             (!surface->owners || at[next].owner == at->owner)) ||
            !at->ink || !at[next].ink || !casts_on(surface, at, at + next, &shadows)) {
            continue;
        }
        Fragment *under = at + next;
        for (int way = 1; way <= shadows.reach && under->ink; way++) {
            bool round = is_round(surface, under);
            if (!shaded[under - surface->pixels] &&
                !(surface->owners && surface->owners[under->owner].unshaded) &&
                (round ||
                 under->depth - at->depth >= shadows.gap + (way - 1) * shadows.gap_growth)) {
                shaded[under - surface->pixels] = true;
                under->shade = (int8_t)(round ? -1 : under->shade - 1);
            }
            under += stride + (shadows.slanted && way % 2 == 0);
        }
    }
}

/* Whether a neighbour has its ink and, if `toned`, its shade. On what is hard, thin lines are
 * meant, so corners count too. */
static inline bool goes_on(const Surface *surface, const Fragment *at, bool toned)
{
    int stride = surface->stride;
    const int around[] = {-1, 1, -stride, stride, -stride - 1, 1 - stride, stride - 1, stride + 1};
    int count = surface->owners[at->owner].hard ? 2 * SIDES : SIDES;
    for (int i = 0; i < count; i++) {
        if (at[around[i]].ink == at->ink && (!toned || at[around[i]].shade == at->shade)) {
            return true;
        }
    }
    return false;
}

void surface_despeckle(const Surface *surface)
{
    const Fragment *end = end_of(surface);
    for (Fragment *at = surface->pixels; at < end; at++) {
        if (!at->ink || (at[-1].ink == at->ink && at[-1].shade == at->shade)) {
            continue;
        }
        const Owner *owner = &surface->owners[at->owner];
        if (!owner->hard && (Ink)at->ink != owner->ink && !goes_on(surface, at, false)) {
            at->ink = owner->ink;
        }
        bool sparkles = at->shade >= GLEAM + !owner->hard;
        if (at->shade && !sparkles && !goes_on(surface, at, true)) {
            at->shade = (int8_t)(at[-1].ink == at->ink && at[1].ink == at->ink && owner->hard
                                     ? at[-1].shade
                                     : at->shade / 2);
        }
    }
}

static bool draws_line_on(const Surface *surface, const Fragment *near, const Fragment *far,
                          const LineStyle *lines)
{
    if (!surface->owners) {
        return near->ink && (!far->ink || far->depth - near->depth >= lines->gap);
    }
    const Owner *caster = &surface->owners[near->owner];
    if (!near->ink || caster->unlined || !far->ink) {
        return near->ink && !caster->unlined;
    }
    int gap = caster->group == surface->owners[far->owner].group ? lines->fold_gap : lines->gap;
    return (caster->hard || near->owner != far->owner) &&
           step_between(surface, near, far, lines->long_lines) > gap;
}

/* The offset of the nearest neighbour that draws a line on this pixel, or 0. */
static int line_caster(const Surface *surface, const Fragment *at, const LineStyle *lines)
{
    const int sides[SIDES] = {-surface->stride, -1, 1, surface->stride};
    int found = 0;
    for (int i = 0; i < SIDES; i++) {
        if ((!found || at[sides[i]].depth < at[found].depth) &&
            draws_line_on(surface, at + sides[i], at, lines)) {
            found = sides[i];
        }
    }
    return found;
}

static inline bool is_border(const Fragment *at, int stride)
{
    int own = at->owner;
    return ((at[-1].owner ^ own) | (at[1].owner ^ own) | (at[-stride].owner ^ own) |
            (at[stride].owner ^ own)) != 0;
}

/* A pixel of a line, and a copy of what it goes around. */
typedef struct {
    Fragment *at;
    Fragment caster;
} LinePixel;

static LinePixel *find_lines(const Surface *surface, LineStyle lines, int *count, Arena *scratch)
{
    int stride = surface->stride;
    LinePixel *found = NULL;
    for (int y = 0; y < surface->box.height; y++) {
        Fragment *at = surface->pixels + (ptrdiff_t)y * stride;
        for (const Fragment *end = at + surface->box.width; at < end; at++) {
            if ((at->ink && !lines.gap) ||
                (surface->owners && !surface->owners[at->owner].hard && !is_border(at, stride))) {
                continue;
            }
            int nearest = min_int(min_int(at[-1].depth, at[1].depth),
                                  min_int(at[-stride].depth, at[stride].depth));
            bool wanted = !at->ink ? nearest < DEPTH_FAR && lines.outline != OUTLINE_NONE
                                   : lines.gap && (at->depth - nearest >= lines.gap ||
                                                   (lines.long_lines && is_border(at, stride)));
            int side = wanted ? line_caster(surface, at, &lines) : 0;
            if (side) {
                *ARENA_PUSH(scratch, found, *count) = (LinePixel){at, at[side]};
            }
        }
    }
    return found;
}

void surface_outline(const Surface *surface, LineStyle lines, Arena *scratch)
{
    int count = 0;
    const LinePixel *pixels = find_lines(surface, lines, &count, scratch);
    int stride = surface->stride;
    bool *inner = ARENA_ARRAY(scratch, bool, stride *(surface->box.height + 2) + 2) + stride + 1;
    for (const LinePixel *line = pixels; line < pixels + count; line++) {
        inner[line->at - surface->pixels] = line->at->ink && surface->owners;
    }
    for (const LinePixel *line = pixels; line < pixels + count; line++) {
        const bool *mark = inner + (line->at - surface->pixels);
        Fragment caster = line->caster;
        if (!*mark) {
            Ramp ramp = lines.outline == OUTLINE_TINTED ? ink_ramp((Ink)caster.ink) : RAMP_LINE;
            *line->at = (Fragment){ink_of(ramp, 0), surface->owners ? caster.tilt : (Tilt){0},
                                   .depth = caster.depth};
        } else if (mark[-stride - 1] || mark[-stride] || mark[1 - stride] || mark[-1] || mark[1] ||
                   mark[stride - 1] || mark[stride] || mark[stride + 1]) {
            /* On something round it is the second step of the ramp, or the first where that is
             * dark already. */
            int shade = is_round(surface, line->at) ? 1 - ink_step((Ink)line->at->ink)
                                                    : line->at->shade - 1;
            line->at->shade = (int8_t)min_int(LINE_SHADE + !is_round(surface, line->at), shade);
        }
    }
}
