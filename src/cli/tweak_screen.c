/* The screen of `tweak`: a title, the list beside the picture, help, and a line of keys. */
#include "cli/preview_screen.h"
#include "cli/tweak.h"
#include "view/font.h"

#define DIM "2"
#define BOLD "1"
#define CURSOR "7"
#define CHANGED "1;33"
#define GOOD "32"
#define BAD "91"

enum {
    NOTE_ROWS = 3,
    TEXT_ROWS = NOTE_ROWS + 2,
    LIST_WIDTH_MIN = 28,
    LIST_WIDTH_MAX = 44,
    GUTTER = 2,
    FRAME_MS_MIN = 16,
    IMAGE_MS_MIN = 40, /* sixels are slow to send */
};

static const char *const key_help[] = {
    "",
    "  up down      choose a key; PgUp, PgDn, Home and End go further",
    "  left right   step its value, or close and open it; < and > take ten steps",
    "  Enter        type a value, or open a key that has more inside; = always types",
    "  Esc          close the key that you are in",
    "  /            search every key, in sources and parts too; /KEY=VALUE sets one",
    "",
    "  r            roll the seed",
    "  g            choose from a grid of seeds",
    "  c C  p P     the next or the previous scheme, and palette",
    "  Tab          more animations",
    "  + -  space   zoom, and pause",
    "",
    "  u            undo",
    "  s S          save, and save under another name",
    "  b            browse the built-in presets",
    "  q            quit",
};

typedef struct {
    Tweak *tweak;
    Arena *arena;
} Composer;

static int list_width(const Tweak *tweak)
{
    int columns = tweak->window.columns;
    return tweak->mode == MODE_SEEDS
               ? 0
               : min_int(columns / 2, clamp_int(columns / 3, LIST_WIDTH_MIN, LIST_WIDTH_MAX));
}

static int pane_left(const Tweak *tweak)
{
    return list_width(tweak) ? list_width(tweak) + GUTTER : 0;
}

int tweak_list_height(const Tweak *tweak)
{
    return max_int(1, tweak->window.rows - TEXT_ROWS - 1);
}

/* The last column stays empty, since erasing to the end of a full line would take it. */
Window tweak_pane(const Tweak *tweak)
{
    Window pane = tweak->window;
    pane.columns = max_int(1, pane.columns - pane_left(tweak) - 1);
    pane.rows = tweak_list_height(tweak);
    return pane;
}

TweakPicture *tweak_picture_on_show(Tweak *tweak)
{
    return tweak->mode == MODE_SEEDS ? &tweak->seeds : &tweak->draft.picture;
}

/* Exactly `width` characters that are safe to print. */
static const char *fitted(Composer composer, const char *text, int width)
{
    text = font_printable(composer.arena, text);
    width = max_int(0, width);
    return (int)strlen(text) > width && width > 2
               ? string_printf(composer.arena, "%.*s..", width - 2, text)
               : string_printf(composer.arena, "%-*.*s", width, width, text);
}

static const char *styled(Composer composer, const char *style, const char *text)
{
    return composer.tweak->window.style == CELLS_SHADES
               ? text
               : string_printf(composer.arena, "\033[%sm%s\033[m", style, text);
}

static const char *title_line(Composer composer, const TweakPicture *picture)
{
    const Tweak *tweak = composer.tweak;
    const Request *request = &tweak->draft.request;
    Text title = text_new(composer.arena), facts = text_new(composer.arena);
    text_printf(&title, " %s",
                tweak->mode == MODE_BROWSE ? "Built-in presets" : request->presets.items[0]);
    if (tweak->mode != MODE_BROWSE && request->edits.sets.count) {
        text_printf(&title, " (%d unsaved)", request->edits.sets.count);
    }
    text_add(&facts, screen_scale(composer.arena, &picture->board));
    if (picture->listed < picture->total) {
        const Stages *stages = picture->board.stages;
        bool is_unlabelled = picture->listed == 1;
        text_printf(&facts, "  %s%s%d of %d, Tab for more",
                    is_unlabelled ? stages->items[0].clips[0].name : "",
                    is_unlabelled ? "  " : string_printf(composer.arena, "%d-", picture->page + 1),
                    picture->page + picture->listed, picture->total);
    }
    text_add(&facts, tweak->paused ? "  paused" : "");
    int left =
        min_int(max_int(pane_left(tweak), (int)title.length + GUTTER), tweak->window.columns - 1);
    return string_printf(
        composer.arena, "%s%s", styled(composer, BOLD, fitted(composer, title.chars, left)),
        styled(composer, DIM, fitted(composer, facts.chars, tweak->window.columns - 1 - left)));
}

