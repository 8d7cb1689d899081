#include "gen/motion/brush.h"

static const double UPRIGHT_SLOPE = 0.05; /* a trail that leans less is drawn straight */

/* A hard veil was outlined, so it must cover the outline's ink too. */
static bool veil_covers(const Brush *brush, int shade, uint8_t under)
{
    bool covers = under == INK_CLEAR || (brush->hard && under == ink_of(brush->ramp, 0));
    for (int fainter = shade - VEIL_THICK + 1; fainter < VEILS; fainter++) {
        covers |= under == brush->veils[fainter];
    }
    return covers;
}

static void put_run(const Brush *brush, int left, int right, int y, int shade)
{
    const Canvas *canvas = brush->canvas;
    bool solid = shade < VEIL_THICK;
    uint8_t slot = solid ? ink_of(brush->ramp, ramp_steps(brush->ramp) - 1 - shade)
                         : brush->veils[shade - VEIL_THICK];
    Rect run = {left + brush->x, y + brush->y, right - left, 1};
    if (run.width <= 0 || slot == INK_CLEAR) {
        return;
    }
    if (!canvas) {
        *brush->bounds = rect_union(*brush->bounds, run);
        return;
    }
    /* Only a field's particles leave the frame: any other frame was measured to hold them. */
    if (!canvas_contains(canvas, run.x, run.y)) {
        run.x = wrap_int(run.x, canvas->width);
        run.y = wrap_int(run.y, canvas->height);
    }
    uint8_t *row = canvas_row(canvas, run.y);
    for (int i = 0, x = run.x; i < run.width; i++, x = x + 1 < canvas->width ? x + 1 : 0) {
        if (solid || veil_covers(brush, shade, row[x])) {
            row[x] = slot;
        }
    }
}

void brush_run(const Brush *brush, int left, int right, int y, int shade)
{
    if (!brush->outlines) {
        put_run(brush, left, right, y, shade);
    } else if (shade < (brush->hard ? VEIL_FAINT : VEIL_THICK) && left < right) {
        put_run(brush, left, right, y - 1, RAMP_STEPS_MAX);
        put_run(brush, left - 1, right + 1, y, RAMP_STEPS_MAX);
        put_run(brush, left, right, y + 1, RAMP_STEPS_MAX);
    }
}

void brush_stamp(const Brush *brush, Point at, Stamp stamp, int darker, int manner)
{
    int columns = (int)strcspn(stamp, " ");
    int rows = ((int)strlen(stamp) + 1) / (columns + 1);
    int width = manner & TRANSPOSE ? rows : columns;
    int height = manner & TRANSPOSE ? columns : rows;
    /* Characters from a pixel's mark to those of the pixels to its right and below it. */
    int across = manner & TRANSPOSE ? columns + 1 : 1;
    int down = manner & TRANSPOSE ? 1 : columns + 1;
    stamp += (manner & MIRROR_X ? (width - 1) * across : 0) +
             (manner & MIRROR_Y ? (height - 1) * down : 0);
    across = manner & MIRROR_X ? -across : across;
    down = manner & MIRROR_Y ? -down : down;
    int left = round_int(at.x - width / 2.0);
    int top = round_int(at.y - height / 2.0);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const char *mark = stamp + y * down + x * across;
            if (*mark == '.') {
                continue;
            }
            int shade = *mark - '0';
            if (manner & LIT) {
                shade += (y == height - 1 || mark[down] == '.') - (y == 0 || mark[-down] == '.');
            }
            brush_dot(brush, left + x, top + y, shade < VEIL_THICK ? shade + darker : shade);
        }
    }
}

void brush_trail(const Brush *brush, Point head, Point step, int length, Stamp shades)
{
    double longer = max_real(fabs(step.x), fabs(step.y));
    Point along = longer > 0 ? (Point){step.x / longer, step.y / longer} : (Point){0, 1};
    /* Slopes of one in a whole number have runs of equal length. */
    double *shorter = fabs(along.x) < fabs(along.y) ? &along.x : &along.y;
    *shorter = fabs(*shorter) < UPRIGHT_SLOPE ? 0 : 1.0 / round_int(1 / *shorter);
    int marks = (int)strlen(shades);
    for (int back = 0; back < length; back++) {
        brush_dot(brush, floor_int(head.x) - (int)(along.x * (back + 0.01)),
                  floor_int(head.y) - (int)(along.y * (back + 0.01)),
                  shades[back * marks / length] - '0');
    }
}

void brush_picture(const Brush *brush, const Canvas *picture, int x, int y)
{
    const Canvas *canvas = brush->canvas;
    x += brush->x;
    y += brush->y;
    if (!canvas) {
        *brush->bounds = rect_union(*brush->bounds, (Rect){x, y, picture->width, picture->height});
    } else if (!brush->wraps) {
        canvas_blit(canvas, picture, x, y);
    } else {
        for (int top = wrap_int(y, canvas->height); top > -picture->height; top -= canvas->height) {
            for (int left = wrap_int(x, canvas->width); left > -picture->width;
                 left -= canvas->width) {
                canvas_blit(canvas, picture, left, top);
            }
        }
    }
}

void brush_crescent(const Brush *brush, Disc disc, Disc bite, int shade)
{
    for (int y = disc.top; y < disc.top + disc.size; y++) {
        Rect row = disc_row(disc, y);
        Rect gap = disc_row(bite, y);
        int right = row.x + row.width;
        if (gap.width) {
            brush_run(brush, row.x, min_int(right, gap.x), y, shade);
            row.x = max_int(row.x, gap.x + gap.width);
        }
        brush_run(brush, row.x, right, y, shade);
    }
}

void brush_disc(const Brush *brush, Disc disc, int shade)
{
    brush_crescent(brush, disc, (Disc){0}, shade);
}
