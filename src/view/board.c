#include "view/board.h"

#include "view/font.h"

enum {
    AUTO_ZOOM_MAX = 4,
    AUTO_ZOOM_IN_CELLS_MAX = 2,
    SPRITE_MARGIN = 4,     /* around the clips of a stage and between them, before zoom */
    CEL_GAP = 2,           /* in a row of cels, before zoom */
    UNROLLED_WIDTH = 800,  /* of a row of cels, before zoom */
    LABEL_LENGTH_MAX = 48, /* a longer one keeps its end, where names differ */
    CAPTION_LENGTH_MAX = 24,
};

static const Color board_color = {0x12, 0x11, 0x1c, 0xff};
static const Color light_text = {0xe9, 0xe7, 0xf2, 0xff};

typedef struct {
    Board board;
    BoardOptions options;
    Arena *arena;
    int text_gap, text_height; /* above a line of text, and with that gap */
    int y_step;                /* rows start at multiples of this */
} BoardLayout;

static int round_up(int value, int step)
{
    return divide_up(value, step) * step;
}

static int text_width(const BoardLayout *layout, const char *text)
{
    return layout->options.in_cells ? (int)strlen(text)
                                    : font_width(text) * layout->board.font_scale;
}

static const char *shortened(const BoardLayout *layout, const char *text, size_t most)
{
    text = font_printable(layout->arena, text);
    size_t length = strlen(text);
    return length <= most ? text : string_printf(layout->arena, "..%s", text + length - most + 2);
}

/* A width that gives the boxes about the shape of the window. Boxes of one width get rows that
 * divide them evenly where such a row is nearly as good. */
static int row_width(const BoardLayout *layout, const Rect *boxes, int count, int gap)
{
    double area = 0;
    int widest = 0, narrowest = INT32_MAX;
    for (int i = 0; i < count; i++) {
        area += (double)(boxes[i].width + gap) * (boxes[i].height + gap);
        widest = max_int(widest, boxes[i].width + gap);
        narrowest = min_int(narrowest, boxes[i].width + gap);
    }
    double ideal = sqrt(area * layout->options.width / layout->options.height);
    if (narrowest < widest) {
        return max_int(widest, ceil_int(ideal) + narrowest);
    }
    int columns = clamp_int(round_int(ideal / max_int(1, widest)), 1, count);
    for (int away = 0; away <= (columns + 1) / 3; away++) {
        if (count % (columns + away) == 0) {
            return (columns + away) * widest;
        }
        if (columns > away && count % (columns - away) == 0) {
            return (columns - away) * widest;
        }
    }
    return columns * widest;
}

/* Places boxes in rows, standing on each row's floor, and returns the size of the whole. */
static Rect flow(const BoardLayout *layout, Rect *boxes, int count, int gap, int columns)
{
    int limit = columns ? INT32_MAX : row_width(layout, boxes, count, gap);
    if (layout->options.is_window) {
        limit = min_int(limit, layout->options.width - gap);
    }
    Rect whole = {0};
    for (int first = 0, end = 0; first < count; first = end) {
        int x = 0, height = 0;
        do {
            boxes[end].x = x;
            x += boxes[end].width + gap;
            height = max_int(height, boxes[end++].height);
        } while (end < count && x + boxes[end].width + gap <= limit && (!columns || end % columns));
        whole.width = max_int(whole.width, x - gap);
        whole.height += height + (first ? gap : 0);
        for (int i = first; i < end; i++) {
            boxes[i].y = whole.height - boxes[i].height;
        }
    }
    return whole;
}

/* One stage before it has its place on the board. */
typedef struct {
    const char *label;
    const char **captions;
    Rect *boxes; /* of each clip with its caption */
    int caption_height;
    int margin;
    int width, height; /* without the label */
} BoardBlock;

static int cels_shown(const BoardLayout *layout, const Stage *stage, const Clip *clip)
{
    bool unrolls = layout->options.unrolls && !stage->bare && !clip->tiles;
    return unrolls ? clamp_int(UNROLLED_WIDTH / clip->width, 1, clip->count) : 1;
}

