/* One frame of a diorama: the level, its sprites and torches, and the light on them. */
#include <stdlib.h>

#include "gen/depth/diorama.h"
#include "paint/noise.h"
#include "paint/oval.h"
#include "sheet/clip.h"

enum {
    OUTLINE_GAP = 4,   /* slices */
    SHADOW_REACH = 4,  /* pixels, for the usual tile */
    SLICES_A_PIXEL = 2 /* a top or a side recedes by less, and must not shade itself */
};

static const double FLICKERS_A_SECOND = 4, FLAMES_A_SECOND = 1.5;
static const double DETAIL_LEAST = 0.5, DETAIL_MOST = 8; /* how far torches and shadows scale */
static const double FOOTPRINT = 0.36;     /* the radius of a sprite's shadow, over its width */
static const double FLICKER_SWING = 0.25; /* of the radius, at a flicker of 1 */

Surface diorama_draw_level(const DioramaModel *model, Camera camera, Arena *arena, Arena *scratch)
{
    Surface surface = surface_new((Rect){0, 0, model->width, model->height}, NULL, arena);
    scenery_draw(&model->scenery, camera, &surface);
    if (model->diorama->outline) {
        /* The floors of small tiles recede by more slices a pixel, and must get no line. */
        int gap = max_int(OUTLINE_GAP,
                          divide_up(OUTLINE_GAP * USUAL_TILE, model->scenery.kit->tile_height));
        surface_outline(&surface, (LineStyle){.gap = min_int(gap, SLICE_COUNT + 1)}, scratch);
    }
    return surface;
}

/* The whole number of times that something happens in the loop, at about this rate. */
static int cycles_at(const DioramaModel *model, double per_second)
{
    return max_int(1, round_int(per_second * model->frames / model->diorama->fps));
}

/* Counted from the clip's first. */
static int shown_frame(const DioramaFrame *now, const Plan *source, Animation clip)
{
    int frames = now->model->frames;
    int64_t cycles = cycles_at(now->model, 1000 / (double)clip_duration(source, clip));
    return clip_frame_at(source, clip, (int)(cycles * now->frame % frames), frames);
}

/* An oval of shadow on whatever floor lies about this depth. */
static void shade_floor(const Surface *surface, Point middle, double radius, int depth)
{
    const double flatness = 4;
    int half = round_int(radius), rise = max_int(1, round_int(radius / flatness));
    Rect oval = {round_int(middle.x) - half, round_int(middle.y) - rise, 2 * half, 2 * rise};
    for (int y = oval.y; half > 0 && y < oval.y + oval.height; y++) {
        Rect row = rect_overlap(oval_row(oval, y), surface->box);
        for (int x = row.x; x < row.x + rect_area(row); x++) {
            Fragment *voxel = surface_at(surface, x, y);
            if (voxel->tilt.y == TILT_FULL && abs(voxel->depth - depth) <= 2 * SLICE_COUNT) {
                voxel->shade = 0; /* a step below an open floor's, however many overlap */
            }
        }
    }
}

static void add_sprite(const DioramaFrame *now, const DioramaSprite *sprite,
                       const SlicedClip *sliced, bool has_shadows)
{
    int shown = shown_frame(now, sprite->source.plan, sliced->clip);
    Point pivot = sprite->source.plan->frames[sliced->clip.first + shown].pivot;
    SlicePlace places[SLICE_MAX];
    for (int copy = 0; copy < SLICE_MAX; copy++) {
        Point at = diorama_project(now->model, now->camera, sprite->place, copy);
        places[copy] = (SlicePlace){round_int(at.x - pivot.x), round_int(at.y - pivot.y), 1};
    }
    shell_sweep(&now->surface, &sliced->shells[shown], places, place_depth(sprite->place));
    if (has_shadows && !sprite->glow) {
        shade_floor(&now->surface, (Point){places->x + pivot.x, places->y + pivot.y},
                    sliced->extent.width * FOOTPRINT, place_depth(sprite->place));
    }
}

static Stream light_stream(const DioramaModel *model, int light)
{
    return stream_branch(stream_named(model->plan->seed, "flicker"), light);
}

