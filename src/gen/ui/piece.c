#include "gen/ui/piece.h"

#include "paint/stamp.h"

typedef enum {
    TOP,
    RIGHT,
    BOTTOM,
    LEFT,
    SIDE_COUNT
} BandSide;

enum {
    CORNER_SIDE_MAX = 64,
    CORNER_COUNT = 4,
    STREAK_CELL = 13, /* the length that holds one streak of grain at most */
    STREAK_SHORTEST = 3
};

static const double STREAK_CHANCE = 0.5;
static const double LIGHT_STREAK_CHANCE = 0.3;

#define FLAT_MARKS "012345abcdefABCDEFpqrstu#+*_"
#define RAISED_MARKS "%=@"

typedef struct {
    int left, right; /* the first column, and the one past the last */
} RowRange;

static bool check_corner(TextList rows, Error *error)
{
    size_t width = strlen(rows.items[0]);
    for (int y = 0; y < rows.count; y++) {
        const char *row = rows.items[y];
        if (strlen(row) != width || width > CORNER_SIDE_MAX ||
            row[strspn(row, FLAT_MARKS RAISED_MARKS ".<>")]) {
            return FAIL(
                error,
                "corners: \"%s\" must be as long as its first row, %d at most, and hold only %s",
                row, CORNER_SIDE_MAX, FLAT_MARKS RAISED_MARKS ".<>");
        }
    }
    return true;
}

bool piece_check(const PanelPiece *piece, Error *error)
{
    for (int i = 0; i < piece->bands.count; i++) {
        const char *band = piece->bands.items[i];
        if ((strlen(band) != 1 && strlen(band) != SIDE_COUNT) ||
            band[strspn(band, FLAT_MARKS ".")]) {
            return FAIL(error, "bands: \"%s\" must be one or four of %s", band, FLAT_MARKS ".");
        }
    }
    if (strlen(piece->middle) != 1 || !strchr(FLAT_MARKS, piece->middle[0])) {
        return FAIL(error, "middle: \"%s\" must be one of %s", piece->middle, FLAT_MARKS);
    }
    if (piece->grain[strspn(piece->grain, FLAT_MARKS)]) {
        return FAIL(error, "grain: \"%s\" may hold only %s", piece->grain, FLAT_MARKS);
    }
    if (piece->corners.count == 3) {
        return FAIL(error, "corners: give one, two or four pictures");
    }
    for (int i = 0; i < piece->corners.count; i++) {
        if (!check_corner(piece->corners.items[i], error)) {
            return false;
        }
    }
    return true;
}

static char band_mark(const char *band, BandSide side)
{
    return band[band[1] ? side : 0];
}

static bool is_lip(const char *band)
{
    return band[0] == '.' && band[1] == '.' && band[LEFT] == '.';
}

/* The rows of lip that a state sinks into, among the first `count` bands. */
static int sunk_rows(const PieceView *view, int count)
{
    int lips = 0;
    for (int i = 0; i < count; i++) {
        lips += is_lip(view->piece->bands.items[i]);
    }
    return min_int(lips, view->state.sink);
}

/* NULL for one that has sunk. */
static const char *band_at(const PieceView *view, int position)
{
    return sunk_rows(view, position + 1) > sunk_rows(view, position)
               ? NULL
               : view->piece->bands.items[position];
}

static Rect standing_box(const PieceView *view)
{
    int sunk = sunk_rows(view, view->piece->bands.count);
    return (Rect){view->box.x, view->box.y + sunk, view->box.width, view->box.height - sunk};
}

static Rect inset(Rect rect, const int by[SIDE_COUNT])
{
    return (Rect){rect.x + by[LEFT], rect.y + by[TOP], rect.width - by[LEFT] - by[RIGHT],
                  rect.height - by[TOP] - by[BOTTOM]};
}

static void measure_bands(const PieceView *view, int thickness[SIDE_COUNT])
{
    for (int i = 0; i < view->piece->bands.count; i++) {
        const char *band = band_at(view, i);
        for (BandSide side = 0; band && side < SIDE_COUNT; side++) {
            thickness[side] += band_mark(band, side) != '.';
        }
    }
}

