/* A cloud's floor is at y = 0, and it spans x = 0 to its width. */
#include "gen/sky/heaps.h"

#include "gen/sky/billow.h"

enum {
    LEAD_MOUNDS_MAX = 3,
    SPLITS_MAX = 3,
    MOUNDS_MAX = LEAD_MOUNDS_MAX * ((2 << SPLITS_MAX) - 1),
};

/* In pixels. */
static const double TRAIN_HEIGHT = 26;     /* the least with room for three steps, or two storeys */
static const double PAIR_WIDTH = 37;       /* the least with room for two mounds */
static const double UNDERSIDE_HEIGHT = 18; /* the least of a cloud with a darkest underside */
static const double TWO_LIGHT_RADIUS = 3;  /* the least of a head with room for two lights */
static const double LARGE_CLOUD = 84;      /* past this side, lobes grow more slowly than it does */
static const double SHEET_HEIGHT = 9;      /* the least for each sheet of stratus */

/* The heights in pixels past which a mound has two foothills before it: a storm's highest, and any
 * other, not counting its head. */
static const double TOWER_HEIGHT = 54;
static const double TALL_MOUND = 64;

/* The least width of a mound that has another beside it, as a multiple of its height. */
static const double NARROWEST_MOUND = 1.7;

static const double SHORTEST_FLANK = 2.1;   /* in radii of its head */
static const double SUMMIT_LEAN_MAX = 0.22; /* as a share of its mound's width */

/* How far a round belly hangs, in radii of the head. */
static const double FAIR_SAG = 0.36;
static const double STORM_SAG = 0.62;

/* How much wider than tall lobes are. */
static const double ROUND_STRETCH = 1.2;
static const double LOW_STRETCH = 1.6;
static const double SHEET_STRETCH = 3;

/* A mound behind others has more shade, for their lit tops to show against. */
static const Shading OPEN = {.share = 0, .slant = 1};
static const Shading HALF_HIDDEN = {.share = 0.1, .slant = 0.8};
static const Shading SUMMIT = {.share = 0.15, .slant = 0.55};
static const Shading LAYERED = {.share = 0.06, .slant = 0.55};

/* A storm is a tone darker below each of these shares of its height. */
static const double STORM_WAIST = 0.55;
static const double STORM_FOOT = 0.3;

typedef enum {
    LAYOUT_LONE,    /* one mound */
    LAYOUT_PAIR,    /* a high one, and a lower one beside it */
    LAYOUT_STOREYS, /* the high one floats above and behind the other */
    LAYOUT_TRAIN,   /* three that dwindle */
} Layout;

typedef struct {
    Builder *builder;
    CloudKind kind;
    double width, height;
    double radius; /* of the highest head */
    double sag;    /* as in a mound on the floor */
    bool mirrored, towers;
    Mound *mounds; /* from back to front */
    int count;
} Heap;

static double roll(const Heap *heap, double low, double high)
{
    return builder_roll(heap->builder, low, high);
}

/* It stands on the floor between two shares of the cloud's width, to a share of its height. */
static Mound mound_between(const Heap *heap, double from, double to, double height)
{
    Mound mound = {.left = heap->width * (heap->mirrored ? 1 - to : from),
                   .right = heap->width * (heap->mirrored ? 1 - from : to),
                   .top = -heap->height * height,
                   .sag = heap->sag,
                   .tones.shading = HALF_HIDDEN};
    /* Only a low one has room to be lopsided, or one of its sides would be a wall. */
    double play = clamp_real(0.5 + 0.62 * mound.top / (mound.right - mound.left), 0.07, 0.22);
    mound.peak = lerp(mound.left, mound.right, 0.5 + roll(heap, -play, play));
    return mound;
}

/* The lower of two mounds stands in front. */
static void stand(Heap *heap, Mound mound)
{
    int at = heap->count++;
    for (; at > 0 && heap->mounds[at - 1].top > mound.top; at--) {
        heap->mounds[at] = heap->mounds[at - 1];
    }
    heap->mounds[at] = mound;
}

/* A lower mound before one side of another, out to that side's foot. */
static Mound foothill_of(const Heap *heap, const Mound *mound, bool left, bool leads)
{
    Mound hill = *mound;
    double inner = lerp(mound->peak, left ? mound->right : mound->left, roll(heap, 0.12, 0.42));
    double share = leads ? roll(heap, 0.56, 0.74) : roll(heap, 0.38, 0.5);
    hill.left = left ? mound->left : inner;
    hill.right = left ? inner : mound->right;
    hill.peak = lerp(inner, left ? mound->left : mound->right, roll(heap, 0.52, 0.7));
    hill.top = lerp(mound->floor, mound->top, share);
    return hill;
}

