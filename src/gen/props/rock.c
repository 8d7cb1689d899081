/* A rock is a few merged blocks, and a crag a stack of ledges. */
#include "paint/rock.h"
#include "gen/props/prop.h"

enum {
    BLOCKS_MAX = 4,
    BLOCK_MIN = 4 /* pixels high; a lesser one is left out */
};

/* The blocks of each shape, from the back. */
static const Edges shapes[][BLOCKS_MAX] = {
    {{0.04, 0, 0.86, 0.96}, {0.48, 0.4, 1, 1}, {0, 0.5, 0.42, 1}},         /* boulder */
    {{0.26, 0, 0.7, 0.94}, {0.54, 0.36, 0.9, 0.98}, {0.1, 0.54, 0.56, 1}}, /* spire */
    {{0, 0.2, 0.9, 0.97}, {0.7, 0.68, 1, 1}},                              /* slab */
    {{0.02, 0, 0.56, 0.93},
     {0.34, 0.28, 0.8, 0.97},
     {0.66, 0.6, 1, 1},
     {0.1, 0.66, 0.4, 1}},                                                       /* steps */
    {{0.12, 0.04, 0.88, 1}},                                                     /* block */
    {{0.46, 0.02, 0.96, 0.94}, {0.02, 0.22, 0.54, 0.98}, {0.42, 0.66, 0.74, 1}}, /* split */
    {{0.3, 0, 0.98, 0.94}, {0, 0.44, 0.7, 1}, {0.66, 0.7, 0.94, 1}},             /* shelf */
    {{0.3, 0.16, 0.78, 0.88},
     {0, 0.46, 0.42, 0.96},
     {0.62, 0.5, 1, 0.97},
     {0.3, 0.62, 0.68, 1}}, /* heap */
};

static const double STRAY = 0.04;       /* of each edge, as a share of the frame */
static const double FIRST_STRAY = 0.15; /* the same for the first shape, which often stands alone */
static const double SHAPE_ASPECT = 1.5; /* of one shape; a wider frame holds a row of them */
static const double SHAPE_OVERLAP = 0.3; /* in that row */
static const double CRAG_STRAY = 0.06, CRAG_SUMMITS[] = {0.4, 0.75};
static const double RIDGE_LOWEST = 0.55;

void paint_rock(const Prop *prop)
{
    const Canvas *canvas = prop->canvas;
    int count = max_int(1, round_int(canvas->width / (canvas->height * SHAPE_ASPECT)));
    int width = round_int(canvas->width / (count - (count - 1) * SHAPE_OVERLAP));
    int tallest = random_int(prop->stream, 0, 0, 0, count - 1);
    for (int i = 0; i < count; i++) {
        Stream stream = stream_branch(prop->stream, i);
        int height = round_int(
            canvas->height * (i == tallest ? 1 : prop_trait(stream, "height", RIDGE_LOWEST, 0.9)));
        Rect frame = {(canvas->width - width) * i / max_int(1, count - 1), canvas->height - height,
                      width, height};
        const Edges *blocks = shapes[(prop->place + 3 * i) % COUNT_OF(shapes)];
        for (int k = 0; k < BLOCKS_MAX && blocks[k][3] > 0; k++) {
            Rock rock = {.stream = stream_branch(stream, k), .ramp = RAMP_STONE};
            rock.box = prop_box(frame, blocks[k], blocks == shapes[0] ? FIRST_STRAY : STRAY,
                                rock.stream, prop_is_mirrored(stream));
            if (!k || rock.box.height >= BLOCK_MIN) {
                rock_draw(canvas, rock, prop->scratch);
            }
        }
    }
}

void paint_crag(const Prop *prop)
{
    Rect box =
        prop_box(canvas_rect(prop->canvas), (Edges){0, 0, 1, 1}, CRAG_STRAY, prop->stream, false);
    double summit = prop_trait(prop->stream, "top", CRAG_SUMMITS[0], CRAG_SUMMITS[1]);
    rock_draw_crag(prop->canvas, (Rock){prop->stream, box, .ramp = RAMP_STONE}, summit, false);
}