Rect piece_content(const PieceView *view)
{
    int thickness[SIDE_COUNT] = {0};
    measure_bands(view, thickness);
    return inset(standing_box(view), thickness);
}

/* Bit 0 of `corner` is the right and bit 1 the bottom. */
static TextList corner_rows(const PanelPiece *piece, int corner)
{
    return piece->corners.items[corner * piece->corners.count / CORNER_COUNT];
}

/* The columns that rounding takes from the row this far from the top or the bottom. */
static int rounding(int radius, int row)
{
    return row < radius ? round_int(radius - half_chord(radius, radius - row - 0.5) + 0.25) : 0;
}

/* Each band follows the curve of the one before, so a corner's reach is their thickness more than
 * its rounding. */
Rect piece_middle(const PieceView *view)
{
    const PanelPiece *piece = view->piece;
    int border[SIDE_COUNT] = {0};
    measure_bands(view, border);
    for (BandSide side = 0; side < SIDE_COUNT; side++) {
        border[side] += rounding(piece->radius, 0);
    }
    for (int corner = 0; piece->corners.count && corner < CORNER_COUNT; corner++) {
        TextList rows = corner_rows(piece, corner);
        BandSide across = corner & 1 ? RIGHT : LEFT;
        BandSide down = corner & 2 ? BOTTOM : TOP;
        border[across] = max_int(border[across], (int)strlen(rows.items[0]));
        border[down] = max_int(border[down], rows.count);
    }
    return inset(standing_box(view), border);
}

static Ink mark_ink(const PieceView *view, char mark)
{
    PanelRamps ramps = view->state.ramps;
    if (mark >= '0' && mark <= '5') {
        return ink_of(ramps.ramp, mark - '0' + view->state.shade);
    }
    if (mark >= 'a' && mark <= 'f') {
        return ink_of(ramps.trim, mark - 'a');
    }
    if (mark >= 'A' && mark <= 'F') {
        return ink_of(ramps.fill, mark - 'A');
    }
    if (mark >= 'p' && mark <= 'u') {
        return ink_of(ramps.accent, mark - 'p');
    }
    return mark == '_' ? INK_CLEAR : stamp_ink(&(Stamp){0}, mark, INK_CLEAR);
}

/* Grain runs along its side, so that stretching only lengthens it. */
static int streak(Stream stream, int along, int across)
{
    int shifted = along + random_int(stream, -1, across, 0, STREAK_CELL);
    Stream cell = stream_branch(stream_branch(stream, across), shifted / STREAK_CELL);
    int length = random_int(cell, 0, 0, STREAK_SHORTEST, STREAK_CELL - 2);
    if (shifted % STREAK_CELL >= length || !random_chance(cell, 1, 0, STREAK_CHANCE)) {
        return 0;
    }
    return random_chance(cell, 2, 0, LIGHT_STREAK_CHANCE) ? 1 : -1;
}

static void paint_run(const PieceView *view, const Canvas *canvas, RowRange run, int y, char mark,
                      BandSide side)
{
    Ink ink = mark_ink(view, mark);
    brush_span(BRUSH_OF(canvas, ink), run.left, run.right, y);
    bool has_grain = run.left < run.right && strchr(view->piece->grain, mark) != NULL;
    bool upright = side == LEFT || side == RIGHT;
    for (int x = run.left; has_grain && x < run.right; x++) {
        *canvas_at(canvas, x, y) =
            ink_shade(ink, streak(view->stream, upright ? y : x, upright ? x : y));
    }
}

/* Paints the pixels of the shape that lie open on each side, and takes them from it. `spans` has
 * an empty row before and after the canvas's. */
