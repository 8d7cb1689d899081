#include "cli/tweak_picture.h"

#include "cli/host.h"
#include "view/tidy.h"

enum {
    QUICK_MS = 30, /* a shorter wait is not felt */
    SHEETS_IN_CELLS = 4,
    TALL_PANE_ROWS = 36, /* it holds twice as many */
    SHEETS_IN_PIXELS = 12,
    LEGIBLE_ZOOM = 3, /* fewer clips are shown before they get smaller than this */
    STACK_BYTES = 8 << 20,
};

typedef struct Background {
    pthread_t thread;
    Invocation invocation; /* with a pool of its own */
    Request request;
    int load; /* the one that it belongs to */
    Preview preview;
    int64_t ms;
    atomic_bool is_done;
    bool has_thread;
} Background;

bool tweak_picture_load(TweakPicture *picture, Request request, bool stays_still, Error *error)
{
    bool plays = picture->is_quick && !stays_still;
    int64_t start = host_clock_ms();
    Preview fresh = preview_load(&(PreviewOrder){picture->invocation, .request = request},
                                 plays ? PREVIEW_MOVING : PREVIEW_STILL);
    if (!fresh.stages.count) {
        error_set(error, ERROR_INPUT, "%s", preview_problem(&fresh));
        preview_free(&fresh);
        return false;
    }
    picture->is_quick = plays ? host_clock_ms() - start <= QUICK_MS : picture->is_quick;
    preview_free(&picture->first);
    preview_free(&picture->playing);
    picture->first = fresh;
    picture->request = request;
    picture->lacks_frames = !plays && !stays_still;
    picture->loads++;
    picture->board = (Board){0};
    return true;
}

static void *load_frames(void *context)
{
    Background *background = context;
    int64_t start = host_clock_ms();
    background->preview = preview_load(
        &(PreviewOrder){&background->invocation, .request = background->request}, PREVIEW_MOVING);
    background->ms = host_clock_ms() - start;
    background->is_done = true;
    return NULL;
}

static void start_background(TweakPicture *picture)
{
    Background *background = ARENA_NEW(picture->invocation->arena, Background);
    background->invocation = *picture->invocation;
    background->invocation.pool = pool_new(1);
    background->request = picture->request;
    background->load = picture->loads;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    background->has_thread =
        pthread_create(&background->thread, &attributes, load_frames, background) == 0;
    pthread_attr_destroy(&attributes);
    if (!background->has_thread) { /* as in Node.js: the keys wait, but the picture plays */
        load_frames(background);
    }
    picture->background = background;
    picture->lacks_frames = false;
}

static bool finish_background(TweakPicture *picture)
{
    Background *background = picture->background;
    if (background->has_thread) {
        pthread_join(background->thread, NULL);
    }
    pool_free(background->invocation.pool);
    picture->background = NULL;
    if (background->load != picture->loads || !background->preview.stages.count) {
        preview_free(&background->preview);
        return false;
    }
    picture->playing = background->preview;
    picture->is_quick = background->ms <= QUICK_MS;
    picture->board = (Board){0};
    return true;
}

bool tweak_picture_advance(TweakPicture *picture)
{
    bool plays = picture->background && picture->background->is_done && finish_background(picture);
    if (!picture->background && picture->lacks_frames) {
        start_background(picture);
    }
    return plays;
}

int tweak_picture_sheets(Window pane)
{
    return pane.graphics ? SHEETS_IN_PIXELS
                         : SHEETS_IN_CELLS * (pane.rows < TALL_PANE_ROWS ? 1 : 2);
}

/* Each sheet is shown by its first clip. */
static void choose_sheets(TweakPicture *picture, Stages *stages, Window pane, int chosen)
{
    picture->listed = min_int(stages->count - picture->page, tweak_picture_sheets(pane));
    Stage *items = arena_copy(picture->board_arena, stages->items + picture->page, picture->listed,
                              sizeof *items);
    for (int i = 0; i < picture->listed; i++) {
        items[i].clip_count = min_int(1, items[i].clip_count);
        if (!items[i].bare) {
            tidy_trim(&items[i]);
        }
        if (chosen >= 0) {
            items[i].label = string_printf(picture->board_arena, i == chosen ? "> %s <" : "  %s  ",
                                           items[i].label);
        }
    }
    *stages = (Stages){items, picture->listed, 0};
}

/* The full rows in which the sheets are largest. */
static int best_columns(Stages stages, BoardOptions options, Arena *arena)
{
    int best = 0, largest = 0;
    for (stages.columns = 1; stages.columns <= stages.count; stages.columns++) {
        if (stages.count % stages.columns == 0) {
            Board board = board_lay_out(&stages, options, arena);
            int percent = board.percent ? board.percent : 100 * board.zoom;
            best = percent >= largest ? stages.columns : best;
            largest = max_int(largest, percent);
        }
    }
    return best;
}

static void choose_clips(TweakPicture *picture, Stages *stages, BoardOptions options)
{
    Stage *stage = arena_copy(picture->board_arena, stages->items, 1, sizeof *stage);
    stages->items = stage;
    stage->clips += picture->page;
    stage->clip_count -= picture->page;
    options.zoom = options.zoom ? options.zoom : options.in_cells ? 1 : LEGIBLE_ZOOM;
    for (Arena *scratch = arena_new();; stage->clip_count--) {
        Board board = board_lay_out(stages, options, scratch);
        arena_reset(scratch);
        if (stage->clip_count <= 1 ||
            (board.width <= options.width && board.height <= options.height)) {
            arena_free(scratch);
            break;
        }
    }
    picture->listed = stage->clip_count;
}

void tweak_picture_lay_out(TweakPicture *picture, Window pane, int chosen)
{
    const Preview *preview = picture->playing.batch ? &picture->playing : &picture->first;
    arena_reset(picture->board_arena);
    Stages *stages = arena_copy(picture->board_arena, &preview->stages, 1, sizeof *stages);
    BoardOptions options = {.zoom = chosen < 0 ? picture->zoom : 0,
                            .width = pane.columns * pane.cell_width,
                            .height = pane.rows * pane.cell_height,
                            .is_window = true,
                            .in_cells = !pane.graphics,
                            .shrinks = true};
    picture->total = stages->count > 1 ? stages->count : stages->items[0].clip_count;
    picture->page = picture->page < picture->total ? picture->page : 0;
    if (stages->count > 1) {
        choose_sheets(picture, stages, pane, chosen);
        stages->columns = best_columns(*stages, options, picture->board_arena);
    } else {
        choose_clips(picture, stages, options);
    }
    picture->board = board_lay_out(stages, options, picture->board_arena);
}

void tweak_picture_free(TweakPicture *picture)
{
    if (picture->background) {
        finish_background(picture);
    }
    preview_free(&picture->first);
    preview_free(&picture->playing);
    arena_free(picture->board_arena);
}
