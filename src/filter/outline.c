#include "paint/outline.h"
#include "filter/colormap.h"
#include "filter/filter.h"
#include "filter/joins.h"
#include "sheet/import.h"

typedef struct {
    Color color;
    Ramp ramp;
    int shade;
    bool tinted;
    int thickness;
    bool corners;
} Outline;

static const Param params[] = {
    PARAMS_OF_COLOR(Outline,
                    "The line's colour. With none, it is the darkest step of the line ramp."),
    {PARAM_BOOL(Outline, tinted), .fallback = "false",
     .help = "Colour each pixel of the line with a dark shade of the pixel that it touches, "
             "instead of using one colour."},
    {PARAM_INT(Outline, thickness, 1, 16), .fallback = "1",
     .help = "The thickness of the line, in pixels."},
    {PARAM_BOOL(Outline, corners), .fallback = "false",
     .help = "Fills the corners too, for a bolder and squarer line."},
    {0},
};

typedef struct {
    const Outline *keys;
    Import source; /* in the form of the plan */
    PaletteEntry line;
    ColorMap map; /* from a pixel to the line beside it */
} Model;

static PaletteEntry line_beside(const void *context, PaletteEntry entry)
{
    const Model *model = context;
    return !model->keys->tinted ? model->line
           : entry.ink          ? entry_shade(entry, -RAMP_STEPS_MAX)
                                : entry_shade(entry, OUTLINE_TINT_STEPS);
}

static void put_slot(const void *context, uint8_t *line, const uint8_t *body)
{
    *line = ((const Model *)context)->map.slots[*body];
}

/* Data spreads under the line, so that depths and normals stay in register with the picture. */
static void put_color(const void *context, uint8_t *line, const uint8_t *body)
{
    const Model *model = context;
    PaletteEntry entry = {0};
    memcpy(&entry.color, body, sizeof entry.color);
    entry = model->map.function ? line_beside(model, entry) : entry;
    memcpy(line, &entry.color, sizeof entry.color);
}

static bool plan_outline(const void *values, const Plan *source, Plan *plan, Error *error)
{
    const Outline *keys = values;
    Model *model = ARENA_NEW(plan->arena, Model);
    *model = (Model){keys, import_self(source),
                     .line = entry_of_ink(plan->scheme, ink_of(RAMP_LINE, 0))};
    model->source.target = plan;
    plan->model = model;
    if (keys->tinted && (keys->color.a || keys->ramp != RAMP_NONE || keys->shade != AUTO)) {
        return FAIL(error, "tinted: it takes the place of color, ramp and shade");
    }
    Derivation derivation = {.source = source};
    if (!entry_choose(plan->scheme, keys->color, keys->ramp, keys->shade, 0, &model->line, error) ||
        !joins_refuse(source, WRAP_NONE, error) || !derivation_add_all(&derivation, error)) {
        return false;
    }
    model->map = colormap_add(plan, source, line_beside, model);
    for (int i = 0; i < derivation.frame_count; i++) {
        Wrap wrap = joins_wrap(source, i);
        int x = wrap & WRAP_X ? 0 : keys->thickness;
        int y = wrap & WRAP_Y ? 0 : keys->thickness;
        derived_frame_pad(&derivation.frames[i], (Margins){x, y, x, y});
    }
    return joins_derive(plan, &derivation, error) &&
           plan_check_work((double)plan->pixels * keys->thickness, "thickness", error);
}

static void draw(const void *context, int frame, const Canvas *canvas, const Workspace *work)
{
    const Model *model = context;
    Canvas picture = import_render(&model->source, frame, work);
    OutlineStyle style = {.put = canvas->depth == CANVAS_INDEXED ? put_slot : put_color,
                          .context = model,
                          .thickness = model->keys->thickness,
                          .square = model->keys->corners,
                          .wrap = joins_wrap(model->source.source, frame)};
    Canvas outlined = outline_around(&picture, style, work->scratch);
    canvas_copy(canvas, &outlined, 0, 0);
}

const Filter outline_filter = {
    .summary = "Draws a line around the picture.",
    .details =
        "Frames grow by the thickness of the line on each side, except along an axis that tiles. "
        "If you give a `ramp` and no `shade`, the line is the darkest step of that ramp.",
    .example =
        "{\"extends\": \"slime\", \"filters\": {\"filter\": \"outline\", \"color\": \"#fff\"}}",
    .params = params,
    .values_size = sizeof(Outline),
    .plan = plan_outline,
    .draw = draw,
};
