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

/* Where the edges cross the level `y`, from the left. Returns how many do. */
static int find_crossings(const Point *corners, int count, double y, double *crossings)
{
    int found = 0;
    for (int i = 0; i < count; i++) {
        Point a = corners[i];
        Point b = corners[i + 1 < count ? i + 1 : 0];
        if ((a.y <= y) == (b.y <= y)) {
            continue;
        }
        Point top = a.y < b.y ? a : b;
        Point bottom = a.y < b.y ? b : a;
        double x = lerp(top.x, bottom.x, (y - top.y) / (bottom.y - top.y));
        int at = found++;
        for (; at > 0 && crossings[at - 1] > x; at--) {
            crossings[at] = crossings[at - 1];
        }
        crossings[at] = x;
    }
    return found;
}

void polygon_draw(const Brush *brush, const Point *corners, int count)
{
    double top = corners[0].y;
    double bottom = top;
    for (int i = 1; i < count; i++) {
        top = min_real(top, corners[i].y);
        bottom = max_real(bottom, corners[i].y);
    }
    for (int y = ceil_int(top - 0.5); y + 0.5 < bottom; y++) {
        double crossings[POLYGON_CORNERS_MAX];
        int found = find_crossings(corners, count, y + 0.5, crossings);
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
