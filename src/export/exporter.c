#include "export/exporter.h"

#include "codec/census.h"
#include "export/sheet_json.h"
#include "sheet/alpha.h"

void export_add(const Export *export, const char *name, Bytes bytes)
{
    OutputFiles *files = export->files;
    *ARENA_PUSH(export->arena, files->items, files->count) = (OutputFile){name, bytes};
}

void export_add_text(const Export *export, const char *stem, const char *suffix, const Text *text)
{
    export_add(export, string_printf(export->arena, "%s%s", stem, suffix), text_bytes(text));
}

typedef struct {
    const Export *export;
    FileMaker *make;
    const void *context;
    OutputFile *files;
} FileBatch;

static void make_file(void *context, int index, const Workspace *work)
{
    const FileBatch *batch = context;
    batch->files[index] = batch->make(batch->export, batch->context, index, work);
}

void export_add_each(const Export *export, int count, FileMaker *make, const void *context)
{
    FileBatch batch = {export, make, context, ARENA_ARRAY(export->arena, OutputFile, count)};
    parallel_for(export->pool, count, make_file, &batch);
    for (int i = 0; i < count; i++) {
        export_add(export, batch.files[i].name, batch.files[i].bytes);
    }
}

PngOptions export_png_options(const Export *export)
{
    const Sheet *sheet = export->sheet;
    return (PngOptions){sheet->options.color == SHEET_COLOR_RGBA,
                        sheet->options.compression == COMPRESSION_SMALLEST, sheet->plan->order,
                        sheet->options.color == SHEET_COLOR_PALETTE};
}

Bytes export_png(const Export *export, const Canvas *canvas)
{
    return pngfile_encode(export->arena, canvas, export_png_options(export), export->pool);
}

Bytes export_page_png(const Export *export, const Canvas *page)
{
    SheetAlpha alpha = export->sheet->options.alpha;
    Canvas stored = alpha_apply(page, alpha, export->arena);
    PngOptions options = export_png_options(export);
    options.rgba |= alpha == ALPHA_BLEED; /* a palette has one clear entry */
    return pngfile_encode(export->arena, &stored, options, export->pool);
}

/* There are two for each page. */
static OutputFile make_page_file(const Export *export, const void *context, int index,
                                 const Workspace *work)
{
    (void)context;
    int page = index / 2;
    bool is_png = index % 2 == 0;
    return (OutputFile){string_printf(export->arena, "%s%s",
                                      sheet_page_name(export->sheet, page, work->scratch),
                                      is_png ? ".png" : SHEET_JSON_SUFFIX),
                        is_png ? export_page_png(export, &export->sheet->pages[page].canvas)
                               : sheet_json(export->sheet, page, export->arena)};
}

static bool check_indices(const Export *export, Error *error)
{
    const Sheet *sheet = export->sheet;
    bool fits = true;
    bool keeps = sheet->options.color == SHEET_COLOR_PALETTE && sheet->plan->kind != PIXELS_DATA;
    for (int page = 0; keeps && fits && page < sheet->page_count; page++) {
        Workspace work = {arena_new(), export->pool};
        Census census;
        fits = census_take(&census, &sheet->pages[page].canvas, sheet->plan->order, &work) &&
               census_keep_indices(&census, sheet->plan->order, work.scratch);
        arena_free(work.scratch);
    }
    return fits || FAIL(error,
                        "sheet.color: the palette's %d entries and the sheet's clear and partly "
                        "clear colours "
                        "pass the %d that a PNG can index; make one entry clear, or set `solid`",
                        sheet->plan->order.count, INK_COUNT);
}

bool export_pages(const Export *export, Error *error)
{
    if (!check_indices(export, error)) {
        return false;
    }
    export_add_each(export, 2 * export->sheet->page_count, make_page_file, NULL);
    return true;
}
