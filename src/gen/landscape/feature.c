/* The keys of a landscape's parts, and where the things of each part stand. */
#include "gen/landscape/feature.h"

#include <stdlib.h>

#include "sheet/lineup.h"

static const char *const kind_names[] = {"hills",  "peaks", "dunes",  "pines",     "foliage",
                                         "trunks", "crags", "spikes", "buildings", "scatter",
                                         "sky",    "lake",  "rays",   "mist",      NULL};

#define STANDING "pines|foliage|trunks|crags|spikes|buildings"
#define SHAPED "hills|peaks|dunes|" STANDING

const Param feature_params[] = {
    {PARAM_CHOICE(Feature, kind, kind_names), .fallback = "hills",
     .help = "Hills, peaks and dunes are land, and later parts stand on them. Crags are boulders, "
             "or stacks and arches when they are tall. Spikes are stalagmites, or columns where "
             "they reach the top. Scatter sets out the frames of a `source`. A sky fills the whole "
             "layer. A lake mirrors the earlier parts of its layer, rays light them, and mist "
             "hides their feet."},
    {PARAM_SOURCE(Feature, source), .fallback = "none", .when = "kind=scatter",
     .help = "Its stills, or the first frame of each animation, stand on their pivots in turn, at "
             "their own size. Their pixels become solid or clear."},
    {PARAM_RAMP(Feature, ramp), .fallback = "auto", .when = "kind=" SHAPED "|sky|lake",
     .help = "Its ramp. Auto is grass, stone, sand, wood or the `air`, as suits the kind."},
    {PARAM_INT(Feature, shade, -5, 5), .fallback = "0", .when = "kind=" SHAPED "|sky|lake",
     .help = "Ramp steps by which it is lighter, or darker when negative."},
    {PARAM_REAL(Feature, level, -1, 2), .fallback = "auto",
     .help = "The height of its foot, or of a sky's horizon, a lake's far shore or the thick of a "
             "mist. Auto is on the layer's land so far, or else the bottom edge."},
    {PARAM_VECTOR(Feature, rise, 0.01, 1.5), .fallback = "0.1,0.2",
     .when = "kind=" SHAPED "|rays|mist",
     .help = "The heights of the lowest and the tallest. A mist thins out up to the first, and its "
             "wisps reach the second."},
    {PARAM_REAL(Feature, tallest_at, 0, 1), .fallback = "auto", .when = "kind=" SHAPED,
     .help = "Where the tallest stands, as a share of the width. Auto leaves it to the seed."},
    {PARAM_REAL(Feature, spacing, 0.005, 16), .fallback = "0.5",
     .when = "kind=" SHAPED "|scatter|rays",
     .help = "The mean distance from one to the next. There is always at least one."},
    {PARAM_REAL(Feature, density, 0.05, 1), .fallback = "1",
     .when = "kind=" STANDING "|scatter|mist",
     .help = "Below 1 they stand in groups, with gaps between, and a mist is thinner."},
    {PARAM_REAL(Feature, sink, 0, 1), .fallback = "0", .when = "kind=" SHAPED "|scatter",
     .help = "How far below that foot some stand, in front of the others."},
    {PARAM_REAL(Feature, aspect, 0.2, 5), .fallback = "1", .when = "kind=" SHAPED "|rays",
     .help = "Their width, as a multiple of the usual."},
    {PARAM_BOOL(Feature, hang), .fallback = "false", .when = "kind=" SHAPED "|scatter",
     .help = "Turns it upside down, with its `level` counted from the top: a cave's roof, and the "
             "stalactites on it."},
    {PARAM_REAL(Feature, snow, 0, 1), .fallback = "0", .when = "kind=peaks",
     .help = "The share of the tallest that lies above the snow line."},
    {PARAM_REAL(Feature, rough, 0, 1), .fallback = "0.3", .when = "kind=hills|peaks",
     .help = "How broken the outline and the light are."},
    {PARAM_RAMP(Feature, leaves), .fallback = "none", .when = "kind=trunks",
     .help = "The ramp of the leaves on their boughs."},
    {PARAM_RAMP(Feature, lamps), .fallback = "fire", .when = "kind=buildings",
     .help = "The ramp of lit windows, which shine through the haze."},
    {PARAM_REAL(Feature, lit, 0, 1), .fallback = "0.3", .when = "kind=buildings",
     .help = "The share of windows that are lit."},
    {PARAM_REAL(Feature, gables, 0, 1), .fallback = "0", .when = "kind=buildings",
     .help = "The share of them with a pitched roof and a chimney."},
    {PARAM_REAL(Feature, squash, 1, 8), .fallback = "1", .when = "kind=lake",
     .help = "How many times shorter the reflection is than the things that it mirrors. At 3 a "
             "mountain fits a narrow lake."},
    {PARAM_BOOL(Feature, water), .fallback = "true", .when = "kind=lake",
     .help = "False draws only the reflection, to lie on the lake of a layer behind."},
    {PARAM_REAL(Feature, zenith, 0, 6), .fallback = "0", .when = "kind=sky",
     .help = "The step of its ramp at the top edge, from which it runs to the `horizon`."},
    {PARAM_REAL(Feature, sun, 0, 1), .fallback = "0", .when = "kind=sky",
     .help = "The diameter of a sun, which at night reads as a moon. 0 is none."},
    {PARAM_VECTOR(Feature, position, 0, 1), .fallback = "0.25,0.25", .when = "kind=sky",
     .help = "The sun's centre, as shares of [width, height] from the top left."},
    {0},
};