static Rect clip_size(const BoardLayout *layout, const Clip *clip)
{
    int zoom = layout->board.zoom, percent = layout->board.percent;
    if (percent) {
        return (Rect){0, 0, divide_up(clip->width * percent, 100),
                      divide_up(clip->height * percent, 100)};
    }
    return (Rect){0, 0, clip->width * clip->across * zoom, clip->height * clip->down * zoom};
}

static int unrolled_width(const BoardLayout *layout, Rect size, int cels)
{
    return cels * size.width + (cels - 1) * CEL_GAP * layout->board.zoom;
}

/* Clips that belong together stay in columns, whatever their captions, where there is room. */
static bool forms_grid(const BoardLayout *layout, const Stage *stage)
{
    bool uniform = true;
    for (int i = 0; i < stage->clip_count; i++) {
        uniform &= stage->clips[i].width == stage->clips[0].width;
    }
    return (uniform || stage->columns) && !layout->options.in_cells && !layout->options.unrolls;
}

static BoardBlock measure_stage(const BoardLayout *layout, const Stage *stage)
{
    bool is_alone = layout->board.stages->count == 1;
    int gap = SPRITE_MARGIN * layout->board.zoom;
    BoardBlock block = {.label = shortened(layout, stage->label, LABEL_LENGTH_MAX),
                        .captions = ARENA_ARRAY(layout->arena, const char *, stage->clip_count),
                        .boxes = ARENA_ARRAY(layout->arena, Rect, stage->clip_count),
                        .margin = stage->bare || layout->board.percent ? 0 : gap};
    for (int i = 0; i < stage->clip_count; i++) {
        const char *name = is_alone && stage->clip_count > 1 ? stage->clips[i].name : "";
        block.captions[i] = shortened(layout, name, CAPTION_LENGTH_MAX);
        block.caption_height = name[0] ? layout->text_height : block.caption_height;
    }
    int widest = 0;
    for (int i = 0; i < stage->clip_count; i++) {
        const Clip *clip = &stage->clips[i];
        Rect size = clip_size(layout, clip);
        int width = max_int(unrolled_width(layout, size, cels_shown(layout, stage, clip)),
                            text_width(layout, block.captions[i]));
        int height = is_alone && stage->bare ? size.height : round_up(size.height, layout->y_step);
        block.boxes[i] = (Rect){0, 0, width, height + block.caption_height};
        widest = max_int(widest, width);
    }
    for (int i = 0; forms_grid(layout, stage) && i < stage->clip_count; i++) {
        block.boxes[i].width = widest;
    }
    Rect whole = layout->options.unrolls
                     ? flow(layout, block.boxes, stage->clip_count, 3 * gap, 0)
                     : flow(layout, block.boxes, stage->clip_count, gap, stage->columns);
    block.width = whole.width + 2 * block.margin;
    block.height = whole.height + 2 * block.margin;
    return block;
}

static void add_label(BoardLayout *layout, const char *text, int x, int y, Color under)
{
    Board *board = &layout->board;
    *ARENA_PUSH(layout->arena, board->labels, board->label_count) =
        (Label){text, x, y + layout->text_gap, backdrop_is_light(under) ? board_color : light_text};
}

static void place_stage(BoardLayout *layout, const Stage *stage, const BoardBlock *block, int x,
                        int y)
{
    Board *board = &layout->board;
    *ARENA_PUSH(layout->arena, board->panels, board->panel_count) =
        (Panel){{x, y, block->width, block->height}, stage->backdrop};
    for (int i = 0; i < stage->clip_count; i++) {
        const Clip *clip = &stage->clips[i];
        Rect box = block->boxes[i], rect = clip_size(layout, clip);
        int shown = cels_shown(layout, stage, clip);
        box.x += x + block->margin;
        rect.x = box.x + (box.width - unrolled_width(layout, rect, shown)) / 2;
        rect.y = box.y += y + block->margin;
        for (int j = 0; j < shown; j++, rect.x += rect.width + CEL_GAP * board->zoom) {
            *ARENA_PUSH(layout->arena, board->slots, board->slot_count) =
                (Slot){clip, shown > 1 ? j * clip->count / shown : -1, rect};
        }
        add_label(layout, block->captions[i],
                  box.x + (box.width - text_width(layout, block->captions[i])) / 2,
                  box.y + box.height - block->caption_height, stage->backdrop);
    }
}

