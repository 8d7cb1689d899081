#include "gen/generator.h"
#include "gen/sea/wake.h"
#include "sheet/clip.h"
#include "sheet/derive.h"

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
     .help = "Of what is under water, and of the faintest ripples."},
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
    EASE_ROWS = 3, /* below the waterline, over which the waver grows, so that no gap opens */
};

static const double USUAL_SUNK = 0.36;

/* What one frame shows. */
typedef struct {
    int picture;
    double phase;
    Wake *wake; /* its animation's */
} SunkenFrame;

typedef struct {
    Submerge submerge;
    const Canvas *pictures; /* of the source, each drawn once however often it is shown */
    int picture_count;
    Derivation derivation;
    SunkenFrame *poses;
    int pose_count;
    int side, top; /* the margins around a picture in its frame */
    Underwater underwater;
} Sunken;

static bool add_clip(Sunken *sunken, Animation clip, Plan *plan, Error *error)
{
    const Submerge *submerge = &sunken->submerge;
    bool still = clip_is_still(submerge->source.plan, clip);
    bool loops = still || clip.loops;
    int count = clip.count * (loops ? divide_up(submerge->frames, clip.count) : 1);
    /* A loop must hold whole swells. */
    double swells = (double)count / submerge->frames;
    swells = loops ? round_int(swells) : swells;
    double fps = OR_AUTO(submerge->fps, still ? STILL_FPS : 0);
    if (!derivation_add(&sunken->derivation, (DerivedClip){clip, .count = count, fps, loops},
                        error)) {
        return false;
    }
    Wake *wake = ARENA_NEW(plan->arena, Wake);
    *wake = (Wake){stream_named(plan->seed, "wake"), sin_turns(submerge->pitch / 360),
                   .ripples = submerge->ripples};
    for (int i = 0; i < count; i++) {
        *ARENA_PUSH(plan->arena, sunken->poses, sunken->pose_count) = (SunkenFrame){
            sunken->picture_count + i % clip.count, swells * loop_phase(i, count), wake};
    }
    sunken->picture_count += clip.count;
    return true;
}

static int usual_level(const Sunken *sunken)
{
    double sunk = OR_AUTO(sunken->submerge.sunk, USUAL_SUNK);
    if (sunk == 1) {
        int tallest = 0;
        for (int i = 0; i < sunken->picture_count; i++) {
            tallest = max_int(tallest, sunken->pictures[i].height);
        }
        return tallest;
    }
    const Canvas *first = &sunken->pictures[0];
    Rect art = canvas_bounds(first);
    art = art.height ? art : canvas_rect(first);
    return first->height - art.y - floor_int(art.height * (1 - sunk));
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
    const Sunken *sunken = context;
    const Submerge *submerge = &sunken->submerge;
    SunkenFrame pose = sunken->poses[frame];
    int dip = dip_at(submerge, pose.phase);
    int depth = floor_int(point.y) + dip + submerge->level - sunken->pictures[pose.picture].height;
    return (Point){point.x + waver_at(submerge, depth, pose.phase), point.y + dip};
}

/* Every frame gets the same margins, so that a grid stays a grid. */
static bool grow_frames(Sunken *sunken, Plan *plan, Error *error)
{
    const Submerge *submerge = &sunken->submerge;
    const DerivedFrame *frames = sunken->derivation.frames;
    int bottom = submerge->bob;
    sunken->side = submerge->waver;
    const SunkenFrame *poses = sunken->poses;
    for (int i = 0; submerge->wake && i < sunken->derivation.clip_count; i++) {
        int count = sunken->derivation.clips[i].count;
        wake_fit(poses->wake, sunken->pictures + poses->picture,
                 poses[count - 1].picture - poses->picture + 1, submerge->level, submerge->bob);
        poses += count;
    }
    for (int i = 0; i < sunken->pose_count; i++) {
        Rect box = sunken->poses[i].wake->bounds;
        if (box.width) {
            sunken->side =
                max_int(sunken->side, max_int(-box.x, box.x + box.width - frames[i].width));
            sunken->top = max_int(sunken->top, submerge->level - frames[i].height - box.y);
            bottom = max_int(bottom, box.y + box.height - submerge->level);
        }
    }
    Derivation grown = derivation_padded(
        &sunken->derivation, (Margins){sunken->side, sunken->top, sunken->side, bottom});
    if (!plan_derive(plan, &grown, error)) {
        return false;
    }
    for (int i = 0; i < plan->frame_count; i++) {
        if (submerge->level < frames[i].height) {
            plan->frames[i].pivot.y = sunken->top + frames[i].height - submerge->level;
        }
    }
    extras_remove(&plan->extras, "level");
    extras_add_number(plan->arena, &plan->extras, "level", submerge->level + bottom, UNIT_LEVEL);
    return true;
}

static bool plan_submerge(const void *values, Plan *plan, Error *error)
{
    Sunken *sunken = ARENA_NEW(plan->arena, Sunken);
    sunken->submerge = *(const Submerge *)values;
    Submerge *submerge = &sunken->submerge;
    if (submerge->level != AUTO && submerge->sunk != AUTO) {
        return FAIL(error, "level: it takes the place of sunk; set one of the two to auto");
    }
    sunken->derivation =
        (Derivation){submerge->source.plan, .bend = follow_water, .context = sunken};
    Animations clips;
    if (!import_check_colors(submerge->source.plan, "source", error) ||
        !clip_select(submerge->source.plan, submerge->animation, &clips, error)) {
        return false;
    }
    int next = 0;
    do { /* there is at least one */
        if (!add_clip(sunken, clips.items[next], plan, error)) {
            return false;
        }
    } while (++next < clips.count);
    if (!plan_check_pixels(plan->other_pixels + sunken->derivation.pixels, error)) {
        return false;
    }
    shader_fade(&plan->palette, submerge->opacity);
    Animation used = {.first = clips.items[0].first, .count = sunken->picture_count};
    sunken->pictures = clip_render(import_source(plan, submerge->source.plan), used);
    submerge->level = OR_AUTO(submerge->level, usual_level(sunken));
    sunken->underwater = underwater_new(&plan->palette, submerge->clarity);
    plan->backdrop = BACKDROP_SEA;
    plan->packs = submerge->source.plan->packs;
    plan->model = sunken;
    return grow_frames(sunken, plan, error);
}

static void draw(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{

    const Sunken *sunken = model;
    const Submerge *submerge = &sunken->submerge;
    SunkenFrame pose = sunken->poses[frame];
    const Canvas *picture = &sunken->pictures[pose.picture];
    int dip = dip_at(submerge, pose.phase);
    Afloat afloat = {picture, sunken->side, sunken->top + dip,
                     picture->height - submerge->level - dip, pose.phase};
    Canvas wet =
        canvas_new(work->scratch, canvas->width, canvas->height, CANVAS_INDEXED, canvas->palette);
    for (int y = max_int(0, afloat.dry_rows); y < picture->height; y++) {
        int x = afloat.x + waver_at(submerge, y - afloat.dry_rows, pose.phase);
        underwater_row(&sunken->underwater, &afloat, y, canvas_at(&wet, x, afloat.y + y));
    }
    if (pose.wake->bounds.width) {
        wake_draw_ripples(pose.wake, &afloat, &wet);
    }
    canvas_copy(canvas, &wet, 0, 0);
    Canvas dry = canvas_window(picture, (Rect){0, 0, picture->width, max_int(0, afloat.dry_rows)});
    canvas_blit(canvas, &dry, afloat.x, afloat.y);
    if (pose.wake->bounds.width) {
        wake_draw_collars(pose.wake, &afloat, canvas);
    }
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
