/* A glyph's dots are the stops of a pen, so that a larger letter has true slants and round bowls.
 */
#include "gen/generator.h"
#include "paint/glyphs.h"
#include "paint/outline.h"

typedef enum {
    FACE_FLAT,
    FACE_GRADIENT,
    FACE_BEVEL
} FaceShading;

typedef struct {
    const char *text;
    int size;
    bool bold;
    int spacing;
    Ramp ramp;
    int shade;
    FaceShading shading;
    int depth;
    OutlineKind outline;
} Font;

static const char *const shadings[] = {"none", "gradient", "bevel", NULL};

static const Param params[] = {
    {PARAM_TEXT(Font, text), .fallback = "",
     .help = "A line to draw as one still, named title. With none, each character is a frame."},
    {PARAM_INT(Font, size, GLYPH_CAPITAL, 128), .fallback = "7",
     .help = "The height of a capital, in pixels. It is at its best at 7 and from 13 up."},
    {PARAM_BOOL(Font, bold), .fallback = "false", .help = "Thickens the upright strokes."},
    {PARAM_INT(Font, spacing, 0, 32), .fallback = "auto", .help = "Pixels between letters."},
    {PARAM_RAMP(Font, ramp), .fallback = "snow",
     .help = "The letters' ramp. By day snow ends in white, which an engine can tint."},
    {PARAM_INT(Font, shade, 0, RAMP_STEPS_MAX - 1), .fallback = "5",
     .help = "Their lightest step, from 0 for the darkest."},
    {PARAM_CHOICE(Font, shading, shadings), .fallback = "none",
     .help = "Darkens each letter towards its foot; a bevel also lights its upper edges."},
    {PARAM_INT(Font, depth, 0, 16), .fallback = "0",
     .help = "Pixels of dark side that show under each stroke."},
    {PARAM_CHOICE(Font, outline, outline_kinds), .fallback = "none",
     .help = "A line around the letters."},
    {0},
};

enum {
    SIDE_STEPS_DOWN = 4 /* from the face's lightest step to its side's */
};

static const double BOLD_GAIN = 0.75;   /* of a stroke's width */
static const double BOLD_SPREAD = 1.15; /* of a large bold letter, to keep its bowls open */

typedef struct {
    const Font *font;
    int pen_width, pen_height;
    Point pitch; /* from one dot to the next */
    int spacing, margin;
    int ascent, height; /* with no outline or depth */
    Glyph *glyphs;
    int count;
} Typeface;

static RampSet choose_ramps(const void *values)
{
    return RAMP_BIT(((const Font *)values)->ramp) | RAMP_BIT(RAMP_LINE);
}

static int row_top(const Typeface *face, int row)
{
    return round_int((row - GLYPH_ACCENT) * face->pitch.y) +
           round_int(GLYPH_ACCENT * face->pitch.y);
}

/* Measured from the middle, so that both halves of a letter round alike. */
static int column_left(const Typeface *face, const Glyph *glyph, int column)
{
    int last = glyph->width - 1;
    return 2 * column <= last
               ? round_int(column * face->pitch.x)
               : round_int(last * face->pitch.x) - round_int((last - column) * face->pitch.x);
}

static int letter_width(const Typeface *face, const Glyph *glyph)
{
    return column_left(face, glyph, glyph->width - 1) + face->pen_width;
}

static Typeface typeface_of(const Font *font)
{
    int pen = round_int((double)font->size / GLYPH_CAPITAL);
    double pitch = (font->size - pen) / (GLYPH_CAPITAL - 1.0);
    int margin = font->outline != OUTLINE_NONE;
    Typeface face = {font,
                     pen + (font->bold ? round_int(pen * BOLD_GAIN) : 0),
                     pen + (font->bold ? pen / 3 : 0),
                     {font->bold && pen > 1 ? pitch * BOLD_SPREAD : pitch, pitch},
                     .spacing = OR_AUTO(font->spacing, pen > 1 ? pen / 2 + 1 : 1),
                     .margin = margin};
    face.pitch.y = (font->size - face.pen_height) / (GLYPH_CAPITAL - 1.0);
    face.ascent = row_top(&face, GLYPH_ACCENT) + font->size;
    face.height = row_top(&face, GLYPH_HEIGHT - 1) + face.pen_height;
    return face;
}

