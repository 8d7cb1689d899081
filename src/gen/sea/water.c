#include "gen/sea/water.h"

#include "gen/sea/strip.h"

static const char *const surfaces[] = {"waves", "walk", "spring", NULL};
static const char *const dithers[] = {"lines", "bayer", "none", NULL};
static const char *const outputs[] = {"strip", "tiles", NULL};
static const char *const ray_kinds[] = {"streaks", "shafts", "none", NULL};

static const Param ray_params[] = {
    {PARAM_CHOICE(RaySpec, kind, ray_kinds), .fallback = "shafts",
     .help = "Short lines that lighten the water by one step, broad shafts, or no rays."},
    SLANTED_RAY_PARAMS,
    {PARAM_REAL(RaySpec, angle, -70, 70), .fallback = "auto", .when = "kind=streaks|shafts",
     .help = "Degrees to the right of straight down. Auto is one pixel across for each pixel down "
             "for streaks, and for every two for shafts."},
    {PARAM_INT(RaySpec, length, 2, FRAME_SIDE_MAX), .fallback = "auto",
     .when = "kind=streaks|shafts",
     .help = "Rows that the longest ray reaches. Auto follows the level."},
    {PARAM_REAL(RaySpec, shimmer, 0, 1), .fallback = "0.5", .when = "kind=streaks|shafts",
     .help = "How much the rays shorten and sway in a loop."},
    {0},
};

static const Param params[] = {
    {PARAM_INT(Water, width, 8, FRAME_SIDE_MAX), .fallback = "auto",
     .help = "Width in pixels. The frames tile at any width. Auto is 256, or four tiles."},
    {PARAM_INT(Water, height, 8, FRAME_SIDE_MAX), .fallback = "auto",
     .help = "Height in pixels, with the air above the surface. Auto is the level, or 64, and the "
             "air that goes with it: usually 80, or four tiles."},
    {PARAM_INT(Water, level, DEPTH_MIN, FRAME_SIDE_MAX), .fallback = "auto",
     .help = "Pixels from the bottom up to the surface at rest. Auto leaves 16 of air, a quarter "
             "of a short frame or half a tile, or more if the band and its spray need it."},
    {PARAM_CHOICE(Water, surface, surfaces), .fallback = "waves",
     .help =
         "Rolling waves, a random walk of one-pixel steps, or springs that ripple when struck."},
    {PARAM_INT(Water, band, 0, 128), .fallback = "auto",
     .help = "The most that the surface strays from rest, in pixels; 0 is still water. Auto is 4, "
             "or less in a small frame."},
    {PARAM_REAL(Water, step_chance, 0, 1), .fallback = "0.1", .when = "surface=waves|walk",
     .help = "The chance that the walk steps up or down between two columns. Under waves, a "
             "smoothed walk keeps the crests uneven."},
    {PARAM_REAL(Water, wavelength, 8, 4096), .fallback = "auto", .when = "surface=waves",
     .help = "Pixels from crest to crest, rounded so that whole waves fill the width. Auto follows "
             "the band."},
    {PARAM_REAL(Water, chop, 0, 1), .fallback = "0.5", .when = "surface=waves",
     .help = "From round crests at 0 to pointed ones at 1."},
    {PARAM_REAL(Water, curl, 0, 1), .fallback = "0", .when = "surface=waves",
     .help = "How far the crests break forward into a lip. It suits high, pointed waves. `heights` "
             "leave the lips out."},
    {PARAM_INT(Water, speed, -8, 8), .fallback = "1", .when = "surface=waves",
     .help = "Wavelengths that the crests travel to the right in one loop."},
    {PARAM_BOOL(Water, far_wave), .fallback = "true", .when = "surface=waves",
     .help = "A second, darker swell behind the first."},
    {PARAM_REAL(Water, sway, 0, 64), .fallback = "6", .when = "surface=walk",
     .help = "Pixels that the walk's steps slide each way in a loop."},
    {PARAM_OBJECT(Water, springs, Springs, spring_params), .when = "surface=spring",
     .help = "The springs, and what strikes them."},
    {PARAM_INT(Water, bands, 1, BANDS_MAX), .fallback = "5",
     .help = "Tones from the surface to the bottom. 2 is shallow and deep."},
    {PARAM_INT(Water, shallow, 1, 200), .fallback = "auto",
     .help = "A pixel is in the first band unless there is this much water above it, or one more. "
             "Auto follows the level."},
    {PARAM_CHOICE(Water, dither, dithers), .fallback = "lines",
     .help = "How the deep bands meet, when there are three bands or more."},
    {PARAM_BOOL(Water, outline), .fallback = "true",
     .help = "A bright line where water meets air."},
    {PARAM_REAL(Water, opacity, 0.05, 1), .fallback = "1",
     .help = "How opaque the water is. The outline, foam and reflection stay solid."},
    {PARAM_REAL(Water, glints, 0, 1), .fallback = "0.5",
     .help = "How many short horizontal glints grow and shrink."},
    {PARAM_REAL(Water, foam, 0, 1), .fallback = "0",
     .help = "How much foam and spray the crests carry."},
    {PARAM_REAL(Water, caustics, 0, 1), .fallback = "0",
     .help = "How much of a wavering net of light shows below the surface."},
    {PARAM_REAL(Water, motes, 0, 1), .fallback = "0.3",
     .help = "How many specks drift in the deep."},
    {PARAM_REAL(Water, seabed, 0, 1), .fallback = "0",
     .help = "How high rock, coral and swaying kelp rise from the bottom."},
    {PARAM_OBJECT(Water, rays, RaySpec, ray_params), .shorthand = true,
     .help = "Sunlight drawn into the water. The rays generator draws it as an overlay instead."},
    {PARAM_BOOL(Water, reflection), .fallback = "false",
     .help = "A path of glitter under the sun or the moon, which widens and breaks up."},
    {PARAM_INT(Water, sun_x, 0, FRAME_SIDE_MAX), .fallback = "auto", .when = "reflection=true",
     .help = "The middle of the reflection, in pixels from the left. Auto is the strip's middle."},
    {PARAM_INT(Water, sun_width, 2, 2048), .fallback = "auto", .when = "reflection=true",
     .help = "The width of the sun that is reflected, in pixels. Auto follows the level."},
    {PARAM_CHOICE(Water, output, outputs), .fallback = "strip",
     .help = "Whole frames, or the same picture cut into animated tiles."},
    {PARAM_INT(Water, tile_size, 4, 1024), .fallback = "16", .when = "output=tiles",
     .help = "The side of a tile in pixels. It must divide the width and the height."},
    {PARAM_BOOL(Water, heights), .fallback = "false", .when = "output=strip",
     .help = "Gives each frame's `heights` in the metadata, for things that float: for each "
             "column, the pixels from the bottom up to the surface."},
    {PARAM_FRAMES(Water), .fallback = "32"},
    {PARAM_FPS(Water), .fallback = "10"},
    {0},
};

