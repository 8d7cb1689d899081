/* The `sheet` object of a preset. */
#pragma once

#include "param/param.h"
#include "sheet/plan.h"

typedef enum {
    SHEET_LAYOUT_AUTO,
    SHEET_LAYOUT_GRID,
    SHEET_LAYOUT_PACKED
} SheetLayout;
typedef enum {
    SHEET_COLOR_AUTO,
    SHEET_COLOR_RGBA,
    SHEET_COLOR_PALETTE
} SheetColor;
typedef enum {
    COMPRESSION_DEFAULT,
    COMPRESSION_SMALLEST
} Compression;

typedef enum {
    ALPHA_STRAIGHT,
    ALPHA_PREMULTIPLIED,
    ALPHA_BLEED
} SheetAlpha;

typedef struct {
    SheetLayout layout;
    int columns;
    int trim, dedupe;
    int padding, border, extrude;
    int max_size;
    bool power_of_two;
    bool even_pages; /* no key: an export may need all the pages to have one size */
    SheetColor color;
    SheetAlpha alpha;
    Compression compression;
} SheetOptions;

extern const Param sheet_params[];

/* Replaces each "auto" but `columns` by what suits the plan, and refuses what cannot be laid out.
 */
bool sheet_options_resolve(SheetOptions *options, const Plan *plan, Error *error);

/* True when the plan is one tile set and nothing else. */
bool plan_is_tile_set(const Plan *plan);