static void peel_band(const PieceView *view, const char *band, RowRange *spans,
                      const Canvas *canvas)
{
    RowRange above = spans[-1];
    for (int y = 0; y < canvas->height; y++) {
        RowRange row = spans[y];
        RowRange beyond[SIDE_COUNT] = {
            above, {row.left, row.right - 1}, spans[y + 1], {row.left + 1, row.right}};
        static const BandSide order[] = {RIGHT, LEFT, BOTTOM, TOP};
        for (int i = 0; i < SIDE_COUNT && row.left < row.right; i++) {
            BandSide side = order[i];
            char mark = band_mark(band, side);
            if (mark != '.') {
                int left = clamp_int(beyond[side].left, row.left, row.right);
                RowRange kept = {left, clamp_int(beyond[side].right, left, row.right)};
                paint_run(view, canvas, (RowRange){row.left, kept.left}, y, mark, side);
                paint_run(view, canvas, (RowRange){kept.right, row.right}, y, mark, side);
                spans[y] = (RowRange){max_int(spans[y].left, kept.left),
                                      min_int(spans[y].right, kept.right)};
            }
        }
        above = row;
    }
}

static char corner_mark(const PanelPiece *piece, int corner, int x, int y)
{
    TextList rows = corner_rows(piece, corner);
    Rect size = {0, 0, (int)strlen(rows.items[0]), rows.count};
    bool flips_x = corner & 1 && piece->corners.count < CORNER_COUNT;
    bool flips_y = corner & 2 && piece->corners.count == 1;
    return (
        char)(rect_holds(size, x, y)
                  ? rows.items[flips_y ? size.height - 1 - y : y][flips_x ? size.width - 1 - x : x]
                  : '.');
}

/* A raised mark is lit after mirroring, so all corners share one light. */
static Ink raised_ink(const PieceView *view, int corner, int x, int y)
{
    char mark = corner_mark(view->piece, corner, x, y);
    bool top = corner_mark(view->piece, corner, x, y - 1) != mark;
    bool left = corner_mark(view->piece, corner, x - 1, y) != mark;
    bool bottom = corner_mark(view->piece, corner, x, y + 1) != mark;
    bool right = corner_mark(view->piece, corner, x + 1, y) != mark;
    int step = clamp_int(3 + 2 * top + left - bottom - right, 1, 5);
    return mark_ink(view, (char)((mark == '%' ? '0' : mark == '=' ? 'a' : 'p') + step));
}

static void draw_corner(const PieceView *view, int corner, const Canvas *canvas)
{
    TextList rows = corner_rows(view->piece, corner);
    int width = (int)strlen(rows.items[0]);
    Rect box = standing_box(view);
    int left = corner & 1 ? box.x + box.width - width : box.x;
    int top = corner & 2 ? box.y + box.height - rows.count : box.y;
    for (int y = 0; y < rows.count; y++) {
        for (int x = 0; x < width; x++) {
            char mark = corner_mark(view->piece, corner, x, y);
            uint8_t *pixel = canvas_at(canvas, left + x, top + y);
            if (mark == '<' || mark == '>') {
                *pixel = ink_shade(*pixel, mark == '<' ? -1 : 1);
            } else if (mark != '.') {
                *pixel = strchr(RAISED_MARKS, mark) ? raised_ink(view, corner, x, y)
                                                    : mark_ink(view, mark);
            }
        }
    }
}

void piece_draw(const PieceView *view, const Canvas *canvas, Arena *scratch)
{
    const PanelPiece *piece = view->piece;
    Rect box = standing_box(view);
    RowRange *spans = ARENA_ARRAY(scratch, RowRange, canvas->height + 2) + 1;
    for (int y = 0; y < box.height; y++) {
        int cut = rounding(piece->radius, min_int(y, box.height - 1 - y));
        spans[box.y + y] = (RowRange){box.x + cut, box.x + box.width - cut};
    }
    for (int i = 0; i < piece->bands.count; i++) {
        const char *band = band_at(view, i);
        if (band) {
            peel_band(view, band, spans, canvas);
        }
    }
    for (int y = 0; y < canvas->height; y++) {
        paint_run(view, canvas, spans[y], y, piece->middle[0], TOP);
    }
    for (int corner = 0; piece->corners.count && corner < CORNER_COUNT; corner++) {
        draw_corner(view, corner, canvas);
    }
}