/* What shows of a mound above its foothills. It leans out over the lower of the two. */
static Mound summit_of(const Heap *heap, Mound mound, bool left_leads)
{
    double height = mound.floor - mound.top;
    double span = mound.right - mound.left;
    double lean = roll(heap, 0, SUMMIT_LEAN_MAX) * span / heap->width;
    mound.left += span * (roll(heap, 0.02, 0.12) + lean * left_leads);
    mound.right -= span * (roll(heap, 0.02, 0.12) + lean * !left_leads);
    mound.peak = lerp(mound.left, mound.right, roll(heap, 0.36, 0.64));
    mound.floor -= height * roll(heap, 0.24, 0.34) * smoothstep(0.2, 0.6, height / span);
    mound.radius *= 0.9;
    mound.sag = FAIR_SAG;
    mound.tones.shading = SUMMIT;
    return mound;
}

/* A low mound has small lobes, and long ones, or it would have too many. */
static void size_lobes(const Heap *heap, Mound *mound)
{
    double height = mound->floor - mound->top;
    double span = mound->right - mound->left;
    mound->radius = min_real(heap->radius * lerp(0.6, 1, height / heap->height),
                             min_real(height / 2, 0.23 * span));
    mound->stretch = clamp_real(span / mound->radius / 8, ROUND_STRETCH, LOW_STRETCH);
}

/* A tall mound keeps only its summit, and leaves its foot to two lower ones, which may do the same.
 * So a larger cloud has more mounds. */
static void pile(Heap *heap, Mound mound, int splits)
{
    size_lobes(heap, &mound);
    bool tall = mound.floor - mound.top > TALL_MOUND + 1.4 * mound.radius;
    if ((tall && splits < SPLITS_MAX) || (heap->towers && heap->count == 0 && splits == 0)) {
        bool left_leads = roll(heap, 0, 1) < 0.5;
        pile(heap, foothill_of(heap, &mound, false, !left_leads), splits + 1);
        pile(heap, foothill_of(heap, &mound, true, left_leads), splits + 1);
        mound = summit_of(heap, mound, left_leads);
    }
    /* A head right above a foot would make that side a wall. */
    double reach = min_real(SHORTEST_FLANK * mound.radius, 0.46 * (mound.right - mound.left));
    mound.peak = clamp_real(mound.peak, mound.left + reach, mound.right - reach);
    stand(heap, mound);
}

static Layout choose_layout(const Heap *heap)
{
    static const Layout layouts[] = {LAYOUT_LONE,  LAYOUT_LONE, LAYOUT_PAIR, LAYOUT_PAIR,
                                     LAYOUT_PAIR,  LAYOUT_PAIR, LAYOUT_PAIR, LAYOUT_STOREYS,
                                     LAYOUT_TRAIN, LAYOUT_TRAIN};
    Layout layout = layouts[floor_int(roll(heap, 0, COUNT_OF(layouts)))];
    if (heap->width < PAIR_WIDTH) {
        return LAYOUT_LONE;
    }
    bool simple = heap->height < TRAIN_HEIGHT || heap->kind == CLOUD_STORM;
    return simple && layout != LAYOUT_LONE ? LAYOUT_PAIR : layout;
}

/* `start` and `end` are the shares of the width between which the first two mounds overlap. */
static void pile_round_mounds(Heap *heap)
{
    Layout layout = choose_layout(heap);
    double end = max_real(roll(heap, 0.62, 0.84), NARROWEST_MOUND * heap->height / heap->width);
    if (layout == LAYOUT_LONE || end > 0.9) {
        pile(heap, mound_between(heap, 0, 1, 1), 0);
        return;
    }
    Mound high = mound_between(heap, 0, end, 1);
    double start = end - roll(heap, 0.24, 0.38);
    double height = roll(heap, layout == LAYOUT_TRAIN ? 0.62 : 0.45, 0.74);
    if (layout == LAYOUT_STOREYS) {
        high.floor = -heap->height * height * 0.42;
        high.sag = FAIR_SAG;
        start -= 0.08;
    }
    height *= heap->towers ? 0.72 : 1;
    pile(heap, high, 0);
    pile(heap, mound_between(heap, start, layout == LAYOUT_TRAIN ? 0.86 : 1, height), 0);
    if (layout == LAYOUT_TRAIN) {
        pile(heap, mound_between(heap, roll(heap, 0.55, 0.68), 1, height * 0.6), 0);
    }
}

