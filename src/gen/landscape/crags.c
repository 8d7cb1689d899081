/* A crag is blocks of rock, heaped into a stack or an arch. Each has its own facets, but the light
 * belongs to the whole, so that their shadows join. */
#include "gen/landscape/feature.h"
#include "paint/despeckle.h"
#include "paint/rock.h"

enum {
    CLUSTER_MIN = 4, /* pixels */
    ARCH_EVERY = 3   /* crags, of which the second is an arch */
};

static const double CRAG_ASPECT = 0.75;
static const double BURIED = 0.2;  /* of its height, below its foot */
static const double CRAG_MIN = 22; /* pixels of height, below which it is one boulder */
static const double BLOCK = 1.9;   /* a block's height, in square roots of the crag's */
static const double BLOCK_SIZES[] = {0.7, 1.45}, BLOCK_ASPECTS[] = {1.05, 1.75};
static const double COURSE = 0.55;             /* from one row of blocks to the next, in blocks */
static const double SUMMIT[] = {0.16, 0.3};    /* its width, as a share of the foot's */
static const double LEAN = 0.45, WANDER = 0.4; /* in half widths */
static const double ARCH_WIDTH = 1.5;          /* in those of a stack */
static const double CORE_SHADE = 2.8;          /* ramp steps, low on the far side */
static const double CORE_AT = 0.72;            /* of the way across */

/* `dark` is from 0 to 1. */
static void draw_block(const Easel *easel, Stream stream, Point middle, double size, double dark)
{
    double height = size * random_real(stream, 0, -9, BLOCK_SIZES[0], BLOCK_SIZES[1]);
    double width = height * random_real(stream, 1, -9, BLOCK_ASPECTS[0], BLOCK_ASPECTS[1]);
    double stray = size * COURSE * (random_unit(stream, 2, -9) - 0.5);
    Rect box = {round_int(middle.x - width / 2), round_int(middle.y + stray - size / 2),
                round_int(width), round_int(height)};
    int shade = easel->keys->shade - round_int(CORE_SHADE * dark);
    rock_draw(easel->canvas, (Rock){stream, box, easel->ramp, shade, WRAP_X}, easel->work->scratch);
}

/* A row of blocks from `left` to `right`, in front of a core that closes the gaps between them. */
static void draw_course(const Easel *easel, Stream stream, Point left, double right, double size,
                        double down)
{
    int count = 1 + ceil_int((right - left.x) / size - 0.3);
    Brush core = easel_brush(easel, 0);
    brush_box(&core, (Rect){round_int(left.x), round_int(left.y), round_int(right - left.x),
                            ceil_int(size * COURSE)});
    for (int i = count - 1; i >= 0; i--) {
        double across = count > 1 ? (double)i / (count - 1) : 0;
        double dark = ease_hump((across - CORE_AT) / CORE_AT) * smoothstep(-0.15, 0.5, down);
        draw_block(easel, stream_branch(stream, i), (Point){lerp(left.x, right, across), left.y},
                   size, dark);
    }
}

static void draw_crag(const Easel *easel, const Spot *spot, double width)
{
    const double lintel = 0.3, opening = 0.5; /* of an arch's height and of its width */
    bool arch = spot->number % ARCH_EVERY == 1;
    double size = BLOCK * sqrt(spot->height) * (arch ? 0.8 : 1);
    double summit = random_real(spot->stream, 1, 0, SUMMIT[0], SUMMIT[1]);
    double lean = random_real(spot->stream, 2, 0, -LEAN, LEAN);
    double top = spot->foot.y - spot->height + size / 2;
    int rows = ceil_int((spot->foot.y - top) / (size * COURSE));
    for (int row = 0; row <= rows; row++) {
        Stream own = stream_branch(spot->stream, row);
        double down = (double)row / rows;
        double spread = arch ? ARCH_WIDTH * sqrt(down) : lerp(down, ease_in(down), 0.6);
        double half = max_real(0, width * lerp(summit, 1, spread) - size / 2) / 2;
        double middle = spot->foot.x + width / 2 * lean * (1 - down);
        Point left = {middle - half * (1 + WANDER * (random_unit(own, 0, 0) - 0.5)),
                      lerp(top, spot->foot.y - size / 4, down)};
        double right = middle + half * (1 + WANDER * (random_unit(own, 1, 0) - 0.5));
        if (arch && down > lintel) {
            double gap = min_real(half * 0.9, size * 0.7 + half * opening * sqrt(down - lintel));
            draw_course(easel, stream_branch(own, -1), (Point){middle + gap, left.y}, right, size,
                        down);
            right = middle - gap;
        }
        draw_course(easel, own, left, right, size, down);
    }
}

void paint_crags(const Easel *easel)
{
    Spots spots = easel_spots(easel);
    bool worn = false;
    for (const Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        bool tall = spot->height >= CRAG_MIN;
        int height = max_int(3, round_int(spot->height * (1 + BURIED)));
        int width = max_int(3, round_int(height * CRAG_ASPECT * easel->keys->aspect *
                                         random_real(spot->stream, 0, 0, 0.8, 1.2) * (2 - tall)));
        Rect box = {round_int(spot->foot.x) - width / 2, round_int(spot->foot.y - spot->height),
                    width, height};
        if (tall) {
            draw_crag(easel, spot, width);
        } else {
            rock_draw(easel->canvas,
                      (Rock){spot->stream, box, easel->ramp, easel->keys->shade, WRAP_X},
                      easel->work->scratch);
        }
        worn |= tall;
    }
    if (worn) {
        despeckle_clusters(easel->canvas, CLUSTER_MIN, 0, easel->work->scratch);
    }
}
