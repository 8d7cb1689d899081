/* Pictures piled up into a volume. */
#include "gen/depth/volume.h"

#include "param/param.h"

/* Slices of one size, each a window on a picture. */
typedef struct {
    int count, width, height;
    int step_x, step_y; /* from one to the next in a strip; both 0 for frames */
} Windows;

static bool frame_windows(SlicePile pile, Windows *windows, Error *error)
{
    for (int i = 1; i < pile.picture_count; i++) {
        if (pile.pictures[i].width != windows->width ||
            pile.pictures[i].height != windows->height) {
            return FAIL(error, "source: its frames differ in size, so they are no slices");
        }
    }
    windows->count = OR_AUTO(pile.count, pile.picture_count);
    return windows->count <= pile.picture_count ||
           FAIL(error, "count: there are only %d slices", pile.picture_count);
}

static bool strip_windows(SlicePile pile, Windows *windows, Error *error)
{
    bool is_tall = windows->height > windows->width;
    int *length = is_tall ? &windows->height : &windows->width;
    int breadth = is_tall ? windows->width : windows->height;
    if (*length % OR_AUTO(pile.count, breadth) != 0) {
        return FAIL(error, "count: a strip of %d by %d does not divide into %s slices",
                    windows->width, windows->height, pile.count == AUTO ? "square" : "that many");
    }
    windows->count = OR_AUTO(pile.count, *length / breadth);
    *length /= windows->count;
    *(is_tall ? &windows->step_y : &windows->step_x) = *length;
    return true;
}

bool pile_up(SlicePile pile, Volume *volume, Arena *arena, Error *error)
{
    Windows cut = {.width = pile.pictures->width, .height = pile.pictures->height};
    if (!(pile.is_strip ? strip_windows : frame_windows)(pile, &cut, error)) {
        return false;
    }
    Order order = pile.order != ORDER_AUTO ? pile.order
                  : cut.step_y             ? ORDER_TOP_FIRST
                                           : ORDER_BOTTOM_FIRST;
    bool lies = order == ORDER_BOTTOM_FIRST || order == ORDER_TOP_FIRST;
    *volume = lies ? volume_new(cut.width, cut.count, cut.height, AXIS_Y, arena)
                   : volume_new(cut.width, cut.height, cut.count, AXIS_Z, arena);
    for (int i = 0; i < cut.count; i++) {
        const Picture *picture = &pile.pictures[pile.is_strip ? 0 : i];
        int place = order == ORDER_TOP_FIRST || order == ORDER_FRONT_FIRST ? cut.count - 1 - i : i;
        for (int y = 0; y < cut.height; y++) {
            memcpy(lies ? volume_at(volume, 0, place, y)
                        : volume_at(volume, 0, cut.height - 1 - y, place),
                   picture->paints + (y + i * cut.step_y) * picture->width + i * cut.step_x,
                   (size_t)cut.width * sizeof(Paint));
        }
    }
    return true;
}

Volume pile_copies(const Picture *sprite, int copies, bool peel, Arena *arena)
{
    Volume volume = volume_new(sprite->width, sprite->height, copies + 1, AXIS_Z, arena);
    for (int i = 0; i < sprite->width * sprite->height; i++) {
        int x = i % sprite->width;
        int y = i / sprite->width;
        for (int z = 0; z <= copies && (!peel || picture_is_inner(sprite, x, y)); z++) {
            *volume_at(&volume, x, sprite->height - 1 - y, z) = sprite->paints[i];
        }
    }
    return volume;
}
