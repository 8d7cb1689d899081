/* The trunks, roots and boughs of trees and pines. */
#include "gen/props/prop.h"

/* In radii of the trunk. */
static const double TRUNK_TOP = 0.72;
static const double TRUNK_SWAY = 0.8, GNARLED_SWAY = 1.4;
static const double SWAYING_LENGTH = 6; /* a shorter trunk sways less, or it would crumple */
static const double ROOT_ENDS[] = {-1.8, 1.8, -0.5};
static const double ROOT_STRAY = 0.35;
static const Taper ROOT = {{{0.05, -2.6}, {0.2, -0.5}, {1, -0.1}}, 0.66, 0.28}; /* x in its reach */
static const double BOUGH_GIRTH = 0.56, BOUGH_TIP = 0.1;
static const double BOUGH_LOWEST = 3;

static const double ROOTED_RADIUS = 3.5;     /* pixels, of the least trunk with a root in front */
static const double BOUGH_RISE = 0.6;        /* the least, for each pixel that it reaches out */
static const Point BOUGH_BEND = {0.85, 0.3}; /* as shares of its way: out first, then up */
static const double BARK = 0.75;

void paint_wood(const Prop *prop, Point top, double radius, double gnarl, const Point *ends,
                int count)
{
    Stream stream = prop->stream;
    Surface surface = surface_new(canvas_rect(prop->canvas), NULL, prop->scratch);
    Ribbon limb = {
        .stream = stream, .ramp = RAMP_WOOD, .shade = 2.9, .tip_shade = 2.2, .grain = BARK};
    Point foot = {prop->canvas->width / 2.0, prop->canvas->height};
    double sway = prop_trait(stream, "sway", -1, 1) * lerp(TRUNK_SWAY, GNARLED_SWAY, gnarl) *
                  min_real(radius, (foot.y - top.y) / SWAYING_LENGTH);
    bool rooted = radius >= ROOTED_RADIUS;
    Bezier trunk = {{foot.x, foot.y - radius * (rooted ? 1.2 : 0.5)},
                    {foot.x + sway, (foot.y + top.y) / 2},
                    top};
    ribbon_follow(&limb, trunk, radius, max_real(1, radius * TRUNK_TOP), gnarl * fabs(sway) / 4);
    ribbon_put(&surface, &limb);
    limb.tip_shade = limb.shade = 2.7;
    for (int i = 0; i < COUNT_OF(ROOT_ENDS) - !rooted; i++) {
        Point reach = {radius * (ROOT_ENDS[i] + random_real(stream, i, 0, -ROOT_STRAY, ROOT_STRAY)),
                       radius};
        Bezier root = {
            bezier_at(trunk, progress(trunk.from.y, top.y, foot.y + radius * ROOT.curve.from.y)),
            point_add(foot, point_times(ROOT.curve.bend, reach)),
            point_add(foot, point_times(ROOT.curve.to, reach))};
        limb.approach = radius * (i < 2 ? 0.3 : 1.5);
        ribbon_follow(&limb, root, radius * ROOT.thick, radius * ROOT.thin, 0);
        ribbon_put(&surface, &limb);
    }
    limb.approach = 0;
    limb.shade = 2.2;
    limb.tip_shade = 1.5;
    for (int i = 0; i < count; i++) {
        /* It leaves the trunk at the top, or as much lower as it needs to rise to its end. */
        double lowest = min_real(ends[i].y + fabs(ends[i].x - top.x) * BOUGH_RISE,
                                 foot.y - radius * BOUGH_LOWEST);
        Point fork = bezier_at(trunk, progress(trunk.from.y, top.y, lowest));
        Point bend = point_add(fork, point_times(point_sub(ends[i], fork), BOUGH_BEND));
        limb.stream = stream_branch(stream, i);
        ribbon_follow(&limb, (Bezier){fork, bend, ends[i]}, radius * BOUGH_GIRTH,
                      radius * BOUGH_TIP, gnarl * radius / 2.5);
        ribbon_put(&surface, &limb);
    }
    surface_draw(&surface, &(SurfaceOutput){0}, prop->canvas, 0, 0);
}