/* Stages of nearly one size, as those of a range of seeds are, look best in a plain grid. */
static void even_out(BoardBlock *blocks, int count)
{
    int width = 0, height = 0;
    for (int i = 0; i < count; i++) {
        width = max_int(width, blocks[i].width);
        height = max_int(height, blocks[i].height);
    }
    for (int i = 0; i < count; i++) {
        if (!blocks[i].margin || blocks[i].width < width * 3 / 4 ||
            blocks[i].height < height * 3 / 4) {
            return;
        }
    }
    for (int i = 0; i < count; i++) {
        blocks[i].width = width;
        blocks[i].height = height;
    }
}

static Board lay_out_at(const Stages *stages, BoardOptions options, int zoom, int percent,
                        Arena *arena)
{
    int scale = options.in_cells ? 0 : max_int(1, (zoom + 1) / 2);
    BoardLayout layout = {.board = {.stages = stages,
                                    .color = board_color,
                                    .zoom = zoom,
                                    .percent = percent,
                                    .font_scale = scale},
                          .options = options,
                          .arena = arena,
                          .text_gap = 3 * scale,
                          .text_height = options.in_cells ? 2 : (3 + FONT_HEIGHT) * scale,
                          .y_step = options.in_cells ? 2 : 1};
    bool is_contact = stages->count > 1;
    int gap = !is_contact ? 0 : options.in_cells ? 2 : 6 * scale;
    BoardBlock *blocks = ARENA_ARRAY(arena, BoardBlock, stages->count);
    Rect *boxes = ARENA_ARRAY(arena, Rect, stages->count);
    int label_width = 0;
    for (int i = 0; i < stages->count; i++) {
        blocks[i] = measure_stage(&layout, &stages->items[i]);
        label_width = max_int(label_width, is_contact ? text_width(&layout, blocks[i].label) : 0);
    }
    even_out(blocks, stages->count);
    for (int i = 0; i < stages->count; i++) {
        boxes[i] = (Rect){0, 0, max_int(blocks[i].width, label_width),
                          blocks[i].height + (is_contact ? layout.text_height : 0)};
    }
    Rect whole = flow(&layout, boxes, stages->count, gap, stages->columns);
    for (int i = 0; i < stages->count; i++) {
        int x = boxes[i].x + gap, y = boxes[i].y + gap;
        place_stage(&layout, &stages->items[i], &blocks[i], x, y);
        if (is_contact) {
            add_label(&layout, blocks[i].label, x, y + blocks[i].height, board_color);
        }
    }
    layout.board.width = whole.width + 2 * gap;
    layout.board.height = whole.height + 2 * gap;
    return layout.board;
}

Board board_lay_out(const Stages *stages, BoardOptions options, Arena *arena)
{
    if (options.zoom) {
        return lay_out_at(stages, options, options.zoom, 0, arena);
    }
    int zoom = options.in_cells ? AUTO_ZOOM_IN_CELLS_MAX : AUTO_ZOOM_MAX, percent = 0;
    for (;;) {
        Board board = lay_out_at(stages, options, zoom, percent, arena);
        if ((board.width <= options.width && board.height <= options.height) ||
            (zoom == 1 && (!options.shrinks || percent == 1))) {
            return board;
        }
        if (zoom > 1) {
            zoom--;
        } else {
            percent = percent ? percent - 1 : 100;
        }
    }
}
