#include "gen/motion/pen.h"

static const double OPACITIES[] = {0.66, 0.38, 0.16}; /* of a to c */
static const double UPRIGHT_SLOPE = 0.05;             /* a trail that leans less is straight */

static const char *const form_names[] = {"bubble", "gust",   "drop",  "chip",  "puff",
                                         "mote",   "streak", "flake", "blade", "glow",
                                         "ember",  "sprite", NULL};
/* In the same order. A sprite is drawn from its source, so it has none. */
ParticleForm *const particle_forms[COUNT_OF(form_names) - 1] = {
    draw_bubble, draw_gust,  draw_drop,  draw_chip, draw_puff, draw_mote,
    draw_streak, draw_flake, draw_blade, draw_glow, draw_ember};
static const char *const backdrops[] = {"plain", "sky", "sea", "ground", "dark", NULL};

static const Param step_item = {ITEM_INT(0, 9)}, darker_item = {ITEM_INT(-9, 9)};
static const Param stamp_item = {ITEM_TEXT}, poses_item = {ITEM_LIST(&stamp_item, 1, 16)};

const Param particle_shape_params[] = {
    {PARAM_CHOICE(LibraryUse, extends, particle_names), .fallback = "none",
     .help = "A built-in shape, which gives the keys that are left out."},
    {PARAM_CHOICE(ParticleShape, form, form_names), .fallback = "flake",
     .help = "How it is drawn. A flake is just its stamps; a blade's are turned and lit."},
    {PARAM_RAMP(ParticleShape, ramp), .fallback = "snow", .help = "What an auto `ramp` is."},
    {PARAM_INT(ParticleShape, size, 1, 64), .fallback = "4", .help = "What an auto `size` is."},
    {PARAM_INT(ParticleShape, largest, 1, 64), .fallback = "64",
     .help = "The most that `size` may be."},
    {PARAM_CHOICE(ParticleShape, backdrop, backdrops), .fallback = "dark",
     .help = "What previews show it against."},
    {PARAM_LIST(ParticleShape, translucent, &step_item, 3, 3), .when = TRANSLUCENT_FORMS,
     .fallback = "1,2,2", .help = "The digits of which a, b and c are ever fainter tones."},
    {PARAM_LIST(ParticleShape, darker, &darker_item, 1, 16), .when = "form=blade", .fallback = "0",
     .help = "Steps by which a particle is darker; each takes one of them."},
    {PARAM_LIST(ParticleShape, stamps, &poses_item, 1, 64),
     .when = "form=bubble|chip|mote|streak|flake|blade|glow", .fallback = "[[\"0\"]]",
     .help = "For each size from 1, a list of poses: rows of marks with / between them. A digit "
             "counts steps down from the ramp's lightest, and a full stop is clear. A blade's "
             "three poses point right, a little up and up at 45 degrees, and a mote's run from "
             "dull to bright. A glow has a list for every third size, and a streak has a short "
             "one's splash and a long one's."},
    {0},
};

void pen_mix(Pen *pen, Ramp ramp, bool hard, Palette *palette)
{
    int tones = COUNT_OF(OPACITIES);
    memset(pen->ranks + 1, tones + 1, INK_COUNT - 1);
    pen->brush.table = pen->ranks;
    for (int digit = 0; digit <= 9; digit++) {
        pen->legend['0' + digit] = ink_of(ramp, ramp_steps(ramp) - 1 - digit);
    }
    /* A hard fill leaves the faintest out. */
    for (int i = 0; pen->is_translucent && i < tones - hard; i++) {
        Ink ink = pen->legend['0' + pen->shape->translucent.items[i]];
        Color color = palette->colors[ink];
        color.a = (uint8_t)ceil_int(color.a * OPACITIES[i]);
        ink = hard ? ink_shade(ink, -1 - i)
                   : (Ink)palette_add_ink(palette, color, palette->schemes[ink], ink);
        pen->legend['a' + i] = ink;
        pen->ranks[ink] = (Ink)(tones - i);
    }
}

Brush pen_brush(const Pen *pen, int mark)
{
    Brush brush = pen->brush;
    brush.ink = pen->legend[mark];
    brush.mode = mark < 'a' && brush.mode == BRUSH_RANKED ? BRUSH_PAINT : brush.mode;
    return brush;
}

void pen_stamp(const Pen *pen, Point at, const char *marks, int turn)
{
    Stamp stamp = stamp_of(marks);
    stamp.legend = pen->legend;
    Rect box = stamp_box(&stamp, turn, at);
    stamp_draw(&pen->brush, &stamp, turn, box.x, box.y);
}

void pen_trail(const Pen *pen, Point head, Point step, int length, const char *marks)
{
    const double nudge = 0.01; /* so that a third times three is a whole pixel */
    double longer = max_real(fabs(step.x), fabs(step.y));
    Point along = longer > 0 ? (Point){step.x / longer, step.y / longer} : (Point){0, 1};
    /* Slopes of one in a whole number have runs of equal length. */
    double *shorter = fabs(along.x) < fabs(along.y) ? &along.x : &along.y;
    *shorter = fabs(*shorter) < UPRIGHT_SLOPE ? 0 : 1.0 / round_int(1 / *shorter);
    Brush brush = pen->brush;
    for (int back = 0, count = (int)strlen(marks); back < length; back++) {
        brush.ink = pen->legend[(uint8_t)marks[back * count / length]];
        brush_dot(&brush, floor_int(head.x) - (int)(along.x * (back + nudge)),
                  floor_int(head.y) - (int)(along.y * (back + nudge)));
    }
}
