#include "view/pictures.h"

#include "codec/apng_write.h"
#include "codec/gif_write.h"

enum {
    EASY_WIDTH = 1920, /* an automatic zoom keeps a picture within this size */
    EASY_HEIGHT = 1280,
    PNG_PIXELS_MAX = 1 << 26,
    MOVING_PIXELS_MAX = 1 << 24,
    MOVING_WORK_MAX = 1 << 28, /* pixels of all frames; past this, frames are left out */
    MOVING_STEP_MS_MIN = 20,
};

static bool lay_out(const Stages *stages, BoardOptions options, int pixels_max, Arena *arena,
                    Board *board, Error *error)
{
    options.width = EASY_WIDTH;
    options.height = EASY_HEIGHT;
    *board = board_lay_out(stages, options, arena);
    if (max_int(board->width, board->height) <= FRAME_SIDE_MAX &&
        (int64_t)board->width * board->height <= pixels_max) {
        return true;
    }
    return FAIL_AS(error, ERROR_LIMIT,
                   "a preview of %d by %d passes the limit of %d a side and %d pixels; %s",
                   board->width, board->height, FRAME_SIDE_MAX, pixels_max,
                   board->zoom > 1 ? "lower --zoom" : "show fewer sheets, or write HTML");
}

bool picture_png(const Stages *stages, int zoom, const Workspace *work, Bytes *bytes, Error *error)
{
    Board board;
    if (!lay_out(stages, (BoardOptions){.zoom = zoom, .unrolls = stages->count == 1},
                 PNG_PIXELS_MAX, work->scratch, &board, error)) {
        return false;
    }
    Canvas canvas = canvas_new(work->scratch, board.width, board.height, CANVAS_RGBA, NULL);
    board_draw(&board, MOMENT_STILL, &canvas, 0, 0);
    *bytes = pngfile_encode(work->scratch, &canvas, (PngOptions){0}, work->pool);
    return true;
}

static int64_t later(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

typedef struct {
    Board board;
    Moment *moments; /* of each frame */
} MovingBoard;

static void draw_moment(const void *context, int frame, const Canvas *canvas)
{
    const MovingBoard *moving = context;
    board_draw(&moving->board, moving->moments[frame], canvas, 0, 0);
}

bool picture_moving(const Stages *stages, AnimationFormat format, int zoom, const Workspace *work,
                    Bytes *bytes, Error *error)
{
    Board board;
    if (!lay_out(stages, (BoardOptions){.zoom = zoom}, MOVING_PIXELS_MAX, work->scratch, &board,
                 error)) {
        return false;
    }
    Moment moment = {0, timing_loop(stages)};
    int frames_max = min_int(MOVING_WORK_MAX / (board.width * board.height), FRAME_COUNT_MAX);
    /* Clips of different speeds change together, at the pace of the fastest. */
    int64_t step =
        later(later(timing_shortest(stages), MOVING_STEP_MS_MIN), moment.loop / frames_max);
    MovingBoard moving = {board, NULL};
    int *durations = NULL;
    int count = 0;
    do {
        int64_t end = moment.loop ? later(timing_next_change(stages, moment), moment.time + step)
                                  : STILL_DURATION;
        end = moment.loop && end + MOVING_STEP_MS_MIN > moment.loop ? moment.loop : end;
        durations = arena_grow(work->scratch, durations, (size_t)count, sizeof *durations);
        durations[count] = (int)min_real((double)(end - moment.time), INT32_MAX);
        *ARENA_PUSH(work->scratch, moving.moments, count) = moment;
        moment.time = end;
    } while (moment.time < moment.loop);
    AnimationFrames frames = {{.width = board.width, .height = board.height, .depth = CANVAS_RGBA},
                              durations,
                              count,
                              moment.loop > 0,
                              draw_moment,
                              &moving};
    *bytes = format == ANIMATION_GIF ? gif_encode(&frames, work)
                                     : apng_encode(&frames, (PngOptions){0}, work);
    return true;
}
