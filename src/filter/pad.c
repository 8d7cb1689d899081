#include "filter/filter.h"
#include "filter/reframe.h"

typedef enum {
    PAD_CENTER,
    PAD_BOTTOM,
    PAD_TOP_LEFT
} PadAnchor;

typedef struct {
    int margin;
    int left, top, right, bottom;
    int width, height;
    PadAnchor anchor;
} Pad;

static const char *const anchors[] = {"center", "bottom", "top_left", NULL};

#define PARAM_SIDE(side)                                                                           \
    PARAM_INT(Pad, side, 0, FRAME_SIDE_MAX),                                                       \
        .fallback = "auto", .help = "Clear pixels to add at the " #side ". Auto is `margin`."

static const Param params[] = {
    {PARAM_INT(Pad, margin, 0, FRAME_SIDE_MAX), .fallback = "0",
     .help = "Clear pixels to add on every side."},
    {PARAM_SIDE(left)},
    {PARAM_SIDE(top)},
    {PARAM_SIDE(right)},
    {PARAM_SIDE(bottom)},
    {PARAM_INT(Pad, width, 1, FRAME_SIDE_MAX), .fallback = "auto",
     .help = "After the margins are added, each frame is padded to this width."},
    {PARAM_INT(Pad, height, 1, FRAME_SIDE_MAX), .fallback = "auto",
     .help = "After the margins are added, each frame is padded to this height."},
    {PARAM_CHOICE(Pad, anchor, anchors), .fallback = "center",
     .help = "Where the picture lies within that width and height."},
    {0},
};

static bool fill_up(const Pad *pad, DerivedFrame *frame, const char *name, Error *error)
{
    int across = OR_AUTO(pad->width, frame->width) - frame->width;
    int down = OR_AUTO(pad->height, frame->height) - frame->height;
    if (across < 0 || down < 0) {
        return FAIL(error, "%s: %s is %d by %d already; crop it first",
                    across < 0 ? "width" : "height", name, frame->width, frame->height);
    }
    int left = pad->anchor == PAD_TOP_LEFT ? 0 : across / 2;
    int top = pad->anchor == PAD_TOP_LEFT ? 0 : pad->anchor == PAD_BOTTOM ? down : down / 2;
    derived_frame_pad(frame, (Margins){left, top, across - left, down - top});
    return true;
}

static bool plan_pad(const void *values, const Plan *source, Plan *plan, Error *error)
{
    const Pad *pad = values;
    Margins margins = {OR_AUTO(pad->left, pad->margin), OR_AUTO(pad->top, pad->margin),
                       OR_AUTO(pad->right, pad->margin), OR_AUTO(pad->bottom, pad->margin)};
    if (pad->width == AUTO && pad->height == AUTO) {
        if (pad->anchor != PAD_CENTER) {
            return FAIL(error, "anchor: it places the picture within a `width` or a `height`");
        }
        if (margins.left + margins.top + margins.right + margins.bottom == 0) {
            return FAIL(error, "give it a `margin`, a side, a `width` or a `height`");
        }
    }
    Derivation derivation = {.source = source};
    if (!derivation_add_all(&derivation, error)) {
        return false;
    }
    for (int i = 0; i < derivation.frame_count; i++) {
        derived_frame_pad(&derivation.frames[i], margins);
        if (!fill_up(pad, &derivation.frames[i], source->frames[i].name, error)) {
            return false;
        }
    }
    return reframe_plan(plan, &derivation, error);
}

const Filter pad_filter = {
    .summary = "Adds clear pixels around each frame, or fills it up to a size.",
    .details = "In a tile set, the tiles keep their size on the map, and the added margin overlaps "
               "their neighbours.",
    .example = "{\"extends\": \"slime\", \"filters\":\n"
               " {\"filter\": \"pad\", \"width\": 64, \"height\": 64, \"anchor\": \"bottom\"}}",
    .params = params,
    .values_size = sizeof(Pad),
    .plan = plan_pad,
    .draw = reframe_draw,
};
