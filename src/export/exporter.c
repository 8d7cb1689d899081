#include "export/exporter.h"

#include "codec/png_write.h"
#include "export/sheet_json.h"

void export_add(const Export *export, const char *name, Bytes bytes)
{
    OutputFiles *files = export->files;
    *ARENA_PUSH(export->arena, files->items, files->count) = (OutputFile){name, bytes};
}

Bytes export_png(const Export *export, const Canvas *canvas)
{
    const Sheet *sheet = export->sheet;
    PngOptions options = {sheet->options.color == SHEET_COLOR_RGBA,
                          sheet->options.compression == COMPRESSION_SMALLEST, sheet->plan->order};
    return pngfile_encode(export->arena, canvas, options, export->pool);
}

typedef struct {
    const Export *export;
    OutputFile *files; /* two for each page */
} Pages;

static void write_page_file(void *context, int index, const Workspace *work)
{
    const Pages *pages = context;
    const Export *export = pages->export;
    int page = index / 2;
    bool is_png = index % 2 == 0;
    pages->files[index] = (OutputFile){
        string_printf(export->arena, "%s%s", sheet_page_name(export->sheet, page, work->scratch),
                      is_png ? ".png" : SHEET_JSON_SUFFIX),
        is_png ? export_png(export, &export->sheet->pages[page].canvas)
               : sheet_json(export->sheet, page, export->arena)};
}

void export_pages(const Export *export)
{
    int count = 2 * export->sheet->page_count;
    Pages pages = {export, ARENA_ARRAY(export->arena, OutputFile, count)};
    parallel_for(export->pool, count, write_page_file, &pages);
    for (int i = 0; i < count; i++) {
        export_add(export, pages.files[i].name, pages.files[i].bytes);
    }
}
