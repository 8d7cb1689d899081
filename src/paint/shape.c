#include "paint/shape.h"

#include <stdlib.h>

#include "paint/light.h"

static const double THINNEST_DAB = 0.71; /* a radius that always holds the centre of a pixel */
static const double LINE_PIECE = 4;      /* pixels of a thin curve that are drawn straight */

static void draw_row(const Brush *brush, Rect row)
{
    brush_span(brush, row.x, row.x + row.width, row.y);
}

void ellipse_draw(const Brush *brush, Ellipse ellipse)
{
    double bottom = ellipse.centre.y + ellipse.radius.y;
    for (int y = ceil_int(ellipse.centre.y - ellipse.radius.y - 0.5); y + 0.5 < bottom; y++) {
        double half =
            ellipse.radius.x * half_chord(1, (y + 0.5 - ellipse.centre.y) / ellipse.radius.y);
        draw_row(brush, span_between(ellipse.centre.x - half, ellipse.centre.x + half, y));
    }
}

Ellipse ellipse_lit(Ellipse ellipse, double share, double reach)
{
    Point shift = point_scale(point_times(ellipse.radius, LIGHT_TOWARD), (1 - share) * reach);
    return (Ellipse){point_add(ellipse.centre, shift), point_scale(ellipse.radius, share)};
}

void line_draw(const Brush *brush, Point from, Point to)
{
    int x = floor_int(from.x);
    int y = floor_int(from.y);
    int across = floor_int(to.x) - x;
    int down = floor_int(to.y) - y;
    int steps = max_int(abs(across), abs(down));
    /* Each pixel of the shorter way takes an equal run of the longer, the end ones too. */
    for (int i = 0; i <= steps; i++) {
        int right = (2 * i + 1) * (abs(across) + 1) / (2 * (steps + 1));
        int lower = (2 * i + 1) * (abs(down) + 1) / (2 * (steps + 1));
        brush_dot(brush, x + (across < 0 ? -right : right), y + (down < 0 ? -lower : lower));
    }
}

/* Edges that all run down the picture, followed from the top: `step` leads from corner to corner.
 */
typedef struct {
    int corner, step;
} EdgeChain;

/* Moves the chain on to the level `y`. False unless it crosses that, at `*x`. A level edge belongs
 * to the chain that runs backward. */
static bool find_crossing(const Point *corners, int count, EdgeChain *chain, double y, double *x)
{
    for (;;) {
        int next = wrap_int(chain->corner + chain->step, count);
        Point top = corners[chain->corner];
        Point bottom = corners[next];
        if (top.y > y || (chain->step > 0 ? bottom.y <= top.y : bottom.y < top.y)) {
            return false;
        }
        if (bottom.y > y) {
            *x = lerp(top.x, bottom.x, (y - top.y) / (bottom.y - top.y));
            return true;
        }
        chain->corner = next;
    }
}

void polygon_draw(const Brush *brush, const Point *corners, int count)
{
    EdgeChain chains[POLYGON_CORNERS_MAX];
    int chain_count = 0;
    double top = corners[0].y;
    double bottom = top;
    for (int i = 0; i < count; i++) {
        double y = corners[i].y;
        top = min_real(top, y);
        bottom = max_real(bottom, y);
        if (corners[wrap_int(i - 1, count)].y >= y && corners[wrap_int(i + 1, count)].y > y) {
            chains[chain_count++] = (EdgeChain){i, 1};
            chains[chain_count++] = (EdgeChain){i, -1};
        }
    }
    for (int y = ceil_int(top - 0.5); y + 0.5 < bottom; y++) {
        double crossings[POLYGON_CORNERS_MAX];
        int found = 0;
        for (int i = 0; i < chain_count; i++) {
            double x = 0;
            if (find_crossing(corners, count, &chains[i], y + 0.5, &x)) {
                int at = found++;
                for (; at > 0 && crossings[at - 1] > x; at--) {
                    crossings[at] = crossings[at - 1];
                }
                crossings[at] = x;
            }
        }
        for (int i = 0; i + 1 < found; i += 2) {
            draw_row(brush, span_between(crossings[i], crossings[i + 1], y));
        }
    }
}

void taper_draw(const Brush *brush, Taper taper)
{
    double pixel = 1 / max_real(1, bezier_reach(taper.curve)); /* as a share of the curve */
    double next = 0;
    while (next < 1) {
        double t = next;
        double radius = lerp(taper.thick, taper.thin, t);
        bool is_line = radius < THINNEST_DAB;
        /* Round dabs this far apart leave scallops of under a tenth of a pixel. */
        next = min_real(1, t + pixel * (is_line ? LINE_PIECE : sqrt(radius * 0.6)));
        Point at = bezier_at(taper.curve, t);
        if (is_line || lerp(taper.thick, taper.thin, next) < THINNEST_DAB) {
            line_draw(brush, at, bezier_at(taper.curve, next));
        }
        if (!is_line) {
            ellipse_draw(brush, (Ellipse){at, {radius, radius}});
        }
    }
    if (taper.thin >= THINNEST_DAB) {
        ellipse_draw(brush, (Ellipse){taper.curve.to, {taper.thin, taper.thin}});
    } else {
        line_draw(brush, taper.curve.to, taper.curve.to);
    }
}
