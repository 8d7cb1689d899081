#include "preset/preset.h"

#include "base/version.h"
#include "export/exporter.h"
#include "preset/palettes.h"
#include "raster/recolor.h"

static const Param text_item = {ITEM_TEXT};
static const Param color_item = {ITEM_COLOR};
static const Param export_item = {ITEM_CHOICE(exporter_names)};
static const Param values_item = {ITEM_LIST(&text_item, 1, COMBINATIONS_MAX)};

const Param palette_colors_param = {ITEM_LIST(&color_item, 1, USER_PALETTE_MAX)};

const Param header_params[] = {
    {.name = "generator",
     ITEM_TEXT,
     .fallback = "",
     .help = "What draws the sheet. Give this or `extends`."},
    {.name = "extends",
     ITEM_LIST(&text_item, 0, 1000),
     .fallback = "",
     .help = "The preset to start from, built-in or a file, or several applied in order. Objects "
             "merge, lists replace, and null restores a default."},
    {.name = "vary",
     ITEM_MAP(&values_item, 0, 64),
     .fallback = "{}",
     .help = "Keys, as dotted paths, each with a list of values or a range such as \"1..20\". "
             "Every combination is rendered, as NAME_VALUE."},
    {.name = "pick",
     ITEM_MAP(&values_item, 0, 1024),
     .fallback = "{}",
     .help = "Written like `vary`, but the seed chooses one value for each key. It works in "
             "sources too, and on items of `extends`."},
    {.name = "$schema",
     ITEM_TEXT,
     .fallback = "",
     .help = "For editors: the file that `pixloom schema` printed."},
    {0},
};

const Param common_params[] = {
    {PARAM_TEXT(Common, name), .fallback = "",
     .help = "What the files and frames are called: by default the preset file's stem, or the "
             "built-in's name. It holds no folder and is never inherited."},
    {PARAM_TEXT(Common, description), .fallback = "", .help = "Free text."},
    {PARAM_INT(Common, format, 1, FORMAT_VERSION), .fallback = "1",
     .help = "The version of the preset format."},
    {PARAM_SEED(Common, seed), .fallback = "1",
     .help = "Picks one of the generator's many pictures."},
    {PARAM_OF(Common, scheme, SchemeChoice), .kind = KIND_SCHEME, .choices = scheme_names,
     .fallback = "ocean", .help = "The colours of every ramp. A scheme never moves a pixel."},
    {PARAM_MAP(Common, new_ramps, &new_ramp_item, 0, NAMED_RAMPS_MAX), .fallback = "{}",
     .help = "Ramps of your own, by name. They go wherever a ramp is named, pass down to sources, "
             "and take the scheme's light."},
    {PARAM_MAP(Common, colors, &ramp_colors_item, 0, NAMED_RAMPS_MAX), .keyed_by_ramp = true,
     .fallback = "{}",
     .help = "Ramps to replace, darkest colour first. Fewer colours than the ramp has steps are "
             "spread out with mixes between them, and a single colour gets shades around it."},
    {PARAM_LIST(Common, filters, &filter_item, 0, FILTERS_MAX), .fallback = "none",
     .help =
         "Changes to the finished frames, made in order before `palette` and `scale`. Each is a "
         "name, or an object with `filter` and that filter's keys."},
    {PARAM_OF(Common, palette, PaletteChoice), .kind = KIND_PALETTE, .choices = palette_names,
     .fallback = "none",
     .help = "Every colour of the sheet comes from it, with alpha kept. Each ramp follows one of "
             "the palette's own."},
    {PARAM_BOOL(Common, solid), .fallback = "false",
     .help = "No pixel is partly clear: shadows and glows become dither, or solid where they are "
             "nearly so."},
    {PARAM_INT(Common, scale, 1, 64), .fallback = "1",
     .help = "Draws each pixel this many times as large."},
    {PARAM_OBJECT(Common, sheet, SheetOptions, sheet_params),
     .help = "How frames are laid out and stored."},
    {PARAM_LIST(Common, export, &export_item, 0, 64), .fallback = "",
     .help = "What to write besides the PNG and its JSON."},
    {0},
};
