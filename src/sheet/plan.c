#include "sheet/plan.h"

#include "base/words.h"

bool plan_check_pixels(int64_t pixels, Error *error)
{
    return pixels <= SHEET_PIXELS_MAX ||
           FAIL_AS(error, ERROR_LIMIT,
                   "the sheet and its sources pass the limit of %d pixels; use fewer or smaller "
                   "frames",
                   SHEET_PIXELS_MAX);
}

bool plan_check_frames(int64_t count, Error *error)
{
    return count <= FRAME_COUNT_MAX ||
           FAIL_AS(error, ERROR_LIMIT, "the sheet passes the limit of %d frames", FRAME_COUNT_MAX);
}

bool plan_check_work(double steps, const char *keys, Error *error)
{
    return steps <= WORK_MAX ||
           FAIL_AS(error, ERROR_LIMIT, "this takes %.2g steps, past the limit of %.2g; lower %s",
                   steps, WORK_MAX, keys);
}

static bool count_frame(Plan *plan, const Frame *frame, Error *error)
{
    if (min_int(frame->width, frame->height) < 1 ||
        max_int(frame->width, frame->height) > FRAME_SIDE_MAX) {
        return FAIL_AS(error, ERROR_LIMIT,
                       "a frame of %d by %d is past the limit of 1 to %d a side", frame->width,
                       frame->height, FRAME_SIDE_MAX);
    }
    plan->pixels += (int64_t)frame->width * frame->height;
    return plan_check_pixels(plan->other_pixels + plan->pixels, error);
}

void plan_reserve_frames(Plan *plan, int count)
{
    /* A power of two, from which ARENA_PUSH can go on. */
    for (plan->reserved.count = 4; plan->reserved.count < min_int(count, FRAME_COUNT_MAX);) {
        plan->reserved.count *= 2;
    }
    plan->reserved.frames = plan->frames = ARENA_ARRAY(plan->arena, Frame, plan->reserved.count);
}

bool plan_add_frame(Plan *plan, Frame frame, Error *error)
{
    if (!plan_check_frames(plan->frame_count + 1, error)) {
        return false;
    }
    bool has_room =
        plan->frames == plan->reserved.frames && plan->frame_count < plan->reserved.count;
    *(has_room ? &plan->frames[plan->frame_count++]
               : ARENA_PUSH(plan->arena, plan->frames, plan->frame_count)) = frame;
    return count_frame(plan, &frame, error);
}

static Frame frame_of(FrameSpec spec, const char *name, int duration)
{
    return (Frame){.name = name,
                   .width = spec.width,
                   .height = spec.height,
                   .duration = duration,
                   .pivot = spec.pivot};
}

bool plan_add_still(Plan *plan, FrameSpec spec, Error *error)
{
    return plan_add_frame(plan, frame_of(spec, spec.name, STILL_DURATION), error);
}

const char *plan_frame_name(Arena *arena, const char *animation, int position)
{
    return string_printf(arena, "%s/%03d", animation, position);
}

int duration_at(double fps, int position)
{
    double start = floor(1000.0 * position / fps + 0.5);
    return max_int(1, (int)(floor(1000.0 * (position + 1) / fps + 0.5) - start));
}

void plan_set_fps(Plan *plan, double fps)
{
    for (int i = 0; i < plan->frame_count; i++) {
        plan->frames[i].duration = duration_at(fps, 0);
    }
    for (Animation *clip = plan->animations; clip < plan->animations + plan->animation_count;
         clip++) {
        clip->fps = fps;
        for (int i = 0; i < clip->count; i++) {
            plan->frames[clip->first + i].duration = duration_at(fps, i);
        }
    }
}

bool plan_add_animation(Plan *plan, FrameSpec spec, Error *error)
{
    *ARENA_PUSH(plan->arena, plan->animations, plan->animation_count) =
        (Animation){spec.name, plan->frame_count, spec.count, spec.fps, .loops = spec.loops};
    for (int i = 0; i < spec.count; i++) {
        const char *name = plan_frame_name(plan->arena, spec.name, i);
        if (!plan_add_frame(plan, frame_of(spec, name, duration_at(spec.fps, i)), error)) {
            return false;
        }
    }
    return true;
}

static const char *prefixed(Arena *arena, const char *prefix, const char *name)
{
    return prefix[0] ? string_printf(arena, "%s%s", prefix, name) : name;
}

bool plan_add_plan(Plan *plan, const Plan *source, const char *prefix, Error *error)
{
    Arena *arena = plan->arena;
    for (int i = 0; i < source->animation_count; i++) {
        Animation animation = source->animations[i];
        animation.name = prefixed(arena, prefix, animation.name);
        animation.first += plan->frame_count;
        *ARENA_PUSH(arena, plan->animations, plan->animation_count) = animation;
    }
    for (int i = 0; i < source->tile_set_count; i++) {
        TileSet set = source->tile_sets[i];
        set.name = prefixed(arena, prefix, set.name);
        set.first_frame += plan->frame_count;
        *ARENA_PUSH(arena, plan->tile_sets, plan->tile_set_count) = set;
    }
    for (int i = 0; i < source->frame_count; i++) {
        Frame frame = source->frames[i];
        frame.name = prefixed(arena, prefix, frame.name);
        frame.tiles = plan_frame_tiles(source, i);
        frame.extras = extras_copy(arena, frame.extras);
        if (!plan_add_frame(plan, frame, error)) {
            return false;
        }
    }
    return true;
}

static bool claim_name(WordSet *names, const char *what, const char *name, Error *error)
{
    if (!word_is_utf8(name)) {
        return FAIL(error, "the %s name \"%s\" is not UTF-8 text", what, name);
    }
    return !word_set_add(names, name) || FAIL(error,
                                              "two %ss are named \"%s\"; give a preset a `name` of "
                                              "its own, or pack the folder that holds both files",
                                              what, name);
}

bool plan_finish(Plan *plan, Error *error)
{
    Arena *scratch = arena_new();
    WordSet frames = {.arena = scratch};
    WordSet animations = {.arena = scratch};
    bool ok = plan->frame_count > 0 || FAIL(error, "there are no frames to draw");
    plan->pixels = 0;
    for (int i = 0; ok && i < plan->frame_count; i++) {
        ok = count_frame(plan, &plan->frames[i], error) &&
             claim_name(&frames, "frame", plan->frames[i].name, error);
    }
    for (int i = 0; ok && i < plan->animation_count; i++) {
        ok = claim_name(&animations, "animation", plan->animations[i].name, error);
    }
    arena_free(scratch);
    return ok;
}

TileAxes plan_frame_tiles(const Plan *plan, int frame)
{
    return plan->frames[frame].tiles ? plan->frames[frame].tiles : plan->tiles;
}

Canvas plan_canvas(const Plan *plan, Arena *arena, int width, int height)
{
    int depth = plan->kind == PIXELS_INDEXED ? CANVAS_INDEXED : CANVAS_RGBA;
    return canvas_new(arena, width, height, depth, &plan->palette);
}

Canvas plan_render(const Plan *plan, int frame, const Workspace *work)
{
    Canvas canvas =
        plan_canvas(plan, work->scratch, plan->frames[frame].width, plan->frames[frame].height);
    plan->draw(plan->model, frame, &canvas, work);
    return canvas;
}
