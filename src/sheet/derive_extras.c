#include "sheet/derive_extras.h"

#include "base/words.h"
#include "sheet/clip.h"

typedef struct {
    const Derivation *derivation;
    Arena *arena;
    int frame;          /* the derived one that the measures are taken in */
    const Plan *plan;   /* NULL for a frame's own extras */
    const int *firsts;  /* for each frame of the source, the first that shows it, or -1 */
    const int *repeats; /* for each derived frame, the next that shows the same, or -1 */
    const char *prefix; /* of the names of the animations that speeds are given for */
    int start;          /* the source's first frame with that prefix */
    bool drops_layout;  /* what describes the tiles is no longer true */
} Carrier;

/* Turned and flipped numbers are rounded to this many parts of a pixel, so that they read well. */
static const double FINENESS = 1e6;

static Point tidied(Affine affine, Point point)
{
    return affine_is_square(affine) ? point
                                    : (Point){floor(point.x * FINENESS + 0.5) / FINENESS,
                                              floor(point.y * FINENESS + 0.5) / FINENESS};
}

Point derive_point(const Derivation *derivation, int frame, Point point)
{
    Affine affine = derivation->frames[frame].affine;
    point = derivation->bend ? derivation->bend(derivation->context, frame, point) : point;
    return tidied(affine, affine_point(affine, point));
}

static void carry_pairs(const Carrier *carrier, int frame, Extra *extra, double pace)
{
    Affine affine = carrier->derivation->frames[frame].affine;
    for (double *pair = extra->numbers; pair + 1 < extra->numbers + extra->count; pair += 2) {
        Point point = {pair[0], pair[1]};
        point = extra->unit != UNIT_POINTS ? tidied(affine, affine_vector(affine, point))
                : carrier->plan            ? tidied(affine, affine_point(affine, point))
                                           : derive_point(carrier->derivation, frame, point);
        pair[0] = point.x * pace;
        pair[1] = point.y * pace;
    }
}

static double carry_level(const Carrier *carrier, double level)
{
    const DerivedFrame *frame = &carrier->derivation->frames[carrier->frame];
    double y = carrier->derivation->source->frames[frame->source].height - level;
    return frame->height - affine_point(frame->affine, (Point){0, y}).y;
}

/* Each new column takes the level of the nearest old one. */
static void carry_profile(const Carrier *carrier, const Extra *from, Extra *extra)
{
    const DerivedFrame *frame = &carrier->derivation->frames[carrier->frame];
    Affine back = affine_inverse(frame->affine);
    extra->count = frame->width;
    extra->numbers = ARENA_ARRAY(carrier->arena, double, extra->count);
    for (int x = 0; x < extra->count; x++) {
        int column = floor_int(affine_point(back, (Point){x + 0.5, 0}).x);
        extra->numbers[x] =
            carry_level(carrier, from->numbers[clamp_int(column, 0, from->count - 1)]);
    }
}

/* Whether the tiles of the set that holds `frame` have moved to keep their masks' cells. */
static bool kept_layout(const Carrier *carrier, int frame)
{
    const Plan *plan = carrier->plan;
    bool moved = false;
    for (int i = 0; plan && i < plan->tile_set_count; i++) {
        int first = plan->tile_sets[i].first_frame;
        int end = first + plan->tile_sets[i].frame_count;
        for (int at = first; frame >= first && frame < end && at < end; at++) {
            moved |= plan->frames[at].cell != carrier->derivation->source->frames[at].cell;
        }
    }
    return moved;
}

static void carry_numbers(const Carrier *carrier, int frame, const Extra *from, Extra *extra,
                          double pace)
{
    Affine affine = carrier->derivation->frames[frame].affine;
    if (from->unit == UNIT_POINTS || from->unit == UNIT_VECTORS || from->unit == UNIT_VELOCITY) {
        carry_pairs(carrier, frame, extra, pace);
        return;
    }
    if (from->unit == UNIT_BY_MASK && kept_layout(carrier, frame)) {
        return;
    }
    if (from->unit == UNIT_PROFILE) {
        carry_profile(carrier, from, extra);
        return;
    }
    for (int i = 0; i < from->count; i++) {
        double number = from->numbers[i];
        if (from->unit == UNIT_PIXELS || from->unit == UNIT_SPEED) {
            extra->numbers[i] = number * affine_factor(affine) * pace;
        } else if (from->unit == UNIT_COLUMN) {
            extra->numbers[i] = affine_point(affine, (Point){number, 0}).x;
        } else if (from->unit == UNIT_LEVEL) {
            extra->numbers[i] = carry_level(carrier, number);
        } else if (from->unit == UNIT_BY_MASK) {
            extra->numbers[mask_transform(i, affine)] = number;
        }
    }
}

/* A velocity is named after an animation, and a speed after a move, which may face several ways. */
static bool names_clip(const Carrier *carrier, const Extra *extra, const char *name)
{
    size_t prefix = strlen(carrier->prefix);
    size_t length = strlen(extra->key);
    if (strncmp(name, carrier->prefix, prefix) != 0 ||
        strncmp(name + prefix, extra->key, length) != 0) {
        return false;
    }
    const char *rest = name + prefix + length;
    return !rest[0] || (extra->unit == UNIT_SPEED && rest[0] == '_' &&
                        word_find(direction_names, rest + 1) >= 0);
}

