/* MagicaVoxel's .vox, from its maker's MagicaVoxel-file-format-vox.txt and the extension to it. The
 * frames are slices seen from above, from the bottom up. */
#include "codec/vox_read.h"

#include "base/limits.h"

enum {
    MODEL_SIDE_MAX = 2048, /* a voxel's place is one byte, but other programs write larger boxes */
    STEPS_PER_VOXEL = 8
};

/* What one run of slices shows. */
typedef struct {
    const VoxInstance *instances;
    int instance_count;
    int low[VOX_AXES], size[VOX_AXES];
} VoxView;

typedef struct {
    VoxModel *models;
    int model_count;
    VoxView *views;
    int view_count;
    Palette palette;
} Vox;

/* A cube of six levels but for its black, and then ramps of ten in red, green, blue and grey. */
static void set_default_palette(Color *colors)
{
    static const uint8_t ramp[] = {0xee, 0xdd, 0xbb, 0xaa, 0x88, 0x77, 0x55, 0x44, 0x22, 0x11};
    enum {
        CUBE = 6 * 6 * 6 - 1,
        LEVEL = 0x33
    };
    for (int i = 0; i < CUBE; i++) {
        colors[1 + i] = (Color){(uint8_t)(255 - i / 36 * LEVEL), (uint8_t)(255 - i / 6 % 6 * LEVEL),
                                (uint8_t)(255 - i % 6 * LEVEL), 255};
    }
    for (int i = 0; i < 4 * COUNT_OF(ramp); i++) {
        uint8_t level = ramp[i % COUNT_OF(ramp)];
        int hue = i / COUNT_OF(ramp);
        colors[1 + CUBE + i] = (Color){hue == 0 || hue == 3 ? level : 0,
                                       hue == 1 || hue == 3 ? level : 0, hue >= 2 ? level : 0, 255};
    }
}

static bool read_chunk(Vox *vox, VoxScene *scene, Bytes type, Cursor *content, Error *error)
{
    if (bytes_start_with(type, "SIZE")) {
        VoxModel *model = ARENA_PUSH(scene->arena, vox->models, vox->model_count);
        for (int i = 0; i < VOX_AXES; i++) {
            uint32_t side = cursor_little(content, 4);
            if (side < 1 || side > MODEL_SIDE_MAX) {
                return FAIL_AS(error, ERROR_LIMIT, "a model is past the limit of 1 to %d a side",
                               MODEL_SIDE_MAX);
            }
            model->size[i] = (int)side;
        }
    } else if (bytes_start_with(type, "XYZI")) {
        size_t count = cursor_little(content, 4);
        if (!vox->model_count || count > content->rest.size / VOXEL_BYTES) {
            return FAIL(error, "damaged .vox file: a model lacks its size or some of its voxels");
        }
        vox->models[vox->model_count - 1].voxels = cursor_take(content, count * VOXEL_BYTES);
    } else if (bytes_start_with(type, "RGBA")) {
        /* The editor shows every voxel as solid, whatever its alpha. */
        for (int i = 1; i < INK_COUNT; i++) {
            uint32_t bits = cursor_little(content, 4);
            vox->palette.colors[i] =
                (Color){(uint8_t)bits, (uint8_t)(bits >> 8), (uint8_t)(bits >> 16), 255};
        }
    } else {
        vox_scene_read(scene, type, content);
    }
    return !content->overran || FAIL(error, "damaged .vox file: a chunk is ill-formed");
}

static Bytes read_header(Cursor *cursor, Cursor *content, Cursor *children)
{
    Bytes type = cursor_take(cursor, 4);
    size_t content_size = cursor_little(cursor, 4);
    size_t children_size = cursor_little(cursor, 4);
    *content = (Cursor){cursor_take(cursor, content_size), false};
    *children = (Cursor){cursor_take(cursor, children_size), false};
    return type;
}

/* Where a voxel lies along one axis of the world. A model is held by its middle. */
static int world_place(const VoxModel *model, const VoxTransform *transform, int axis, int place)
{
    int from_middle = place - model->size[transform->axis[axis]] / 2;
    return transform->offset[axis] + (transform->sign[axis] > 0 ? from_middle : -1 - from_middle);
}