/* Sheets lie one above another, and reach to the left and the right by turns. */
static void lay_sheets(Heap *heap)
{
    double room = min_real(sqrt(heap->height / SHEET_HEIGHT), 2.2);
    int count = max_int(floor_int(room * roll(heap, 1.4, 2.15)), 1);
    double thickness = 1 / (1 + (count - 1) * roll(heap, 0.5, 0.8));
    for (int i = 0; i < count; i++) {
        double length = count == 1 ? 1 : roll(heap, 0.64, 0.88) * (i == count - 1 ? 0.9 : 1);
        double from = (1 - length) * fabs(i % 2 - (i < 2 ? 0 : roll(heap, 0.1, 0.7)));
        double rise = (1 - thickness) * i / max_int(count - 1, 1);
        Mound sheet = mound_between(heap, from, from + length, rise + thickness);
        sheet.floor = -heap->height * rise;
        sheet.sag = i == 0 ? heap->sag : FAIR_SAG;
        sheet.radius = heap->height * thickness * 0.4;
        sheet.stretch = min_real(SHEET_STRETCH, 0.22 * length * heap->width / sheet.radius);
        sheet.tones.shading = LAYERED;
        stand(heap, sheet);
    }
}

static void choose_tones(const Heap *heap, Mound *mound)
{
    double reach = -mound->top / heap->height;
    int gloom = heap->towers ? (reach < STORM_WAIST) + (reach < STORM_FOOT) : 0;
    mound->tones.lightest = CLOUD_TONES - 1 - gloom;
    mound->tones.darkest = max_int(mound->tones.lightest - BILLOW_LIGHTS_MAX, 1);
    if (heap->kind != CLOUD_STRATUS && mound->radius < TWO_LIGHT_RADIUS) {
        mound->tones.darkest = mound->tones.lightest - 1;
    }
}

/* One shadow runs under all the mounds, and ties them together. `depth` is in radii. */
static void shade_underside(const Heap *heap, double depth, double spread, int tone)
{
    double sag = heap->sag * heap->radius;
    double rise = sag * 0.55 + heap->radius * depth * lerp(0.7, 1.3, heap->builder->style.shade);
    billow_add_shadow(heap->builder, (Oval){heap->width * 0.56, sag, heap->width * spread, rise},
                      tone);
}

static double head_radius(const Heap *heap)
{
    double side = sqrt(heap->width * heap->height);
    side -= 0.25 * max_real(side - LARGE_CLOUD, 0);
    return (2.8 + side * (heap->towers ? 0.108 : 0.148)) * roll(heap, 0.9, 1.1);
}

static double choose_sag(const Heap *heap)
{
    if (roll(heap, 0, 1) < heap->builder->style.flatness) {
        return 0;
    }
    /* A small cloud that sagged would have no room left for a head. */
    double room = clamp_real(heap->height / UNDERSIDE_HEIGHT - 0.3, 0.1, 1);
    return room * (heap->kind == CLOUD_STORM ? STORM_SAG : FAIR_SAG);
}

void heaps_pile(Builder *builder, CloudKind kind)
{
    Mound mounds[MOUNDS_MAX];
    Heap heap = {builder, kind, builder->cloud->width, builder->cloud->height, .mounds = mounds};
    heap.towers = kind == CLOUD_STORM && heap.height > TOWER_HEIGHT;
    heap.mirrored = roll(&heap, 0, 1) < 0.5;
    heap.sag = choose_sag(&heap);
    heap.radius = head_radius(&heap);
    if (kind == CLOUD_STRATUS) {
        lay_sheets(&heap);
    } else {
        heap.height -= heap.sag * heap.radius;
        pile_round_mounds(&heap);
        heap.mounds[heap.count - 1].tones.shading = kind == CLOUD_STORM ? HALF_HIDDEN : OPEN;
    }
    for (int i = 0; i < heap.count; i++) {
        choose_tones(&heap, &heap.mounds[i]);
        billow_add_mound(builder, &heap.mounds[i]);
    }
    if (kind == CLOUD_STORM) {
        shade_underside(&heap, heap.towers ? 0.75 : 0.58, 0.5, 1);
    }
    if (kind != CLOUD_STRATUS && heap.height >= UNDERSIDE_HEIGHT) {
        shade_underside(&heap, 0.33, 0.44, kind == CLOUD_STORM ? 0 : 1);
    }
}
