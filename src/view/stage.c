#include "view/stage.h"

#include "raster/opacity.h"
#include "raster/recolor.h"
#include "view/subjects.h"
#include "view/tidy.h"

/* What all the stages of one preview share. */
enum {
    AREA_MAX = 1 << 23,       /* pixels on show at once */
    CEL_PIXELS_MAX = 1 << 25, /* pixels kept, and pixels of one frame */
    CLIPS_MAX = 1024,
    CONTACT_CLIPS_MAX = 384,
};

enum {
    CLIP_SIDE_MAX = 2048,
    CELS_MAX = 2048,
    REST_MS = 400,       /* before an animation that does not loop plays again */
    REPEATS_SPAN = 128,  /* copies of what tiles cover at least this many pixels */
    PICTURE_WIDTH = 160, /* from this width, art that runs to its edges is a picture, no sprite */
};

/* The share of grey in the ground, so that green and brown sprites stand out from it. */
#define GROUND_MUTING 0.25

static Color color_in_palette(const Plan *plan, Ink ink)
{
    Scheme scheme = plan->scheme->unmapped ? *plan->scheme->unmapped : *plan->scheme;
    if (plan->scheme->palette) {
        recolor_ramps(plan->scheme->palette, &scheme, RAMP_BIT(ink_ramp(ink)), plan->arena);
    }
    return scheme.inks[ink];
}

/* The ground is of a material that the art is not, or the art would vanish in it. */
static Color backdrop_color(const Plan *plan)
{
    static const Color plain = {0x4b, 0x50, 0x68, 0xff}, dark = {0x1b, 0x19, 0x2b, 0xff};
    static const Ramp grounds[] = {RAMP_GRASS, RAMP_DIRT, RAMP_SAND, RAMP_STONE};
    enum {
        SKY_STEP = 2,
        SEA_STEP = 3,
        GROUND_STEP = 3
    };
    Ink ink = plan->backdrop == BACKDROP_SKY   ? ink_of(RAMP_SKY, SKY_STEP)
              : plan->backdrop == BACKDROP_SEA ? ink_of(RAMP_WATER, SEA_STEP)
                                               : INK_CLEAR;
    for (int i = 0; plan->backdrop == BACKDROP_GROUND && !ink && i < COUNT_OF(grounds); i++) {
        Ink ground = ink_of(grounds[i], GROUND_STEP);
        ink = plan->palette.inks[ground] == ground ? INK_CLEAR : ground;
    }
    Color color = ink                               ? color_in_palette(plan, ink)
                  : plan->backdrop == BACKDROP_DARK ? dark
                                                    : plain;
    color.a = UINT8_MAX;
    return plan->backdrop == BACKDROP_GROUND && !plan->scheme->palette
               ? color_mix(color, plain, GROUND_MUTING)
               : color;
}

/* The middle of `box`, within the limits of a side and of `area`. */
static Rect crop(Rect box, int64_t area)
{
    int width = min_int(box.width, CLIP_SIDE_MAX), height = min_int(box.height, CLIP_SIDE_MAX);
    if ((int64_t)width * height > area) {
        height = min_int(height, max_int((int)sqrt((double)area), (int)(area / width)));
        width = min_int(width, (int)(area / height));
    }
    return (Rect){box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width,
                  height};
}

/* Keeps subjects at even steps through the list, as many as fit. */
static void thin_subjects(Subjects *subjects, int most, int64_t area)
{
    double total = 0;
    for (int i = 0; i < subjects->count; i++) {
        total += (double)rect_area(subjects->items[i].box);
    }
    int wanted = floor_int(subjects->count * min_real(1, (double)area / total));
    wanted = clamp_int(wanted, 1, most);
    int kept = 0;
    for (int64_t i = 0, room = area; i < wanted; i++) {
        Subject subject = subjects->items[i * subjects->count / wanted];
        if (rect_area(crop(subject.box, area)) <= room) {
            room -= rect_area(crop(subject.box, area));
            subjects->items[kept++] = subject;
        }
    }
    subjects->count = kept;
}

typedef struct {
    const Plan *plan;
    const Subject *subject;
    Rect view; /* the part of the subject's box that is kept */
    Clip *clip;
} Shoot;

/* What does not loop often starts and ends with nothing to see. */
static int poster_of(const Subject *subject, int count)
{
    return subject->loops ? 0 : count / 3;
}

static int step_of(const Shoot *shoot, int cel)
{
    return (int)((int64_t)cel * shoot->subject->count / shoot->clip->count);
}

/* The fourth byte of data is no alpha. */
static void reveal_data(const Canvas *canvas)
{
    for (int y = 0; y < canvas->height; y++) {
        Color *row = canvas_rgba_row(canvas, y);
        for (int x = 0; x < canvas->width; x++) {
            row[x].a = color_bits(row[x]) ? UINT8_MAX : 0;
        }
    }
}

static void draw_cel(void *context, int index, const Workspace *work)
{
    const Shoot *shoot = context;
    const Subject *subject = shoot->subject;
    int step = shoot->clip->count > 1 ? step_of(shoot, index) : poster_of(subject, subject->count);
    Canvas picture = subject_render(shoot->plan, subject, step, work);
    Rect rect = subject_rect(shoot->plan, subject, step);
    Canvas cel = clip_cel(shoot->clip, index);
    canvas_copy(&cel, &picture, rect.x - shoot->view.x, rect.y - shoot->view.y);
    if (shoot->plan->kind == PIXELS_DATA) {
        reveal_data(&cel);
    }
}

