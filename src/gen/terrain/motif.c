#include "gen/terrain/motif.h"

static Rect motif_extent(Motif motif)
{
    int width = (int)strcspn(motif, "/");
    return (Rect){0, 0, width, ((int)strlen(motif) + 1) / (width + 1)};
}

static int steps_of(char mark)
{
    return mark == 'l' ? 1 : mark == 'L' ? 2 : mark == 'd' ? -1 : mark == 'D' ? -2 : 0;
}

static void draw_motif(const Piece *piece, Motif motif, int left, int top, int push)
{
    Rect extent = motif_extent(motif);
    Ink under = *piece_at(piece, left + extent.width / 2, top + extent.height / 2);
    for (int y = 0; y < extent.height; y++) {
        for (int x = 0; x < extent.width; x++) {
            int steps = steps_of(motif[y * (extent.width + 1) + x]);
            if (steps && under) {
                piece_put(piece, left + x + (y < extent.height / 2 ? push : 0), top + y,
                          ink_shade(under, steps));
            }
        }
    }
}

void strew_motifs(const Piece *piece, const char *name, const Motif *motifs, double count,
                  bool sway)
{
    int choices = 1;
    Rect extent = motif_extent(motifs[0]);
    for (; motifs[choices]; choices++) {
        extent = rect_union(extent, motif_extent(motifs[choices]));
    }
    Spots spots = piece_scatter(piece, name, count, extent);
    for (Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        Motif motif = motifs[random_bits(spot->stream, 0, 0) % (uint32_t)choices];
        Rect own = motif_extent(motif);
        int x = spot->x + random_int(spot->stream, 1, 0, 0, extent.width - own.width);
        int y = spot->y + random_int(spot->stream, 2, 0, 0, extent.height - own.height);
        draw_motif(piece, motif, x, y,
                   sway ? clamp_int(round_int(piece_wind(piece, x)), -1, 1) : 0);
    }
}
