#include "cli/preview_play.h"

#include "cli/host.h"
#include "cli/preview_screen.h"
#include "cli/watch.h"

enum {
    IDLE_MS = 100,     /* how often the window's size is looked at */
    FRAME_MS_MIN = 16, /* no screen shows frames faster */
    PAN_STEPS = 4,     /* key presses to move by one window */
};

typedef struct {
    const PreviewOrder *order;
    Terminal terminal;
    Window window;
    Preview latest;
    Preview earlier; /* stays on show while `latest` has nothing; else it has no batch */
    Arena *board_arena;
    Board board;
    Arena *line_arenas[2]; /* of the lines that are shown, and of the next ones */
    const char **lines;
    int zoom;
    Point center;
    int64_t time; /* of the animation */
    bool paused;
} Player;

static const Preview *on_show(const Player *player)
{
    return player->earlier.batch ? &player->earlier : &player->latest;
}

static int text_rows(const Player *player)
{
    return screen_text_rows(player->window, preview_problem(&player->latest));
}

static Rect view_of(const Player *player)
{
    return screen_view(&player->board, player->window, text_rows(player), player->center);
}

static bool is_cropped(const Player *player)
{
    Rect view = view_of(player);
    return view.width < player->board.width || view.height < player->board.height;
}

static void lay_out(Player *player)
{
    const Stages *stages = &on_show(player)->stages;
    arena_reset(player->board_arena);
    player->window = terminal_window();
    player->board = stages->count
                        ? screen_board(stages, player->window, 1, player->zoom, player->board_arena)
                        : (Board){.zoom = 1};
    player->lines = NULL;
}

static void reload(Player *player)
{
    Preview fresh = preview_load(player->order, PREVIEW_MOVING);
    if (!on_show(player)->stages.count) {
        player->center = screen_first_center(&fresh.stages);
    }
    if (!fresh.stages.count && player->latest.stages.count) {
        player->earlier = player->latest;
    } else {
        preview_free(&player->latest);
    }
    if (fresh.stages.count) {
        preview_free(&player->earlier);
    }
    player->latest = fresh;
    lay_out(player);
}

static const char *status_of(const Player *player, Arena *arena)
{
    const Preview *preview = on_show(player);
    bool moves = timing_loop(&preview->stages) > 0;
    Text status = text_new(arena);
    text_printf(&status, "%s  %s", preview->title, screen_scale(arena, &player->board));
    if (moves && player->paused) {
        const Clip *clip = &preview->stages.items[0].clips[0];
        text_printf(&status, "  frame %d/%d", timing_cel(clip, (Moment){player->time, 0}) + 1,
                    clip->count);
    }
    text_add(&status, player->order->watches ? "  watching" : "");
    text_printf(&status, preview->note[0] ? "  (%s)" : "%s", preview->note);
    text_add(&status, "  |  q quit  +/- zoom");
    text_add(&status, is_cropped(player) ? "  arrows pan" : "");
    text_add(&status, !moves ? "" : player->paused ? "  space play  ,/. step" : "  space pause");
    return status.chars;
}

static bool draw(Player *player)
{
    Workspace work = {player->line_arenas[1], player->order->invocation->pool};
    arena_reset(work.scratch);
    Screen screen = {on_show(player)->stages.count ? &player->board : NULL,
                     view_of(player),
                     {player->time, 0},
                     status_of(player, work.scratch),
                     preview_problem(&player->latest)};
    Text out = text_new(work.scratch);
    player->lines = screen_draw(&out, &screen, player->window, player->lines, &work);
    player->line_arenas[1] = player->line_arenas[0];
    player->line_arenas[0] = work.scratch;
    return terminal_write(&player->terminal, &out);
}

static void pan(Player *player, int across, int down)
{
    Rect view = view_of(player);
    if (view.width) {
        player->center = (Point){
            (view.x + view.width * (0.5 + (double)across / PAN_STEPS)) / player->board.width,
            (view.y + view.height * (0.5 + (double)down / PAN_STEPS)) / player->board.height};
    }
}

static void step(Player *player, bool forward)
{
    const Stages *stages = &on_show(player)->stages;
    int64_t loop = timing_loop(stages);
    if (loop) {
        player->paused = true;
        player->time = forward ? timing_next_change(stages, (Moment){player->time, 0})
                               : timing_last_change(stages, player->time) - 1;
        player->time += player->time < 0 ? loop : 0;
    }
}

/* False to quit. */
static bool obey(Player *player, int key)
{
    switch (key) {
    case ' ':
        player->paused = !player->paused;
        break;
    case ',':
    case '.':
        step(player, key == '.');
        break;
    case '+':
    case '=':
    case '-':
        player->zoom = screen_zoom_step(&player->board, key != '-');
        if (!player->zoom && !is_cropped(player) && !player->board.percent) {
            player->zoom = 1; /* it fits, and fitting might enlarge it */
        }
        lay_out(player);
        break;
    case KEY_LEFT:
    case KEY_RIGHT:
        pan(player, key == KEY_LEFT ? -1 : 1, 0);
        break;
    case KEY_UP:
    case KEY_DOWN:
        pan(player, 0, key == KEY_UP ? -1 : 1);
        break;
    case KEY_RESUMED:
        lay_out(player);
        break;
    default:
        break;
    }
    return key != 'q' && key != 'Q' && key != '\033' && key != KEY_GONE;
}

static void play(Player *player)
{
    int64_t last = host_clock_ms(), next_look = last;
    int64_t due = 0; /* the animation's time at which the screen is out of date */
    for (;;) {
        if (player->time >= due || !player->lines) {
            if (!draw(player)) {
                return;
            }
            due = timing_next_change(&on_show(player)->stages, (Moment){player->time, 0});
            due = due - player->time < FRAME_MS_MIN ? player->time + FRAME_MS_MIN : due;
        }
        double wait =
            player->paused ? IDLE_MS : (double)(due - player->time - (host_clock_ms() - last));
        int key = terminal_key(&player->terminal, (int)clamp_real(wait, 0, IDLE_MS));
        int64_t now = host_clock_ms();
        player->time += player->paused ? 0 : now - last;
        last = now;
        if (!obey(player, key)) {
            return;
        }
        due = key == KEY_NONE ? due : 0;
        if (terminal_is_resized(player->window)) {
            lay_out(player);
        }
        if (player->order->watches && now >= next_look) {
            next_look = now + watch_interval(&player->latest.batch->inputs);
            if (watch_saved(&player->latest.batch->inputs)) {
                reload(player);
            }
        }
    }
}

ExitStatus preview_play(const PreviewOrder *order)
{
    terminal_ask(order->invocation->signals);
    Player player = {.order = order,
                     .latest = preview_load(order, PREVIEW_MOVING),
                     .board_arena = arena_new(),
                     .line_arenas = {arena_new(), arena_new()},
                     .zoom = order->zoom};
    const Stages *stages = &player.latest.stages;
    player.center = screen_first_center(stages);
    lay_out(&player);
    if (order->watches || timing_loop(stages) || is_cropped(&player)) {
        terminal_take(&player.terminal, order->invocation->signals);
        play(&player);
        terminal_give_back(&player.terminal);
    } else if (stages->count) {
        screen_print_still(stages, player.window, order->zoom,
                           &(Workspace){player.board_arena, order->invocation->pool});
    }
    ExitStatus status = preview_report(order, &player.latest);
    preview_free(&player.latest);
    preview_free(&player.earlier);
    arena_free(player.board_arena);
    arena_free(player.line_arenas[0]);
    arena_free(player.line_arenas[1]);
    return status;
}