static const double FAR_WAVELENGTH = 0.7; /* against the near wave's */

static bool add_frames(Sea *sea, Plan *plan, Error *error)
{
    const Water *water = &sea->water;
    int size = water->tile_size;
    sea->pieces = (Pieces){water->width, water->height + size, water->frames,
                           water->fps,   water_loops(water),   .wraps = true};
    if (water->output == OUTPUT_STRIP) {
        plan->tiles = TILES_X;
        return pieces_add(&sea->pieces, "flow", (Rect){0, 0, water->width, water->height},
                          (Point){0, water->height - water->level}, plan, error);
    }
    int rows = water->height / size;
    int top = min_int(rows, (water->height - water->level + water->band) / size + 1);
    const TileBand bands[] = {
        {"surface", top, 0, 1}, {"body", rows - top, top, 1}, {"deep", 1, -1, 2}, {0}};
    int columns = water->width / size;
    extras_add_number(plan->arena, &plan->extras, "strip_columns", columns, UNIT_PLAIN);
    extras_add_number(plan->arena, &plan->extras, "strip_rows", rows, UNIT_PLAIN);
    return pieces_check_tiles(size, water->width, water->height, error) &&
           pieces_add_tiles(&sea->pieces, "water", size, bands, plan, error);
}

static void shape_waves(Sea *sea, Plan *plan)
{
    const Water *water = &sea->water;
    Swell swell = {water->step_chance, water->wavelength, water->chop, water->curl, water->speed};
    waterline_waves(&sea->line, stream_named(plan->seed, "surface"), swell, plan->arena);
    if (water->far_wave && water->band > 0) {
        /* It keeps to the upper half of the near wave's band, but lets high crests stand clear. */
        int band = divide_up(water->band, 2);
        int rest = sea->line.rest - water->band + band + water->band / 5;
        sea->far_line = waterline_new(plan->arena, water->width, water->frames, rest, band);
        swell.wavelength *= FAR_WAVELENGTH;
        /* A wind that breaks the crests drives every swell one way. */
        swell.speed *= swell.curl > 0 ? 1 : -1;
        waterline_waves(&sea->far_line, stream_named(plan->seed, "far wave"), swell, plan->arena);
        waterline_measure(&sea->far_line);
    }
}

static bool shape_surface(Sea *sea, Plan *plan, Error *error)
{
    const Water *water = &sea->water;
    sea->line = waterline_new(plan->arena, water->width, water->frames,
                              water->height - water->level, water->band);
    if (water->surface == SURFACE_SPRING) {
        return springs_shape(&water->springs, &sea->line, water->fps, plan, error);
    }
    if (water->surface == SURFACE_WALK) {
        waterline_walk(&sea->line, stream_named(plan->seed, "surface"), water->step_chance,
                       water->sway, plan->arena);
    } else {
        shape_waves(sea, plan);
    }
    return true;
}

