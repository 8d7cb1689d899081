#include "filter/filter.h"
#include "filter/reframe.h"

typedef struct {
    int x, y, width, height;
} Crop;

static const Param params[] = {
    {PARAM_INT(Crop, x, 0, FRAME_SIDE_MAX), .fallback = "0",
     .help = "Columns to cut from the left."},
    {PARAM_INT(Crop, y, 0, FRAME_SIDE_MAX), .fallback = "0", .help = "Rows to cut from the top."},
    {PARAM_INT(Crop, width, 1, FRAME_SIDE_MAX), .fallback = "auto",
     .help = "The most columns to keep. Auto keeps the rest."},
    {PARAM_INT(Crop, height, 1, FRAME_SIDE_MAX), .fallback = "auto",
     .help = "The most rows to keep. Auto keeps the rest."},
    {0},
};

static bool plan_crop(const void *values, const Plan *source, Plan *plan, Error *error)
{
    const Crop *crop = values;
    if (!crop->x && !crop->y && crop->width == AUTO && crop->height == AUTO) {
        return FAIL(error, "give it `x`, `y`, `width` or `height`; sheet.trim cuts clear edges");
    }
    Derivation derivation = {.source = source};
    if (!derivation_add_all(&derivation, error)) {
        return false;
    }
    Rect asked = {crop->x, crop->y, OR_AUTO(crop->width, FRAME_SIDE_MAX),
                  OR_AUTO(crop->height, FRAME_SIDE_MAX)};
    for (int i = 0; i < derivation.frame_count; i++) {
        DerivedFrame *frame = &derivation.frames[i];
        Rect kept = rect_overlap(asked, (Rect){0, 0, frame->width, frame->height});
        if (!kept.width) {
            return FAIL(error, "%s: it keeps none of the %d by %d pixels of %s",
                        crop->x >= frame->width ? "x" : "y", frame->width, frame->height,
                        source->frames[i].name);
        }
        frame->width = kept.width;
        frame->height = kept.height;
        frame->affine = affine_move(-kept.x, -kept.y);
    }
    return reframe_plan(plan, &derivation, error);
}

const Filter crop_filter = {
    .summary = "Keeps a rectangle of each frame.",
    .details = "The pivot and any named points stay on the same pixels of the picture, even if "
               "those pixels are cut off.",
    .example = "{\"extends\": \"character\", \"only\": \"idle\", \"directions\": 1,\n"
               " \"filters\": {\"filter\": \"crop\", \"height\": 24}}",
    .params = params,
    .values_size = sizeof(Crop),
    .plan = plan_crop,
    .draw = reframe_draw,
};
