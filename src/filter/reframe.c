#include "filter/reframe.h"

#include "filter/joins.h"
#include "paint/light.h"

bool reframe_plan(Plan *plan, Derivation *derivation, Error *error)
{
    plan->model = arena_copy(plan->arena, derivation, 1, sizeof *derivation);
    return joins_derive(plan, derivation, error);
}

/* 128 stands for 0, so it must stay 128 in a mirror. */
static double normal_part(uint8_t channel)
{
    return channel == normal_channel(0) ? 0 : channel / (UINT8_MAX / 2.0) - 1;
}

void reframe_turn_normals(const Plan *source, const Canvas *canvas, Affine affine)
{
    Normals normals = source->facts.normals;
    if (!normals.present || (affine.across.x == 1 && affine.down.y == 1)) {
        return;
    }
    double down = normals.green_down ? 1 : -1;
    for (int y = 0; y < canvas->height; y++) {
        Color *row = canvas_rgba_row(canvas, y);
        for (int x = 0; x < canvas->width; x++) {
            if (row[x].a) {
                Point lean = affine_vector(
                    affine, (Point){normal_part(row[x].r), down * normal_part(row[x].g)});
                row[x].r = normal_channel(lean.x);
                row[x].g = normal_channel(down * lean.y);
            }
        }
    }
}

void reframe_draw(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    const Derivation *derivation = model;
    const DerivedFrame *derived = &derivation->frames[frame];
    Canvas picture = plan_render(derivation->source, derived->source, work);
    affine_copy(canvas, &picture, derived->affine);
    reframe_turn_normals(derivation->source, canvas, derived->affine);
}
