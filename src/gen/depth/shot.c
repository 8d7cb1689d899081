/* One frame of a diorama: the level, its sprites and torches, and the light on them. */
#include <stdlib.h>

#include "gen/depth/diorama.h"
#include "gen/depth/exposure.h"
#include "gen/depth/torch.h"
#include "paint/noise.h"
#include "sheet/clip.h"

enum {
    OUTLINE_GAP = 4,   /* slices */
    SHADOW_REACH = 4,  /* pixels, for tiles of 16 */
    SLICES_A_PIXEL = 2 /* a top or a side recedes by less, and must not shade itself */
};

static const double FLICKERS_A_SECOND = 4, FLAMES_A_SECOND = 1.5;
static const double FOOTPRINT = 0.36;     /* the radius of a sprite's shadow, over its width */
static const double FLICKER_SWING = 0.25; /* of the radius, at a flicker of 1 */

Surface shot_level(const Stage *stage, Camera camera, Arena *arena, Arena *scratch)
{
    Surface surface = surface_new((Rect){0, 0, stage->width, stage->height}, NULL, arena);
    scenery_draw(&stage->scenery, camera, &surface);
    if (stage->diorama->outline) {
        /* The floors of small tiles recede by more slices a pixel, and must get no line. */
        int gap =
            max_int(OUTLINE_GAP, divide_up(OUTLINE_GAP * 16, stage->scenery.kit->tile_height));
        surface_outline(&surface, (LineStyle){.gap = min_int(gap, SLICE_COUNT + 1)}, scratch);
    }
    return surface;
}

typedef struct {
    const Stage *stage;
    Camera camera;
    int frame;
    double phase;
} Shot;

/* The whole number of times that something happens in the loop, at about this rate. */
static int cycles_at(const Stage *stage, double per_second)
{
    return max_int(1, round_int(per_second * stage->frames / stage->diorama->fps));
}

static int shown_frame(const Shot *shot, const Reel *reel)
{
    int frames = shot->stage->frames;
    int64_t cycles = cycles_at(shot->stage, 1000 / (double)clip_duration(reel->source, reel->clip));
    return clip_frame_at(reel->source, reel->clip, (int)(cycles * shot->frame % frames), frames);
}

/* An oval of shadow on whatever floor lies about this depth. */
static void shade_floor(const Surface *surface, Point middle, double radius, int depth)
{
    const double flatness = 4;
    Rect oval = {floor_int(middle.x - radius), floor_int(middle.y - radius / flatness),
                 ceil_int(2 * radius) + 1, ceil_int(2 * radius / flatness) + 1};
    oval = rect_overlap(oval, (Rect){0, 0, surface->box.width, surface->box.height});
    for (int y = oval.y; y < oval.y + oval.height; y++) {
        for (int x = oval.x; x < oval.x + oval.width; x++) {
            Fragment *voxel = surface_at(surface, x, y);
            if (voxel->tilt.y == TILT_FULL && abs(voxel->depth - depth) <= 2 * SLICE_COUNT &&
                length_of(x + 0.5 - middle.x, (y + 0.5 - middle.y) * flatness) < radius) {
                voxel->shade = 0; /* a step below an open floor's, however many overlap */
            }
        }
    }
}

static void add_sprite(const Shot *shot, const Sprite *sprite, const Reel *reel,
                       const Surface *surface)
{
    int shown = shown_frame(shot, reel);
    Point pivot = reel->frames[shown].pivot;
    int depth = sprite->layer * SLICE_COUNT + sprite->slice;
    SlicePlace places[SLICE_MAX];
    for (int copy = 0; copy < SLICE_MAX; copy++) {
        Point at = stage_project(shot->stage, shot->camera, sprite->position, depth + copy);
        places[copy] = (SlicePlace){round_int(at.x - pivot.x), round_int(at.y - pivot.y), 1};
    }
    shell_sweep(surface, &reel->shells[shown], places, depth, 0);
    if (shot->stage->diorama->output == OUTPUT_LIT && shot->stage->diorama->shadows &&
        !sprite->glow) {
        Point foot = {places->x + pivot.x, places->y + pivot.y};
        shade_floor(surface, foot, reel->extent.width * FOOTPRINT, depth);
    }
}

static Stream light_stream(const Stage *stage, int light)
{
    return stream_branch(stream_named(stage->plan->seed, "flicker"), light);
}

static Lamps light_lamps(const Shot *shot, Arena *scratch)
{
    const Stage *stage = shot->stage;
    int count = stage->diorama->lights.count;
    Lamp *lamps = ARENA_ARRAY(scratch, Lamp, count);
    int cells = max_int(2, cycles_at(stage, FLICKERS_A_SECOND));
    for (int i = 0; i < count; i++) {
        const Light *light = &stage->diorama->lights.items[i];
        int depth = light->layer * SLICE_COUNT + light->slice;
        Point at = stage_project(shot->stage, shot->camera, light->position, depth);
        double waver = noise_line(light_stream(stage, i), shot->phase * cells, 1, cells) - 0.5;
        lamps[i] =
            (Lamp){at.x,
                   at.y,
                   depth,
                   light->radius * stage->unit * (1 + FLICKER_SWING * light->flicker * waver),
                   {light->color.r * light->strength, light->color.g * light->strength,
                    light->color.b * light->strength}};
    }
    return (Lamps){lamps, count, (double)stage->scenery.kit->tile_width / SLICE_COUNT};
}

