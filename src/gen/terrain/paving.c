#include "gen/terrain/paving.h"

Paving paving_new(const Piece *piece, int most)
{
    int pixels = piece->size * piece->size;
    Paving paving = {piece, ARENA_ARRAY(piece->scratch, Cobble, most),
                     .owners = ARENA_ARRAY(piece->scratch, uint8_t, pixels),
                     .claims = ARENA_ARRAY(piece->scratch, int16_t, pixels)};
    for (int i = 0; i < pixels; i++) {
        paving.claims[i] = INT16_MIN;
    }
    return paving;
}

enum {
    CHIPS = 6
};

/* A straight face. On the row that is `down` from the cobble's middle it lies `reach - slant *
 * down` to the side. */
typedef struct {
    double reach, slant;
} Chip;

/* The first half face right, and the rest left. None is quite level. */
static void choose_chips(const Cobble *cobble, Chip *chips)
{
    for (int i = 0; i < CHIPS; i++) {
        double turns = (i % (CHIPS / 2) + random_real(cobble->stream, i, 0, 0.15, 0.85)) / CHIPS;
        double distance = cobble->reach * random_real(cobble->stream, i, 1, 0.74, 0.92);
        double sideways = sin_turns(turns);
        chips[i] = (Chip){distance / sideways, cos_turns(turns) / sideways};
    }
}

/* How far a row reaches to one side, in quarters of a pixel. */
static int chipped_reach(const Chip *chips, int down)
{
    double reach = chips[0].reach - chips[0].slant * down;
    for (int i = 1; i < CHIPS / 2; i++) {
        reach = min_real(reach, chips[i].reach - chips[i].slant * down);
    }
    return floor_int(reach);
}

void paving_add(Paving *paving, Cobble cobble)
{
    uint8_t number = (uint8_t)paving->count++;
    paving->cobbles[number] = cobble;
    Chip chips[CHIPS] = {0};
    if (cobble.is_chipped) {
        choose_chips(&cobble, chips);
    }
    Rect room = cobble.room;
    for (int y = room.y; y < room.y + room.height; y++) {
        uint8_t *owners = &paving->owners[y * paving->piece->size];
        int16_t *claims = &paving->claims[y * paving->piece->size];
        int down = round_int((QUARTERS * y - cobble.y) * (1 + cobble.squash));
        int16_t most = (int16_t)(cobble.reach * cobble.reach - down * down);
        int left = room.x;
        int right = room.x + room.width;
        if (cobble.is_chipped) {
            right = min_int(
                right, 1 + floor_int((double)(cobble.x + chipped_reach(chips, down)) / QUARTERS));
            left =
                max_int(left, ceil_int((double)(cobble.x - chipped_reach(chips + CHIPS / 2, down)) /
                                       QUARTERS));
        }
        for (int x = left; x < right; x++) {
            int16_t across = (int16_t)(cobble.x - QUARTERS * x);
            int16_t own = (int16_t)(most - across * across);
            int16_t best = claims[x];
            uint8_t owner = owners[x];
            owners[x] = own > best ? number : owner;
            claims[x] = (int16_t)(own > best ? own : best);
        }
    }
}

/* Each row of `stones`, as it is seen from `right` pixels to the left. */
static const uint8_t *shifted(const Piece *piece, const uint8_t *stones, int right)
{
    int size = piece->size;
    uint8_t *seen = ARENA_ARRAY(piece->scratch, uint8_t, size * size);
    for (int at = 0; at < size * size; at += size) {
        memset(&seen[at], stones[at + size - 1], (size_t)size);
        memcpy(&seen[at + 1], &stones[at + 1 + right], (size_t)(size - 1 - right));
        seen[at] = stones[at];
    }
    return seen;
}

uint8_t *paving_facets(const Paving *paving)
{
    const Piece *piece = paving->piece;
    int size = piece->size;
    uint8_t *stones = ARENA_ARRAY(piece->scratch, uint8_t, size * size);
    const uint8_t *owners = paving->owners;
    const int16_t *claims = paving->claims;
    for (int i = 0; i < size * size; i++) {
        uint8_t owner = owners[i];
        stones[i] = claims[i] >= 0 ? owner : COBBLES_MAX;
    }
    int bevel = piece->look->layout->rotates ? 0 : piece_length(piece, 1.05);
    const uint8_t *next = shifted(piece, stones, 1);
    const uint8_t *far_next = shifted(piece, stones, 1 + bevel / 2);
    uint8_t *facets = ARENA_ARRAY(piece->scratch, uint8_t, size * size);
    for (int y = 0; y < size; y++) {
        int at = y * size;
        const uint8_t *above = &stones[piece_step(piece, y, -bevel) * size];
        const uint8_t *below = &stones[piece_step(piece, y, 1) * size];
        const uint8_t *far_below = &far_next[piece_step(piece, y, 1 + bevel) * size];
        for (int x = 0; x < size; x++, at++) {
            uint8_t own = stones[at];
            uint8_t facet = above[x] != own ? FACET_LIGHT : FACET_FLAT;
            facet = far_below[x] != own ? FACET_SHADE : facet;
            facet = ((next[at] != own) | (below[x] != own)) ? FACET_JOINT : facet;
            facets[at] = own == COBBLES_MAX ? FACET_GAP : facet;
        }
    }
    return facets;
}
