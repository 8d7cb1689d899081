#include "gen/generator.h"
#include "gen/sea/wake.h"
#include "sheet/wrapper.h"

typedef struct {
    Source source;
    const char *animation;
    double sunk;
    int level;
    double clarity;
    int waver;
    double wavelength;
    double opacity;
    int bob;
    bool wake;
    double pitch;
    int ripples;
    int frames;
    double fps;

    Wrapper wrapper; /* these are set by the plan */
    Afloat *afloat;  /* for each frame */
} Submerge;

static const Param params[] = {
    {PARAM_SOURCE(Submerge, source), .borrowed = true, .help = "What is in the water."},
    {PARAM_TEXT(Submerge, animation), .fallback = "all",
     .help = "One of the source's animations or stills, or all of them."},
    {PARAM_REAL(Submerge, sunk, 0.05, 1), .fallback = "auto",
     .help = "The share of the first picture's height that is under water; 1 sinks every frame "
             "whole. Auto is 0.36, unless `level` is given."},
    {PARAM_INT(Submerge, level, 1, FRAME_SIDE_MAX), .fallback = "auto",
     .help = "Pixels from the bottom of the source's frame up to the waterline, in place of "
             "`sunk`."},
    {PARAM_REAL(Submerge, clarity, 0, 1), .fallback = "0.5",
     .help = "How much of the source's light and shade shows under water, where it fades with "
             "depth. At 0 there is only a flat, dark silhouette."},
    {PARAM_INT(Submerge, waver, 0, 16), .fallback = "1",
     .help = "Pixels that a row under water slides each way."},
    {PARAM_REAL(Submerge, wavelength, 4, 256), .fallback = "14",
     .help = "Rows from one bend of the waver to the next."},
    {PARAM_REAL(Submerge, opacity, 0.05, 1), .fallback = "1",
     .help = "How opaque the part under water and the faintest ripples are."},
    {PARAM_INT(Submerge, bob, 0, 16), .fallback = "1",
     .help = "Pixels that the sprite dips and rises again; 0 for what stands on the bottom."},
    {PARAM_BOOL(Submerge, wake), .fallback = "true",
     .help = "Foam laps around whatever crosses the waterline, and ripples spread from it."},
    {PARAM_REAL(Submerge, pitch, 0, 60), .fallback = "25", .when = "wake=true",
     .help = "Degrees that the view looks down on the water. It opens the foam and the ripples "
             "into rings; 0 suits a strip of water, seen from the side."},
    {PARAM_INT(Submerge, ripples, 0, 4), .fallback = "2", .when = "wake=true",
     .help = "Ripples that spread at one time."},
    {PARAM_INT(Submerge, frames, 1, 4096), .fallback = "12",
     .help = "Frames in one swell of the water. A still becomes a loop of this many, and a shorter "
             "loop is repeated until it has at least as many."},
    {PARAM_REAL(Submerge, fps, 0.1, 240), .fallback = "auto",
     .help = "Frames per second. Auto keeps the source's timing, and is 8 for a still."},
    {0},
};

enum {
    STILL_FPS = 8,
    SHADES = 8,    /* of a picture's colours, from its outline to its highlights */
    EASE_ROWS = 3, /* below the waterline, over which the waver grows, so that no gap opens */
};

static const double USUAL_SUNK = 0.36;
/* Steps above the silhouette at full clarity: of an outline, and of a highlight just under the
 * surface and in the deep. */
static const double DARKEST = 0.3, LIGHTEST = 6.8, DEEPEST = 2.45;
/* The share of a frame's height over which light fades. Further down, each step of the fade would
 * draw a straight line across the body. */
static const double FADE_SHARE = 0.55;

static bool add_clips(Submerge *submerge, Error *error)
{
    Animations clips;
    bool ok = clip_select(submerge->source.plan, submerge->animation, &clips, error);
    for (int i = 0; ok && i < clips.count; i++) {
        DerivedClip clip = {.from = clips.items[i]};
        bool still = clip_is_still(submerge->source.plan, clip.from);
        clip.loops = still || clip.from.loops;
        clip.count =
            clip.from.count * (clip.loops ? divide_up(submerge->frames, clip.from.count) : 1);
        clip.fps = OR_AUTO(submerge->fps, still ? STILL_FPS : 0);
        ok = derivation_add(&submerge->wrapper.derivation, clip, error);
    }
    return ok;
}