/* How many times as fast as in the source the clip that starts at `first` plays. */
static double pace_of(const Carrier *carrier, const DerivedClip *clip, int first)
{
    if (clip->fps <= 0) {
        return 1;
    }
    Animation played = {.first = first, .count = clip->count ? clip->count : clip->from.count};
    double cycles = clip->stretches ? 1 : (double)played.count / clip->from.count;
    return cycles * (double)clip_duration(carrier->derivation->source, clip->from) /
           (double)clip_duration(carrier->plan, played);
}

/* A clip that keeps its name changes its speed, and one with a new name adds its own. */
static void carry_speed(const Carrier *carrier, const Extra *from, Extras *extras)
{
    const Derivation *derivation = carrier->derivation;
    const Plan *source = derivation->source;
    size_t prefix = strlen(carrier->prefix);
    bool carried = false;
    for (int shown = carrier->start; shown < source->frame_count &&
                                     !strncmp(source->frames[shown].name, carrier->prefix, prefix);
         shown++) {
        for (int first = carrier->firsts[shown]; first >= 0; first = carrier->repeats[first]) {
            const DerivedClip *clip = &derivation->clips[derivation->frames[first].clip];
            if (!derivation->frames[first].position && (clip->name || !carried) &&
                names_clip(carrier, from, clip->from.name)) {
                Extra *extra = extras_add_copy(carrier->arena, extras, from);
                if (clip->name) {
                    extra->key =
                        clip->name + (strncmp(clip->name, carrier->prefix, prefix) ? 0 : prefix);
                }
                carry_numbers(carrier, first, from, extra, pace_of(carrier, clip, first));
                carried |= strcmp(extra->key, from->key) == 0;
            }
        }
    }
    if (!carried) {
        carry_numbers(carrier, carrier->frame, from, extras_add_copy(carrier->arena, extras, from),
                      1);
    }
}

static bool is_lost(const Carrier *carrier, const Extra *extra)
{
    bool is_upright = carrier->derivation->frames[carrier->frame].affine.across.y == 0;
    switch (extra->unit) {
    case UNIT_COLUMN:
    case UNIT_LEVEL:
    case UNIT_PROFILE:
        return !is_upright;
    case UNIT_POINTS:
    case UNIT_SPEED:
    case UNIT_VELOCITY:
        return false;
    default:
        return carrier->drops_layout;
    }
}

static Extras carry(const Carrier *carrier, Extras extras);

static void carry_object(Carrier carrier, const Extra *from, Extras *extras)
{
    if (from->is_part && carrier.plan) {
        carrier.frame = carrier.firsts[from->first_frame];
        carrier.start = from->first_frame;
        carrier.prefix = string_printf(carrier.arena, "%s%s/", carrier.prefix, from->key);
    }
    Extras members = carrier.frame < 0 ? (Extras){0} : carry(&carrier, from->members);
    if (members.first || (!from->members.first && !carrier.drops_layout)) {
        Extra *extra = extras_add_copy(carrier.arena, extras, from);
        extra->members = members;
        extra->first_frame = max_int(0, carrier.frame);
    }
}

static Extras carry(const Carrier *carrier, Extras extras)
{
    Extras carried = {0};
    for (const Extra *from = extras.first; from; from = from->next) {
        if (from->kind == EXTRA_OBJECT) {
            carry_object(*carrier, from, &carried);
        } else if (carrier->plan && (from->unit == UNIT_SPEED || from->unit == UNIT_VELOCITY)) {
            carry_speed(carrier, from, &carried);
        } else if (!is_lost(carrier, from)) {
            carry_numbers(carrier, carrier->frame, from,
                          extras_add_copy(carrier->arena, &carried, from), 1);
        }
    }
    return carried;
}

Extras derive_frame_extras(const Derivation *derivation, int frame)
{
    const Plan *source = derivation->source;
    return carry(&(Carrier){derivation, source->arena, frame, .prefix = ""},
                 source->frames[derivation->frames[frame].source].extras);
}

Extras derive_plan_extras(const Derivation *derivation, const Plan *plan)
{
    const Plan *source = derivation->source;
    int *firsts = ARENA_ARRAY(source->arena, int, source->frame_count);
    memset(firsts, -1, (size_t)source->frame_count * sizeof *firsts);
    int *repeats = ARENA_ARRAY(source->arena, int, derivation->frame_count);
    for (int frame = derivation->frame_count - 1; frame >= 0; frame--) {
        repeats[frame] = firsts[derivation->frames[frame].source];
        firsts[derivation->frames[frame].source] = frame;
    }
    bool drops_layout = !derivation->keeps_tiles && (source->tile_set_count || source->map);
    return carry(
        &(Carrier){derivation, source->arena, 0, plan, firsts, repeats, "", 0, drops_layout},
        source->extras);
}