static Surface dress_level(const Shot *shot, const Lamps *lamps, Arena *scratch)
{
    const Stage *stage = shot->stage;
    const Diorama *diorama = stage->diorama;
    Surface surface = stage->still.pixels ? surface_copy(&stage->still, scratch)
                                          : shot_level(stage, shot->camera, scratch, scratch);
    for (int i = 0; i < diorama->sprites.count; i++) {
        add_sprite(shot, &diorama->sprites.items[i], &stage->reels[i], &surface);
    }
    double size = clamp_real(stage->scenery.kit->tile_width / 16.0, 0.5, 8);
    if (diorama->output == OUTPUT_LIT && diorama->shadows) {
        ShadowStyle shadows = {round_int(SHADOW_REACH * size), true, SLICES_A_PIXEL,
                               .gap_growth = SLICES_A_PIXEL};
        surface_cast_shadows(&surface, shadows, scratch);
    }
    for (int i = 0; i < lamps->count; i++) {
        const Lamp *lamp = &lamps->lamps[i];
        Torch torch = {round_int(lamp->x), round_int(lamp->y), lamp->depth, size,
                       light_stream(stage, i)};
        if (diorama->lights.items[i].torch) {
            torch_draw(&surface, torch, shot->phase, cycles_at(stage, FLAMES_A_SECOND));
        }
    }
    return surface;
}

/* The backdrop hangs from the middle of the top, and its last row runs on to the bottom. */
static void draw_backdrop(const Shot *shot, const Canvas *canvas, const Workspace *work)
{
    const Stage *stage = shot->stage;
    Canvas flat =
        plan_render(stage->diorama->backdrop.plan,
                    stage->backdrop.clip.first + shown_frame(shot, &stage->backdrop), work);
    int factor = divide_up(canvas->width, flat.width);
    if (factor > 1) {
        int columns = divide_up(canvas->width, factor);
        Rect seen = {(flat.width - columns) / 2, 0, columns,
                     min_int(flat.height, divide_up(canvas->height, factor))};
        Canvas small = canvas_window(&flat, seen);
        flat = canvas_like(work->scratch, &small, seen.width * factor, seen.height * factor);
        canvas_upscale(&flat, &small, factor);
    }
    int left = (canvas->width - flat.width) / 2;
    canvas_blit(canvas, &flat, left, 0);
    Canvas last_row = canvas_window(&flat, (Rect){0, flat.height - 1, flat.width, 1});
    for (int y = flat.height; y < canvas->height; y++) {
        canvas_blit(canvas, &last_row, left, y);
    }
}

static void draw_background(const Shot *shot, const Canvas *canvas, const Workspace *work)
{
    Color background = shot->stage->diorama->background;
    if (background.a) {
        canvas_fill_color(canvas, canvas_rect(canvas), background);
    }
    if (shot->stage->diorama->backdrop.plan) {
        draw_backdrop(shot, canvas, work);
    }
}

static Color haze_color(const Stage *stage)
{
    Color sky = stage->plan->scheme->inks[ink_of(RAMP_SKY, 3)];
    Color ambient = stage->diorama->ambient;
    return stage->diorama->background.a
               ? stage->diorama->background
               : (Color){channel_times(sky.r, ambient.r), channel_times(sky.g, ambient.g),
                         channel_times(sky.b, ambient.b), 255};
}

static void draw_lit(const Stage *stage, const Surface *surface, Lamps lamps, const Canvas *canvas,
                     const Workspace *work)
{
    const Diorama *diorama = stage->diorama;
    Exposure exposure = {.paints = stage->paints,
                         .ambient = diorama->ambient,
                         .lamplight = {lamps, NULL, diorama->bands, diorama->shadows},
                         .haze_color = haze_color(stage),
                         .haze = diorama->haze};
    Canvas map;
    if (diorama->lighting == LIGHTING_MAP) {
        map = canvas_new(work->scratch, whole_chunks(stage->width), whole_chunks(stage->height),
                         CANVAS_RGBA, NULL);
        lamps_draw_map(&lamps, &map, work->pool);
        exposure.lamplight.map = &map;
    }
    exposure_draw(&exposure, surface, canvas, work->pool);
}

void shot_draw(const void *context, int frame, const Canvas *canvas, const Workspace *work)
{
    const Stage *stage = context;
    const Diorama *diorama = stage->diorama;
    Shot shot = {stage, stage->camera, frame, loop_phase(frame, stage->frames)};
    shot.camera.eye.x += diorama->pan[0] * stage->unit * sin_turns(shot.phase);
    shot.camera.eye.y += diorama->pan[1] * stage->unit * sin_turns(shot.phase);
    Lamps lamps = light_lamps(&shot, work->scratch);
    if (diorama->output == OUTPUT_LIGHT_MAP) {
        lamps_draw_map(&lamps, canvas, work->pool);
        return;
    }
    Surface surface = dress_level(&shot, &lamps, work->scratch);
    if (diorama->output == OUTPUT_LIT) {
        draw_background(&shot, canvas, work);
        draw_lit(stage, &surface, lamps, canvas, work);
    } else {
        Showing showing = diorama->output == OUTPUT_DEPTH ? SHOW_DEPTH : SHOW_NORMAL;
        surface_draw(&surface, &(SurfaceOutput){showing, NULL, DEPTH_STEP, 0, diorama->green},
                     canvas, 0, 0);
    }
}