/* A cel also takes the time of the frames that were left out after it. */
static void time_cels(const Shoot *shoot)
{
    Clip *clip = shoot->clip;
    int64_t time = 0;
    for (int cel = 0, step = 0; cel < clip->count; cel++) {
        for (; step < step_of(shoot, cel + 1); step++) {
            time += max_int(1, subject_duration(shoot->plan, shoot->subject, step));
        }
        clip->ends[cel] = time;
    }
    clip->ends[clip->count - 1] += shoot->subject->loops ? 0 : REST_MS;
}

static int copies_of(int side)
{
    return side > CLIP_SIDE_MAX / 2 ? 1 : max_int(2, divide_up(REPEATS_SPAN, side));
}

static Clip shoot_clip(const Plan *plan, const Subject *subject, Rect view, int count, Arena *arena)
{
    Clip clip = {.name = string_copy(arena, subject->name),
                 .width = view.width,
                 .height = view.height,
                 .cels = canvas_new(arena, view.width, view.height * count, CANVAS_RGBA, NULL),
                 .count = count,
                 .ends = ARENA_ARRAY(arena, int64_t, count),
                 .poster = poster_of(subject, count),
                 .tiles = rect_area(view) == rect_area(subject->box) ? subject->tiles : TILES_NONE};
    Shoot shoot = {plan, subject, view, &clip};
    parallel_for(plan->pool, count, draw_cel, &shoot);
    time_cels(&shoot);
    return clip;
}

/* An opaque strip that moves or is wide is a finished picture, such as a scene, and is shown once.
 * So is any wide clip that must leave room for others. */
static void count_copies(Clip *clip, const Subject *subject, bool is_alone)
{
    bool is_wide = clip->width >= PICTURE_WIDTH;
    bool is_picture =
        clip->tiles == TILES_X && (is_wide || subject->count > 1) && canvas_is_opaque(&clip->cels);
    bool repeats = clip->tiles && !is_picture && (is_alone || !is_wide);
    clip->across = repeats ? copies_of(clip->width) : 1;
    clip->down = repeats && clip->tiles == TILES_XY ? copies_of(clip->height) : 1;
}

static bool runs_to_edges(const Clip *clip)
{
    if (clip->tiles || canvas_is_opaque(&clip->cels)) {
        return true;
    }
    return clip->width >= PICTURE_WIDTH && canvas_bounds(&clip->cels).width == clip->width;
}

static bool check_frame_sizes(const Plan *plan, Error *error)
{
    for (const Frame *frame = plan->frames; frame < plan->frames + plan->frame_count; frame++) {
        if ((int64_t)frame->width * frame->height > CEL_PIXELS_MAX) {
            return FAIL_AS(error, ERROR_LIMIT,
                           "a frame of %d by %d passes the preview's limit of %d pixels; render it "
                           "instead",
                           frame->width, frame->height, CEL_PIXELS_MAX);
        }
    }
    return true;
}

/* Stills take less room than animations, so a contact sheet holds more of them. */
static int most_clips(const Subjects *subjects, int sheets)
{
    bool moves = false;
    for (int i = 0; i < subjects->count; i++) {
        moves |= subjects->items[i].count > 1;
    }
    return max_int(1, (moves && sheets > 1 ? CONTACT_CLIPS_MAX : CLIPS_MAX) / sheets);
}

static int wanted_cels(const Subject *subject, StageOptions options)
{
    return min_int(subject->count, options.cels ? options.cels : subject->count);
}

bool stage_plan(Stage *stage, const Plan *plan, StageOptions options, Arena *arena, Error *error)
{
    if (!check_frame_sizes(plan, error)) {
        return false;
    }
    Subjects subjects = subjects_find(plan, CEL_PIXELS_MAX, plan->arena);
    int found = subjects.count;
    int64_t area = AREA_MAX / options.sheets;
    thin_subjects(&subjects, most_clips(&subjects, options.sheets), area);
    *stage = (Stage){.backdrop = backdrop_color(plan),
                     .clips = ARENA_ARRAY(arena, Clip, subjects.count),
                     .clip_count = subjects.count,
                     .thinned = subjects.count < found};

    double wanted_pixels = 0;
    for (int i = 0; i < subjects.count; i++) {
        const Subject *subject = &subjects.items[i];
        wanted_pixels += (double)rect_area(subject->box) * wanted_cels(subject, options);
    }
    double share = min_real(1, (double)CEL_PIXELS_MAX / options.sheets / wanted_pixels);
    for (int i = 0; i < subjects.count; i++) {
        const Subject *subject = &subjects.items[i];
        Rect view = crop(subject->box, area);
        int count = clamp_int(floor_int(wanted_cels(subject, options) * share), 1, CELS_MAX);
        stage->clips[i] = shoot_clip(plan, subject, view, count, arena);
        count_copies(&stage->clips[i], subject, options.sheets == 1 && subjects.count == 1);
        stage->cropped |= rect_area(view) < rect_area(subject->box);
        stage->thinned |= !options.cels && count < subject->count;
        stage->pixels_drawn += rect_area(subject->box) * count;
    }
    stage->bare = stage->clip_count == 1 && runs_to_edges(&stage->clips[0]);
    stage->columns = tidy_columns(stage);
    if (options.sheets == 1 && !stage->bare) {
        tidy_trim(stage);
    }
    return true;
}
