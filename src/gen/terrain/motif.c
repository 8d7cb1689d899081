#include "gen/terrain/motif.h"

#include <stdlib.h>

static Rect place_motif(const Piece *piece, const Spot *spot, Motif motif)
{
    int width = (int)strcspn(motif, "/");
    int height = ((int)strlen(motif) + 1) / (width + 1);
    return spot_rect(piece, spot, width, height);
}

static int steps_of(char mark)
{
    return mark == 'l' ? 1 : mark == 'L' ? 2 : mark == 'd' ? -1 : mark == 'D' ? -2 : 0;
}

void stamp_motif(const Piece *piece, const Spot *spot, const Motif *motifs, Ink plain, int push)
{
    int last = 0;
    while (motifs[last + 1]) {
        last++;
    }
    Motif motif = motifs[random_int(spot->stream, 0, 0, 0, last)];
    Rect rect = place_motif(piece, spot, motif);
    if (abs(rect.x + rect.width / 2 - spot->x) > 2 ||
        rect.width > (piece->size < TINY_TILE ? 2 : piece->size / 2)) {
        motif = motifs[last];
        rect = place_motif(piece, spot, motif);
    }
    for (int y = 0; y < rect.height; y++) {
        for (int x = 0; x < rect.width; x++) {
            char mark = motif[y * (rect.width + 1) + x];
            if (mark != '.') {
                piece_put(piece, rect.x + x + (y < rect.height / 2 ? push : 0), rect.y + y,
                          ink_shade(plain, steps_of(mark)));
            }
        }
    }
}
