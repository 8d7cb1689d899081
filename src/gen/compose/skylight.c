#include "gen/compose/skylight.h"

#include "filter/colormap.h"
#include "paint/air.h"
#include "paint/wrap.h"

const Param skylight_params[] = {
    {PARAM_REAL(Skylight, rim, 0, 1), .fallback = "0",
     .help = "How far the edges that face the light take its colour, inside any dark outline."},
    {PARAM_REAL(Skylight, angle, -360, 360), .fallback = "135",
     .help = "Where that light comes from, in degrees: 0 is right and 90 is up."},
    {PARAM_RAMP(Skylight, ramp), .fallback = "sun", .help = "The ramp of that light."},
    {PARAM_REAL(Skylight, shadow, 0, 1), .fallback = "0",
     .help = "How far dark colours take the hue of the sky overhead."},
    {0},
};

enum {
    LINE_LUMA = 62,   /* by day, below which a pixel at an edge is an outline */
    SHADE_LUMA = 190, /* from which a colour is wholly in the light */
    RIM_STEPS = 2,    /* of its own ramp, by which a rim is lighter */
    RIM_REACH = 2     /* pixels that are looked at toward the light */
};

static const double LINED_SHARE = 0.9; /* of an edge that is dark, where it is an outline */
static const double SLANT_MIN = 0.38;  /* of the light along an axis, for a rim on that side */

typedef struct {
    Skylight light;
    Air air;
    const Plan *shaded;
    ColorMap rim;
    int toward_x, toward_y;
} Relit;

static PaletteEntry shade_color(const void *context, PaletteEntry entry)
{
    const Relit *relit = context;
    Color daylight = entry.ink ? entry.scheme->daylight[entry.ink] : entry.color;
    double dark = 1 - smoothstep(0, SHADE_LUMA, color_luma(daylight));
    Hazed thing = air_hazed(relit->air, entry.color, daylight);
    Color hued = air_haze(relit->air, thing, 0, relit->light.shadow * dark);
    /* It stays as dark as it was, or a bright sky would wash the foreground out. */
    double kept = (color_luma(entry.color) + 1.0) / (color_luma(hued) + 1);
    entry.color = color_mix((Color){.a = hued.a}, hued, min_real(1, kept));
    return entry;
}

static PaletteEntry rim_color(const void *context, PaletteEntry entry)
{
    const Relit *relit = context;
    Ramp ramp = relit->light.ramp;
    Color light = relit->air.scheme->inks[ink_of(ramp, (ramp_steps(ramp) - 1) / 2)];
    light.a = entry.color.a;
    return (PaletteEntry){
        .color = color_mix(entry_shade(entry, RIM_STEPS).color, light, relit->light.rim)};
}

static bool faces_light(const Relit *relit, const Canvas *canvas, int x, int y, int reach)
{
    return !canvas_is_set(canvas, x + reach * relit->toward_x, y) ||
           !canvas_is_set(canvas, x, y + reach * relit->toward_y);
}

/* A rim is unbroken: it lies all along the edge or, if that is an outline, all just inside it. */
static void draw_relit(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    static const Wrap wraps[] = {[TILES_X] = WRAP_X, [TILES_XY] = WRAP_XY};
    const Relit *relit = model;
    Canvas plain = plan_render(relit->shaded, frame, work);
    canvas_copy(canvas, &plain, 0, 0);
    Canvas padded = wrap_padded(&plain, RIM_REACH, wraps[plan_frame_tiles(relit->shaded, frame)],
                                work->scratch);
    Canvas whole = wrap_whole(&padded, RIM_REACH);
    Rect *rims[RIM_REACH] = {0};
    int counts[RIM_REACH] = {0};
    int dark = 0;
    for (int y = RIM_REACH; y < plain.height + RIM_REACH; y++) {
        for (int x = RIM_REACH; x < plain.width + RIM_REACH; x++) {
            if (canvas_is_set(&whole, x, y) &&
                (faces_light(relit, &whole, x, y, 1) || faces_light(relit, &whole, x, y, 2))) {
                bool inner = !faces_light(relit, &whole, x, y, 1);
                *ARENA_PUSH(work->scratch, rims[inner], counts[inner]) =
                    (Rect){x - RIM_REACH, y - RIM_REACH, 1, 1};
                dark += !inner && color_luma(canvas_daylight(&whole, x, y)) < LINE_LUMA;
            }
        }
    }
    bool lined = dark > counts[0] * LINED_SHARE;
    for (int i = 0; i < counts[lined]; i++) {
        Rect at = rims[lined][i];
        if (!lined || (canvas_is_set(&plain, at.x - relit->toward_x, at.y) &&
                       canvas_is_set(&plain, at.x, at.y - relit->toward_y))) {
            colormap_apply(&relit->rim, canvas, at);
        }
    }
}

static int side_of(double slant)
{
    return (slant > SLANT_MIN) - (slant < -SLANT_MIN);
}

bool skylight_apply(Skylight light, const Scheme *scheme, const Plan **source, Error *error)
{
    Arena *arena = (*source)->arena;
    Relit *relit = ARENA_NEW(arena, Relit);
    Point toward = heading_of(-light.angle / 360);
    *relit =
        (Relit){light, {scheme, RAMP_SKY, 0}, .toward_x = side_of(toward.x), side_of(toward.y)};
    Plan *shaded = arena_copy(arena, *source, 1, sizeof *shaded);
    shaded->draw = colormap_draw;
    if (!colormap_plan(shaded, *source, shade_color, relit, error)) {
        return false;
    }
    *source = shaded;
    if (light.rim > 0) {
        Plan *lit = arena_copy(arena, shaded, 1, sizeof *lit);
        relit->shaded = shaded;
        relit->rim = colormap_add(lit, shaded, rim_color, relit);
        lit->model = relit;
        lit->draw = draw_relit;
        *source = lit;
    }
    return true;
}
