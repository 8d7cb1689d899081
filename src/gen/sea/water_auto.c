/* What the water's "auto" keys come to: its sizes follow each other. */
#include "gen/sea/water.h"

enum {
    HEADROOM = 16,     /* rows of air above rest, where the frame is tall enough */
    USUAL_WIDTH = 256, /* pixels */
    USUAL_LEVEL = 64,  /* pixels */
    USUAL_TILES = 4,   /* across and down */
};

/* The rows of air above rest that the band and its spray would like. */
static int wanted_headroom(const Water *water, int usual)
{
    usual = water->output == OUTPUT_TILES ? water->tile_size / 2 : usual;
    return max_int(usual, OR_AUTO(water->band, 0) * (water->foam > 0 || water->curl > 0 ? 2 : 1));
}

static int usual_height(const Water *water)
{
    int air = wanted_headroom(water, HEADROOM);
    if (water->output == OUTPUT_STRIP) {
        return OR_AUTO(water->level, USUAL_LEVEL) + air;
    }
    int size = water->tile_size;
    int level = OR_AUTO(water->level, max_int((USUAL_TILES - 1) * size + size / 2, 2 * air));
    return divide_up(level + air, size) * size;
}

static int usual_level(const Water *water)
{
    int band = OR_AUTO(water->band, 0);
    int wanted = wanted_headroom(water, min_int(HEADROOM, water->height / 4));
    return water->height - max_int(band, min_int(wanted, water->height - band - DEPTH_MIN));
}

static bool settle_level(Water *water, Error *error)
{
    bool given = water->level != AUTO;
    water->height = OR_AUTO(water->height, usual_height(water));
    water->level = OR_AUTO(water->level, usual_level(water));
    if (water->level > water->height) {
        return FAIL(error, "level: %d is above the frame, whose height is %d", water->level,
                    water->height);
    }
    int room = min_int(water->height - water->level, water->level - DEPTH_MIN);
    /* A short frame has no room for the usual band, and a narrow one would make the waves steep. */
    int gentle = water->surface == SURFACE_WAVES ? divide_up(water->width, 14) : USUAL_BAND;
    int fitting = min_int(min_int(USUAL_BAND, room), divide_up(water->height, 8));
    water->band = OR_AUTO(water->band, min_int(fitting, gentle));
    if (water->band > room) {
        return FAIL(error, "band: %d takes the surface out of the frame; at most %d fits this %s",
                    water->band, given ? room : (water->height - DEPTH_MIN) / 2,
                    given ? "height and level" : "height");
    }
    return true;
}

bool water_settle(Water *water, Error *error)
{
    water->width = OR_AUTO(
        water->width, water->output == OUTPUT_TILES ? USUAL_TILES * water->tile_size : USUAL_WIDTH);
    if (!settle_level(water, error)) {
        return false;
    }
    if (water->surface == SURFACE_WAVES && water->curl > 0 && water->band > water->width / 2) {
        return FAIL(error, "band: %d leaves the crests no room to curl; at most %d fits this width",
                    water->band, water->width / 2);
    }
    int level = water->level;
    water->wavelength = OR_AUTO(water->wavelength, 40 + 6 * water->band);
    water->shallow = OR_AUTO(water->shallow, clamp_int(level / 14, 1, 6));
    water->rays.length =
        OR_AUTO(water->rays.length, water->rays.kind == RAYS_STREAKS
                                        ? clamp_int(level / 3, 2, 32)
                                        : max_int(2, level * (water->seabed > 0 ? 11 : 9) / 10));
    water->sun_x = OR_AUTO(water->sun_x, water->width / 2);
    water->sun_width = OR_AUTO(water->sun_width, max_int(2, min_int(level / 2, water->width / 3)));
    if (water->sun_x > water->width) {
        return FAIL(error, "sun_x: %d is outside the strip, whose width is %d", water->sun_x,
                    water->width);
    }
    return water->sun_width <= water->width ||
           FAIL(error, "sun_width: %d is more than the width, %d", water->sun_width, water->width);
}