static const double SPACING_MIN = 2;  /* pixels */
static const double STRAY = 0.42;     /* from even spacing, in spacings */
static const double GROUP = 7;        /* spacings from one group to the next */
static const double GROUP_EDGE = 0.2; /* of the noise, over which a group's things grow */

int feature_spot_count(const Feature *feature, int width, int height)
{
    return max_int(1, round_int(width / max_real(SPACING_MIN, feature->spacing * height)));
}

const float *easel_noise(const Easel *easel, int number, Point cell, int rows, int octaves)
{
    NoiseSpec spec = {stream_branch(easel->stream, -1 - number), cell, octaves, WRAP_X};
    return noise_field(spec, easel->canvas->width, rows, easel->work->scratch);
}

Canvas easel_painted(const Easel *easel)
{
    const Canvas *canvas = easel->canvas;
    int top = 0;
    while (top + 1 < canvas->height && !canvas_row(canvas, top + 1)[0] &&
           !memcmp(canvas_row(canvas, top + 1), canvas_row(canvas, top + 1) + 1,
                   (size_t)canvas->width - 1)) {
        top++;
    }
    return canvas_window(canvas, (Rect){0, top, canvas->width, canvas->height - top});
}

static int compare_spots(const void *first, const void *second)
{
    const Spot *a = first;
    const Spot *b = second;
    return a->foot.y != b->foot.y
               ? (a->foot.y > b->foot.y) - (a->foot.y < b->foot.y)
               : (a->stream.key > b->stream.key) - (a->stream.key < b->stream.key);
}

Spots easel_spots(const Easel *easel)
{
    const Feature *keys = easel->keys;
    int width = easel->canvas->width;
    int height = easel->canvas->height;
    int most = feature_spot_count(keys, width, height);
    double gap = (double)width / most;
    double start = OR_AUTO(keys->tallest_at, random_unit(easel->stream, 0, 0)) * width;
    double group = max_real(GROUP * gap, height / 3.0);
    Spot *spots = ARENA_ARRAY(easel->work->scratch, Spot, most);
    int count = 0;
    for (int i = 0; i < most; i++) {
        Stream own = stream_branch(easel->stream, i);
        int x = wrap_int(
            round_int(start + gap * (i ? i + random_real(own, 0, -1, -STRAY, STRAY) : 0)), width);
        double room = keys->density < 1 ? keys->density - easel_wave(easel, 0, x, group) : 1;
        if (room > 0 || !i) {
            double tall = ease_in(1 - fraction(i * (1 - GOLDEN))) * progress(0, GROUP_EDGE, room);
            double foot = keys->level == AUTO && easel->ground[x] != NO_GROUND ? easel->ground[x]
                                                                               : easel_level(easel);
            spots[count] = (Spot){{x, floor(foot + keys->sink * height * random_unit(own, 1, -1))},
                                  height * lerp(keys->rise[0], keys->rise[1], i ? tall : 1),
                                  own,
                                  count};
            count++;
        }
    }
    qsort(spots, (size_t)count, sizeof *spots, compare_spots);
    return (Spots){spots, count};
}

