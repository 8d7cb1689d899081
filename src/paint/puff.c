/* Times are shares of a life, and lengths of a puff's size. */
#include "paint/puff.h"

#include "paint/curve.h"
#include "paint/light.h"

enum {
    SMALLEST_LIGHT = 3, /* pixels across; less would be a speck */
    SQUARE_DISC = 3,    /* pixels across, at which a disc looks like a block */
    BOLD_LOBE = 9,      /* from this size, its edge shows against the lobes behind it */
    SHADE_ROWS = 14,    /* of a lobe for each further row of its underside */
    BUSY_PUFF = 24,     /* from this size, a puff in a burst has all its lobes */
};

/* From back to front: where each lies from the puff's heading and middle, its size and life. */
static const struct {
    double turn, out, size, life;
} lobes[] = {
    {0.5, 0.4, 0.5, 0.55}, {0.22, 0.32, 0.56, 0.88}, {-0.26, 0.34, 0.5, 0.78}, {0, 0, 0.8, 1}};

/* For a puff that drifts, and for one of a burst. */
static const struct Ageing {
    double born_size, swollen, shrinks;
    double hollows;              /* when the air begins to eat into it from behind */
    double melts, melted, faint; /* when its edge turns thin, when all has, and when that fades */
} ageings[] = {{0.2, 0.42, 0.4, 0.5, 0.3, 0.66, 0.76}, {0.7, 0.2, 0.25, 0.4, 0.66, 0.78, 0.88}};

static const double ROLL = 0.2, SKEW = 0.05; /* turns in a life, and by which a lobe strays */
static const double PARTING = 0.7;           /* by which the lobes lie further out at the end */
static const double SHRINKING = 0.75, MELTING = 0.55;     /* that a lobe and its body lose */
static const double LIGHT_SHARE = 0.8, LAST_LIGHT = 0.92; /* of a body */
static const double BITE_FROM = 0.85, BITE_TO = 0.25;     /* in widths, behind the middle */

/* A smaller oval, toward the light. */
static Rect lit_part(Rect box, double rows)
{
    int height = round_int(rows);
    int width = box.width * height / max_int(1, box.height);
    return (Rect){box.x + (int)((box.width - width) * (1 + LIGHT_TOWARD.x) / 2),
                  box.y + (int)((box.height - height) * (1 + LIGHT_TOWARD.y) / 2), width, height};
}

void lobe_draw(const Brush *brush, Lobe lobe, LobeInks inks, Coat coat)
{
    Brush own = *brush;
    int rows = lobe.box.height;
    int body_rows = rows - 1 - rows / SHADE_ROWS;
    Rect body = lit_part(lobe.box, body_rows * (1 - MELTING * ease_in(lobe.melted)));
    bool solid = lobe.melted <= 0 || body.height > SMALLEST_LIGHT;
    /* A shaded ball alone in thin smoke would be a pearl, so the last of it is all light. */
    bool shaded = lobe.melted < 0.5;
    if (coat == COAT_SHADE) {
        own.ink = rows > SMALLEST_LIGHT || !solid ? inks.shade : inks.body;
        oval_draw_crescent(&own, lobe.box, lobe.bite);
    }
    if (solid && shaded && coat == (rows >= BOLD_LOBE ? COAT_LIGHT : COAT_BODY)) {
        own.ink = inks.body;
        oval_draw_crescent(&own, body, lobe.bite);
    }
    double light = body.height * (shaded ? LIGHT_SHARE : LAST_LIGHT);
    if (solid && coat == COAT_LIGHT && round_int(light) >= SMALLEST_LIGHT) {
        own.ink = inks.light;
        oval_draw_crescent(&own, lit_part(body, light), lobe.bite);
    }
}

void puff_draw(const Brush *brush, const Puff *puff, Coat coat)
{
    const struct Ageing *ageing = &ageings[puff->bursts];
    double melted = progress(ageing->melts, ageing->melted, puff->spent);
    LobeInks inks = puff->inks;
    inks.shade = melted <= 0 ? inks.shade : puff->spent < ageing->faint ? puff->thin : puff->faint;
    double size = puff->size *
                  lerp(ageing->born_size, 1, ease_out(progress(0, ageing->swollen, puff->spent)));
    double way = random_chance(puff->stream, 0, 0, 0.5) ? 1 : -1;
    double heading =
        angle_turns(puff->heading.x, puff->heading.y) + way * ROLL * (0.5 - puff->spent);
    /* In the crowd of a burst, many small lobes would be gravel. */
    int first = puff->bursts && puff->size < BUSY_PUFF ? COUNT_OF(lobes) / 2 : 0;
    for (int i = first; i < COUNT_OF(lobes) && (coat == COAT_SHADE || melted < 1); i++) {
        double spent = puff->spent / lobes[i].life;
        double shrunk = SHRINKING * ease_in(progress(ageing->shrinks, 1, spent));
        int width = max_int(1, round_int(size * lobes[i].size * (1 - shrunk)));
        bool lasts = lobes[i].life == 1;
        if (spent >= 1 || (width <= SMALLEST_LIGHT && !lasts)) {
            continue;
        }
        double turn = heading + way * lobes[i].turn + random_real(puff->stream, i, 1, -SKEW, SKEW);
        Point at = point_toward(puff->centre, turn,
                                size * lobes[i].out * (1 + PARTING * ease_in(puff->spent)));
        Lobe lobe = {disc_box(at, width - (width == SQUARE_DISC)), .melted = melted};
        if (lasts && spent > ageing->hollows && width > SMALLEST_LIGHT) {
            double behind = lerp(BITE_FROM, BITE_TO, progress(ageing->hollows, 1, spent));
            lobe.bite = disc_box(point_toward(at, heading, -width * behind), width * 4 / 5);
        }
        lobe_draw(brush, lobe, inks, coat);
    }
}
