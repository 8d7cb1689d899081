#include "gen/generator.h"
#include "sheet/import.h"

typedef struct {
    int from, to;
    double fps;
    bool loop;
} Range;

typedef enum {
    PIVOT_SOURCE,
    PIVOT_TOP_LEFT,
    PIVOT_CENTER,
    PIVOT_BOTTOM
} PivotPlace;

typedef struct {
    Source source;
    int frame_width, frame_height;
    int margin, spacing;
    Color color_key;
    double fps;
    MAP_OF(Range) animations;
    PivotPlace pivot;
    double pivot_x, pivot_y;
} Image;

static const char *const pivot_places[] = {"source", "top_left", "center", "bottom", NULL};

static const Param range_params[] = {
    {PARAM_INT(Range, from, 0, FRAME_COUNT_MAX), .fallback = "0",
     .help = "Its first frame, counted from 0 along the rows."},
    {PARAM_INT(Range, to, 0, FRAME_COUNT_MAX), .fallback = "auto",
     .help = "Its last frame; auto is the last of all. Below `from`, it plays backward."},
    {PARAM_FPS(Range), .fallback = "auto"},
    {PARAM_BOOL(Range, loop), .fallback = "true", .help = "Whether it repeats."},
    {0},
};

static const Param range_item = {ITEM_OBJECT(Range, range_params)};

static const Param params[] = {
    {PARAM_SOURCE(Image, source),
     .help = "A PNG file, a folder or glob of them, or any other source."},
    {PARAM_INT(Image, frame_width, 1, FRAME_SIDE_MAX), .fallback = "auto",
     .help = "Cuts each picture into frames this wide. Auto is the whole width."},
    {PARAM_INT(Image, frame_height, 1, FRAME_SIDE_MAX), .fallback = "auto",
     .help = "Cuts each picture into frames this high. Auto is the whole height."},
    {PARAM_INT(Image, margin, 0, FRAME_SIDE_MAX), .fallback = "0",
     .help = "Pixels to leave out around each picture."},
    {PARAM_INT(Image, spacing, 0, FRAME_SIDE_MAX), .fallback = "0",
     .help = "Pixels to leave out between the frames that are cut."},
    {PARAM_COLOR(Image, color_key), .fallback = "none", .help = "A colour to make clear."},
    {PARAM_FPS(Image), .fallback = "auto"},
    {PARAM_MAP(Image, animations, &range_item, 0, 4096), .fallback = "{}",
     .help = "Named ranges of frames, which may overlap. A frame in none becomes a still."},
    {PARAM_CHOICE(Image, pivot, pivot_places), .fallback = "source",
     .help = "Where each frame is held. A file's own pivot is its centre."},
    {PARAM_REAL(Image, pivot_x, -FRAME_SIDE_MAX, FRAME_SIDE_MAX), .fallback = "auto",
     .help = "The pivot in pixels from the left, in place of what `pivot` gives."},
    {PARAM_REAL(Image, pivot_y, -FRAME_SIDE_MAX, FRAME_SIDE_MAX), .fallback = "auto",
     .help = "The pivot in pixels from the top, in place of what `pivot` gives."},
    {0},
};

static const double DEFAULT_FPS = 1000.0 / STILL_DURATION;

/* A rectangle of one of the source's pictures. */
typedef struct {
    int picture;
    Rect rect;
} Cut;

typedef struct {
    const Image *image;
    const Import *import;
    Cut *cuts;
    int cut_count;
    Cut *frames; /* the cut that each frame of the plan shows */
    int frame_count;
    Canvas *pictures; /* drawn ahead when each is cut into many frames; else NULL */
    Arena *arena;
    uint8_t keyed_slots[INK_COUNT];
} Model;

static bool count_cells(int length, int *size, const Image *image, const char *key, int *count,
                        Error *error)
{
    int inner = length - 2 * image->margin;
    *size = OR_AUTO(*size, inner);
    if (inner < 1 || (inner + image->spacing) % (*size + image->spacing) != 0) {
        return FAIL(error,
                    "%s: %d pixels do not divide into frames of %d with a margin of %d and a "
                    "spacing of %d",
                    key, length, *size, image->margin, image->spacing);
    }
    *count = (inner + image->spacing) / (*size + image->spacing);
    return true;
}

