/* An eye is drawn for the pixels that it has: a dot, then a glint, an iris and a second glint. */
#include "paint/oval.h"
#include "paint/parts/pose.h"

/* Edge on, an eye keeps this share of its width, as it does in a cartoon. */
static const double NARROWEST = 0.7;

/* These are shares of the pupil. */
static const double GLINT_SIZE = 0.4, GLINT_INSET = 0.3, IRIS_DEPTH = 0.36, LID_SAG = 0.25;
static const double LID_LIFT = 0.25; /* pixels */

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
    Rect pupil = {0, 0, max_int(1, round_int(width)), max_int(1, round_int(part->pupil[1] * zoom))};
    if (part->lashes == 0) {
        int white = pupil.x = pupil.y = round_int(part->white * zoom);
        return (Eye){rect_grown(pupil, white), pupil, iris, part->white > 0, .shut = shut};
    }
    pupil.y = pupil.width < LASHES_FROM ? 0 : round_int(part->lashes * zoom);
    int white = pupil.y ? round_int(part->white * zoom * fabs(left)) : 0;
    pupil.x = left < 0 ? white : 0;
    return (Eye){{0, 0, pupil.width + white, pupil.y + pupil.height},
                 pupil,
                 iris,
                 .lidded = pupil.y > 0,
                 shut};
}

/* A shut eye is its lashes: a curve that sags. */
static bool on_lid(Rect box, int x, int y)
{
    double across = (2.0 * x + 1 - box.width) / box.width;
    double sag = box.width < IRIS_FROM ? 0 : LID_SAG * box.width;
    int top = box.height / 2 + round_int(sag * (1 - across * across) - LID_LIFT);
    return y >= top && y <= top + (box.width >= THICK_LID_FROM);
}

/* The glint is toward the light, and the iris glows on the far side, inside a dark rim. */
static Ink pupil_ink(const Eye *eye, int x, int y)
{
    int width = eye->pupil.width;
    int height = eye->pupil.height;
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

/* Under lashes it is square, and its lower half is all iris. */
Ink eye_ink(const Eye *eye, int x, int y)
{
    const Ink dark = ink_of(RAMP_LINE, 0);
    Rect pupil = eye->pupil;
    if (eye->shut || (eye->lidded && y < pupil.y)) {
        return !eye->shut || on_lid(eye->whole, x, y) ? dark : INK_CLEAR;
    }
    if (!(eye->lidded ? rect_holds : oval_holds)(pupil, x, y)) {
        return eye->lidded || oval_holds(eye->whole, x, y) ? ink_of(RAMP_CREAM, RAMP_STEPS_MAX)
                                                           : INK_CLEAR;
    }
    Ink ink =
        eye->lidded && pupil.width <= GLINT_FROM ? dark : pupil_ink(eye, x - pupil.x, y - pupil.y);
    return eye->lidded && ink == dark && 2 * (y - pupil.y) >= pupil.height ? eye->iris : ink;
}
