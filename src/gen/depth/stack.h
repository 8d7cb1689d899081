/* A stack's keys, and what stack.c builds from them for stack_turn.c. */
#pragma once

#include "gen/depth/extrusion.h"
#include "gen/depth/volume.h"
#include "paint/parts/render.h"

typedef struct {
    int shape;
    double position[3], size[3];
    double taper[2];
    int mirror; /* bit 0 for x, and bit 1 for z */
    PartAction action;
    Ramp ramp;
    int shade, pattern;
} StackPart;

typedef LIST_OF(StackPart) StackParts;

extern const Param stack_part_item;

typedef enum {
    STACK_SLICES,
    STACK_THICKNESS,
    STACK_SPIN
} StackKind;

typedef enum {
    ORDER_AUTO,
    ORDER_BOTTOM_FIRST,
    ORDER_TOP_FIRST,
    ORDER_FRONT_FIRST,
    ORDER_BACK_FIRST
} Order;

typedef struct {
    Source source;
    StackKind kind;
    StackParts parts;
    const char *animation;
    int count;
    Order order;
    double spacing;
    int copies;
    bool peel;
    int frames;
    double fps;
    double angle, length, pitch;
    Showing output;
    bool shading;
    int outline;
    GreenAxis green;
} Stack;

typedef struct {
    const Stack *stack;
    SurfaceOutput output;
    bool outline;
    Animation clip; /* the source's frames that are used */
    Picture *pictures;
    Extrusion extrusion;
    Volume volume;
    Rig rig; /* of the parts, in place of a volume */
    Swept swept;
    TurnView turn; /* of the first frame */
} StackModel;

/* Links the rig and measures it, with the parts as slices a pixel thick. An error starts with the
 * key to change. */
bool stack_parts_link(StackModel *model, const Plan *plan, Error *error);

/* Turns the model's pictures, or else the stack's parts. */
bool stack_plan_turn(StackModel *model, Plan *plan, Error *error);
void stack_draw_turn(const StackModel *model, int frame, const Canvas *canvas,
                     const Workspace *work);
