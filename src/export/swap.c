/* Colours that a game can change at run time. Two pixels share a column of the table when they are
 * equal in every scheme, which is exact however a generator blends or imports its colours. */
#include "base/random.h"
#include "export/exporter.h"
#include "export/json_parts.h"

enum {
    COLUMNS_MAX = FRAME_SIDE_MAX,
    BUCKET_COUNT = 4 * COLUMNS_MAX,
    NO_CLASS = -1,
    /* Godot's import gives a pixel of less alpha than this the colour of one that has more, if
     * there is one within the reach. */
    FAINT_ALPHA = 20,
    FAINT_REACH = 4,
};

/* Pixels that were alike in the earlier rows, as `parent`, and have one colour in this row. */
typedef struct {
    int parent;
    Color color;
} Class;

/* Class 0 is always the pixels that are clear. */
typedef struct {
    Class *classes;
    int count;
} Row;

/* The class that the latest pixel of an earlier class joined. */
typedef struct {
    uint32_t pixel; /* its slot, or its colour's bits */
    int number;     /* or NO_CLASS */
} Heir;

typedef struct {
    const Export *export;
    Heir *heirs;        /* by class; most never split, so this spares nearly every look-up */
    uint16_t **numbers; /* for each page, each pixel's class in the latest row */
    Page slots; /* with the schemes' palettes, the one page: a pixel for each slot that is drawn */
    uint16_t *buckets; /* a class of the latest row plus one, or 0 */
    int *columns;      /* in the table, of each class of the last row */
    Row *rows;
    int row_count;
} Swap;

/* NO_CLASS when there are too many. */
static int class_number(const Swap *swap, Row *row, Class wanted)
{
    uint32_t at = mix_bits(color_bits(wanted.color) + mix_bits((uint32_t)wanted.parent));
    for (at %= BUCKET_COUNT; swap->buckets[at]; at = (at + 1) % BUCKET_COUNT) {
        Class known = row->classes[swap->buckets[at] - 1];
        if (known.parent == wanted.parent && color_equal(known.color, wanted.color)) {
            return swap->buckets[at] - 1;
        }
    }
    if (row->count == COLUMNS_MAX - FAINT_REACH) {
        return NO_CLASS;
    }
    *ARENA_PUSH(swap->export->arena, row->classes, row->count) = wanted;
    swap->buckets[at] = (uint16_t)row->count;
    return row->count - 1;
}

static Color visible_color(const Canvas *canvas, int x, int y)
{
    return color_visible(canvas_color(canvas, x, y));
}

static bool split_classes(const Swap *swap, Row *row, const Canvas *page, uint16_t *numbers)
{
    bool indexed = page->depth == CANVAS_INDEXED;
    Heir *heirs = swap->heirs;
    for (int y = 0; y < page->height; y++) {
        const uint8_t *slots = canvas_row(page, y);
        const Color *colors = indexed ? NULL : canvas_rgba_row(page, y);
        for (int x = 0; x < page->width; x++, numbers++) {
            uint32_t pixel = indexed ? slots[x] : color_bits(colors[x]);
            Heir *heir = &heirs[*numbers];
            if (heir->pixel != pixel || heir->number == NO_CLASS) {
                *heir = (Heir){
                    pixel, class_number(swap, row, (Class){*numbers, visible_color(page, x, y)})};
                if (heir->number == NO_CLASS) {
                    return false;
                }
            }
            *numbers = (uint16_t)heir->number;
        }
    }
    return true;
}

static bool add_row(Swap *swap, const Page *pages, int page_count, Error *error)
{
    Row *row = ARENA_PUSH(swap->export->arena, swap->rows, swap->row_count);
    memset(swap->buckets, 0, BUCKET_COUNT * sizeof *swap->buckets);
    class_number(swap, row, (Class){0});
    for (int i = 0; i < (swap->row_count > 1 ? row[-1].count : 1); i++) {
        swap->heirs[i].number = NO_CLASS;
    }
    for (int page = 0; page < page_count; page++) {
        if (!split_classes(swap, row, &pages[page].canvas, swap->numbers[page])) {
            return FAIL_AS(error, ERROR_LIMIT,
                           "the colour table would pass the limit of %d columns; set a palette",
                           COLUMNS_MAX);
        }
    }
    return true;
}

/* Frames were trimmed and matched in the sheet's own colours, which may hide a difference. */
typedef struct {
    Sheet sheet;
    const Plan *plan;
    bool *overhangs; /* for each frame: it has pixels outside what is stored of it */
} Redrawing;

