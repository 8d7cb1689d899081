/* `tweak`: a preset's keys beside its playing picture. */
#include "cli/tweak.h"

#include <ctype.h>
#include <stdlib.h>

#include "cli/host.h"
#include "cli/watch.h"
#include "preset/builtin.h"

enum {
    IDLE_MS = 30 /* how often the window's size and the other thread are looked at */
};

static int compare_paths(const void *a, const void *b)
{
    return word_compare_naturally(((const Key *)a)->path, ((const Key *)b)->path);
}

static Keys list_builtins(Arena *arena)
{
    Keys keys = {0};
    for (int i = 0; builtin_names[i]; i++) {
        *ARENA_PUSH(arena, keys.items, keys.count) =
            (Key){builtin_names[i], builtin_names[i], "", .help = builtin_description(arena, i)};
    }
    if (keys.count > 1) {
        qsort(keys.items, (size_t)keys.count, sizeof *keys.items, compare_paths);
    }
    return keys;
}

static void resize(Tweak *tweak, TweakScreen *screen)
{
    tweak->window = terminal_window();
    tweak->draft.picture.board = tweak->seeds.board = (Board){0};
    screen->lines = NULL;
    tweak_list_rows(tweak);
}

static void reload(Tweak *tweak)
{
    const char *yielded = NULL;
    tweak->message = (Error){0};
    if (draft_reload(&tweak->draft, &yielded, &tweak->message) && yielded) {
        error_set(&tweak->message, ERROR_NONE,
                  "%s was changed in the file, and that value is shown.", yielded);
    }
    tweak_list_rows(tweak);
}

/* A held arrow makes one long step, so that the picture never lags behind it. Returns the key
 * after it. */
static int count_repeats(Tweak *tweak, int key, int *count)
{
    int next = KEY_NONE;
    *count = 1;
    while (key >= KEY_UP && key <= KEY_LEFT && (next = terminal_key(&tweak->terminal, 0)) == key) {
        ++*count;
    }
    return next;
}

/* Obeys every key that is waiting. False to quit. */
static bool obey_keys(Tweak *tweak, TweakScreen *screen, int key)
{
    while (key != KEY_NONE) {
        int count = 0, next = count_repeats(tweak, key, &count);
        if (key == KEY_RESUMED) {
            resize(tweak, screen);
        } else if (key == KEY_GONE || !tweak_obey(tweak, key, count)) {
            return false;
        }
        if (tweak->mode == MODE_BROWSE && !tweak->builtins.count) {
            tweak->builtins = list_builtins(tweak->draft.invocation->arena);
        }
        tweak_list_rows(tweak);
        key = next;
    }
    tweak_follow_cursor(tweak);
    return true;
}

static void play(Tweak *tweak, TweakScreen *screen)
{
    int64_t last = host_clock_ms(), next_look = last;
    for (bool is_stale = true;;) {
        if ((is_stale || tweak->time >= screen->due) && !tweak_draw(tweak, screen)) {
            return;
        }
        double wait = tweak->paused
                          ? IDLE_MS
                          : (double)(screen->due - tweak->time - (host_clock_ms() - last));
        int key = terminal_key(&tweak->terminal, (int)clamp_real(wait, 0, IDLE_MS));
        int64_t now = host_clock_ms();
        tweak->time += tweak->paused ? 0 : now - last;
        last = now;
        if (key != KEY_NONE && !obey_keys(tweak, screen, key)) {
            return;
        }
        is_stale = key != KEY_NONE || tweak_picture_advance(&tweak->draft.picture);
        if (terminal_is_resized(tweak->window)) {
            resize(tweak, screen);
            is_stale = true;
        }
        const Inputs *inputs = &tweak->draft.picture.first.batch->inputs;
        if (now >= next_look && tweak->mode != MODE_BROWSE) {
            next_look = now + watch_interval(inputs);
            if (watch_saved(inputs)) {
                reload(tweak);
                is_stale = true;
            }
        }
    }
}

static bool open_preset(Tweak *tweak, Error *error)
{
    Draft *draft = &tweak->draft;
    const Invocation *invocation = draft->invocation;
    const char *out = invocation_option(invocation, OPTION_OUT);
    Request request;
    if (!invocation->operand_count) {
        tweak->mode = MODE_BROWSE;
        tweak->builtins = list_builtins(invocation->arena);
        tweak->chosen = "scene";
        tweak_list_rows(tweak);
        tweak_follow_cursor(tweak);
        *error = tweak->message;
    } else if (invocation_request(invocation, NULL, &request, error) &&
               draft_open(draft, request, error)) {
        out = out                                                        ? out
              : draft->text && strcmp(invocation->operands[0], "-") != 0 ? invocation->operands[0]
                                                                         : NULL;
        tweak_list_rows(tweak);
    }
    const Batch *batch = draft->picture.first.batch;
    return batch &&
           (!batch->jobs[0].was_found ||
            FAIL(error, "tweak takes one preset, not a folder of them")) &&
           (!out ||
            save_choose(invocation, &draft->request, &batch->inputs, out, &draft->place, error));
}