static int usual_level(const Submerge *submerge)
{
    const Derivation *derivation = &submerge->wrapper.derivation;
    double sunk = OR_AUTO(submerge->sunk, USUAL_SUNK);
    int height = derivation->frames[0].height;
    for (int i = 0; sunk == 1 && i < derivation->frame_count; i++) {
        height = max_int(height, derivation->frames[i].height);
    }
    Rect art = wrapper_cutout(&submerge->wrapper, 0)->drawn;
    art = art.height && sunk < 1 ? art : (Rect){.height = height};
    return height - art.y - floor_int(art.height * (1 - sunk));
}

/* The waterline's row in the source's frame. */
static int line_of(const Submerge *submerge, int frame)
{
    return submerge->wrapper.derivation.frames[frame].height - submerge->level;
}

static int dip_at(const Submerge *submerge, double phase)
{
    return round_int(submerge->bob * (0.5 - 0.5 * cos_turns(phase)));
}

static int waver_at(const Submerge *submerge, int depth, double phase)
{
    /* Just over half of the last pixel, so that a waver of 1 leaves most rows at home. */
    double reach = max_real(0, submerge->waver - 0.3) * clamp_int(depth, 0, EASE_ROWS) / EASE_ROWS;
    return round_int(reach * sin_turns(depth / submerge->wavelength - phase));
}

static Point follow_water(const void *context, int frame, Point point)
{
    const Submerge *submerge = context;
    double phase = submerge->afloat[frame].phase;
    point.y += dip_at(submerge, phase);
    point.x += waver_at(submerge, floor_int(point.y) - line_of(submerge, frame), phase);
    return point;
}

/* Places the frames of a clip, from `first` on, and grows the margins to hold its wake. */
static void float_clip(Submerge *submerge, DerivedClip clip, int first, Plan *plan)
{
    /* A loop must hold whole swells. */
    double swells = (double)clip.count / submerge->frames;
    swells = clip.loops ? round_int(swells) : swells;
    Wake *wake = ARENA_NEW(plan->arena, Wake);
    *wake = (Wake){stream_named(plan->seed, "wake"), sin_turns(submerge->pitch / 360),
                   .ripples = submerge->ripples};
    for (int i = first; i < first + clip.count; i++) {
        const Cutout *cutout = wrapper_cutout(&submerge->wrapper, i);
        double phase = swells * loop_phase(i - first, clip.count);
        submerge->afloat[i] =
            (Afloat){&cutout->picture, cutout->drawn.x,
                     cutout->drawn.y + dip_at(submerge, phase) - line_of(submerge, i), phase, wake};
    }
    wake_fit(wake, submerge->afloat + first, submerge->wake ? clip.count : 0);
    for (int i = first; i < first + clip.count; i++) {
        wrapper_hold(&submerge->wrapper, i, rect_moved(wake->bounds, 0, line_of(submerge, i)));
    }
}