static void draw_watched(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    const Redrawing *redrawing = model;
    redrawing->plan->draw(redrawing->plan->model, frame, canvas, work);
    if (sheet_is_trimmed(&redrawing->sheet, frame)) {
        Placement place = redrawing->sheet.placements[frame];
        Rect stored = {place.offset_x, place.offset_y, place.rect.width, place.rect.height};
        redrawing->overhangs[frame] =
            rect_area(rect_union(stored, canvas_bounds(canvas))) > rect_area(stored);
    }
}

static bool check_frame(void *context, int frame, const Workspace *work, Error *error)
{
    const Redrawing *redrawing = context;
    const Sheet *sheet = &redrawing->sheet;
    if (!sheet->placements[frame].shared && !redrawing->overhangs[frame]) {
        return true;
    }
    Canvas stored = sheet_frame(sheet, frame, work->scratch);
    Canvas drawn = plan_render(redrawing->plan, frame, work);
    bool same = stored.depth == drawn.depth && canvas_equal(&stored, &drawn);
    for (int y = 0; !same && y < drawn.height; y++) {
        for (int x = 0; x < drawn.width; x++) {
            if (!color_equal(visible_color(&stored, x, y), visible_color(&drawn, x, y))) {
                const char *key = sheet->placements[frame].shared ? "dedupe" : "trim";
                return FAIL(error, "sheet.%s: \"%s\" would lose pixels; set %s to false", key,
                            sheet->plan->frames[frame].name, key);
            }
        }
    }
    return true;
}

static bool add_redrawn_row(Swap *swap, int scheme, Arena *scratch, Error *error)
{
    const Export *export = swap->export;
    const Plan *plan = NULL;
    if (!export->schemes.plan(export->schemes.context, scheme, scratch, &plan, error)) {
        return false;
    }
    Redrawing redrawing = {*export->sheet, plan, ARENA_ARRAY(scratch, bool, plan->frame_count)};
    Plan *watched = arena_copy(scratch, plan, 1, sizeof *plan);
    watched->model = &redrawing;
    watched->draw = draw_watched;
    redrawing.sheet = sheet_redrawn(export->sheet, watched, scratch);
    return (parallel_try(export->pool, plan->frame_count, check_frame, &redrawing, error) ||
            FAIL_IN(error, "in the %s scheme", scheme_names[scheme])) &&
           add_row(swap, redrawing.sheet.pages, redrawing.sheet.page_count, error);
}

static bool add_redrawn_rows(Swap *swap, Error *error)
{
    const Sheet *sheet = swap->export->sheet;
    for (int page = 0; page < sheet->page_count; page++) {
        const Canvas *canvas = &sheet->pages[page].canvas;
        swap->numbers[page] =
            ARENA_ARRAY(swap->export->arena, uint16_t, canvas->width * canvas->height);
    }
    bool ok = true;
    for (int scheme = 0; ok && scheme_names[scheme]; scheme++) {
        Arena *scratch = arena_new();
        ok = add_redrawn_row(swap, scheme, scratch, error);
        arena_free(scratch);
    }
    return ok && add_row(swap, sheet->pages, sheet->page_count, error);
}

/* The slots are listed as they first come, which orders the columns as the pixels would. */
static bool add_palette_rows(Swap *swap, Error *error)
{
    const Export *export = swap->export;
    const Sheet *sheet = export->sheet;
    Canvas *slots = &swap->slots.canvas;
    *slots = canvas_new(export->arena, INK_COUNT, 1, CANVAS_INDEXED, NULL);
    slots->width = 1;
    bool listed[INK_COUNT] = {[INK_CLEAR] = true};
    for (const Page *page = sheet->pages; page < sheet->pages + sheet->page_count; page++) {
        for (int y = 0, width = page->canvas.width; y < page->canvas.height; y++) {
            const uint8_t *row = canvas_row(&page->canvas, y);
            for (int x = 0; x < width; x++) {
                if (!listed[row[x]]) {
                    listed[row[x]] = true;
                    slots->pixels[slots->width++] = row[x];
                }
            }
        }
    }
    swap->numbers[0] = ARENA_ARRAY(export->arena, uint16_t, slots->width);
    bool ok = true;
    for (int scheme = 0; ok && scheme_names[scheme]; scheme++) {
        slots->palette = &export->schemes.palettes[scheme];
        ok = add_row(swap, &(Page){.canvas = *slots}, 1, error);
    }
    slots->palette = &sheet->plan->palette;
    return ok && add_row(swap, &(Page){.canvas = *slots}, 1, error);
}

static bool is_faint(const Swap *swap, int number)
{
    for (int y = swap->row_count - 1; y >= 0; y--) {
        Class class = swap->rows[y].classes[number];
        if (class.color.a >= FAINT_ALPHA) {
            return false;
        }
        number = class.parent;
    }
    return true;
}