static bool cut_picture(Model *model, int picture, Error *error)
{
    const Image *image = model->image;
    const Frame *whole = &image->source.plan->frames[picture];
    int width = image->frame_width;
    int height = image->frame_height;
    int columns = 0;
    int rows = 0;
    if (!count_cells(whole->width, &width, image, "frame_width", &columns, error) ||
        !count_cells(whole->height, &height, image, "frame_height", &rows, error)) {
        return FAIL_IN(error, "%s", whole->name);
    }
    if (model->cut_count + columns * rows > FRAME_COUNT_MAX) {
        return FAIL_AS(error, ERROR_LIMIT, "frame_width: the cuts pass the limit of %d frames",
                       FRAME_COUNT_MAX);
    }
    for (int i = 0; i < columns * rows; i++) {
        *ARENA_PUSH(model->arena, model->cuts, model->cut_count) =
            (Cut){picture,
                  {image->margin + i % columns * (width + image->spacing),
                   image->margin + i / columns * (height + image->spacing), width, height}};
    }
    return true;
}

/* Says which cut the plan's next frame shows, and gives that frame its size and pivot. */
static void show_cut(Model *model, Plan *plan, Cut cut)
{
    const Image *image = model->image;
    const Frame *whole = &image->source.plan->frames[cut.picture];
    Frame *frame = &plan->frames[model->frame_count];
    *ARENA_PUSH(model->arena, model->frames, model->frame_count) = cut;
    frame->width = cut.rect.width;
    frame->height = cut.rect.height;
    bool is_whole = frame->width == whole->width && frame->height == whole->height;
    Point pivot = {frame->width / 2,
                   image->pivot == PIVOT_BOTTOM ? frame->height : frame->height / 2};
    if (image->pivot == PIVOT_TOP_LEFT) {
        pivot = (Point){0, 0};
    } else if (image->pivot == PIVOT_SOURCE && is_whole) {
        pivot = whole->pivot;
    }
    frame->pivot = (Point){OR_AUTO(image->pivot_x, pivot.x), OR_AUTO(image->pivot_y, pivot.y)};
}

static bool add_range(Model *model, Plan *plan, const char *name, Range range, Error *error)
{
    int step = range.to < range.from ? -1 : 1;
    double fps = OR_AUTO(range.fps, model->image->fps);
    FrameSpec spec = {name,
                      1,
                      1,
                      .count = (range.to - range.from) * step + 1,
                      .fps = OR_AUTO(fps, DEFAULT_FPS),
                      .loops = range.loop};
    if (!plan_add_animation(plan, spec, error)) {
        return false;
    }
    for (int i = 0; i < spec.count; i++) {
        show_cut(model, plan, model->cuts[range.from + i * step]);
    }
    return true;
}

static bool add_named_ranges(Model *model, Plan *plan, Error *error)
{
    const Image *image = model->image;
    bool *named = ARENA_ARRAY(model->arena, bool, model->cut_count);
    for (int i = 0; i < image->animations.count; i++) {
        Range range = image->animations.items[i];
        range.to = OR_AUTO(range.to, model->cut_count - 1);
        int last = max_int(range.from, range.to);
        if (last >= model->cut_count) {
            return FAIL(error, "animations.%s: there is no frame %d; the frames run from 0 to %d",
                        image->animations.keys[i], last, model->cut_count - 1);
        }
        if (!add_range(model, plan, image->animations.keys[i], range, error)) {
            return false;
        }
        for (int cut = min_int(range.from, range.to); cut <= last; cut++) {
            named[cut] = true;
        }
    }
    for (int cut = 0; cut < model->cut_count; cut++) {
        if (!named[cut]) {
            FrameSpec spec = {string_printf(model->arena, "%03d", cut), 1, 1, .count = 1};
            if (!plan_add_still(plan, spec, error)) {
                return false;
            }
            show_cut(model, plan, model->cuts[cut]);
        }
    }
    return true;
}

/* The cuts of each picture are an animation with its name. */
static bool add_strips(Model *model, Plan *plan, Error *error)
{
    for (int first = 0, end = 0; first < model->cut_count; first = end) {
        int picture = model->cuts[first].picture;
        while (end < model->cut_count && model->cuts[end].picture == picture) {
            end++;
        }
        const char *name = model->image->source.plan->frames[picture].name;
        if (!add_range(model, plan, name, (Range){first, end - 1, AUTO, true}, error)) {
            return false;
        }
    }
    return true;
}

