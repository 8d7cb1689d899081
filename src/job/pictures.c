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
    bool renumbered; /* some slot differs from its number */
    uint8_t *slots;  /* of those colours in the plan's palette */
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

/* Renumbers a file's own palette in place, leaving out the entries that no pixel uses. */
static bool number_entries(ColorTable *table, const Canvas *indexed)
{
    bool used[INK_COUNT] = {0};
    uint8_t numbers[INK_COUNT] = {0};
    for (int y = 0; y < indexed->height; y++) {
        palette_mark_used(used, canvas_row(indexed, y), indexed->width);
    }
    bool moved = false;
    for (int entry = 0; entry < INK_COUNT; entry++) {
        if (used[entry] &&
            !color_table_number_row(table, &indexed->palette->colors[entry], 1, &numbers[entry])) {
            return false;
        }
        moved |= used[entry] && numbers[entry] != entry;
    }
    if (moved) {
        canvas_remap(indexed, numbers);
    }
    return true;
}

/* Stores `whole` trimmed: as numbers of its colours if they fit, else as RGBA. */
static void store(Picture *picture, Canvas whole, Arena *arena, Arena *scratch)
{
    ColorTable table = {0};
    color_table_number(&table, (Color){0});
    if (whole.depth == CANVAS_INDEXED && !number_entries(&table, &whole)) {
        Canvas indexed = whole;
        whole = canvas_new(scratch, whole.width, whole.height, CANVAS_RGBA, NULL);
        canvas_copy(&whole, &indexed, 0, 0);
    }
    Rect bounds = canvas_bounds(&whole);
    Canvas trimmed = canvas_window(&whole, bounds);
    picture->x = bounds.x;
    picture->y = bounds.y;
    picture->pixels = canvas_new(arena, bounds.width, bounds.height, CANVAS_INDEXED, NULL);
    if (whole.depth == CANVAS_INDEXED) {
        canvas_copy(&picture->pixels, &trimmed, 0, 0);
    }
    for (int y = 0; whole.depth == CANVAS_RGBA && y < bounds.height; y++) {
        if (!color_table_number_row(&table, canvas_rgba_row(&trimmed, y), bounds.width,
                                    canvas_row(&picture->pixels, y))) {
            picture->pixels = canvas_like(arena, &trimmed, bounds.width, bounds.height);
            canvas_copy(&picture->pixels, &trimmed, 0, 0);
            return;
        }
    }
    picture->colors = arena_copy(arena, table.colors, (size_t)table.count, sizeof(Color));
    picture->color_count = table.count;
}

static bool decode_picture(void *context, int index, const Workspace *work, Error *error)
{
    const Loading *loading = context;
    Picture *picture = &loading->pictures[index];
    Arena *arena = loading->plan->arena;
    Canvas whole;
    int count = 0;
    if (!pngfile_decode_stored(work->scratch, picture->file, &whole, &count, error)) {
        return FAIL_IN(error, "%s", loading->files[index].path);
    }
    if (index == 0 && count) {
        loading->plan->order = (ColorList){
            arena_copy(arena, whole.palette->colors, (size_t)count, sizeof(Color)), count};
    }
    store(picture, whole, arena, work->scratch);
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
            picture->renumbered |= slot != i;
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
    if (canvas->depth == CANVAS_INDEXED && picture->renumbered) {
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

int64_t pictures_pixels(FoundFiles files)
{
    int64_t pixels = 0;
    for (int i = 0; i < files.count; i++) {
        uint8_t header[PNG_HEADER_BYTES];
        int width = 0;
        int height = 0;
        Error ignored;
        pngfile_header(file_peek(files.items[i].path, header, sizeof header), &width, &height,
                       &ignored);
        pixels += (int64_t)width * height;
    }
    return pixels;
}