/* Faint colours go last, behind clear columns that keep them out of reach. Returns the width. */
static int choose_columns(Swap *swap)
{
    int count = swap->rows[swap->row_count - 1].count;
    swap->columns = ARENA_ARRAY(swap->export->arena, int, count);
    int width = 1;
    for (int number = 1; number < count; number++) {
        swap->columns[number] = is_faint(swap, number) ? 0 : width++;
    }
    width += width < count ? FAINT_REACH : 0;
    for (int number = 1; number < count; number++) {
        swap->columns[number] = swap->columns[number] ? swap->columns[number] : width++;
    }
    return width;
}

static Canvas draw_table(const Swap *swap, int width)
{
    Canvas table = canvas_new(swap->export->arena, width, swap->row_count, CANVAS_RGBA, NULL);
    for (int last = 0; last < swap->rows[swap->row_count - 1].count; last++) {
        for (int y = swap->row_count - 1, number = last; y >= 0; y--) {
            canvas_rgba_row(&table, y)[swap->columns[last]] = swap->rows[y].classes[number].color;
            number = swap->rows[y].classes[number].parent;
        }
    }
    return table;
}

/* The first row that equals the last one. */
static int find_own_row(const Canvas *table)
{
    int row = 0;
    while (memcmp(canvas_row(table, row), canvas_row(table, table->height - 1),
                  (size_t)table->width * CANVAS_RGBA) != 0) {
        row++;
    }
    return row;
}

static Color index_color(const Swap *swap, int number)
{
    int column = swap->columns[number];
    return (Color){(uint8_t)column, (uint8_t)(column >> 8), 0, column ? 255 : 0};
}

static Canvas draw_index(const Swap *swap, int page, Arena *arena)
{
    Canvas index = swap->export->sheet->pages[page].canvas;
    const Canvas *slots = &swap->slots.canvas;
    if (slots->pixels) {
        Palette *palette = ARENA_NEW(arena, Palette);
        for (int i = 0; i < slots->width; i++) {
            palette->colors[slots->pixels[i]] = index_color(swap, swap->numbers[0][i]);
        }
        index.palette = palette;
        return index;
    }
    const uint16_t *number = swap->numbers[page];
    index = canvas_new(arena, index.width, index.height, CANVAS_RGBA, NULL);
    for (int y = 0; y < index.height; y++) {
        Color *row = canvas_rgba_row(&index, y);
        for (int x = 0; x < index.width; x++) {
            row[x] = index_color(swap, *number++);
        }
    }
    return index;
}

static OutputFile encode_index(const Export *export, const void *context, int page,
                               const Workspace *work)
{
    Canvas index = draw_index(context, page, work->scratch);
    const char *name = sheet_page_name(export->sheet, page, work->scratch);
    return (OutputFile){string_printf(export->arena, "%s.index.png", name),
                        export_png(export, &index)};
}

static void add_legend(const Export *export, const Canvas *table, int own_row)
{
    JsonWriter json = json_parts_start(export->arena);
    json_open_array(&json, "rows");
    for (int row = 0; row < table->height; row++) {
        json_add_string(&json, NULL, scheme_names[row] ? scheme_names[row] : "own");
    }
    json_close_array(&json);
    json_add_int(&json, "own", own_row);
    json_add_int(&json, "columns", table->width);
    json_close_object(&json);
    export_add_text(export, export->sheet->name, ".swap.json", &json.text);
}

static bool write_swap(const Export *export, Error *error)
{
    const Sheet *sheet = export->sheet;
    Arena *arena = export->arena;
    Swap swap = {.export = export,
                 .heirs = ARENA_ARRAY(arena, Heir, COLUMNS_MAX),
                 .numbers = ARENA_ARRAY(arena, uint16_t *, sheet->page_count),
                 .buckets = ARENA_ARRAY(arena, uint16_t, BUCKET_COUNT)};
    if (!(export->schemes.palettes ? add_palette_rows : add_redrawn_rows)(&swap, error)) {
        return false;
    }
    Canvas table = draw_table(&swap, choose_columns(&swap));
    int own_row = find_own_row(&table);
    table.height -= own_row < table.height - 1;
    export_add_each(export, sheet->page_count, encode_index, &swap);
    export_add(export, string_printf(arena, "%s.swap.png", sheet->name),
               export_png(export, &table));
    add_legend(export, &table, own_row);
    return true;
}

const Exporter swap_exporter = {
    .summary = "NAME.index.png, NAME.swap.png and NAME.swap.json: an index sheet and a row of "
               "colours for each scheme, to change worlds at run time",
    .needs = NEEDS_SCHEMES,
    .write = write_swap,
};
