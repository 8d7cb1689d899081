/* A MagicaVoxel file between its chunks and its scene. Axes are x, y (away) and z (up). */
#pragma once

#include "codec/cursor.h"
#include "codec/readers.h"

enum {
    VOX_AXES = 3,
    VOXEL_BYTES = 4 /* x, y, z and a colour */
};

typedef struct {
    int size[VOX_AXES];
    Bytes voxels;
} VoxModel;

/* Each axis of the world takes one of the model's, perhaps mirrored, and then an offset. */
typedef struct {
    int axis[VOX_AXES], sign[VOX_AXES];
    int offset[VOX_AXES];
} VoxTransform;

typedef struct {
    int model;
    VoxTransform transform;
} VoxInstance;

/* The nodes that place the models in the editor's world. Start with the first field. */
typedef struct {
    Arena *arena;
    struct VoxNode *nodes;
    int node_count;
    int *hidden_layers;
    int hidden_count;
    VoxInstance *instances; /* once it is resolved */
    int instance_count;
} VoxScene;

extern const VoxTransform VOX_IDENTITY;

/* Takes a chunk of the scene, and ignores any other. */
void vox_scene_read(VoxScene *scene, Bytes type, Cursor *content);

/* Lists the visible instances. */
bool vox_scene_resolve(VoxScene *scene, int model_count, Error *error);
