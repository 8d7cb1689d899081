#include "job/pictures.h"

#include "base/path.h"
#include "codec/png_read.h"
#include "job/sequences.h"

/* Stored trimmed, and numbered by its own colours where they fit, since thousands may be held. */
typedef struct {
    Bytes file;
    int width, height;
    int x, y;
    Canvas pixels;
    Color *colors; /* of the numbers in `pixels`; NULL when it is RGBA */
    int color_count;
    uint8_t *slots; /* of those colours in the plan's palette */
} Picture;

typedef struct {
    const FoundFile *files;
    Picture *pictures;
    Plan *plan;
    Arena *file_arena;
    atomic_llong *pixels;
} Loading;

static bool read_picture(void *context, int index, const Workspace *work, Error *error)
{
    (void)work;
    const Loading *loading = context;
    Picture *picture = &loading->pictures[index];
    const char *path = loading->files[index].path;
    if (!file_read(loading->file_arena, path, PNG_FILE_MAX, &picture->file, error)) {
        return false;
    }
    if (!pngfile_size(picture->file, &picture->width, &picture->height, error)) {
        return FAIL_IN(error, "%s", path);
    }
    int64_t pixels = (int64_t)picture->width * picture->height;
    return plan_check_pixels(atomic_fetch_add(loading->pixels, pixels) + pixels, error);
}

static bool number_colors(Picture *picture, const Canvas *rgba, Arena *arena)
{
    ColorTable table = {0};
    color_table_number(&table, (Color){0});
    picture->pixels = canvas_new(arena, rgba->width, rgba->height, CANVAS_INDEXED, NULL);
    for (int y = 0; y < rgba->height; y++) {
        if (!color_table_number_row(&table, canvas_rgba_row(rgba, y), rgba->width,
                                    canvas_row(&picture->pixels, y))) {
            return false;
        }
    }
    picture->colors = arena_copy(arena, table.colors, (size_t)table.count, sizeof(Color));
    picture->color_count = table.count;
    return true;
}

static bool decode_picture(void *context, int index, const Workspace *work, Error *error)
{
    const Loading *loading = context;
    Picture *picture = &loading->pictures[index];
    Arena *arena = loading->plan->arena;
    Canvas whole;
    ColorList order;
    if (!pngfile_decode(work->scratch, picture->file, &whole, &order, error)) {
        return FAIL_IN(error, "%s", loading->files[index].path);
    }
    if (index == 0) {
        order.items = arena_copy(arena, order.items, (size_t)order.count, sizeof(Color));
        loading->plan->order = order;
    }
    Rect bounds = canvas_bounds(&whole);
    Canvas trimmed = canvas_window(&whole, bounds);
    picture->x = bounds.x;
    picture->y = bounds.y;
    if (!number_colors(picture, &trimmed, arena)) {
        picture->pixels = canvas_like(arena, &trimmed, bounds.width, bounds.height);
        canvas_copy(&picture->pixels, &trimmed, 0, 0);
    }
    return true;
}

static bool share_palette(Picture *pictures, int count, Plan *plan)
{
    ColorTable table = {0};
    color_table_number(&table, (Color){0});
    for (Picture *picture = pictures; picture < pictures + count; picture++) {
        picture->slots = ARENA_ARRAY(plan->arena, uint8_t, picture->color_count);
        for (int i = 0; i < picture->color_count; i++) {
            int slot = color_table_number(&table, picture->colors[i]);
            if (slot < 0) {
                return false;
            }
            picture->slots[i] = (uint8_t)slot;
        }
        if (!picture->colors) {
            return false;
        }
    }
    for (int slot = 1; slot < table.count; slot++) {
        plan->palette.colors[slot] = table.colors[slot];
        plan->palette.used[slot] = true;
    }
    return true;
}

static void draw(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    (void)work;
    const Picture *picture = (const Picture *)model + frame;
    Canvas stored = picture->pixels;
    Canvas window =
        canvas_window(canvas, (Rect){picture->x, picture->y, stored.width, stored.height});
    Palette own;
    if (picture->colors && canvas->depth == CANVAS_RGBA) {
        memcpy(own.colors, picture->colors, (size_t)picture->color_count * sizeof(Color));
        stored.palette = &own;
    }
    canvas_copy(&window, &stored, 0, 0);
    if (canvas->depth == CANVAS_INDEXED) {
        canvas_remap(&window, picture->slots);
    }
}

bool pictures_plan(FoundFiles files, atomic_llong *pixels, Plan *plan, Error *error)
{
    if (files.count > FRAME_COUNT_MAX) {
        return FAIL_AS(error, ERROR_LIMIT, "%d files pass the limit of %d frames", files.count,
                       FRAME_COUNT_MAX);
    }
    Picture *pictures = ARENA_ARRAY(plan->arena, Picture, files.count);
    Loading loading = {sequences_find(files, plan), pictures, plan, arena_new(), pixels};
    bool ok = parallel_try(plan->pool, files.count, read_picture, &loading, error) &&
              parallel_try(plan->pool, files.count, decode_picture, &loading, error);
    arena_free(loading.file_arena);
    for (int i = 0; ok && i < files.count; i++) {
        FrameSpec spec = {.name = loading.files[i].relative,
                          .width = pictures[i].width,
                          .height = pictures[i].height};
        spec.pivot = (Point){spec.width / 2, spec.height / 2};
        ok = plan_add_still(plan, spec, error);
    }
    if (!ok) {
        return false;
    }
    plan->kind = share_palette(pictures, files.count, plan) ? PIXELS_INDEXED : PIXELS_RGBA;
    plan->name = path_name(plan->frames[0].name);
    plan->generator = "image";
    plan->from_files = true;
    plan->model = pictures;
    plan->draw = draw;
    return plan_finish(plan, error);
}
