/* One puff of fire or smoke: a ball, with smaller ones that roll about it. */
#include "gen/effect/effect.h"
#include "paint/light.h"
#include "paint/oval.h"

enum {
    BUDS = 5,
    SMOKE_SHADE = 3,
    SQUARE_DISC = 3, /* pixels across, at which a disc would be a block */
    SMALL_PUFF = 8   /* and below which a puff has room for only two tones */
};

enum {
    ROLL_TURN,
    ROLL_RADIUS,
    ROLL_BITE
};

static const double MAIN_BALL = 0.78;                 /* of the radius */
static const double BUD_LEAST = 0.28, BUD_MOST = 0.5; /* likewise */
static const double BUD_DISTANCE = 0.64;              /* likewise */
static const double BUDS_FROM = 3.5, BUDS_FULL = 7;   /* pixels of radius */
static const double ROLLING = 0.1;                    /* turns that buds roll outward in a life */
static const double BAND_WIDTH = 0.29;                /* of the radius, for each tone */
static const double SMALL_SHADE = 2;     /* pixels across a small puff that are not lit */
static const double SMOKE_BELOW = 1.6;   /* the shade at which fire has gone out */
static const double EMBERS_UNTIL = -0.4; /* and at which it no longer lights its smoke from below */
static const double BODY_OFFSET = 1.25, GLEAM_OFFSET = 0.72; /* toward the light; 1 is the edge */

static void draw_disc(const Brush *brush, Point centre, double radius)
{
    int size = round_int(2 * radius);
    oval_draw(brush, disc_box(centre, size - (size == SQUARE_DISC && brush->mode != BRUSH_WITHIN)));
}

/* One tone on all its balls, so that they merge. `share` is 1 for the whole of each. */
static void draw_coat(const Brush *brush, const EffectMark *mark, double share, double offset)
{
    double radius = mark->size / 2;
    double first = random_unit(mark->stream, BUDS, ROLL_TURN) +
                   ROLLING * mark->spent * (mark->heading.x < 0 ? -1 : 1);
    Point centre = ellipse_lit((Ellipse){mark->centre, {radius, radius}}, share, offset).centre;
    /* Buds sink into a puff that shrinks, and do not vanish at once. */
    double budding = progress(BUDS_FROM, BUDS_FULL, radius);
    for (int i = 0; i <= BUDS; i++) {
        double turn = first + (i + random_real(mark->stream, i, ROLL_TURN, -0.3, 0.3)) / BUDS;
        double own = radius * (i ? random_real(mark->stream, i, ROLL_RADIUS, BUD_LEAST, BUD_MOST)
                                 : lerp(1, MAIN_BALL, budding));
        if (!i || budding > 0) {
            draw_disc(brush,
                      point_toward(centre, turn, i ? radius * share * BUD_DISTANCE * budding : 0),
                      own * share);
        }
    }
}

/* A round bite comes in from behind it and below, and leaves a crescent. */
static void bite(const Brush *brush, const EffectMark *mark)
{
    double radius = mark->size / 2;
    Point from = point_sub(point_scale(mark->heading, -1), point_scale(LIGHT_TOWARD, 0.9));
    double turn = angle_turns(from.x, from.y) + random_real(mark->stream, 0, ROLL_BITE, -0.1, 0.1);
    draw_disc(BRUSH_OF(brush->canvas, INK_CLEAR),
              point_toward(mark->centre, turn, radius * lerp(1.4, 0.1, mark->erosion)),
              radius * lerp(0.6, 1.05, mark->erosion));
}

void billow_draw(const Brush *brush, const EffectMark *mark)
{
    const EffectLayer *layer = mark->layer;
    int extra = max_int(0, layer->tones - SMOKE_SHADE); /* a fourth tone is only a gleam */
    bool is_out = layer->smoke != RAMP_NONE && mark->shade < SMOKE_BELOW + extra;
    bool smoulders = is_out && mark->shade > EMBERS_UNTIL + extra;
    Ramp ramp = is_out ? layer->smoke : mark->ramp;
    double shade = is_out ? max_int(SMOKE_SHADE, layer->tones) : mark->shade;
    int darkest = round_int(shade) - layer->tones + 1;
    Brush pen = *brush;
    pen.ink = smoulders ? mark_ink(mark->ramp, 0) : mark_ink(ramp, darkest);
    draw_coat(&pen, mark, 1, 0);
    if (brush->mode == BRUSH_MEASURE) {
        return;
    }
    pen.mode = BRUSH_WITHIN;
    if (mark->size < SMALL_PUFF && layer->tones > 1) {
        pen.ink = mark_ink(ramp, darkest + min_int(2, layer->tones - 1));
        draw_coat(&pen, mark, max_real(0.5, 1 - SMALL_SHADE / mark->size), 1);
    }
    for (int tone = 1; mark->size >= SMALL_PUFF && tone < layer->tones; tone++) {
        /* A tone shrinks as the puff cools, before the next takes its place. */
        double share =
            1 - BAND_WIDTH * (extra ? 0.85 : 1) * (tone - 0.2 - 0.7 * (shade - round_int(shade)));
        bool gleams = tone > 1 && layer->glows && !is_out;
        pen.ink = mark_ink(ramp, darkest + tone);
        draw_coat(&pen, mark, share, gleams ? GLEAM_OFFSET : BODY_OFFSET);
    }
    if (mark->erosion > 0) {
        bite(brush, mark);
    }
}
