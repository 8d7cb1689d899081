/* The best-fit method of Burke, Kendall and Whitwell (2004): fill the lowest gap in the skyline
 * with the rectangle that suits it best, or give the gap up if none fits. */
#include "sheet/skyline.h"

#include <limits.h>
#include <stdlib.h>

typedef struct {
    int width, height, index;
} Piece;

/* The pieces of one width that are still to be placed, tallest first. */
typedef struct {
    const Piece *next, *end;
} Pile;

struct Skyline {
    Pile *piles; /* narrowest first */
    int pile_count;
};

/* A level stretch of the skyline. It ends where the next one starts. */
typedef struct {
    int x, y;
} Ledge;

typedef struct {
    Ledge *ledges; /* with a wall of no width at each end */
    int ledge_count;
    Pile *piles;
    int pile_count;
} Trial;

static int compare_pieces(const void *a, const void *b)
{
    const Piece *p = a;
    const Piece *q = b;
    return p->width != q->width     ? p->width - q->width
           : p->height != q->height ? q->height - p->height
                                    : p->index - q->index;
}

const Skyline *skyline_new(Arena *arena, const Rect *sizes, int count)
{
    Piece *pieces = ARENA_ARRAY(arena, Piece, count);
    for (int i = 0; i < count; i++) {
        pieces[i] = (Piece){sizes[i].width, sizes[i].height, i};
    }
    qsort(pieces, (size_t)count, sizeof *pieces, compare_pieces);
    Skyline *skyline = ARENA_NEW(arena, Skyline);
    for (int i = 0; i < count; i++) {
        if (i == 0 || pieces[i].width != pieces[i - 1].width) {
            ARENA_PUSH(arena, skyline->piles, skyline->pile_count)->next = &pieces[i];
        }
        skyline->piles[skyline->pile_count - 1].end = &pieces[i + 1];
    }
    return skyline;
}

static int lowest_ledge(const Trial *trial)
{
    int lowest = 1;
    for (int i = 2; i < trial->ledge_count - 1; i++) {
        lowest = trial->ledges[i].y < trial->ledges[lowest].y ? i : lowest;
    }
    return lowest;
}

/* Large pieces go first, so that none is left to stand out at the end. The weights, in heights of
 * the piece, were chosen on sets of 200 to 20,000 sprites. */
static int score_of(const Piece *piece, const Ledge *ledge, int narrowest)
{
    enum {
        FILLS_GAP = 10,
        MEETS_NEIGHBOUR = 3,
        SLIVER_MARGIN = 4
    };
    int rest = ledge[1].x - ledge->x - piece->width;
    int top = ledge->y + piece->height;
    int score = piece->height + piece->width;
    if (rest == 0) {
        score += FILLS_GAP * piece->height;
    } else if (rest < narrowest + SLIVER_MARGIN) {
        score /= 1 + rest; /* little or nothing will fit beside it */
    }
    bool level = top == max_int(ledge[-1].y, ledge[1].y) ||
                 (rest == 0 && top == min_int(ledge[-1].y, ledge[1].y));
    return score + (level ? MEETS_NEIGHBOUR * piece->height : 0);
}

static int best_pile(const Trial *trial, const Ledge *ledge)
{
    int best = -1;
    int best_score = 0;
    for (int i = 0; i < trial->pile_count && trial->piles[i].next->width <= ledge[1].x - ledge->x;
         i++) {
        int score = score_of(trial->piles[i].next, ledge, trial->piles[0].next->width);
        if (score >= best_score) {
            best = i;
            best_score = score;
        }
    }
    return best;
}

static void remove_ledge(Trial *trial, int at)
{
    trial->ledge_count--;
    memmove(&trial->ledges[at], &trial->ledges[at + 1],
            (size_t)(trial->ledge_count - at) * sizeof(Ledge));
}

static void raise_ledge(Trial *trial, int at, int y)
{
    trial->ledges[at].y = y;
    if (trial->ledges[at + 1].y == y) {
        remove_ledge(trial, at + 1);
    }
    if (trial->ledges[at - 1].y == y) {
        remove_ledge(trial, at);
    }
}

/* Sets a piece down against the higher of the ledge's two neighbours. */
static Rect set_down(Trial *trial, int at, const Piece *piece)
{
    Ledge *ledge = &trial->ledges[at];
    int rest = ledge[1].x - ledge->x - piece->width;
    if (rest > 0) {
        bool right = ledge[1].y > ledge[-1].y;
        memmove(ledge + 1, ledge, (size_t)(trial->ledge_count++ - at) * sizeof *ledge);
        ledge[1].x += right ? rest : piece->width;
        at += right;
    }
    Rect place = {trial->ledges[at].x, trial->ledges[at].y, piece->width, piece->height};
    raise_ledge(trial, at, place.y + place.height);
    return place;
}

Rect skyline_pack(const Skyline *skyline, int width, Rect *places, Arena *scratch)
{
    Trial trial = {ARENA_ARRAY(scratch, Ledge, width + 3), 3,
                   arena_copy(scratch, skyline->piles, (size_t)skyline->pile_count, sizeof(Pile)),
                   skyline->pile_count};
    trial.ledges[0] = (Ledge){0, INT_MAX};
    trial.ledges[2] = (Ledge){width, INT_MAX};
    Rect room = {0};
    while (trial.pile_count) {
        int at = lowest_ledge(&trial);
        const Ledge *ledge = &trial.ledges[at];
        int chosen = best_pile(&trial, ledge);
        if (chosen < 0) {
            raise_ledge(&trial, at, min_int(ledge[-1].y, ledge[1].y));
            continue;
        }
        Pile *pile = &trial.piles[chosen];
        places[pile->next->index] = set_down(&trial, at, pile->next);
        room = rect_union(room, places[pile->next->index]);
        if (++pile->next == pile->end) {
            memmove(pile, pile + 1, (size_t)(--trial.pile_count - chosen) * sizeof *pile);
        }
    }
    return room;
}
