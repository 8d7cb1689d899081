/* A crag is one mass of rock, worn into tilted tiers. Its light belongs to the mass, so that its
 * shadows join, and slabs break only the outline and the lit side. */
#include "gen/landscape/feature.h"
#include "paint/despeckle.h"
#include "paint/rock.h"

enum {
    CLUSTER_MIN = 4 /* pixels */
};

static const double CRAG_ASPECT = 0.75;
static const double BURIED = 0.2;  /* of its height, below its foot */
static const double CRAG_MIN = 22; /* pixels of height, below which it is one boulder */
static const double DIP = 0.24;    /* of the strata, as rise over run */
static const double SLAB_ASPECT = 2;
static const double SLAB_BREAK = 0.48; /* how far the outline and the light follow the slabs */
static const double TIER = 4;          /* slabs from one overhang to the next */
static const double UNDERCUT = 0.24;   /* of the width, under each */
static const double WANDER = 0.55;     /* of each edge, in half widths */
static const double SUMMIT[] = {0.32, 0.55}; /* its width, as a share of the foot's */

/* In ramp steps. */
static const double SHADOW_TONE = 0.9, SIDE_LIGHT = 2.4, TOP_LIGHT = 1.3, FAR_LIGHT = 1.3;
static const double TIER_LIGHT = 2, SLAB_LIGHT = 1.1, SLAB_VARIETY = 0.8, FOOT_SHADE = 2;

typedef struct {
    Stream stream;
    double height, half; /* in pixels, as are the next */
    Point slab;
    double lean, summit;
} Crag;

/* A point of a crag, which is given in pixels from the middle of its top. */
typedef struct {
    bool solid;
    double light; /* in ramp steps */
} CragPoint;

static CragPoint crag_at(const Crag *crag, Point at)
{
    double down = at.y / crag->height;
    double tiers = (at.y + DIP * at.x) / (TIER * crag->slab.y);
    double fold = noise_plane(crag->stream, at.x / (1.5 * crag->slab.x), tiers * 0.7, 0, 0);
    double under = fraction(tiers + fold);
    double half = crag->half * lerp(crag->summit, 1, down * fabs(down)) * (1 - UNDERCUT * under);
    double middle = crag->half * crag->lean * (1 - down);
    double left = middle - half * (1.2 - WANDER * noise_line(crag->stream, tiers, -1, 0));
    double right = middle + half * (1.2 - WANDER * noise_line(crag->stream, tiers, -2, 0));
    double across = (at.x - left) / (right - left);
    double light = SIDE_LIGHT * progress(0.75, 0.05, across + 0.5 * (fold - 0.5)) +
                   TOP_LIGHT * progress(0.22, 0, down) + FAR_LIGHT * progress(0.7, 1, across) +
                   TIER_LIGHT * (0.4 - under) - FOOT_SHADE * smoothstep(0.55, 1.05, down);
    return (CragPoint){across > 0 && across < 1 && at.y + DIP * (at.x - middle) / 2 > 0 &&
                           down < 1 + BURIED * ease_arch(across) * fold,
                       light};
}

/* The middle of the slab that `at` lies on, and a number from 0 to 1 that is the slab's own. */
static Point slab_at(const Crag *crag, Point at, double *own)
{
    Point cell = {at.x / crag->slab.x, (at.y + DIP * at.x) / crag->slab.y};
    Point nearest = cell;
    double least = DBL_MAX;
    for (int i = 0; i < 9; i++) {
        int x = floor_int(cell.x) + i % 3 - 1;
        int y = floor_int(cell.y) + i / 3 - 1;
        double unit = random_unit(crag->stream, x, y);
        Point site = {x + unit, y + fraction(unit * 97)};
        double far = fabs(site.x - cell.x) + fabs(site.y - cell.y);
        if (far < least) {
            least = far;
            nearest = site;
            *own = fraction(unit * 31);
        }
    }
    double x = nearest.x * crag->slab.x;
    return (Point){x, nearest.y * crag->slab.y - DIP * x};
}

static void draw_crag(const Easel *easel, const Spot *spot, double width)
{
    double thick = 1.5 + 0.42 * sqrt(spot->height);
    Crag crag = {spot->stream,
                 spot->height,
                 width / 2,
                 {thick * SLAB_ASPECT, thick},
                 random_real(spot->stream, 2, 0, -0.4, 0.4),
                 random_real(spot->stream, 1, 0, SUMMIT[0], SUMMIT[1])};
    int top = round_int(spot->foot.y - spot->height);
    int reach = ceil_int(width * 0.7);
    int rows = min_int(ceil_int(spot->height * (1 + BURIED)), easel->canvas->height - top);
    for (int y = max_int(-ceil_int(thick), -top); y < rows; y++) {
        for (int x = -reach; x <= reach; x++) {
            Point at = {x, y};
            double own = 0;
            Point slab = slab_at(&crag, at, &own);
            CragPoint mass = crag_at(&crag, point_lerp(at, slab, SLAB_BREAK));
            if (mass.solid) {
                double relief = SLAB_LIGHT * (slab.y - y + DIP * (slab.x - x)) / thick * 2 +
                                SLAB_VARIETY * (own - 0.5);
                double tone = SHADOW_TONE + mass.light + relief * progress(-0.4, 1, mass.light);
                easel_put(easel, round_int(spot->foot.x) + x, top + y,
                          easel_ink(easel, clamp_int(round_int(tone), 1, 4)));
            }
        }
    }
}

void paint_crags(const Easel *easel)
{
    Spots spots = easel_spots(easel);
    bool worn = false;
    for (const Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        bool tall = spot->height >= CRAG_MIN;
        int height = max_int(3, round_int(spot->height * (1 + BURIED)));
        int width = max_int(3, round_int(height * CRAG_ASPECT * easel->keys->aspect *
                                         random_real(spot->stream, 0, 0, 0.8, 1.2) * (2 - tall)));
        Rect box = {round_int(spot->foot.x) - width / 2, round_int(spot->foot.y - spot->height),
                    width, height};
        if (tall) {
            draw_crag(easel, spot, width);
        } else {
            rock_draw(easel->canvas,
                      (Rock){spot->stream, box, easel->ramp, easel->keys->shade, WRAP_X},
                      easel->work->scratch);
        }
        worn |= tall;
    }
    if (worn) {
        despeckle_clusters(easel->canvas, CLUSTER_MIN, 0, easel->work->scratch);
    }
}