static const char *quoted(Arena *arena, const char *word)
{
    Text text = text_new(arena);
    bool is_plain = true;
    for (const char *at = word; *at; at++) {
        is_plain &= isalnum((uint8_t)*at) || strchr("_-+=.,/", *at);
        text_printf(&text, *at == '\'' ? "'\\'%c" : "%c", *at);
    }
    return is_plain ? word : string_printf(arena, "'%s'", text.chars);
}

/* As a command, so that they are not lost. */
static void report_unsaved(const Draft *draft)
{
    Arena *arena = draft->invocation->arena;
    const Edits *edits = &draft->request.edits;
    if (!edits->sets.count) {
        return;
    }
    Text line = text_new(arena);
    text_printf(&line, "Not saved. To go on: pixloom tweak %s",
                quoted(arena, draft->request.presets.items[0]));
    for (int i = 0; i < edits->sets.count; i++) {
        text_printf(&line, " -s %s",
                    quoted(arena, string_printf(arena, "%s=%s", edits->sets.items[i].key,
                                                edits->sets.items[i].value)));
    }
    text_add(&line, "\n");
    report_line(line.chars);
}

static bool run_on_terminal(Tweak *tweak, Error *error)
{
    const Invocation *invocation = tweak->draft.invocation;
    TweakScreen screen = {.arenas = {arena_new(), arena_new()}};
    terminal_take(&tweak->terminal, invocation->signals);
    bool has_keyboard = tweak->terminal.has_keyboard;
    if (has_keyboard) {
        play(tweak, &screen);
    }
    terminal_give_back(&tweak->terminal);
    arena_free(screen.arenas[0]);
    arena_free(screen.arenas[1]);
    if (has_keyboard && tweak->mode != MODE_BROWSE) {
        report_unsaved(&tweak->draft);
    }
    return has_keyboard || FAIL(error, "tweak needs the keyboard; run it in the foreground");
}

static ExitStatus run(const Invocation *invocation)
{
    Error error;
    if (!terminal_can_play()) {
        error_set(&error, ERROR_INPUT,
                  "tweak needs a terminal; in a script, use `pixloom show PRESET "
                  "--set KEY=VALUE --changes -o FILE`");
        return report_error(&error);
    }
    terminal_ask(invocation->signals);
    Tweak tweak = {.draft = {invocation, .picture = {invocation, .board_arena = arena_new()}},
                   .seeds = {invocation, .board_arena = arena_new()},
                   .window = terminal_window(),
                   .mode = MODE_KEYS,
                   .row_arena = arena_new(),
                   .chosen = ""};
    bool ok = open_preset(&tweak, &error) && run_on_terminal(&tweak, &error);
    tweak_picture_free(&tweak.draft.picture);
    tweak_picture_free(&tweak.seeds);
    arena_free(tweak.row_arena);
    return ok ? EXIT_DONE : report_error(&error);
}

const Command tweak_command = {
    .name = "tweak",
    .operands = "[PRESET] [-o FILE]",
    .summary = "Change a preset's keys beside its playing picture, and save the result.",
    .details =
        "For example, `pixloom tweak water -o sea.json`. With no preset it lists the "
        "built-ins, and Enter chooses one.\n\n"
        "Up and down choose a key, and show its help and its range. Left and right change its "
        "value by one step, and < and > by ten. Right also opens a source, a list or a part. "
        "To type a value, press Enter or a digit; an empty value restores the default. / "
        "searches all the keys, and can set one, as in `/filters=outline`. If a value is "
        "refused, you see the error and the last good picture.\n\n"
        "r rolls a new seed, and g shows a grid of seeds. c and p go to the next scheme and "
        "palette, and C and P go back. Tab shows more animations, + and - zoom, and space "
        "pauses. u undoes, s saves, and S saves under another name. b browses the built-ins, ? "
        "lists these keys, and q quits.\n\n"
        "Only `extends` and your changes are saved. They go to FILE if you gave one. Otherwise "
        "they go into the preset's own file, which keeps its comments and layout; for a "
        "built-in, you are asked for a name. If you save that file from an editor meanwhile, "
        "the edit is shown at once and is kept, even where you tweaked the same key.",
    .options = OPTION_BIT(OPTION_SET) | OPTION_BIT(OPTION_SEED) | OPTION_BIT(OPTION_NAME) |
               OPTION_BIT(OPTION_EXPORT) | OPTION_BIT(OPTION_JOBS) | OPTION_BIT(OPTION_OUT) |
               OPTION_BIT(OPTION_FORCE),
    .most = 1,
    .run = run,
};
