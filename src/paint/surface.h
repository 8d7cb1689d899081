/* A picture with a depth buffer: at each pixel the ink, owner, depth and normal of what is nearest.
 * Things are put on it in any order, the passes light and outline them, and colours, depths and
 * normals are all read from it, which keeps the three in register. */
#pragma once

#include "paint/light.h"
#include "paint/outline.h"

enum {
    TILT_FULL = 127,
    DEPTH_FAR = INT16_MAX, /* of an empty pixel */
    OWNERS_MAX = UINT8_MAX + 1,
    SURFACE_MARGIN = 2, /* empty pixels around the box, which may be read */
    /* The shade of what gives its own light. Shadows may take a little off it. */
    SHADE_GLOWING = 100
};

/* The x and y of a unit normal, times TILT_FULL. Zero faces the viewer. */
typedef struct {
    int8_t x, y;
} Tilt;

static inline Tilt tilt_of(Vec3 normal)
{
    const int lift = TILT_FULL + 1; /* above zero, a cast rounds down */
    return (Tilt){(int8_t)((int)(normal.x * TILT_FULL + (lift + 0.5)) - lift),
                  (int8_t)((int)(normal.y * TILT_FULL + (lift + 0.5)) - lift)};
}

static inline Vec3 tilt_normal(Tilt tilt)
{
    double x = tilt.x * (1.0 / TILT_FULL);
    double y = tilt.y * (1.0 / TILT_FULL);
    return (Vec3){x, y, sqrt(max_real(0, 1 - x * x - y * y))};
}

/* One pixel. Aligned so that it is copied as one word. */
typedef struct {
    _Alignas(8) uint16_t ink; /* before lighting; past the inks, a position among swatches */
    Tilt tilt;
    int8_t shade;  /* ramp steps to add */
    uint8_t owner; /* on a surface without owners, the caller may keep anything here */
    int16_t depth; /* away from the viewer, in a unit that the caller chooses */
} Fragment;

#define NO_FRAGMENT ((Fragment){.depth = DEPTH_FAR})

static inline bool fragment_glows(Fragment fragment)
{
    return fragment.shade > SHADE_GLOWING / 2;
}

/* How the passes treat one of the things on a surface. */
typedef struct {
    Ink ink;       /* what a lone pixel of another ink goes back to */
    uint8_t group; /* those of one group are one skin, with a line only at a deep fold */
    uint8_t tones; /* 1 is flat, 2 adds a shadow, 3 a lit side and 4 a gleam */
    bool hard;     /* it has faces and edges, and is not round */
    bool unlined;  /* it casts no line and no shadow */
    bool unshaded; /* no shadow falls on it */
    double gloss;  /* from 0 to 1, the size of a highlight in the lightest step */
} Owner;

typedef struct {
    Rect box;
    int stride;
    Fragment *pixels;
    const Owner *owners; /* numbered from 1; or NULL, when only depth tells things apart */
} Surface;

Surface surface_new(Rect box, const Owner *owners, Arena *arena);
Surface surface_copy(const Surface *surface, Arena *arena);

static inline Fragment *surface_at(const Surface *surface, int x, int y)
{
    return surface->pixels + (ptrdiff_t)(y - surface->box.y) * surface->stride +
           (x - surface->box.x);
}

/* Keeps the fragment if it is inside the box and nearer than what is there. */
static inline void surface_put(const Surface *surface, int x, int y, Fragment fragment)
{
    if ((unsigned)(x - surface->box.x) < (unsigned)surface->box.width &&
        (unsigned)(y - surface->box.y) < (unsigned)surface->box.height &&
        fragment.depth < surface_at(surface, x, y)->depth) {
        *surface_at(surface, x, y) = fragment;
    }
}

/* The smallest rectangle around what is on it. */
Rect surface_bounds(const Surface *surface);

/* The passes, in the order in which they are best run. */

/* Bands of light from the one direction; it needs owners. On what is hard the light stays with
 * the world, so that a top is a top at any `pitch` of the camera, in turns. */
void surface_light(const Surface *surface, double pitch);

/* A step lighter along the top and left of the silhouette. */
void surface_rim_light(const Surface *surface);

typedef struct {
    int reach;      /* pixels that a shadow falls */
    bool slanted;   /* to the right as well as down */
    int gap;        /* the depth by which a thing must stand out to cast one */
    int round_gap;  /* the same between two round owners, which may be below 0 */
    int gap_growth; /* what that grows by with each further pixel */
} ShadowStyle;

/* Contact shadows: darkens what lies just under something nearer. */
void surface_cast_shadows(const Surface *surface, ShadowStyle shadows, Arena *scratch);

/* Lone pixels of an ink or a tone go, since they would flicker; it needs owners. */
void surface_despeckle(const Surface *surface);

typedef struct {
    OutlineKind outline;
    /* The depth by which a thing must stand out from another to earn an inner line, or 0 for
     * none. With owners that line is a darker step; without, it is like the outline. */
    int gap;
    int fold_gap;    /* the same within a group */
    bool long_lines; /* round rims count by the next pixel in, or long lines would be dashed */
} LineStyle;

void surface_outline(const Surface *surface, LineStyle lines, Arena *scratch);

enum {
    SHADE_DARKEST = -5,
    SHADE_LIGHTEST = 2,
    SHADE_COUNT = SHADE_LIGHTEST - SHADE_DARKEST + 1,
};

/* A colour with its lighter and darker steps, so that inks and imported colours shade alike. */
typedef struct {
    Color colors[SHADE_COUNT];  /* these go on darkening below the end of a ramp */
    uint8_t slots[SHADE_COUNT]; /* in the plan's palette, while the plan is indexed */
} Swatch;

static inline int swatch_position(int shade)
{
    return clamp_int(shade, SHADE_DARKEST, SHADE_LIGHTEST) - SHADE_DARKEST;
}

typedef enum {
    SHOW_COLOR,
    SHOW_DEPTH,
    SHOW_NORMAL
} Showing;

#define SHOWING_NAMES ((const char *const[]){"baked", "depth", "normal", NULL})

typedef struct {
    Showing showing;
    const Swatch *swatches; /* or NULL, to draw the low byte of each ink */
    double greys_per_depth, grey_at_zero;
    GreenAxis green;
} SurfaceOutput;

/* Draws what is not empty, with the surface's origin at (x, y). Depths and normals need RGBA. */
void surface_draw(const Surface *surface, const SurfaceOutput *output, const Canvas *canvas, int x,
                  int y);
