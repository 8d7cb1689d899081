#include "sheet/import.h"

const Import *import_source(Plan *plan, const Plan *source)
{
    Import *import = ARENA_NEW(plan->arena, Import);
    *import = (Import){.source = source, .target = plan, .same_slots = true};
    bool fits = source->kind == PIXELS_INDEXED;
    for (int slot = 1; slot < INK_COUNT; slot++) {
        if (source->palette.used[slot]) {
            int own = palette_add_ink(&plan->palette, source->palette.colors[slot],
                                      source->palette.schemes[slot], source->palette.inks[slot]);
            import->slots[slot] = (uint8_t)own;
            import->same_slots &= own == slot;
            fits &= own >= 0;
        }
    }
    if (!fits && plan->kind == PIXELS_INDEXED) {
        plan->kind = PIXELS_RGBA;
    }
    if (!plan->order.count) {
        plan->order = source->order;
    }
    return import;
}

Import import_self(const Plan *plan)
{
    return (Import){.source = plan, .target = plan, .same_slots = true};
}

bool import_check_colors(const Plan *source, const char *key, Error *error)
{
    return source->kind != PIXELS_DATA ||
           FAIL(error, "%s: the pixels of %s are data, not colours", key, source->name);
}

void import_draw(const Import *import, int frame, const Canvas *canvas, const Workspace *work)
{
    const Plan *source = import->source;
    if (source->kind == PIXELS_INDEXED && canvas->depth == CANVAS_RGBA) {
        Canvas indexed = plan_render(source, frame, work);
        canvas_copy(canvas, &indexed, 0, 0);
        return;
    }
    Canvas own = *canvas;
    own.palette = &source->palette;
    source->draw(source->model, frame, &own, work);
    if (canvas->depth == CANVAS_INDEXED && !import->same_slots) {
        canvas_remap(canvas, import->slots);
    }
}

Canvas import_render(const Import *import, int frame, const Workspace *work)
{
    const Frame *size = &import->source->frames[frame];
    Canvas canvas = plan_canvas(import->target, work->scratch, size->width, size->height);
    import_draw(import, frame, &canvas, work);
    return canvas;
}
