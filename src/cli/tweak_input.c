/* What each key does in `tweak`. */
#include <stdlib.h>

#include "base/path.h"
#include "base/random.h"
#include "cli/host.h"
#include "cli/tweak.h"

enum {
    ESCAPE = '\033',
    DELETE = 127,
    CONTROL_U = 21,
    LONG_STEP = 10,
    ROLLED_SEED_MAX = 9999, /* short enough to remember */
    TYPED_MAX = 4096,
};

static Arena *arena_of(const Tweak *tweak)
{
    return tweak->draft.invocation->arena;
}

static void start_prompt(Tweak *tweak, TweakPrompt prompt, const char *proposal)
{
    tweak->prompt = prompt;
    tweak->typed = text_new(arena_of(tweak));
    text_add(&tweak->typed, proposal);
    tweak->is_typed_fresh = true;
}

static void step_key(Tweak *tweak, const Key *key, const char *from, int steps)
{
    const char *value = key_step(arena_of(tweak), key, from, steps);
    if (!value) {
        error_set(&tweak->message, ERROR_NONE, "Press Enter to type a value.");
        return;
    }
    value = string_copy(arena_of(tweak), value);
    bool is_chosen = strcmp(key->path, tweak->chosen) == 0;
    bool ok = draft_set(&tweak->draft, key->path, value, &tweak->message);
    tweak->refused = !ok && is_chosen ? value : NULL;
}

static void step_named(Tweak *tweak, const char *path, int steps)
{
    const Key *key = &tweak->draft.keys.items[keys_find(tweak->draft.keys, path)];
    step_key(tweak, key, key->value, steps);
}

/* A width or a height of "auto" steps from the size that it gave. */
static const char *step_start(const Tweak *tweak, const Key *row)
{
    const Stage *stage = tweak->draft.picture.first.stages.items;
    bool is_width = strcmp(row->path, "width") == 0;
    if (strcmp(row->value, "auto") != 0 || !stage->clip_count ||
        (!is_width && strcmp(row->path, "height") != 0)) {
        return row->value;
    }
    return string_printf(arena_of(tweak), "%d",
                         is_width ? stage->clips->width : stage->clips->height);
}

static void step_row(Tweak *tweak, const Key *row, int steps)
{
    if (!row->has_keys) {
        step_key(tweak, row, tweak->refused ? tweak->refused : step_start(tweak, row), steps);
    } else if ((steps > 0) != tweak_is_open(tweak, row->path)) {
        tweak_set_open(tweak, row->path, steps > 0);
    } else if (steps > 0) {
        tweak_move_to(tweak, tweak->cursor + 1);
    }
}

/* Closes the key that the cursor is in. */
static void go_out(Tweak *tweak)
{
    int row = tweak->cursor;
    while (row > 0 && tweak->rows.items[row].depth >= tweak_row(tweak)->depth) {
        row--;
    }
    tweak_move_to(tweak, row);
    tweak_set_open(tweak, tweak->chosen, false);
}

static void set_seed(Tweak *tweak, uint32_t seed)
{
    draft_set(&tweak->draft, "seed", string_printf(arena_of(tweak), "%u", seed), &tweak->message);
}

static uint32_t seed_of(const Tweak *tweak)
{
    Keys keys = tweak->draft.keys;
    return (uint32_t)strtoul(keys.items[keys_find(keys, "seed")].value, NULL, 10);
}

static void roll_seed(Tweak *tweak)
{
    uint32_t jump = 1 + mix_bits((uint32_t)host_clock_ms()) % (ROLLED_SEED_MAX - 1);
    set_seed(tweak,
             1 + (seed_of(tweak) % ROLLED_SEED_MAX + ROLLED_SEED_MAX - 1 + jump) % ROLLED_SEED_MAX);
}

static void show_seeds(Tweak *tweak, int64_t first)
{
    int count = tweak_picture_sheets(tweak_pane(tweak));
    uint32_t seed = (uint32_t)clamp_real((double)first, 1, UINT32_MAX - count);
    if (tweak_picture_load(&tweak->seeds, draft_seeds(&tweak->draft, seed, count), true,
                           &tweak->message)) {
        tweak->mode = MODE_SEEDS;
        tweak->first_seed = seed;
        tweak->seed_cursor = 0;
    }
}