static bool add_still(const Typeface *face, const char *name, int width, Plan *plan, Error *error)
{
    int margin = face->margin;
    FrameSpec spec = {.name = name,
                      .width = width + 2 * margin,
                      .height = face->height + face->font->depth + 2 * margin,
                      .pivot = {0, face->ascent + margin}};
    return plan_add_still(plan, spec, error);
}

static bool plan_title(Typeface *face, Plan *plan, Error *error)
{
    int width = -face->spacing;
    for (const char *at = face->font->text; *at;) {
        uint32_t code = 0;
        int length = utf8_decode(at, &code);
        Glyph *glyph = ARENA_PUSH(plan->arena, face->glyphs, face->count);
        if (!length || !glyph_find(code, glyph)) {
            return FAIL(error,
                        "text: the font has no U+%04X, which is character %d; it draws one "
                        "line of ASCII and Latin-1",
                        (unsigned)(length ? code : (uint8_t)*at), face->count);
        }
        width += letter_width(face, glyph) + face->spacing;
        if (width + 2 * face->margin > FRAME_SIDE_MAX) {
            return FAIL(error, "text: it is wider than %d pixels; shorten it or lower `size`",
                        FRAME_SIDE_MAX);
        }
        at += length;
    }
    return add_still(face, "title", width, plan, error);
}

static bool plan_characters(Typeface *face, Plan *plan, Error *error)
{
    Arena *arena = plan->arena;
    plan->packs = true;
    for (uint32_t code; (code = glyph_code_at(face->count));) {
        Glyph *glyph = ARENA_PUSH(arena, face->glyphs, face->count);
        glyph_find(code, glyph);
        int width = letter_width(face, glyph);
        if (!add_still(face, string_printf(arena, "u%04x", (unsigned)code), width, plan, error)) {
            return false;
        }
        Frame *frame = &plan->frames[face->count - 1];
        Extras *metrics = extras_add_object(arena, &frame->extras, "glyph");
        extras_add_number(arena, metrics, "code", code, UNIT_PLAIN);
        extras_add_number(arena, metrics, "advance", width + face->spacing, UNIT_PIXELS);
        extras_add_number(arena, metrics, "base", frame->pivot.y, UNIT_PIXELS);
        extras_add_number(arena, metrics, "line_height", frame->height, UNIT_PIXELS);
    }
    return true;
}

static bool plan_font(const void *values, Plan *plan, Error *error)
{
    Typeface *face = ARENA_NEW(plan->arena, Typeface);
    *face = typeface_of(values);
    plan->model = face;
    plan->backdrop = BACKDROP_DARK;
    return face->font->text[0] ? plan_title(face, plan, error) : plan_characters(face, plan, error);
}

/* The pen is a box with its corners cut. */
static void press_pen(const Typeface *face, const Canvas *mask, int x, int y)
{
    int cut = face->pen_height / 3;
    for (int row = 0; row < face->pen_height; row++) {
        int inset = max_int(cut - min_int(row, face->pen_height - 1 - row), 0);
        memset(canvas_at(mask, x + inset, y + row), 1, (size_t)(face->pen_width - 2 * inset));
    }
}

static void stroke_dot(const Typeface *face, const Glyph *glyph, int column, int row,
                       const Canvas *mask, int left)
{
    static const int joins[][2] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};
    int x = column_left(face, glyph, column);
    int y = row_top(face, row);
    press_pen(face, mask, left + x, y);
    for (int i = 0; i < COUNT_OF(joins); i++) {
        int to_column = column + joins[i][0];
        int to_row = row + joins[i][1];
        bool cuts_corner =
            joins[i][0] && joins[i][1] &&
            (glyph_has_dot(glyph, to_column, row) || glyph_has_dot(glyph, column, to_row));
        if (!glyph_has_dot(glyph, to_column, to_row) || cuts_corner) {
            continue;
        }
        int across = column_left(face, glyph, to_column) - x;
        int down = row_top(face, to_row) - y;
        int steps = max_int(max_int(across, -across), down);
        for (int step = 1; step < steps; step++) {
            press_pen(face, mask, left + x + across * step / steps, y + down * step / steps);
        }
    }
}

