/* Laying an effect's layers on a frame. */
#include "gen/effect/effect.h"

#include "gen/effect/glow.h"
#include "paint/despeckle.h"
#include "paint/erode.h"

static const double MEASURING_UNIT = 256; /* pixels; shapes are measured once, at this size */
static const double CRUMB = 0.11, CRUMB_LEAST = 2.5; /* of a mark's size, and in pixels */
static const double SHARDS_FROM = 10;   /* pixels of thickness: such an arc keeps no specks */
static const double LEAST_SHARD = 0.25; /* pixels in a patch, for each of those */
static const double CRUMBLING_INWARD = 0.3;

/* Those that show at `time`, from the back. Returns how many do. */
static int find_marks(const TimelineLayer *at, const Staging *staging, double time,
                      EffectMark *marks)
{
    int count = 0;
    for (int copy = 0; copy < at->layer->count; copy++) {
        EffectMark mark;
        if (mark_at(at->layer, staging, at->stream, copy, time, &mark)) {
            int place = count++;
            for (; place > 0 && marks[place - 1].nearness > mark.nearness; place--) {
                marks[place] = marks[place - 1];
            }
            marks[place] = mark;
        }
    }
    return count;
}

static Rect mark_bounds(const EffectMark *mark)
{
    Rect bounds = {0};
    mark_draw(&(Brush){.mode = BRUSH_MEASURE, .bounds = &bounds}, mark, NULL);
    return bounds;
}

double timeline_fit(const EffectTimeline *timeline, Point before, Point after)
{
    Staging staging = timeline->staging;
    staging.origin = (Point){0, 0};
    staging.heading = (Point){1, 0};
    staging.unit = MEASURING_UNIT;
    Rect all = {-1, -1, 2, 2};
    for (const TimelineLayer *at = timeline->layers; at < timeline->layers + timeline->count;
         at++) {
        for (int frame = 0; !at->source && frame < staging.frames * timeline->steps; frame++) {
            EffectMark marks[COPIES_MAX];
            int count = find_marks(at, &staging, (double)frame / timeline->steps, marks);
            for (int i = 0; i < count; i++) {
                all = rect_union(all, mark_bounds(&marks[i]));
            }
        }
    }
    double scale =
        min_real(min_real(before.x / -all.x, before.y / -all.y), after.x / (all.x + all.width));
    scale = timeline->ground ? scale : min_real(scale, after.y / (all.y + all.height));
    return min_real(timeline->staging.unit, scale * MEASURING_UNIT);
}

/* Its own pixels, or tones of the ramp by their brightness. It is held inside the frame. */
static Rect draw_sprite(const Canvas *sheet, const TimelineLayer *at, const EffectMark *mark)
{
    int shown = min_int(floor_int(mark->spent * at->clip.count), at->clip.count - 1);
    const Canvas *picture = &at->pictures[shown];
    double scale = min_real(mark->size, min_real((sheet->width - 2.0) / picture->width,
                                                 (sheet->height - 2.0) / picture->height));
    Rect box = {0, 0, floor_int(picture->width * scale), floor_int(picture->height * scale)};
    box.x = clamp_int(round_int(mark->centre.x - box.width / 2.0), 1, sheet->width - box.width - 1);
    box.y =
        clamp_int(round_int(mark->centre.y - box.height / 2.0), 1, sheet->height - box.height - 1);
    bool is_toned = at->layer->ramp != RAMP_NONE || at->layer->shade.count;
    for (int y = 0; y < box.height; y++) {
        for (int x = 0; x < box.width; x++) {
            int from_x = (2 * x + 1) * picture->width / (2 * box.width);
            int from_y = (2 * y + 1) * picture->height / (2 * box.height);
            if (is_toned && canvas_is_set(picture, from_x, from_y)) {
                int darkness = 255 - color_luma(canvas_daylight(picture, from_x, from_y));
                int darker = darkness * at->layer->tones / 256;
                canvas_put(sheet, box.x + x, box.y + y, mark_ink(mark->ramp, mark->shade - darker));
            } else {
                canvas_take(sheet, box.x + x, box.y + y, canvas_at(picture, from_x, from_y));
            }
        }
    }
    return box;
}