static const char *row_line(Composer composer, int at)
{
    const Tweak *tweak = composer.tweak;
    int width = list_width(tweak);
    if (at >= tweak->rows.count) {
        return fitted(composer, at ? "" : " nothing matches", width);
    }
    const Key *key = &tweak->rows.items[at];
    bool is_changed = key->param && draft_has_changed(&tweak->draft, key->path);
    bool is_open = key->param && key->has_keys && tweak_is_open(tweak, key->path);
    const char *value = is_open && key->param->kind != KIND_SOURCE ? "" : key->value;
    const char *name = font_printable(composer.arena, key->name);
    int excess = (int)strlen(name) - (width - 8);
    name = string_printf(
        composer.arena, "%c%*s%c %s%s", at == tweak->cursor ? '>' : ' ', key->depth, "",
        !key->has_keys ? ' '
        : is_open      ? '-'
                       : '+',
        excess > 0 && width > 10 ? ".." : "", excess > 0 && width > 10 ? name + excess + 2 : name);
    const char *line = fitted(
        composer,
        string_printf(composer.arena, "%-*s %s%s", width / 2, name, is_changed ? "*" : " ", value),
        width);
    return at == tweak->cursor ? styled(composer, CURSOR, line)
           : is_changed        ? styled(composer, CHANGED, line)
                               : line;
}

static const char *note_of(Composer composer)
{
    const Tweak *tweak = composer.tweak;
    const Key *key = tweak_row(tweak);
    if (tweak->mode == MODE_SEEDS || tweak->mode == MODE_HELP || !key) {
        return "";
    }
    return key->param ? string_printf(composer.arena, "%s: %s (%s)", key->path, key->help,
                                      param_allowed(composer.arena, key->param))
                      : key->help;
}

/* A long note takes the blank row above it too. */
static void add_note(Composer composer, const char **lines, int count)
{
    const Error *message = &composer.tweak->message;
    const char *rest =
        font_printable(composer.arena, message->message[0] ? message->message : note_of(composer));
    int width = max_int(1, composer.tweak->window.columns - 2);
    for (int row = (int)strlen(rest) < (count - 2) * width; row < count; row++) {
        int length = min_int((int)strlen(rest), width), end = length;
        while (row + 1 < count && end && rest[end] && rest[end] != ' ') {
            end--;
        }
        length = end ? end : length;
        const char *line = row + 1 < count ? string_slice(composer.arena, rest, length)
                                           : fitted(composer, rest, width);
        lines[row] = string_printf(
            composer.arena, " %s",
            !message->message[0] ? line : styled(composer, message->kind ? BAD : GOOD, line));
        rest += length + (rest[length] == ' ');
    }
}

static const char *last_line(Composer composer)
{
    static const char *const hints[] = {
        [MODE_BROWSE] = " arrows choose  Enter tweak  / search  q quit",
        [MODE_KEYS] =
            " ? keys  / find  r roll  g grid  c scheme  p palette  u undo  s save  q quit",
        [MODE_SEEDS] = " left/right choose  up/down more seeds  Enter take  Esc back",
        [MODE_HELP] = " any key goes back"};
    const Tweak *tweak = composer.tweak;
    int width = tweak->window.columns;
    if (!tweak->prompt) {
        return styled(composer, DIM, fitted(composer, hints[tweak->mode], width - 1));
    }
    const char *lead = tweak->prompt == PROMPT_SEARCH ? " /"
                       : tweak->prompt == PROMPT_FILE
                           ? " Save as: "
                           : font_printable(composer.arena,
                                            string_printf(composer.arena, " %s = ", tweak->chosen));
    const char *typed = font_printable(composer.arena, tweak->typed.chars);
    typed += clamp_int((int)(strlen(lead) + strlen(typed)) + 2 - width, 0, (int)strlen(typed));
    return string_printf(composer.arena, "%s%s_", styled(composer, BOLD, lead),
                         tweak->is_typed_fresh ? styled(composer, CURSOR, typed) : typed);
}

