#include "paint/outline.h"

const char *const outline_kinds[] = {"dark", "tinted", "none", NULL};

const int SIDE_STEPS[4][2] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
static const int CORNER_STEPS[4][2] = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}};

static void line_beside(const Canvas *target, const uint8_t *body, int x, int y,
                        const int steps[4][2], const OutlineStyle *style)
{
    for (int i = 0; i < 4; i++) {
        int at_x = x + steps[i][0];
        int at_y = y + steps[i][1];
        if (!canvas_contains(target, at_x, at_y) || canvas_is_set(target, at_x, at_y)) {
            continue;
        }
        if (style->put) {
            style->put(style->context, canvas_at(target, at_x, at_y), body);
        } else {
            canvas_put(target, at_x, at_y,
                       style->ink == OUTLINE_OWN_RAMP ? ink_of(ink_ramp(*body), 0) : style->ink);
        }
    }
}

/* Eight pixels, or two colours, that are all clear. */
static bool is_blank(const uint8_t *bytes)
{
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return !word;
}

/* Eight slots, none of which is clear. */
static bool is_solid(const uint8_t *bytes)
{
    const uint64_t ones = 0x0101010101010101U;
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return !((word - ones) & ~word & ones << 7);
}

void outline_visit_edge(const Canvas *body, EdgeFunction *visit, const void *context)
{
    ptrdiff_t across = body->depth;
    ptrdiff_t down = (ptrdiff_t)body->stride;
    int run = (int)sizeof(uint64_t) / body->depth;
    for (int y = 0, width = body->width; y < body->height; y++) {
        int inner_end = y > 0 && y + 1 < body->height ? width - 1 : 0;
        for (int start = 0; start < width; start += run) {
            const uint8_t *at = canvas_at(body, start, y);
            if (start + run <= width &&
                (is_blank(at) ||
                 (across == CANVAS_INDEXED && start > 0 && start + run <= inner_end &&
                  is_solid(at - 1) && is_solid(at + 1) && is_solid(at - down) &&
                  is_solid(at + down)))) {
                continue;
            }
            const uint8_t *set = at + across - 1;
            for (int x = start; x < min_int(start + run, width); x++, set += across) {
                if (*set && !(x > 0 && x < inner_end && set[-across] && set[across] && set[-down] &&
                              set[down])) {
                    visit(context, x, y);
                }
            }
        }
    }
}

typedef struct {
    const Canvas *target, *body;
    int x, y;
    const OutlineStyle *style;
} Tracing;

/* Every clear pixel at a corner of the body is also at a side or a corner of its edge. */
static void line_edge(const void *context, int x, int y)
{
    const Tracing *tracing = context;
    const uint8_t *body = canvas_at(tracing->body, x, y);
    line_beside(tracing->target, body, tracing->x + x, tracing->y + y, SIDE_STEPS, tracing->style);
    if (tracing->style->square) {
        line_beside(tracing->target, body, tracing->x + x, tracing->y + y, CORNER_STEPS,
                    tracing->style);
    }
}

static void trace(const Canvas *target, const Canvas *body, int x, int y, const OutlineStyle *style)
{
    outline_visit_edge(body, line_edge, &(Tracing){target, body, x, y, style});
}

void outline_trace(const Canvas *target, const Canvas *body, int x, int y, Ink ink)
{
    trace(target, body, x, y, &(OutlineStyle){.ink = ink});
}

static void look_up_line(const void *lines, uint8_t *line, const uint8_t *body)
{
    *line = ((const Ink *)lines)[*body];
}

void outline_trace_tinted(const Canvas *target, const Canvas *body, int x, int y, const Ink *lines)
{
    trace(target, body, x, y, &(OutlineStyle){.put = look_up_line, .context = lines});
}

static void repeat_pixel(const void *context, uint8_t *line, const uint8_t *body)
{
    memcpy(line, body, (size_t)((const Canvas *)context)->depth);
}

Canvas outline_around(const Canvas *picture, OutlineStyle style, Arena *arena)
{
    int margin = style.thickness;
    Canvas padded = wrap_padded(picture, margin, style.wrap, arena);
    Canvas whole = wrap_whole(&padded, margin);
    Canvas before = canvas_like(arena, &whole, whole.width, whole.height);
    for (int round = 0; round < margin; round++) {
        Rect bounds = canvas_bounds(&whole);
        Canvas art = canvas_window(&whole, bounds);
        Canvas body = canvas_window(&before, bounds);
        canvas_copy(&body, &art, 0, 0);
        OutlineStyle layer = style;
        /* Corners in every other round keep a thick line round. */
        layer.square |= round % 2;
        if (round) {
            layer.put = repeat_pixel;
            layer.context = &whole;
        }
        trace(&whole, &body, bounds.x, bounds.y, &layer);
    }
    int x = style.wrap & WRAP_X ? margin : 0;
    int y = style.wrap & WRAP_Y ? margin : 0;
    return canvas_window(&whole, (Rect){x, y, whole.width - 2 * x, whole.height - 2 * y});
}

/* A bit for each side on which the pixel meets a clear one. */
static int open_sides(const Canvas *canvas, int x, int y)
{
    int open = 0;
    for (int side = 0; side < COUNT_OF(SIDE_STEPS); side++) {
        open |= !canvas_is_set(canvas, x + SIDE_STEPS[side][0], y + SIDE_STEPS[side][1]) << side;
    }
    return open;
}

/* The nearest outline pixel to the picture's (x, y), which is not one, toward an `open` side. */
static const uint8_t *outline_toward(const Canvas *picture, int x, int y, int open)
{
    for (int reach = 1;; reach++) {
        for (int side = 0; side < COUNT_OF(SIDE_STEPS); side++) {
            int at_x = x + SIDE_STEPS[side][0] * reach;
            int at_y = y + SIDE_STEPS[side][1] * reach;
            if (open >> side & 1 && open_sides(picture, at_x, at_y)) {
                return canvas_at(picture, at_x, at_y);
            }
        }
    }
}

static bool is_filling(const Canvas *picture, int x, int y)
{
    return canvas_is_set(picture, x, y) && !open_sides(picture, x, y);
}

/* The filling behind the picture's outline pixel at (x, y), or that pixel if there is none. */
static const uint8_t *filling_behind(const Canvas *picture, int x, int y, int open)
{
    int behind_x = x;
    int behind_y = y;
    for (int side = 0; side < COUNT_OF(SIDE_STEPS); side++) {
        int at_x = x - SIDE_STEPS[side][0];
        int at_y = y - SIDE_STEPS[side][1];
        if (open >> side & 1) {
            if (is_filling(picture, at_x, at_y)) {
                return canvas_at(picture, at_x, at_y);
            }
            behind_x -= SIDE_STEPS[side][0];
            behind_y -= SIDE_STEPS[side][1];
        }
    }
    /* Behind a right angle it lies on the diagonal. */
    return is_filling(picture, behind_x, behind_y) ? canvas_at(picture, behind_x, behind_y)
                                                   : canvas_at(picture, x, y);
}

void outline_mend(const Canvas *picture, int from_x, int from_y, const Canvas *canvas, int x, int y)
{
    int was = open_sides(picture, from_x, from_y);
    int is = open_sides(canvas, x, y);
    if (!was != !is) {
        memcpy(canvas_at(canvas, x, y),
               is ? outline_toward(picture, from_x, from_y, is)
                  : filling_behind(picture, from_x, from_y, was),
               (size_t)canvas->depth);
    }
}