static void paint_scatter(const Easel *easel)
{
    const Plan *source = easel->source->source;
    Animations clips = lineup_clips(source, easel->work->scratch);
    Canvas *pictures = ARENA_ARRAY(easel->work->scratch, Canvas, clips.count);
    uint8_t solids[INK_COUNT];
    for (int slot = 0; slot < INK_COUNT; slot++) {
        solids[slot] =
            easel->canvas->palette->colors[slot].a > UINT8_MAX / 2 ? (uint8_t)slot : INK_CLEAR;
    }
    Spots spots = easel_spots(easel);
    for (const Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        int frame = clips.items[spot->number % clips.count].first;
        Canvas *picture = &pictures[spot->number % clips.count];
        if (!picture->pixels) {
            *picture = import_render(easel->source, frame, easel->work);
            canvas_remap(picture, solids);
        }
        Point corner = point_sub(spot->foot, source->frames[frame].pivot);
        wrap_blit(easel->canvas, picture, round_int(corner.x), round_int(corner.y), WRAP_X);
    }
}

static const struct {
    FeaturePainter *paint;
    Ramp ramp;   /* none for the air's */
    double work; /* for each of its things, in squares of its height */
} kinds[] = {
    [FEATURE_HILLS] = {paint_hills, RAMP_GRASS, 60},
    [FEATURE_PEAKS] = {paint_peaks, RAMP_STONE, 40},
    [FEATURE_DUNES] = {paint_dunes, RAMP_SAND, 60},
    [FEATURE_PINES] = {paint_pines, RAMP_GRASS, 4},
    [FEATURE_FOLIAGE] = {paint_foliage, RAMP_GRASS, 40},
    [FEATURE_TRUNKS] = {paint_trunks, RAMP_WOOD, 10},
    [FEATURE_CRAGS] = {paint_crags, RAMP_STONE, 40},
    [FEATURE_SPIKES] = {paint_spikes, RAMP_STONE, 4},
    [FEATURE_BUILDINGS] = {paint_buildings, RAMP_METAL, 4},
    [FEATURE_SCATTER] = {paint_scatter, RAMP_NONE, 0},
    [FEATURE_SKY] = {paint_sky, RAMP_NONE, 0},
    [FEATURE_LAKE] = {paint_lake, RAMP_NONE, 0},
    [FEATURE_RAYS] = {paint_rays, RAMP_NONE, 2},
    [FEATURE_MIST] = {paint_mist, RAMP_NONE, 0},
};

Ramp feature_ramp(const Feature *feature, Ramp air)
{
    return ramp_or(feature->ramp, ramp_or(kinds[feature->kind].ramp, air));
}

void feature_paint(const Easel *easel)
{
    kinds[easel->keys->kind].paint(easel);
}

double feature_work(const Feature *feature, int width, int height)
{
    const double pixel_work = 24; /* noise, and passes over the whole canvas */
    double tallest = height * (max_real(feature->rise[0], feature->rise[1]) + feature->sink);
    double each = kinds[feature->kind].work * tallest * tallest * max_real(1, feature->aspect);
    const Plan *source = feature->source.plan;
    for (int i = 0; source && i < source->frame_count; i++) {
        each = max_real(each, (double)source->frames[i].width * source->frames[i].height);
    }
    return pixel_work * width * height + each * feature_spot_count(feature, width, height);
}
