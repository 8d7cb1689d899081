/* An exporter turns a sheet into named files in memory. */
#pragma once

#include "codec/png_write.h"
#include "sheet/sheet.h"

typedef struct {
    const char *name; /* from the preset's output folder; may hold "/" */
    Bytes bytes;      /* with OUTPUT_MARK near their start */
} OutputFile;

typedef struct {
    OutputFile *items;
    int count;
} OutputFiles;

/* The sheet's preset in each of `scheme_names`. */
typedef struct {
    /* Where a scheme changes nothing but the colours of the slots, the palette of each. */
    const Palette *palettes;
    /* Where that is NULL, this makes the plan of one. */
    bool (*plan)(const void *context, int scheme, Arena *arena, const Plan **plan, Error *error);
    const void *context;
} SchemeVariants;

typedef struct {
    const Sheet *sheet;
    const Sheet *map_tiles; /* under NEEDS_MAP_TILES, the tiles of the plan's map, if it has one */
    SchemeVariants schemes; /* under NEEDS_SCHEMES */
    Arena *arena;
    Pool *pool;
    OutputFiles *files;
    Notes *notes; /* for the user; may be NULL */
} Export;

/* What an exporter needs of the sheet, or beside it. */
enum {
    NEEDS_GRID = 1 << 0, /* one cell for each frame: a grid that is not trimmed or deduplicated */
    NEEDS_MAP_TILES = 1 << 1, /* written as NAME.tiles.png */
    NEEDS_SCHEMES = 1 << 2,
    NEEDS_EVEN_PAGES = 1 << 3, /* its format states one size for them all */
};

typedef struct {
    const char *summary; /* the files that it writes, and for whom */
    unsigned needs;
    bool (*write)(const Export *export, Error *error);
} Exporter;

/* The choices of a preset's `export`, NULL-terminated, and the exporter of each. */
extern const char *const exporter_names[];
extern const Exporter *const exporters[];

void export_add(const Export *export, const char *name, Bytes bytes);
void export_add_text(const Export *export, const char *stem, const char *suffix, const Text *text);

/* Makes `count` files side by side, in the export's arena, and adds them in order. */
typedef OutputFile FileMaker(const Export *export, const void *context, int index,
                             const Workspace *work);
void export_add_each(const Export *export, int count, FileMaker *make, const void *context);

/* The sheet's colour and compression options. */
PngOptions export_png_options(const Export *export);

/* Encodes with those. Safe on any thread. */
Bytes export_png(const Export *export, const Canvas *canvas);

/* The same for a page or a part of one, to which `sheet.alpha` applies. */
Bytes export_page_png(const Export *export, const Canvas *page);

/* What is always written: each page's PNG and its JSON. */
bool export_pages(const Export *export, Error *error);