static const char **compose(Composer composer, const TweakPicture *picture, Rect view)
{
    const Tweak *tweak = composer.tweak;
    int height = tweak_list_height(tweak);
    const char **lines = ARENA_ARRAY(composer.arena, const char *, height + TEXT_ROWS + 1);
    const char **cells = tweak->window.graphics
                             ? NULL
                             : cells_lines(&picture->board, (Moment){tweak->time, 0}, view,
                                           tweak->window.style, composer.arena);
    lines[0] = title_line(composer, picture);
    for (int row = 0; row < height; row++) {
        lines[1 + row] =
            tweak->mode == MODE_HELP
                ? (row < COUNT_OF(key_help) ? key_help[row] : "")
                : string_printf(composer.arena, "%s%*s%s",
                                list_width(tweak) ? row_line(composer, tweak->top + row) : "",
                                pane_left(tweak) - list_width(tweak), "",
                                cells && 2 * row < view.height ? cells[row] : "");
    }
    add_note(composer, lines + 1 + height, NOTE_ROWS + 1);
    lines[min_int(height + TEXT_ROWS, tweak->window.rows - 1)] = last_line(composer);
    return lines;
}

bool tweak_draw(Tweak *tweak, TweakScreen *screen)
{
    Workspace work = {screen->arenas[1], tweak->draft.invocation->pool};
    TweakPicture *picture = tweak_picture_on_show(tweak);
    Window pane = tweak_pane(tweak);
    Moment moment = {tweak->time, 0};
    arena_reset(work.scratch);
    if (!picture->board.stages) {
        tweak_picture_lay_out(picture, pane, tweak->mode == MODE_SEEDS ? tweak->seed_cursor : -1);
    }
    Rect view = screen_view(&picture->board, pane, 0, (Point){0.5, 0.5});
    const char **lines = compose((Composer){tweak, work.scratch}, picture, view);
    Rect image = pane.graphics && tweak->mode != MODE_HELP
                     ? (Rect){pane_left(tweak), 1, view.width, view.height}
                     : (Rect){0};
    bool keeps = screen->lines && memcmp(&image, &screen->image, sizeof image) == 0;

    Text out = text_new(work.scratch);
    text_add(&out, SCREEN_HOLD);
    text_add(&out, !keeps && pane.graphics == GRAPHICS_KITTY ? KITTY_ERASE : "");
    text_add(&out, keeps ? "" : "\033[2J");
    for (int row = 0; row < min_int(tweak->window.rows, pane.rows + TEXT_ROWS + 1); row++) {
        const char *line = lines[row] ? lines[row] : "";
        bool is_beside_image = image.width && row >= 1 && row <= pane.rows;
        if (!keeps || strcmp(line, screen->lines[row] ? screen->lines[row] : "") != 0) {
            text_printf(&out, "\033[%dH%s%s", row + 1, line, is_beside_image ? "" : "\033[K");
        }
    }
    if (image.width) {
        text_printf(&out, "\033[%d;%dH", image.y + 1, image.x + 1);
        graphics_add(&out, &picture->board, moment, view, screen_graphics(pane, true), &work);
    }
    text_add(&out, SCREEN_RELEASE);

    int64_t due = timing_next_change(picture->board.stages, moment);
    int64_t soonest = tweak->time + (pane.graphics ? IMAGE_MS_MIN : FRAME_MS_MIN);
    *screen = (TweakScreen){
        {work.scratch, screen->arenas[0]}, lines, image, due > soonest ? due : soonest};
    return terminal_write(&tweak->terminal, &out);
}
