#include "gen/terrain/rock.h"

enum {
    ROCK_ROWS_MAX = TILE_SIZE_MAX
};

/* The pixels of each row, from `left` up to `right`. */
typedef struct {
    int left[ROCK_ROWS_MAX], right[ROCK_ROWS_MAX];
    int height;
} Lump;

/* How much of a row is cut off by a corner, `from_end` rows from the top or the bottom. */
static int corner_cut(Rock rock, int corner, int from_end)
{
    double across = rock.rect.width * random_real(rock.stream, corner, -1, 0.28, 0.55);
    double down = rock.rect.height * random_real(rock.stream, corner, -2, 0.35, 0.6);
    double rise = max_real(0, 1 - (from_end + 0.5) / down);
    return floor_int(across * rise * sqrt(rise) + 0.6);
}

static void shape_lump(Lump *lump, Rock rock)
{
    lump->height = rock.rect.height;
    for (int y = 0; y < lump->height; y++) {
        int from_bottom = lump->height - 1 - y;
        bool is_low = from_bottom < y;
        int from_end = min_int(y, from_bottom);
        lump->left[y] = corner_cut(rock, 2 * is_low, from_end);
        lump->right[y] = rock.rect.width - corner_cut(rock, 2 * is_low + 1, from_end);
    }
}

static bool lump_holds(const Lump *lump, int x, int y)
{
    return y >= 0 && y < lump->height && x >= lump->left[y] && x < lump->right[y];
}

void draw_rock(const Piece *piece, Rock rock)
{
    Lump lump;
    shape_lump(&lump, rock);
    Rect rect = rock.rect;
    int bevel = max_int(1, round_int(rect.height / 4.5));
    bool is_lit = !piece->look->layout->rotates;
    Rect area =
        rect_overlap((Rect){rect.x, rect.y, rect.width + 1, rect.height + 1}, piece_inner(piece));
    for (int y = area.y - rect.y; y < area.y - rect.y + area.height; y++) {
        for (int x = area.x - rect.x; x < area.x - rect.x + area.width; x++) {
            Ink *ink = piece_at(piece, rect.x + x, rect.y + y);
            if (lump_holds(&lump, x, y)) {
                bool is_shaded = !lump_holds(&lump, x + bevel / 2 + (rect.width > 5), y + bevel);
                bool is_light = !lump_holds(&lump, x, y - bevel) && 4 * x < 3 * rect.width &&
                                2 * y < rect.height;
                *ink = !is_lit     ? rock.ink
                       : is_light  ? rock.light
                       : is_shaded ? rock.shade
                                   : rock.ink;
            } else if (*ink && is_lit &&
                       (lump_holds(&lump, x, y - 1) ||
                        (rect.height > 3 && lump_holds(&lump, x - 1, y)))) {
                *ink = rock.shadow;
            }
        }
    }
}