static void obey_in_seeds(Tweak *tweak, int key, int count)
{
    const Stages *stages = &tweak->seeds.first.stages;
    int sheets = tweak_picture_sheets(tweak_pane(tweak));
    if (key == KEY_LEFT || key == KEY_RIGHT) {
        int steps = key == KEY_LEFT ? stages->count - count % stages->count : count;
        tweak->seed_cursor = (tweak->seed_cursor + steps) % stages->count;
        tweak->seeds.board = (Board){0};
    } else if (key == KEY_UP || key == KEY_PAGE_UP) {
        show_seeds(tweak, (int64_t)tweak->first_seed - sheets);
    } else if (key == KEY_DOWN || key == KEY_PAGE_DOWN || key == 'g') {
        show_seeds(tweak, (int64_t)tweak->first_seed + sheets);
    } else if (key == '\n') {
        const char *label = stages->items[tweak->seed_cursor].label;
        set_seed(tweak, (uint32_t)strtoul(strchr(label, '=') + 1, NULL, 10));
        tweak->mode = MODE_KEYS;
    } else if (key == ESCAPE || key == 'q') {
        tweak->mode = MODE_KEYS;
    }
}

static void save(Tweak *tweak, const char *path)
{
    if (draft_save(&tweak->draft, path, &tweak->message)) {
        error_set(&tweak->message, ERROR_NONE, "Saved %s", tweak->draft.place.path);
        tweak->prompt = PROMPT_NONE;
    }
}

static void ask_for_file(Tweak *tweak)
{
    const char *name = path_name(tweak->draft.request.presets.items[0]);
    start_prompt(tweak, PROMPT_FILE,
                 string_printf(arena_of(tweak), "my-%s.json",
                               path_without_extension(arena_of(tweak), name)));
}

void tweak_follow_cursor(Tweak *tweak)
{
    Draft *draft = &tweak->draft;
    const Key *row = tweak_row(tweak);
    if (tweak->mode == MODE_BROWSE && row &&
        (!draft->request.presets.count || draft->request.presets.items[0] != row->path)) {
        draft->picture.page = draft->picture.zoom = 0;
        draft->picture.is_quick = false;
        Request request = {
            .presets = {arena_copy(arena_of(tweak), &row->path, 1, sizeof row->path), 1},
            .edits = draft->invocation->arguments->edits};
        draft_open(draft, request, &tweak->message);
    }
}

static void choose_builtin(Tweak *tweak)
{
    tweak_follow_cursor(tweak);
    if (tweak_row(tweak) && !tweak->message.kind) {
        tweak->mode = MODE_KEYS;
        tweak->chosen = "seed";
    }
}

static void finish_search(Tweak *tweak)
{
    const char *typed = tweak->typed.chars, *equals = strchr(typed, '=');
    if (tweak->mode == MODE_BROWSE) {
        choose_builtin(tweak);
    } else if (equals) {
        const char *path = string_slice(arena_of(tweak), typed, (size_t)(equals - typed));
        if (!draft_set(&tweak->draft, path, equals + 1, &tweak->message)) {
            return;
        }
        tweak_reveal(tweak, path);
    } else {
        tweak_reveal(tweak, tweak->chosen);
    }
    tweak->prompt = PROMPT_NONE;
}

/* What is refused stays in the prompt, to be mended. */
static void finish_prompt(Tweak *tweak)
{
    const char *typed = tweak->typed.chars;
    if (tweak->prompt == PROMPT_SEARCH) {
        finish_search(tweak);
    } else if (tweak->prompt == PROMPT_FILE && typed[0]) {
        save(tweak, strchr(path_name(typed), '.')
                        ? typed
                        : string_printf(arena_of(tweak), "%s.json", typed));
    } else if (tweak->prompt == PROMPT_VALUE &&
               (tweak->is_typed_fresh || draft_set(&tweak->draft, tweak->chosen,
                                                   typed[0] ? typed : "null", &tweak->message))) {
        tweak->prompt = PROMPT_NONE;
        tweak->refused = NULL;
    }
}

static void type(Tweak *tweak, int key)
{
    Text *typed = &tweak->typed;
    if (key == DELETE || key == '\b') {
        while (typed->length && (typed->chars[--typed->length] & 0xc0) == 0x80) {
        }
    } else if (key == CONTROL_U || tweak->is_typed_fresh) {
        typed->length = 0;
    }
    typed->chars[typed->length] = '\0';
    if (key >= ' ' && key != DELETE && typed->length < TYPED_MAX) {
        text_add_char(typed, (char)key);
    }
    tweak->is_typed_fresh = false;
    if (tweak->prompt == PROMPT_SEARCH) {
        tweak->chosen = "";
        tweak->cursor = 0;
    }
}

static bool move(Tweak *tweak, int key, int count)
{
    int page = tweak_list_height(tweak), all = tweak->rows.count;
    int rows = key == KEY_UP || key == KEY_DOWN             ? count
               : key == KEY_PAGE_UP || key == KEY_PAGE_DOWN ? page * count
               : key == KEY_HOME || key == KEY_END          ? all
                                                            : 0;
    bool is_up = key == KEY_UP || key == KEY_PAGE_UP || key == KEY_HOME;
    tweak_move_to(tweak, tweak->cursor + (is_up ? -rows : rows));
    return rows != 0;
}

