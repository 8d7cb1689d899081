#include "paint/parts/eye.h"

#include "paint/oval.h"

/* Edge on, an eye keeps this share of its width, as it does in a cartoon. */
static const double NARROWEST = 0.7;

/* These are shares of the pupil. */
static const double GLINT_SIZE = 0.4, GLINT_INSET = 0.3, IRIS_DEPTH = 0.36, LID_SAG = 0.25;

/* The pupil's width in pixels from which each detail shows. */
enum {
    GLINT_FROM = 2,
    LASHES_FROM = 2,
    IRIS_FROM = 4,
    SPARK_FROM = 9, /* its height, for this one */
    THICK_LID_FROM = 6
};

Eye eye_new(const Part *part, Ink iris, double zoom, double left, double facing, bool shut)
{
    double width = part->pupil[0] * zoom;
    if (width >= IRIS_FROM) {
        width *= lerp(NARROWEST, 1, smoothstep(0, 1, facing));
    }
    Eye eye = {max_int(1, round_int(width)),
               max_int(1, round_int(part->pupil[1] * zoom)),
               round_int(part->white * zoom),
               0,
               iris,
               part->white > 0,
               shut,
               left < 0};
    if (part->lashes > 0) {
        eye.lashes = eye.width < LASHES_FROM ? 0 : round_int(part->lashes * zoom);
        eye.white = eye.lashes ? round_int(part->white * zoom * fabs(left)) : 0;
        eye.on_white = false;
    }
    return eye;
}

Rect eye_size(const Eye *eye)
{
    return (Rect){0, 0, eye->width + (eye->lashes ? 1 : 2) * eye->white,
                  eye->height + (eye->lashes ? eye->lashes : 2 * eye->white)};
}

/* A shut eye is its lashes: a curve that sags. */
static bool on_lid(Rect box, int x, int y)
{
    double across = (2.0 * x + 1 - box.width) / box.width;
    double sag = box.width < IRIS_FROM ? 0 : LID_SAG * box.width;
    int top = box.height / 2 + round_int(sag * (1 - across * across) - 0.25);
    return y >= top && y <= top + (box.width >= THICK_LID_FROM);
}

/* The glint is toward the light, and the iris glows on the far side, inside a dark rim. */
static Ink pupil_ink(const Eye *eye, int x, int y)
{
    int width = eye->width;
    int height = eye->height;
    int side = max_int(1, floor_int(min_int(width, height) * GLINT_SIZE));
    int inset = width > GLINT_FROM ? max_int(1, floor_int(width * GLINT_INSET)) : 0;
    Rect glint = {inset, inset, side, side};
    int small = divide_up(side, 3);
    Rect spark = {width - glint.x - small - 1, height - glint.y - small - 1, small, small};
    /* At the pupil's edge, a glint would run into the white. */
    bool glints =
        eye->on_white ? min_int(width, height) >= IRIS_FROM : min_int(width, height) >= GLINT_FROM;
    if ((glints && oval_holds(glint, x, y)) || (height >= SPARK_FROM && oval_holds(spark, x, y))) {
        return ink_of(RAMP_CREAM, RAMP_STEPS_MAX);
    }
    Rect iris = {1, 1, width - 2, height - 2};
    Rect core = {0, -round_int(height * IRIS_DEPTH), width, height};
    bool glows =
        min_int(width, height) >= IRIS_FROM && oval_holds(iris, x, y) && !oval_holds(core, x, y);
    return glows ? eye->iris : ink_of(RAMP_LINE, 0);
}

/* From the pupil's top left. Until there is room for a glint, its lower half is the iris. */
static Ink lidded_ink(const Eye *eye, int x, int y)
{
    if (y >= 0 && (x < 0 || x >= eye->width)) {
        return ink_of(RAMP_CREAM, RAMP_STEPS_MAX);
    }
    Ink ink = y >= 0 && eye->width > GLINT_FROM ? pupil_ink(eye, x, y) : ink_of(RAMP_LINE, 0);
    return ink_ramp(ink) == RAMP_LINE && 2 * y >= eye->height ? eye->iris : ink;
}

Ink eye_ink(const Eye *eye, int x, int y)
{
    Rect whole = eye_size(eye);
    if (eye->shut) {
        return on_lid(whole, x, y) ? ink_of(RAMP_LINE, 0) : INK_CLEAR;
    }
    if (eye->lashes) {
        return lidded_ink(eye, eye->flipped ? x - eye->white : x, y - eye->lashes);
    }
    if (oval_holds((Rect){eye->white, eye->white, eye->width, eye->height}, x, y)) {
        return pupil_ink(eye, x - eye->white, y - eye->white);
    }
    return oval_holds(whole, x, y) ? ink_of(RAMP_CREAM, RAMP_STEPS_MAX) : INK_CLEAR;
}