static bool add_view(SpriteFile *file, Vox *vox, VoxView view, const char *name, Arena *arena,
                     Error *error)
{
    double steps = 0;
    for (int axis = 0; axis < VOX_AXES; axis++) {
        int low = INT32_MAX;
        int high = INT32_MIN;
        for (int i = 0; i < view.instance_count; i++) {
            const VoxModel *model = &vox->models[view.instances[i].model];
            const VoxTransform *transform = &view.instances[i].transform;
            int start = world_place(model, transform, axis, 0);
            int end = world_place(model, transform, axis, model->size[transform->axis[axis]] - 1);
            low = min_int(low, min_int(start, end));
            high = max_int(high, max_int(start, end));
            steps += (double)model->voxels.size * STEPS_PER_VOXEL / VOXEL_BYTES;
        }
        view.low[axis] = low;
        view.size[axis] = high - low + 1;
    }
    if (steps > WORK_MAX) {
        return FAIL_AS(error, ERROR_LIMIT, "its scene passes the limit of %.2g steps", WORK_MAX);
    }
    *ARENA_PUSH(arena, vox->views, vox->view_count) = view;
    if (name) {
        *ARENA_PUSH(arena, file->tags, file->tag_count) =
            (SpriteTag){name, file->frame_count, .to = file->frame_count + view.size[2] - 1};
    }
    for (int z = 0; z < view.size[2]; z++) {
        if (!sprite_file_add_frame(file, arena, (SpriteFrame){view.size[0], view.size[1], 0},
                                   error)) {
            return false;
        }
    }
    return true;
}

/* The scene comes first, as the editor shows it, and then each model if there are several. */
static bool add_views(SpriteFile *file, Vox *vox, const VoxScene *scene, Arena *arena, Error *error)
{
    bool has_several = vox->model_count > 1;
    if (scene->instance_count &&
        !add_view(file, vox, (VoxView){scene->instances, .instance_count = scene->instance_count},
                  has_several ? "scene" : NULL, arena, error)) {
        return false;
    }
    for (int i = 0; (has_several || !scene->instance_count) && i < vox->model_count; i++) {
        VoxInstance *alone = ARENA_NEW(arena, VoxInstance);
        *alone = (VoxInstance){i, VOX_IDENTITY};
        if (!add_view(file, vox, (VoxView){alone, .instance_count = 1},
                      has_several ? string_printf(arena, "model_%d", i) : NULL, arena, error)) {
            return false;
        }
    }
    return true;
}

bool vox_open(SpriteFile *file, Arena *arena, Bytes bytes, Error *error)
{
    Vox *vox = ARENA_NEW(arena, Vox);
    file->parsed = vox;
    set_default_palette(vox->palette.colors);
    Cursor cursor = {bytes, false};
    cursor_take(&cursor, 8); /* every version so far has only added chunks */
    Cursor content;
    Cursor chunks;
    if (!bytes_start_with(read_header(&cursor, &content, &chunks), "MAIN") && !cursor.overran) {
        return FAIL(error, "damaged .vox file: it has no MAIN chunk");
    }
    VoxScene scene = {.arena = arena};
    while (!cursor.overran && chunks.rest.size) {
        Cursor children;
        Bytes type = read_header(&chunks, &content, &children);
        if (!chunks.overran && !read_chunk(vox, &scene, type, &content, error)) {
            return false;
        }
    }
    if (cursor.overran || chunks.overran) {
        return FAIL(error, "damaged .vox file: it is cut short");
    }
    return vox_scene_resolve(&scene, vox->model_count, error) &&
           add_views(file, vox, &scene, arena, error);
}

/* `slices` holds them one below the other. */
static bool place_voxels(const VoxModel *model, const VoxTransform *transform, const VoxView *view,
                         const Canvas *slices, Error *error)
{
    for (size_t i = 0; i < model->voxels.size; i += VOXEL_BYTES) {
        const uint8_t *voxel = model->voxels.data + i;
        int at[VOX_AXES];
        for (int axis = 0; axis < VOX_AXES; axis++) {
            if (voxel[axis] >= model->size[axis]) {
                return FAIL(error, "damaged .vox file: a voxel lies outside its model");
            }
            at[axis] =
                world_place(model, transform, axis, voxel[transform->axis[axis]]) - view->low[axis];
        }
        canvas_row(slices, (at[2] + 1) * view->size[1] - 1 - at[1])[at[0]] = voxel[VOX_AXES];
    }
    return true;
}

bool vox_decode(const SpriteFile *file, Arena *scratch, FrameSink *sink, void *context,
                Error *error)
{
    const Vox *vox = file->parsed;
    int frame = 0;
    for (const VoxView *view = vox->views; view < vox->views + vox->view_count; view++) {
        int width = view->size[0];
        int depth = view->size[1];
        Canvas slices =
            canvas_new(scratch, width, depth * view->size[2], CANVAS_INDEXED, &vox->palette);
        for (int i = 0; i < view->instance_count; i++) {
            const VoxInstance *instance = &view->instances[i];
            if (!place_voxels(&vox->models[instance->model], &instance->transform, view, &slices,
                              error)) {
                return false;
            }
        }
        Canvas picture = canvas_new(scratch, width, depth, CANVAS_RGBA, NULL);
        for (int z = 0; z < view->size[2]; z++) {
            canvas_copy(&picture, &slices, 0, -z * depth);
            sink(context, frame++, &picture);
        }
    }
    return true;
}