static Lamp light_lamp(const DioramaFrame *now, int number)
{
    const DioramaModel *model = now->model;
    const DioramaLight *light = &model->diorama->lights.items[number];
    int cells = max_int(2, cycles_at(model, FLICKERS_A_SECOND));
    double waver = noise_line(light_stream(model, number), now->phase * cells, 1, cells) - 0.5;
    return (Lamp){
        diorama_project(model, now->camera, light->place, 0),
        light->radius * model->unit * (1 + FLICKER_SWING * light->flicker * waver),
        vec3_scale((Vec3){light->color.r, light->color.g, light->color.b}, light->strength),
        place_depth(light->place)};
}

static void draw_contents(DioramaFrame *now, Arena *scratch)
{
    const DioramaModel *model = now->model;
    const Diorama *diorama = model->diorama;
    bool has_shadows = diorama->output == OUTPUT_LIT && diorama->shadows;
    now->surface = model->still.pixels ? surface_copy(&model->still, scratch)
                                       : diorama_draw_level(model, now->camera, scratch, scratch);
    for (int i = 0; i < diorama->sprites.count; i++) {
        add_sprite(now, &diorama->sprites.items[i], &model->clips[i], has_shadows);
    }
    double size =
        clamp_real(model->scenery.kit->tile_width / (double)USUAL_TILE, DETAIL_LEAST, DETAIL_MOST);
    if (has_shadows) {
        ShadowStyle shadows = {round_int(SHADOW_REACH * size), true, SLICES_A_PIXEL,
                               .gap_growth = SLICES_A_PIXEL};
        surface_cast_shadows(&now->surface, shadows, scratch);
    }
    for (int i = 0; i < diorama->lights.count; i++) {
        if (diorama->lights.items[i].torch) {
            torch_draw(&now->surface, &now->lamps[i], size, light_stream(model, i),
                       now->phase * cycles_at(model, FLAMES_A_SECOND), scratch);
        }
    }
}

/* The backdrop hangs from the middle of the top, and its last row runs on to the bottom. */
static void draw_backdrop(const DioramaFrame *now, const Canvas *canvas, const Workspace *work)
{
    const Plan *source = now->model->diorama->backdrop.plan;
    Animation clip = now->model->backdrop;
    Canvas flat = plan_render(source, clip.first + shown_frame(now, source, clip), work);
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

void diorama_draw(const void *context, int frame, const Canvas *canvas, const Workspace *work)
{
    const DioramaModel *model = context;
    const Diorama *diorama = model->diorama;
    DioramaFrame now = {model,
                        model->camera,
                        frame,
                        loop_phase(frame, model->frames),
                        ARENA_ARRAY(work->scratch, Lamp, diorama->lights.count),
                        .canvas = *canvas};
    now.camera.eye.x += diorama->pan[0] * model->unit * sin_turns(now.phase);
    now.camera.eye.y += diorama->pan[1] * model->unit * sin_turns(now.phase);
    for (int i = 0; i < diorama->lights.count; i++) {
        now.lamps[i] = light_lamp(&now, i);
    }
    if (diorama->output == OUTPUT_LIGHT_MAP) {
        now.map = *canvas;
        lighting_draw_map(&now, work->pool);
        return;
    }
    draw_contents(&now, work->scratch);
    if (diorama->output != OUTPUT_LIT) {
        Showing showing = diorama->output == OUTPUT_DEPTH ? SHOW_DEPTH : SHOW_NORMAL;
        surface_draw(&now.surface, &(SurfaceOutput){showing, NULL, DEPTH_STEP, 0, diorama->green},
                     canvas, 0, 0);
        return;
    }
    if (diorama->background.a) {
        canvas_fill_color(canvas, canvas_rect(canvas), diorama->background);
    }
    if (diorama->backdrop.plan) {
        draw_backdrop(&now, canvas, work);
    }
    if (diorama->lighting == LIGHTING_MAP) {
        now.map = canvas_new(work->scratch, whole_chunks(model->width), whole_chunks(model->height),
                             CANVAS_RGBA, NULL);
        lighting_draw_map(&now, work->pool);
    }
    lighting_draw(&now, work->pool);
}