static bool keep_frames(Model *model, Plan *plan, Error *error)
{
    const Image *image = model->image;
    if (!plan_add_plan(plan, image->source.plan, "", error)) {
        return false;
    }
    for (int i = 0; i < model->cut_count; i++) {
        show_cut(model, plan, model->cuts[i]);
    }
    if (image->fps != AUTO) {
        plan_set_fps(plan, image->fps);
    }
    if (image->margin == 0) {
        plan->tiles = image->source.plan->tiles;
    } else {
        plan->tile_set_count = 0;
    }
    return true;
}

static void draw_picture(void *context, int picture, const Workspace *work)
{
    Model *model = context;
    const Frame *size = &model->import->source->frames[picture];
    model->pictures[picture] =
        plan_canvas(model->import->target, model->arena, size->width, size->height);
    import_draw(model->import, picture, &model->pictures[picture], work);
}

static bool is_key(Color color, Color key)
{
    return key.a && color.r == key.r && color.g == key.g && color.b == key.b;
}

static bool plan_image(const void *values, Plan *plan, Error *error)
{
    const Image *image = values;
    const Plan *source = image->source.plan;
    Model *model = ARENA_NEW(plan->arena, Model);
    *model = (Model){.image = image, .arena = plan->arena};
    plan->model = model;
    plan->backdrop = source->backdrop;
    model->import = import_source(plan, source);
    for (int slot = 0; slot < INK_COUNT; slot++) {
        model->keyed_slots[slot] =
            is_key(plan->palette.colors[slot], image->color_key) ? 0 : (uint8_t)slot;
    }
    for (int picture = 0; picture < source->frame_count; picture++) {
        if (!cut_picture(model, picture, error)) {
            return false;
        }
    }
    bool is_cut = model->cut_count > source->frame_count;
    if (!(image->animations.count ? add_named_ranges
          : is_cut                ? add_strips
                                  : keep_frames)(model, plan, error)) {
        return false;
    }
    if (is_cut) {
        model->pictures = ARENA_ARRAY(plan->arena, Canvas, source->frame_count);
        parallel_for(plan->pool, source->frame_count, draw_picture, model);
    }
    return true;
}

static void clear_key(const Model *model, const Canvas *canvas)
{
    if (canvas->depth == CANVAS_INDEXED) {
        canvas_remap(canvas, model->keyed_slots);
        return;
    }
    for (int y = 0; y < canvas->height; y++) {
        Color *row = canvas_rgba_row(canvas, y);
        for (int x = 0; x < canvas->width; x++) {
            row[x] = is_key(row[x], model->image->color_key) ? (Color){0} : row[x];
        }
    }
}

static void draw(const void *context, int frame, const Canvas *canvas, const Workspace *work)
{
    const Model *model = context;
    Cut cut = model->frames[frame];
    if (!model->pictures && !model->image->margin) {
        import_draw(model->import, cut.picture, canvas, work);
    } else {
        Canvas whole = model->pictures ? model->pictures[cut.picture]
                                       : import_render(model->import, cut.picture, work);
        canvas_copy(canvas, &whole, -cut.rect.x, -cut.rect.y);
    }
    if (model->image->color_key.a) {
        clear_key(model, canvas);
    }
}

const Generator image_generator = {
    .name = "image",
    .summary = "Your own PNG files as frames: whole, or cut from a strip or a grid.",
    .details = "Any valid PNG is read as its stored samples, with 16 bits rounded to 8. Files are "
               "taken in natural order, so 2 comes before 10, and those that differ only by a "
               "trailing number form an animation. A picture that is cut becomes an animation "
               "with its name, unless `animations` names ranges. The speed is 10 frames a second "
               "unless the source or `fps` gives another.",
    .example = "{\"generator\": \"image\", \"source\": \"water\", \"pivot\": \"bottom\",\n"
               " \"animations\": {\"ebb\": {\"from\": 7, \"to\": 0, \"loop\": false}}}",
    .params = params,
    .values_size = sizeof(Image),
    .passes_data = true,
    .plan = plan_image,
    .draw = draw,
};