/* What a frame is built on. Each mark is drawn alone on a sheet, which is then cleared again. */
typedef struct {
    const Canvas *canvas;
    Canvas sheet, sprite_sheet;
    Canvas light;   /* set where the topmost pixel glows */
    Arena *scratch; /* of one mark */
} MarkSheets;

static void note_light(const MarkSheets *sheets, const Canvas *window, Rect box,
                       const EffectLayer *layer)
{
    for (int y = 0; y < box.height; y++) {
        for (int x = 0; x < box.width; x++) {
            if (canvas_is_set(window, x, y)) {
                bool is_smoke = layer->smoke != RAMP_NONE && layer->shape == MARK_PUFFS &&
                                ink_ramp(*canvas_at(window, x, y)) == layer->smoke;
                *canvas_at(&sheets->light, box.x + x, box.y + y) = layer->glows && !is_smoke;
            }
        }
    }
}

static void lay_mark(const MarkSheets *sheets, const TimelineLayer *at, const EffectMark *mark)
{
    const Canvas *sheet = at->source ? &sheets->sprite_sheet : &sheets->sheet;
    Rect box;
    if (at->source) {
        box = draw_sprite(sheet, at, mark);
    } else {
        box = rect_overlap(rect_grown(mark_bounds(mark), 2), canvas_rect(sheet));
        mark_draw(&(Brush){.canvas = sheet}, mark, sheets->scratch);
    }
    if (box.width <= 0 || box.height <= 0) {
        return;
    }
    Canvas window = canvas_window(sheet, box);
    if (!mark_erodes_itself(mark)) {
        double grain = max_real(CRUMB_LEAST, CRUMB * min_int(box.width, box.height));
        erode(&window, (Erosion){mark->stream, mark->erosion, grain, CRUMBLING_INWARD, WRAP_NONE},
              sheets->scratch);
    }
    if (!at->source && (mark->erosion > 0 || mark_erodes_itself(mark))) {
        despeckle(&window, DESPECKLE_KEEP_LINES, WRAP_NONE, sheets->scratch);
    }
    if (at->layer->shape == MARK_ARC && mark->thickness > SHARDS_FROM) {
        int fewest = round_int(mark->thickness * LEAST_SHARD);
        despeckle_clusters(&window, fewest, fewest, sheets->scratch);
    }
    canvas_blit(sheets->canvas, &window, box.x, box.y);
    if (sheets->light.pixels) {
        note_light(sheets, &window, box, at->layer);
    }
    canvas_fill(sheet, box, INK_CLEAR);
    arena_reset(sheets->scratch);
}

static void cut_at_ground(const Canvas *canvas, const Staging *staging)
{
    Point down = point_turn((Point){0, 1}, staging->heading);
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            if (point_dot(point_sub((Point){x + 0.5, y + 0.5}, staging->origin), down) > 0) {
                canvas_put(canvas, x, y, INK_CLEAR);
            }
        }
    }
}

void timeline_draw(const void *context, int frame, const Canvas *canvas, const Workspace *work)
{
    const EffectTimeline *timeline = context;
    int width = canvas->width;
    int height = canvas->height;
    MarkSheets sheets = {canvas,
                         canvas_new(work->scratch, width, height, CANVAS_INDEXED, canvas->palette),
                         canvas_like(work->scratch, canvas, width, height), .scratch = arena_new()};
    if (timeline->is_glow) {
        sheets.light = canvas_like(work->scratch, &sheets.sheet, width, height);
    }
    for (const TimelineLayer *at = timeline->layers; at < timeline->layers + timeline->count;
         at++) {
        EffectMark marks[COPIES_MAX];
        int count = find_marks(at, &timeline->staging, (double)frame / timeline->steps, marks);
        for (int i = 0; i < count; i++) {
            lay_mark(&sheets, at, &marks[i]);
        }
    }
    arena_free(sheets.scratch);
    if (timeline->ground) {
        cut_at_ground(canvas, &timeline->staging);
    }
    if (timeline->is_glow) {
        glow_keep(canvas, &sheets.light);
    }
}