static bool check_work(const Water *water, Error *error)
{
    /* Steps for a pixel of a detail that covers much of the frame, and for a number written. */
    enum {
        DETAIL_STEPS = 12,
        HEIGHT_STEPS = 400
    };
    int details = (water->caustics > 0) + (water->seabed > 0) + water->reflection;
    double column = (double)water->level * details * DETAIL_STEPS + water->heights * HEIGHT_STEPS;
    double frame = water->width * column + sunlight_work(water->rays, water->width, water->level);
    return plan_check_work(frame * water->frames, "width, height or frames", error) ||
           FAIL_IN(error, "frames");
}

/* A seabed takes the place of the last two bands, and so shows against the one before. */
static int banded_depth(const Water *water)
{
    return water->seabed > 0 ? water->level * 9 / 4 : water->level;
}

static void prepare_look(Sea *sea, Plan *plan)
{
    const Water *water = &sea->water;
    int rest = sea->line.rest;

    /* Deep bands that rose as far as high waves do would look like hills. */
    double follow = (double)USUAL_BAND / max_int(water->band, USUAL_BAND);
    Shading shading = {water->bands,   water->shallow,      water->dither,
                       water->outline, banded_depth(water), follow};
    sea->shader =
        shader_new(plan->arena, stream_named(plan->seed, "bands"), shading, water->width, rest);
    shader_fade(&plan->palette, water->opacity);
    if (water->rays.kind != RAYS_NONE) {
        sea->light = sunlight_new(plan->arena, stream_named(plan->seed, "rays"), water->rays,
                                  &sea->line, water->rays.kind == RAYS_SHAFTS ? TONES_MAX : 1);
    }
    if (water->seabed > 0) {
        sea->seabed = seabed_new(plan->arena, plan->seed, water->width,
                                 water->height - sea->line.trough - 1, water->seabed);
    }
    sea->seed = plan->seed;
}

static void publish(const Sea *sea, Plan *plan)
{
    const Water *water = &sea->water;
    extras_add_number(plan->arena, &plan->extras, "level", water->level, UNIT_LEVEL);
    extras_add_number(plan->arena, &plan->extras, "band", water->band, UNIT_PIXELS);
    if (water->reflection) {
        extras_add_number(plan->arena, &plan->extras, "sun_x", water->sun_x, UNIT_COLUMN);
    }
    for (int frame = 0; water->heights && frame < water->frames; frame++) {
        double *heights = extras_add_numbers(plan->arena, &plan->frames[frame].extras, "heights",
                                             water->width, UNIT_PROFILE);
        for (int x = 0; x < water->width; x++) {
            heights[x] = water->height - waterline_tops(&sea->line, frame)[x];
        }
    }
}

static bool plan_water(const void *values, Plan *plan, Error *error)
{
    Sea *sea = ARENA_NEW(plan->arena, Sea);
    sea->water = *(const Water *)values;
    const Water *water = &sea->water;
    if (!water_settle(&sea->water, error) || !add_frames(sea, plan, error) ||
        !check_work(water, error) || !shape_surface(sea, plan, error)) {
        return false;
    }
    waterline_measure(&sea->line);
    prepare_look(sea, plan);
    publish(sea, plan);
    if (water->output == OUTPUT_TILES) {
        pieces_render(&sea->pieces, water_draw_tiled, sea, plan);
    }
    plan->backdrop = BACKDROP_SKY;
    plan->model = plan->facts.sea = sea;
    return true;
}

static void draw(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    const Sea *sea = model;
    if (sea->pieces.pictures) {
        pieces_draw(&sea->pieces, frame, canvas);
    } else {
        water_draw_strip(sea, frame, canvas, work->scratch);
    }
}

bool water_of_source(const Plan *source, const Sea **sea, Error *error)
{
    *sea = source->facts.sea;
    return *sea || FAIL(error,
                        "source: %s must be a preset of the water generator, at scale 1 "
                        "and with no filters",
                        source->name ? source->name : "it");
}

const Generator water_generator = {
    .name = "water",
    .summary = "A side-view strip of water that tiles sideways and loops.",
    .details =
        "The animation is called flow. Its pivot is the left end of the surface at rest, `level` "
        "pixels above the bottom, so a scene can place it by the horizon; `sun_x` then puts the "
        "reflection under the sky's sun. The metadata holds `level` and `band`, and for springs "
        "the constants and the formula with which a game can simulate them live.\n\n"
        "As tiles, the strip is cut into animations called surface_ROW_COLUMN and "
        "body_ROW_COLUMN. Lay their columns in order and repeat them; the metadata gives "
        "`strip_columns` and `strip_rows`. The tiles deep_COLUMN go below, and repeat downward. A "
        "width of one tile gives tiles that join in any order.",
    .example = "{\"generator\": \"water\", \"width\": 128, \"foam\": 0.4, \"rays\": \"streaks\"}",
    .params = params,
    .values_size = sizeof(Water),
    .ramps = RAMP_BIT(RAMP_WATER) | RAMP_BIT(RAMP_OUTLINE) | RAMP_BIT(RAMP_FOAM) |
             RAMP_BIT(RAMP_SUN) | RAMP_BIT(RAMP_CORAL),
    .plan = plan_water,
    .draw = draw,
};
