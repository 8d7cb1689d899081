#include "support/plans.h"

#include <png.h>

const char *json_of(const char *text)
{
    char *json = FORMAT("%s", text);
    for (char *quote = json; (quote = strchr(quote, '\''));) {
        *quote = '"';
    }
    return json;
}

static Preset *try_preset(const char *json, const Edits *edits, Error *error)
{
    Loader loader = {.arena = test_arena()};
    Bytes text = {(const uint8_t *)json_of(json), strlen(json)};
    Recipe recipe;
    Preset *preset = NULL;
    bool ok = recipe_open(&loader, "test", &text, edits, &recipe, error) &&
              recipe_bind(&loader, &recipe, 0, NULL, &preset, error);
    return ok ? preset : NULL;
}

const Preset *preset_of(const char *json)
{
    Error error;
    const Preset *preset = try_preset(json, &(Edits){0}, &error);
    EXPECT(preset, "%s\n%s", json, error.message);
    return preset;
}

const Plan *try_edited_plan(const char *json, const Edits *edits, Error *error)
{
    const Preset *preset = try_preset(json, edits, error);
    Planned planned;
    return preset && planner_plan(preset, test_arena(), NULL, NULL, &planned, error) ? planned.plan
                                                                                     : NULL;
}

const Plan *try_plan(const char *json, Error *error)
{
    return try_edited_plan(json, &(Edits){0}, error);
}

const Plan *plan_of(const char *json)
{
    Error error;
    const Plan *plan = try_plan(json, &error);
    EXPECT(plan, "%s\n%s", json, error.message);
    return plan;
}

const char *refusal_of(const char *json)
{
    Error error;
    EXPECT(!try_plan(json, &error), "this was accepted: %s", json);
    return FORMAT("%s", error.message);
}

Canvas frame_of(const Plan *plan, int frame)
{
    EXPECT(frame < plan->frame_count, "there is no frame %d", frame);
    Canvas canvas =
        plan_canvas(plan, test_arena(), plan->frames[frame].width, plan->frames[frame].height);
    Workspace work = {arena_new(), NULL};
    plan->draw(plan->model, frame, &canvas, &work);
    arena_free(work.scratch);
    return canvas;
}

Canvas rgba_of(const Canvas *canvas)
{
    Canvas rgba = canvas_new(test_arena(), canvas->width, canvas->height, CANVAS_RGBA, NULL);
    canvas_copy(&rgba, canvas, 0, 0);
    return rgba;
}

int count_changes(const Canvas *a, const Canvas *b)
{
    EXPECT(a->width == b->width && a->height == b->height, "%d by %d is compared with %d by %d",
           a->width, a->height, b->width, b->height);
    int count = 0;
    for (int y = 0; y < a->height; y++) {
        for (int x = 0; x < a->width; x++) {
            Color p = canvas_color(a, x, y);
            Color q = canvas_color(b, x, y);
            count += (p.a || q.a) && !color_equal(p, q);
        }
    }
    return count;
}

int count_set(const Canvas *canvas)
{
    int count = 0;
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            count += canvas_is_set(canvas, x, y);
        }
    }
    return count;
}

const Extra *extra_of(Extras extras, const char *path)
{
    size_t length = strcspn(path, ".");
    const Extra *extra = extras.first;
    while (extra && (strlen(extra->key) != length || strncmp(extra->key, path, length) != 0)) {
        extra = extra->next;
    }
    EXPECT(extra, "the metadata has no %s", path);
    return path[length] ? extra_of(extra->members, path + length + 1) : extra;
}

Canvas read_png(const char *path)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    EXPECT(png_image_begin_read_from_file(&image, path), "%s: %s", path, image.message);
    image.format = PNG_FORMAT_RGBA;
    Canvas canvas =
        canvas_new(test_arena(), (int)image.width, (int)image.height, CANVAS_RGBA, NULL);
    EXPECT(png_image_finish_read(&image, NULL, canvas.pixels, 0, NULL), "%s: %s", path,
           image.message);
    return canvas;
}

void write_png(const char *path, const Canvas *canvas)
{
    Canvas rgba = rgba_of(canvas);
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)rgba.width,
                       .height = (png_uint_32)rgba.height,
                       .format = PNG_FORMAT_RGBA};
    EXPECT(png_image_write_to_file(&image, path, 0, rgba.pixels, 0, NULL), "%s: %s", path,
           image.message);
}
