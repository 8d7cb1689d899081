#include "filter/contour.h"
#include "filter/filter.h"
#include "filter/joins.h"

typedef struct {
    int factor;
} Upscale;

static const Param params[] = {
    {PARAM_INT(Upscale, factor, 2, 8), .fallback = "2",
     .help = "How many times larger the picture becomes."},
    {0},
};

typedef struct {
    const Plan *source;
    int factor;
} Model;

static bool plan_upscale(const void *values, const Plan *source, Plan *plan, Error *error)
{
    Model model = {source, ((const Upscale *)values)->factor};
    plan->model = arena_copy(plan->arena, &model, 1, sizeof model);
    Derivation derivation = {.source = source};
    if (!derivation_add_all(&derivation, error)) {
        return false;
    }
    derivation_scale(&derivation, model.factor);
    return joins_derive(plan, &derivation, error);
}

static void cut_pixel(const Contour *contour, int x, int y, int factor, const Canvas *canvas)
{
    Canvas whole = wrap_whole(&contour->picture, CONTOUR_MARGIN);
    for (int row = 0; row < factor; row++) {
        for (int column = 0; column < factor; column++) {
            int from_x = x;
            int from_y = y;
            contour_cross(contour, (Point){(column + 0.5) / factor, (row + 0.5) / factor}, &from_x,
                          &from_y);
            canvas_take(canvas, x * factor + column, y * factor + row,
                        canvas_at(&whole, from_x + CONTOUR_MARGIN, from_y + CONTOUR_MARGIN));
        }
    }
}

static void draw(const void *context, int frame, const Canvas *canvas, const Workspace *work)
{
    const Model *model = context;
    Canvas picture = joins_render(model->source, frame, CONTOUR_MARGIN, work);
    Contour contour = contour_trace(&picture, work->scratch);
    canvas_upscale(canvas, &picture, model->factor);
    for (int y = 0; y < picture.height; y++) {
        for (int x = 0; x < picture.width; x++) {
            if (contour_is_cut(&contour, x, y)) {
                cut_pixel(&contour, x, y, model->factor, canvas);
            }
        }
    }
}

const Filter upscale_filter = {
    .summary = "Enlarges the picture, and rounds its diagonals.",
    .details = "No colour is added, and right angles and dither are left as they are. To enlarge a "
               "sheet without rounding, use the key `scale` instead.",
    .example = "{\"extends\": \"slime\", \"filters\": \"upscale\"}",
    .params = params,
    .values_size = sizeof(Upscale),
    .reaches_parts = true,
    .plan = plan_upscale,
    .draw = draw,
};
