#include "gen/sky/cloud.h"

enum {
    WISPS_MAX = 5,
    STRANDS_MAX = 4, /* in a wisp */
    /* The pixels of the cloud's height that earn a wisp, and of a wisp's length a strand. */
    WISP_ROOM = 22,
    STRAND_ROOM = 24
};

static const double BEAD_CONTRAST = 1.1; /* tones, which leave a thin shade underneath */
static const double STRAND_GIRTH = 0.45; /* as a share of the spine's */
static const double STRAND_FROM[] = {0.08, 0.2}, STRAND_TO[] = {0.9, 0.8}; /* along its wisp */
static const double STRAND_GAP = 0.55, STRAND_CLOSING = 0.7; /* in girths, and at the wisp's head */

/* Lengths are shares of the cloud's width, and climbs of its height. */
static const double LONG_WISP = 0.8, SHORT_WISPS[] = {0.4, 0.58}, INSETS[] = {0, 0.2};
static const double CLIMBS[] = {0.2, 0.45}, LONG_WISP_RANK[] = {0.2, 0.8};
static const double LEFTWARD = 1.0 / 3, GIRTH_ROOM = 48; /* a chance, and pixels of width for one */

/* A streak that swells from a fine tail, and frays into strands beside it. */
typedef struct {
    Point tail, way;
    double tone;
    Swing swing;
} Wisp;

/* A string of beads that tapers to both ends. It follows a wisp between two shares of its way, and
 * parts from it by `gap` toward the tail. */
static void add_strand(Cloud *cloud, const Wisp *wisp, double from, double to, double gap,
                       double girth)
{
    double room = fabs(wisp->way.x) / (3 + girth * 0.3) + fabs(wisp->way.y);
    int beads = max_int(4, round_int(room * (to - from)));
    for (int i = 0; i < beads; i++) {
        double along = (i + 0.5) / beads;
        /* The thickest part lies toward the head. */
        double radius = max_real(girth / 2 * ease_arch(along * (1 + along) / 2), 0.5);
        double share = lerp(from, to, along);
        /* It climbs most in its middle, like a wave. */
        Point at =
            point_add(wisp->tail, point_times(wisp->way, (Point){share, smoothstep(0, 1, share)}));
        at.y += gap * (1 - STRAND_CLOSING * along * along);
        Ellipse bead = {at, {2 + girth * 0.2 + radius * 1.6, radius}};
        cloud_add_puff(cloud, (CloudPuff){bead, wisp->tone - (radius < 1),
                                          radius < 1 ? 0 : BEAD_CONTRAST, wisp->swing});
    }
}

static void add_wisp(Cloud *cloud, Point tail, Point head, double girth, double tone)
{
    double length = fabs(head.x - tail.x);
    Swing swing = {ceil_int(cloud->keys->strength * (2 + length / 16)), 0,
                   cloud_roll(cloud, ANY_SHARE)};
    Wisp wisp = {tail, point_sub(head, tail), tone, swing};
    for (int i = 1; i < min_int(1 + (int)(length / STRAND_ROOM), STRANDS_MAX); i++) {
        double gap = (2 + girth * STRAND_GAP) * (i % 2 ? (i + 1) / 2 : -0.9);
        add_strand(cloud, &wisp, cloud_roll(cloud, STRAND_FROM) * i, STRAND_TO[i % 2], gap,
                   girth * STRAND_GIRTH);
    }
    add_strand(cloud, &wisp, 0, 1, 0, girth);
}

void cloud_add_wisps(Cloud *cloud)
{
    Rect box = cloud->box;
    int count = min_int(2 + box.height / WISP_ROOM, WISPS_MAX);
    double run = cloud_roll(cloud, ANY_SHARE) < LEFTWARD ? -box.width : box.width;
    bool level = cloud_roll(cloud, ANY_SHARE) < cloud->keys->flatness;
    double climb = box.height * (level ? 0 : cloud_roll(cloud, CLIMBS));
    double girth = (2 + box.width / GIRTH_ROOM) * cloud->puff_size;
    int longest = floor_int(cloud_roll(cloud, LONG_WISP_RANK) * count);
    int first_side = cloud_roll(cloud, ANY_SHARE) < 0.5;
    cloud->darkest = 2;
    for (int i = 0; i < count; i++) {
        double share = i == longest ? LONG_WISP : cloud_roll(cloud, SHORT_WISPS);
        double from = (1 - share) * fabs((i + first_side) % 2 - cloud_roll(cloud, INSETS));
        double y = (box.height - climb * 0.7 - girth) * i / (count - 1) - climb * from;
        bool shaded = cloud_roll(cloud, ANY_SHARE) < cloud->shade * 2 - (i == longest);
        add_wisp(cloud, (Point){run * from, y}, (Point){run * (from + share), y - climb * share},
                 girth * (0.2 + share), CLOUD_TONES - 0.5 - shaded);
    }
}
