#include <stdlib.h>

#include "base/limits.h"
#include "codec/vox_read.h"

enum {
    DEPTH_MAX = 4 * NESTING_MAX, /* a group takes two nodes */
    VISITS_MAX = 1 << 20,
    OFFSET_MAX = 1 << 20,
    UNTURNED = 4 /* the rotation byte that changes nothing */
};

typedef struct VoxNode {
    int id, position;
    bool is_shape, hidden;
    int layer;
    VoxTransform transform;
    Bytes children; /* ids of nodes, or of a shape's model */
} VoxNode;

typedef struct {
    bool hidden;
    const char *rotation, *translation;
} VoxAttributes;

const VoxTransform VOX_IDENTITY = {{0, 1, 2}, {1, 1, 1}, {0, 0, 0}};

static int read_int(Cursor *cursor)
{
    return (int32_t)cursor_little(cursor, 4);
}

static VoxAttributes read_attributes(Cursor *cursor, Arena *arena)
{
    VoxAttributes attributes = {0};
    for (int count = read_int(cursor); count > 0 && !cursor->overran; count--) {
        const char *key = cursor_string(cursor, 4, arena);
        const char *value = cursor_string(cursor, 4, arena);
        attributes.hidden |= strcmp(key, "_hidden") == 0 && value[0] == '1';
        attributes.rotation = strcmp(key, "_r") == 0 ? value : attributes.rotation;
        attributes.translation = strcmp(key, "_t") == 0 ? value : attributes.translation;
    }
    return attributes;
}

/* The rotation is a byte: the axes of the first two rows in two bits each, and then three signs. */
static VoxTransform transform_of(VoxAttributes frame, Cursor *cursor)
{
    long bits = frame.rotation ? strtol(frame.rotation, NULL, 10) : UNTURNED;
    int first = (int)(bits & 3);
    int second = (int)(bits >> 2 & 3);
    if (first == second || first == 3 || second == 3) {
        cursor->overran = true;
        return VOX_IDENTITY;
    }
    VoxTransform transform = {.axis = {first, second, 3 - first - second}};
    const char *rest = frame.translation ? frame.translation : "";
    for (int i = 0; i < VOX_AXES; i++) {
        char *end = NULL;
        transform.sign[i] = bits >> (4 + i) & 1 ? -1 : 1;
        transform.offset[i] =
            (int)clamp_real((double)strtol(rest, &end, 10), -OFFSET_MAX, OFFSET_MAX);
        rest = end;
    }
    return transform;
}

void vox_scene_read(VoxScene *scene, Bytes type, Cursor *content)
{
    bool is_transform = bytes_start_with(type, "nTRN");
    bool is_shape = bytes_start_with(type, "nSHP");
    bool is_layer = bytes_start_with(type, "LAYR");
    if (!is_transform && !is_shape && !is_layer && !bytes_start_with(type, "nGRP")) {
        return;
    }
    VoxNode node = {read_int(content), scene->node_count, is_shape, .layer = -1,
                    .transform = VOX_IDENTITY};
    node.hidden = read_attributes(content, scene->arena).hidden;
    if (is_layer) {
        if (node.hidden) {
            *ARENA_PUSH(scene->arena, scene->hidden_layers, scene->hidden_count) = node.id;
        }
        return;
    }
    /* Of an animated scene, only the first frame is read. */
    if (is_transform) {
        node.children = cursor_take(content, 4);
        cursor_take(content, 4);
        node.layer = read_int(content);
        if (read_int(content) > 0) {
            node.transform = transform_of(read_attributes(content, scene->arena), content);
        }
    } else {
        size_t count = cursor_little(content, 4);
        content->overran |= count > content->rest.size / 4;
        node.children = cursor_take(content, is_shape && count ? 4 : count * 4);
    }
    *ARENA_PUSH(scene->arena, scene->nodes, scene->node_count) = node;
}

static int compare_ids(const void *a, const void *b)
{
    int p = *(const int *)a;
    int q = *(const int *)b;
    return (p > q) - (p < q);
}

static int compare_nodes(const void *a, const void *b)
{
    int order = compare_ids(a, b);
    return order ? order : ((const VoxNode *)a)->position - ((const VoxNode *)b)->position;
}

static VoxTransform combined(const VoxTransform *outer, const VoxTransform *inner)
{
    VoxTransform both;
    for (int i = 0; i < VOX_AXES; i++) {
        int from = outer->axis[i];
        both.axis[i] = inner->axis[from];
        both.sign[i] = outer->sign[i] * inner->sign[from];
        both.offset[i] = outer->offset[i] + outer->sign[i] * inner->offset[from];
    }
    return both;
}

typedef struct {
    VoxScene *scene;
    int model_count;
    int visits;
    Error *error;
} SceneWalk;

static bool visit(SceneWalk *walk, int id, const VoxTransform *outer, int depth)
{
    VoxScene *scene = walk->scene;
    const VoxNode *node =
        bsearch(&id, scene->nodes, (size_t)scene->node_count, sizeof *node, compare_ids);
    if (!node || depth > DEPTH_MAX || ++walk->visits > VISITS_MAX) {
        return FAIL(walk->error, "damaged .vox file: its scene lacks a node, or never ends");
    }
    if (node->hidden ||
        (scene->hidden_count && bsearch(&node->layer, scene->hidden_layers,
                                        (size_t)scene->hidden_count, sizeof(int), compare_ids))) {
        return true;
    }
    VoxTransform transform = combined(outer, &node->transform);
    for (Cursor children = {node->children, false}; children.rest.size;) {
        int child = read_int(&children);
        if (!node->is_shape) {
            if (!visit(walk, child, &transform, depth + 1)) {
                return false;
            }
        } else if (child < 0 || child >= walk->model_count) {
            return FAIL(walk->error, "damaged .vox file: its scene shows a model that is missing");
        } else {
            *ARENA_PUSH(scene->arena, scene->instances, scene->instance_count) =
                (VoxInstance){child, transform};
        }
    }
    return true;
}

bool vox_scene_resolve(VoxScene *scene, int model_count, Error *error)
{
    if (!scene->node_count) {
        return true;
    }
    qsort(scene->nodes, (size_t)scene->node_count, sizeof *scene->nodes, compare_nodes);
    if (scene->hidden_count) {
        qsort(scene->hidden_layers, (size_t)scene->hidden_count, sizeof(int), compare_ids);
    }
    return visit(&(SceneWalk){scene, model_count, 0, error}, 0, &VOX_IDENTITY, 0);
}