static void stroke_glyph(const Typeface *face, const Glyph *glyph, const Canvas *mask, int left)
{
    for (int row = 0; row < GLYPH_HEIGHT; row++) {
        for (int column = 0; column < glyph->width; column++) {
            if (glyph_has_dot(glyph, column, row)) {
                stroke_dot(face, glyph, column, row, mask, left);
            }
        }
    }
}

/* One row of the letters. `sides` counts down the rows of depth that are left under each column. */
static void shade_row(const Typeface *face, const Canvas *mask, int y, uint8_t *restrict sides,
                      Ink *restrict row)
{
    const Font *font = face->font;
    int above_foot = face->ascent - 1 - y;
    bool bevel = font->shading == FACE_BEVEL;
    int darkness = bevel ? 1 + (above_foot < font->size * 3 / 7)
                         : (above_foot < font->size * 4 / 7) + (above_foot < font->size * 2 / 7);
    Ink lightest = ink_of(font->ramp, font->shade);
    Ink body = ink_shade(lightest, font->shading == FACE_FLAT ? 0 : -darkness);
    Ink top = bevel ? lightest : body;
    Ink left = bevel ? ink_shade(lightest, 1 - darkness) : body;
    Ink side = ink_shade(lightest, -SIDE_STEPS_DOWN);
    uint8_t depth = (uint8_t)font->depth;
    const uint8_t *here = canvas_row(mask, y);
    const uint8_t *above = here - mask->stride;
    for (int x = 0, width = mask->width; x < width; x++) {
        Ink ink = here[x - 1] ? body : left;
        Ink under = sides[x] ? side : INK_CLEAR;
        uint8_t lower = (uint8_t)(sides[x] - (sides[x] > 0));
        ink = above[x] ? ink : top;
        row[x] = here[x] ? ink : under;
        sides[x] = here[x] ? depth : lower;
    }
}

static void draw(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    const Typeface *face = model;
    const Font *font = face->font;
    int margin = face->margin;
    Rect inside = rect_grown(canvas_rect(canvas), -margin);
    Canvas body = canvas_like(work->scratch, canvas, inside.width, inside.height);
    Canvas mask = wrap_padded(&body, 1, WRAP_NONE, work->scratch);
    int end = font->text[0] ? face->count : frame + 1;
    for (int i = frame, left = 0; i < end; i++) {
        stroke_glyph(face, &face->glyphs[i], &mask, left);
        left += letter_width(face, &face->glyphs[i]) + face->spacing;
    }
    uint8_t *sides = ARENA_ARRAY(work->scratch, uint8_t, body.width);
    for (int y = 0; y < body.height; y++) {
        shade_row(face, &mask, y, sides, canvas_row(&body, y));
    }
    canvas_copy(canvas, &body, margin, margin);
    if (margin) {
        Ink line = ink_of(font->outline == OUTLINE_DARK ? RAMP_LINE : font->ramp, 0);
        outline_trace(canvas, &body, margin, margin, line);
    }
}

const Generator font_generator = {
    .name = "font",
    .summary = "A pixel font for ASCII and Latin-1, or a line of it as a title.",
    .details =
        "Each character is a still, named as u0041 is for A, and held at the left end of its "
        "baseline. Its `glyph` gives its `code`, its `advance`, the `line_height` and the "
        "`base` below the top of the line. The export `bmfont` makes a font of them that engines "
        "load, also from an atlas. There are curly quotes, dashes, an ellipsis and the euro too.",
    .example = "{\"generator\": \"font\", \"text\": \"Game over\", \"size\": 21, \"bold\": true,\n"
               " \"ramp\": \"cloth\", \"shading\": \"bevel\", \"depth\": 2, \"outline\": \"dark\"}",
    .params = params,
    .values_size = sizeof(Font),
    .choose_ramps = choose_ramps,
    .plan = plan_font,
    .draw = draw,
};