static bool plan_submerge(const void *values, Plan *plan, Error *error)
{
    Submerge *submerge = arena_copy(plan->arena, values, 1, sizeof *submerge);
    if (submerge->level != AUTO && submerge->sunk != AUTO) {
        return FAIL(error, "level: it takes the place of sunk; set one of the two to auto");
    }
    Wrapper *wrapper = &submerge->wrapper;
    *wrapper = (Wrapper){{submerge->source.plan, .bend = follow_water, submerge},
                         .margins = {submerge->waver, 0, submerge->waver, submerge->bob}};
    shader_fade(&plan->palette, submerge->opacity);
    if (!add_clips(submerge, error) || !wrapper_cut(wrapper, plan, error)) {
        return false;
    }
    submerge->level = OR_AUTO(submerge->level, usual_level(submerge));
    const Derivation *derivation = &wrapper->derivation;
    submerge->afloat = ARENA_ARRAY(plan->arena, Afloat, derivation->frame_count);
    for (int i = 0, first = 0; i < derivation->clip_count; first += derivation->clips[i++].count) {
        float_clip(submerge, derivation->clips[i], first, plan);
    }
    Margins *margins = &wrapper->margins;
    margins->left = margins->right = max_int(margins->left, margins->right);
    if (!wrapper_derive(wrapper, plan, error)) {
        return false;
    }
    for (int i = 0; i < plan->frame_count; i++) {
        int line = line_of(submerge, i);
        plan->frames[i].pivot.y = line > 0 ? margins->top + line : plan->frames[i].pivot.y;
    }
    extras_remove(&plan->extras, "level");
    extras_add_number(plan->arena, &plan->extras, "level", submerge->level + margins->bottom,
                      UNIT_LEVEL);
    plan->backdrop = BACKDROP_SEA;
    plan->packs = submerge->source.plan->packs;
    plan->model = submerge;
    return true;
}

/* A row of the picture as steps of the water ramp. It goes by daylight, so no scheme moves a pixel.
 */
static void dim_row(const Canvas *picture, int y, double fade, double clarity, Ink *row)
{
    Ink inks[SHADES];
    for (int shade = 0; shade < SHADES; shade++) {
        double steps = lerp(DARKEST, lerp(LIGHTEST, DEEPEST, fade), shade / (SHADES - 1.0));
        inks[shade] = ink_of(RAMP_WATER, STEP_SILHOUETTE + round_int(steps * clarity));
    }
    for (int x = 0; x < picture->width; x++) {
        Color color = canvas_daylight(picture, x, y);
        row[x] = color.a ? inks[color_luma(color) * SHADES / 256] : INK_CLEAR;
    }
}

static void draw(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    const Submerge *submerge = model;
    const Afloat *afloat = &submerge->afloat[frame];
    const Canvas *picture = afloat->picture;
    Canvas wet =
        canvas_new(work->scratch, canvas->width, canvas->height, CANVAS_INDEXED, canvas->palette);
    Margins margins = submerge->wrapper.margins;
    Brush origin = {&wet, .x = margins.left, margins.top + line_of(submerge, frame)};
    double fading = FADE_SHARE * submerge->wrapper.derivation.frames[frame].height;
    for (int depth = max_int(0, afloat->y); depth < afloat->y + picture->height; depth++) {
        int x = origin.x + afloat->x + waver_at(submerge, depth, afloat->phase);
        dim_row(picture, depth - afloat->y, min_real(1, depth / fading), submerge->clarity,
                canvas_at(&wet, x, origin.y + depth));
    }
    wake_draw_ripples(afloat, origin);
    canvas_copy(canvas, &wet, 0, 0);
    Canvas dry = canvas_window(
        picture, (Rect){0, 0, picture->width, clamp_int(-afloat->y, 0, picture->height)});
    canvas_blit(canvas, &dry, origin.x + afloat->x, origin.y + afloat->y);
    origin.canvas = canvas;
    wake_draw_collars(afloat, origin);
}

const Generator submerge_generator = {
    .name = "submerge",
    .summary = "A sprite in water: dim and wavering below the waterline, and ringed with foam.",
    .details = "Above the waterline the sprite stays as it is. Animations keep their names. Frames "
               "grow by the margins that `waver`, `bob` and `wake` need, and their pivots follow. "
               "Where the waterline crosses a frame, the pivot moves onto it, so that the sprite "
               "can be placed at the water's surface. Draw it in front of water of the same "
               "scheme. The metadata holds `level`, from the bottom of the grown frame.",
    .example = "{\"generator\": \"submerge\", \"source\": \"slime\", \"sunk\": 0.5, \"bob\": 2}",
    .params = params,
    .values_size = sizeof(Submerge),
    .ramps = RAMP_BIT(RAMP_WATER) | RAMP_BIT(RAMP_FOAM),
    .plan = plan_submerge,
    .draw = draw,
};
