/* A town's skyline: blocks with a lit side, setbacks, windows and things on their roofs. */
#include "gen/landscape/feature.h"

enum {
    WALL = 1,
    SIDE = 3,
    SETBACKS_MAX = 2
};

/* A window, and the step from one to the next, in pixels. */
typedef struct {
    int width, height, across, down;
} Glazing;

static const Glazing glazings[] = {{1, 2, 3, 4}, {2, 2, 4, 4}, {3, 1, 4, 3},
                                   {1, 3, 2, 4}, {2, 1, 3, 3}, {2, 3, 5, 6}};

static const double SIDE_SHARE = 0.24; /* of a block's width that is its lit side */

static void fill(const Easel *easel, Rect box, Ink ink)
{
    brush_box(&(Brush){easel->canvas, .ink = ink, .wrap = WRAP_X}, box);
}

/* Lamps burn in runs along a floor, and some floors are dark. */
static void draw_windows(const Easel *easel, Rect wall, Glazing glazing, Stream stream)
{
    int columns = (wall.width - 2 + glazing.across - glazing.width) / glazing.across;
    int left =
        wall.x + (wall.width - columns * glazing.across + glazing.across - glazing.width) / 2;
    for (int y = wall.y + 3; y + glazing.height < wall.y + wall.height; y += glazing.down) {
        for (int i = 0; i < columns; i++) {
            double dark = lerp(noise_line(stream, i / 2.5, y, 0), random_unit(stream, i, -y), 0.3);
            bool lit = smoothstep(0.1, 0.9, dark) < easel->keys->lit;
            fill(easel, (Rect){left + i * glazing.across, y, glazing.width, glazing.height},
                 lit ? ink_of(easel->keys->lamps, 3 + random_chance(stream, y, -1, 0.6))
                     : easel_ink(easel, WALL + 1));
        }
    }
}

static void draw_block(const Easel *easel, Rect block, Glazing glazing, Stream stream)
{
    int side = max_int(1, round_int(block.width * SIDE_SHARE));
    fill(easel, block, easel_ink(easel, WALL));
    fill(easel, (Rect){block.x, block.y, side, block.height}, easel_ink(easel, SIDE));
    for (int y = block.y + 3; side > 3 && y < block.y + block.height; y += glazing.down) {
        fill(easel, (Rect){block.x + 1, y, side - 2, 1}, easel_ink(easel, SIDE - 1));
    }
    fill(easel, (Rect){block.x, block.y, block.width, 1}, easel_ink(easel, SIDE - 1));
    fill(easel, (Rect){block.x, block.y, side, 1}, easel_ink(easel, SIDE + 1));
    draw_windows(easel, (Rect){block.x + side, block.y, block.width - side, block.height}, glazing,
                 stream);
}

/* With `steep` rows for each column that it draws in. */
static void draw_pitched(const Easel *easel, Rect block, double steep, int rows)
{
    for (int row = 0; row < rows; row++) {
        int inset = floor_int(row / steep) - 1;
        Rect course = {block.x + inset, block.y - 1 - row, block.width - 2 * inset, 1};
        fill(easel, course, easel_ink(easel, WALL + (row % 3 == 1)));
        course.width = min_int(course.width, max_int(1, round_int(course.width * 0.3)));
        fill(easel, course, easel_ink(easel, SIDE));
    }
}

static void draw_roof(const Easel *easel, Rect block, bool gabled, Stream stream)
{
    Ink dark = easel_ink(easel, WALL);
    int x = block.x + random_int(stream, 0, 1, 1, max_int(1, block.width - 7));
    int mast = random_int(stream, 1, 1, 4, 4 + block.width / 2);
    if (gabled) {
        int rows = block.width * 2 / 7 + 1;
        fill(easel, (Rect){x + 2, block.y - rows - 3, 3, rows + 3}, dark);
        fill(easel, (Rect){x + 2, block.y - rows - 3, 1, rows + 3}, easel_ink(easel, SIDE));
        draw_pitched(easel, block, 1, rows);
        return;
    }
    enum {
        SPIRE,
        MAST,
        TANK,
        SHED
    };
    switch (random_int(stream, 2, 1, block.width > 14 ? MAST : SPIRE, SHED)) {
    case SPIRE:
        fill(easel,
             (Rect){block.x + block.width / 2, block.y - block.width - mast, 1, block.width + mast},
             dark);
        draw_pitched(easel, rect_moved(rect_grown(block, -1), 0, -1), 2, block.width);
        break;
    case MAST:
        fill(easel, (Rect){x, block.y - 2, 5, 2}, dark);
        fill(easel, (Rect){x + 2, block.y - 2 * mast, 1, 2 * mast}, dark);
        fill(easel, (Rect){x + 1, block.y - mast, 3, 1}, dark);
        easel_put(easel, x + 2, block.y - 2 * mast - 1, ink_of(easel->keys->lamps, 2));
        break;
    case TANK:
        fill(easel, (Rect){x, block.y - 7, 1, 7}, dark);
        fill(easel, (Rect){x + 4, block.y - 7, 1, 7}, dark);
        fill(easel, (Rect){x + 1, block.y - 8, 3, 6}, dark);
        fill(easel, (Rect){x, block.y - 7, 1, 5}, easel_ink(easel, SIDE));
        break;
    default:
        fill(easel, (Rect){x, block.y - 3, 6, 3}, dark);
        fill(easel, (Rect){x, block.y - 3, 2, 3}, easel_ink(easel, SIDE));
    }
}

void paint_buildings(const Easel *easel)
{
    Spots spots = easel_spots(easel);
    for (const Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        Stream stream = spot->stream;
        Glazing glazing = glazings[random_int(stream, 0, 0, 0, COUNT_OF(glazings) - 1)];
        bool gabled = random_chance(stream, 1, 0, easel->keys->gables);
        int width =
            max_int(5, round_int((easel->canvas->height * 0.05 + spot->height * 0.1) *
                                 easel->keys->aspect * random_real(stream, 2, 0, 0.8, 1.4)));
        int setbacks =
            gabled || spot->height < 2 * width ? 0 : random_int(stream, 3, 0, 0, SETBACKS_MAX);
        int inset = max_int(1, width / 7);
        int top = round_int(spot->foot.y - spot->height);
        for (int i = setbacks; i >= 0; i--) {
            Rect block = {round_int(spot->foot.x) - width / 2 + i * inset, top,
                          width - 2 * i * inset, easel->canvas->height - top};
            if (i == setbacks) {
                draw_roof(easel, block, gabled, stream);
            }
            draw_block(easel, block, glazing, stream_branch(stream, i));
            top += round_int(spot->height * random_real(stream, i, 2, 0.06, 0.2));
        }
    }
}
