/* Tiles, slates and thatch, in courses that overlap. They are painted once on a texture, which
 * repeats along the roof. */
#include "gen/building/texture.h"
#include "paint/noise.h"

enum {
    SLATES = 26,     /* along the texture */
    LARGE_COURSE = 7 /* pixels that leave room for chips and a softer shadow */
};

/* What one course is like at one place along it. */
typedef struct {
    double weather; /* from 0 to 1. Neighbours are alike, so that weathering comes in patches. */
    double luck;    /* the slate's own number from 0 to 1, or a straw's */
    int lift;       /* how far its lower edge is drawn back */
    int x, width;   /* its place in a slate */
} RoofColumn;

/* Thatch hangs in tufts, and is bound in sheaves. */
static void lay_thatch(const Facade *facade, int row, RoofColumn *columns)
{
    const int TUFTS = 31, SHEAVES = 22; /* along the texture */
    const double TUFT_HEIGHT = 2.4;
    Stream stream = facade->stream;
    for (int x = 0, width = facade->roofing.width; x < width; x++) {
        double tuft = noise_line(stream, (double)x * TUFTS / width, row, TUFTS);
        columns[x] =
            (RoofColumn){noise_line(stream, (double)x * SHEAVES / width, -1 - row, SHEAVES),
                         random_unit(stream_branch(stream, 4), x, row),
                         .lift = round_int(tuft * facade_grain(facade, TUFT_HEIGHT)) +
                                 random_int(stream, x >> 1, row, 0, 1)};
    }
}

/* A running bond. A tile is round. Slates differ in width, and the odd one is short. */
static void lay_slates(const Facade *facade, int row, RoofColumn *columns)
{
    const int PATCHES = 10; /* along the texture */
    const double OWN_WEATHER = 0.35, SHORT_SHARE = 0.22, ROUNDNESS = 0.8;
    Stream stream = facade->stream;
    int stray = facade->keys->roofing == ROOFING_SLATES;
    int usual = facade->roofing.width / SLATES;
    for (int i = 0, start = 0; i < SLATES; i++) {
        int end = (i + 1) * usual + (i + 1 < SLATES) * random_int(stream, i, row, -stray, stray);
        double patch = noise_plane(stream_branch(stream, 1), (double)i * PATCHES / SLATES,
                                   (double)row * PATCHES / SLATES, PATCHES, 0);
        RoofColumn slate = {lerp(patch, random_unit(stream_branch(stream, 2), i, row), OWN_WEATHER),
                            random_unit(stream_branch(stream, 5), i, row), .width = end - start};
        for (double half = slate.width / 2.0; start < end; start++, slate.x++) {
            slate.lift = stray ? slate.luck > 1 - SHORT_SHARE
                               : round_int((half - half_chord(half, slate.x - half)) * ROUNDNESS);
            columns[(start + (row & 1) * (usual / 2)) % facade->roofing.width] = slate;
        }
    }
}

/* The ends of straws are lit, and the course above shades their roots. */
static int thatch_relief(const RoofColumn *at, int course, int above_edge, int below_next)
{
    const double DEEP_SHADE = 0.6;                                           /* of the sheaves */
    const double LIT_BY_STRAW = 0.45, LIT_BY_SHEAF = 0.5, LIT_LEAST = -0.15; /* of a course */
    if (below_next <= 1 + at->luck * at->luck * course / 2) {
        return below_next == 1 && at->weather < DEEP_SHADE ? -2 : -1;
    }
    return above_edge < course * (at->luck * LIT_BY_STRAW + at->weather * LIT_BY_SHEAF + LIT_LEAST);
}

static int slate_relief(const RoofColumn *at, int course, int above_edge, int below_next)
{
    const double PALE = 0.64, DARK = 0.3, WORN = 0.47; /* levels of weather */
    const double CHIPPED = 0.1;
    int tone = (at->weather > PALE) - (at->weather < DARK);
    bool is_large = course >= LARGE_COURSE;
    if (is_large && at->luck < CHIPPED && at->x > 0 && at->x < at->width / 3 + 2 - 2 * above_edge) {
        return -2;
    }
    if (below_next == 1 || at->x == 0) {
        return below_next > 1 ? tone - 1 : at->weather > WORN ? -1 : -2;
    }
    bool lip = above_edge == 0 && at->x <= at->width * 2 / 3 && (at->weather > WORN || tone);
    return min_int(1, tone + lip) - (below_next == 2 && is_large);
}

void roofing_paint(Facade *facade, int height, Arena *scratch)
{
    const double SHEEN = 0.34, SHEEN_FROM = 0.45; /* weather gained up the roof; where it is 0 */
    bool is_thatch = facade->keys->roofing == ROOFING_THATCH;
    int course = facade->course = facade_grain(facade, is_thatch ? 10 : 5);
    int width = SLATES * facade_grain(facade, facade->keys->roofing == ROOFING_SLATES ? 7 : 6);
    facade->roofing = canvas_new(facade->arena, width, height, CANVAS_INDEXED, NULL);
    RoofColumn *columns = ARENA_ARRAY(scratch, RoofColumn, 2 * width); /* of two courses in turn */
    void (*lay)(const Facade *, int, RoofColumn *) = is_thatch ? lay_thatch : lay_slates;
    lay(facade, 0, columns);
    for (int row = 0; row * course < height; row++) {
        RoofColumn *at = columns + row % 2 * width, *next = columns + (row + 1) % 2 * width;
        lay(facade, row + 1, next);
        for (int x = 0; x < width; x++, at++, next++) {
            at->weather += !is_thatch * SHEEN * ((double)row * course / height - SHEEN_FROM);
            int edge = row * course + at->lift, end = (row + 1) * course + next->lift;
            for (int up = row ? edge : min_int(edge, facade_grain(facade, 2));
                 up < min_int(end, height); up++) {
                int relief =
                    (is_thatch ? thatch_relief : slate_relief)(at, course, up - edge, end - up);
                *canvas_at(&facade->roofing, x, up) = (uint8_t)(ROOFING_FLAT + relief);
            }
        }
    }
}