static void obey_in_prompt(Tweak *tweak, int key, int count)
{
    if (key == '\n') {
        finish_prompt(tweak);
    } else if (key == ESCAPE) {
        tweak->prompt = PROMPT_NONE;
    } else if (key < KEY_NONE) {
        type(tweak, key);
    } else if (tweak->prompt == PROMPT_SEARCH) {
        move(tweak, key, count);
    } else {
        tweak->is_typed_fresh = false;
    }
}

/* True when nothing would be lost, or the key is pressed a second time. */
static bool may_leave(Tweak *tweak, int key, int warned_key)
{
    if (tweak->mode == MODE_BROWSE || !tweak->draft.request.edits.sets.count || key == warned_key) {
        return true;
    }
    tweak->warned_key = key;
    error_set(&tweak->message, ERROR_NONE,
              "The changes are not saved: s saves them, and %c again drops them.", key);
    return false;
}

static void go_to_builtins(Tweak *tweak)
{
    Draft *draft = &tweak->draft;
    tweak->mode = MODE_BROWSE;
    tweak->chosen = draft->request.presets.items[0];
    draft->request = (Request){0};
    draft->place = draft->place.is_preset ? (SavePlace){0} : draft->place;
}

static void obey_in_keys(Tweak *tweak, const Key *row, int key, int count)
{
    if (key == KEY_LEFT || key == KEY_RIGHT || key == '<' || key == '>') {
        step_row(tweak, row,
                 (key == KEY_LEFT || key == '<' ? -count : count) *
                     (key < KEY_NONE ? LONG_STEP : 1));
    } else if (key == '\n' && row->has_keys) {
        tweak_set_open(tweak, row->path, !tweak_is_open(tweak, row->path));
    } else if (key == '\n' || key == '=') {
        start_prompt(tweak, PROMPT_VALUE, row->value);
    } else if ((key >= '0' && key <= '9') || key == '#' || key == '.') {
        start_prompt(tweak, PROMPT_VALUE, "");
        type(tweak, key);
    } else if (key == ESCAPE && row->depth) {
        go_out(tweak);
    } else if (key == 'r') {
        roll_seed(tweak);
    } else if (key == 'g') {
        show_seeds(tweak, seed_of(tweak));
    } else if (key == 'c' || key == 'C') {
        step_named(tweak, "scheme", key == 'c' ? 1 : -1);
    } else if (key == 'p' || key == 'P') {
        step_named(tweak, "palette", key == 'p' ? 1 : -1);
    } else if (key == 'u') {
        tweak->refused = NULL;
        draft_undo(&tweak->draft, &tweak->message);
    } else if (key == 's' && tweak->draft.place.path) {
        save(tweak, NULL);
    } else if (key == 's' || key == 'S') {
        ask_for_file(tweak);
    } else if (key == '?') {
        tweak->mode = MODE_HELP;
    }
}

/* True if it was a key for the picture. */
static bool adjust_picture(Tweak *tweak, int key)
{
    TweakPicture *picture = &tweak->draft.picture;
    if (key == ' ') {
        tweak->paused = !tweak->paused;
    } else if (key == '+' || key == '-') {
        int zoom = picture->board.percent ? 0 : picture->board.zoom;
        picture->zoom = clamp_int(zoom + (key == '+' ? 1 : -1), 0, ZOOM_MAX);
    } else if (key == '\t') {
        picture->page += picture->listed;
    } else {
        return false;
    }
    tweak_picture_lay_out(picture, tweak_pane(tweak), -1);
    return true;
}

bool tweak_obey(Tweak *tweak, int key, int count)
{
    int warned_key = tweak->warned_key;
    tweak->warned_key = 0;
    tweak->message = (Error){0};
    key = key == '\r' ? '\n' : key;
    if (tweak->prompt) {
        obey_in_prompt(tweak, key, count);
    } else if (tweak->mode == MODE_HELP) {
        tweak->mode = MODE_KEYS;
    } else if (tweak->mode == MODE_SEEDS) {
        obey_in_seeds(tweak, key, count);
    } else if (move(tweak, key, count) || adjust_picture(tweak, key)) {
        return true;
    } else if (key == 'q') {
        return !may_leave(tweak, key, warned_key);
    } else if (key == '/') {
        start_prompt(tweak, PROMPT_SEARCH, "");
    } else if (tweak->mode == MODE_BROWSE && (key == '\n' || key == KEY_RIGHT)) {
        choose_builtin(tweak);
    } else if (tweak->mode == MODE_BROWSE && key > ' ' && key < DELETE) {
        start_prompt(tweak, PROMPT_SEARCH, "");
        type(tweak, key);
    } else if (tweak->mode == MODE_KEYS && key == 'b') {
        if (may_leave(tweak, key, warned_key)) {
            go_to_builtins(tweak);
        }
    } else if (tweak->mode == MODE_KEYS && tweak_row(tweak)) {
        obey_in_keys(tweak, tweak_row(tweak), key, count);
    }
    return true;
}
