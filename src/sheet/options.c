#include "sheet/options.h"

enum {
    GAP_MAX = 256
};

static const char *const layouts[] = {"auto", "grid", "packed", NULL};
static const char *const colors[] = {"auto", "rgba", "palette", NULL};
static const char *const alphas[] = {"straight", "premultiplied", "bleed", NULL};
static const char *const compressions[] = {"default", "smallest", NULL};

const Param sheet_params[] = {
    {PARAM_CHOICE(SheetOptions, layout, layouts), .fallback = "auto",
     .help = "A grid of equal cells, which any engine can cut, or frames packed tightly. Auto is "
             "a grid for frames of one size, and packed for an atlas or a set of clouds."},
    {PARAM_INT(SheetOptions, columns, 1, FRAME_SIDE_MAX), .fallback = "auto",
     .help = "Cells in a row of a grid."},
    {PARAM_SWITCH(SheetOptions, trim), .fallback = "auto",
     .help = "Cut the clear edges off each frame. In a grid, the same edges are cut off all "
             "frames. Nothing is cut along an axis that tiles, or off a 9-slice or a diorama. Auto "
             "trims a packed sheet."},
    {PARAM_SWITCH(SheetOptions, dedupe), .fallback = "auto",
     .help = "Store equal frames only once. Frames that have depth or normal outputs must be equal "
             "in those too. Auto does this in a packed sheet."},
    {PARAM_INT(SheetOptions, padding, 0, GAP_MAX), .fallback = "auto",
     .help = "Clear pixels between frames. Auto is 0 in a grid and 1 in a packed sheet."},
    {PARAM_INT(SheetOptions, border, 0, GAP_MAX), .fallback = "0",
     .help = "Clear pixels around each page."},
    {PARAM_INT(SheetOptions, extrude, 0, GAP_MAX), .fallback = "0",
     .help =
         "Repeats each frame's edge outward by this many pixels, so that texture filtering cannot "
         "pick up a neighbour. Along an axis that tiles, the pixels come from the opposite edge."},
    {PARAM_INT(SheetOptions, max_size, 1, FRAME_SIDE_MAX), .fallback = "4096",
     .help = "Longest side of a page. What does not fit goes on further pages; an animation or "
             "a tile set is never split."},
    {PARAM_BOOL(SheetOptions, power_of_two), .fallback = "false",
     .help = "Round each side of a page up to a power of two."},
    {PARAM_CHOICE(SheetOptions, color, colors), .fallback = "auto",
     .help = "Auto writes an indexed PNG when there are at most 256 colours. Palette does the "
             "same, and keeps each entry of `palette` at its own index, even if it is unused."},
    {PARAM_CHOICE(SheetOptions, alpha, alphas), .fallback = "straight",
     .help = "Premultiplied stores each colour multiplied by its alpha. Bleed gives every clear "
             "pixel the nearest colour, so that filtering draws no dark fringe, and always writes "
             "RGBA. Both change only the pages of the sheet."},
    {PARAM_CHOICE(SheetOptions, compression, compressions), .fallback = "default",
     .help = "Smallest makes a PNG about a sixth smaller, and takes some tens of times as long."},
    {0},
};

bool plan_is_tile_set(const Plan *plan)
{
    return plan->tile_set_count == 1 && plan->tile_sets[0].frame_count == plan->frame_count;
}

static bool has_one_size(const Plan *plan)
{
    for (int i = 1; i < plan->frame_count; i++) {
        if (plan->frames[i].width != plan->frames[0].width ||
            plan->frames[i].height != plan->frames[0].height) {
            return false;
        }
    }
    return true;
}

static bool check_tile_set(const SheetOptions *options, const TileSet *set, Error *error)
{
    const char *key = options->layout == SHEET_LAYOUT_PACKED                         ? "layout"
                      : options->trim == true                                        ? "trim"
                      : options->dedupe == true                                      ? "dedupe"
                      : options->columns != AUTO && options->columns != set->columns ? "columns"
                                                                                     : NULL;
    if (key) {
        return FAIL(error, "sheet.%s: a tile set stays one untrimmed grid, here of %d columns", key,
                    set->columns);
    }
    key = options->padding > 0    ? "padding"
          : options->border > 0   ? "border"
          : options->extrude > 0  ? "extrude"
          : options->power_of_two ? "power_of_two"
                                  : NULL;
    return !key || !set->exact ||
           FAIL(error, "sheet.%s: this tile layout is fixed by its engine, and has no gaps", key);
}

static bool check_color(const SheetOptions *options, const Plan *plan, Error *error)
{
    if (options->color != SHEET_COLOR_PALETTE || plan->kind == PIXELS_DATA) {
        return true;
    }
    if (!plan->order.count) {
        return FAIL(error, "sheet.color: there is no `palette` whose indices could be kept");
    }
    return options->alpha == ALPHA_STRAIGHT ||
           FAIL(error, "sheet.alpha: this makes colours that the palette has no index for");
}

bool sheet_options_resolve(SheetOptions *options, const Plan *plan, Error *error)
{
    if (!check_color(options, plan, error)) {
        return false;
    }
    if (options->alpha == ALPHA_PREMULTIPLIED && plan->kind == PIXELS_DATA) {
        return FAIL(error, "sheet.alpha: these pixels are data, which premultiplying would change");
    }
    if (plan_is_tile_set(plan) && !plan->packs) {
        if (!check_tile_set(options, &plan->tile_sets[0], error)) {
            return false;
        }
        options->layout = SHEET_LAYOUT_GRID;
    } else if (options->layout == SHEET_LAYOUT_AUTO) {
        bool suits_grid = !plan->packs && !plan->tile_set_count && has_one_size(plan);
        options->layout =
            suits_grid || options->columns != AUTO ? SHEET_LAYOUT_GRID : SHEET_LAYOUT_PACKED;
    }
    bool packed = options->layout == SHEET_LAYOUT_PACKED;
    if (packed && options->columns != AUTO) {
        return FAIL(error, "sheet.columns: a packed sheet has no columns");
    }
    if (!packed && plan->tile_set_count && !plan_is_tile_set(plan)) {
        return FAIL(error,
                    "sheet.layout: a tile set keeps a grid of its own, so a sheet that holds "
                    "one among other frames must be packed");
    }
    options->trim = OR_AUTO(options->trim, packed);
    options->dedupe = OR_AUTO(options->dedupe, packed);
    options->padding = OR_AUTO(options->padding, packed);
    return true;
}
