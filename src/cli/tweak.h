/* What the files of `tweak` share. */
#pragma once

#include "cli/tweak_draft.h"

typedef enum {
    MODE_BROWSE, /* the rows are the built-in presets */
    MODE_KEYS,
    MODE_SEEDS,
    MODE_HELP,
} TweakMode;

typedef enum {
    PROMPT_NONE,
    PROMPT_VALUE,
    PROMPT_SEARCH,
    PROMPT_FILE,
} TweakPrompt;

typedef struct {
    Draft draft;
    TweakPicture seeds;
    Terminal terminal;
    Window window;
    TweakMode mode;

    Keys builtins;  /* as keys with only a path and a name */
    FileNames open; /* the paths of the keys that show what is inside them */
    Arena *row_arena;
    Keys rows;           /* on show */
    int cursor, top;     /* among the rows */
    const char *chosen;  /* the cursor's path, which outlasts the rows */
    const char *refused; /* the last step of that key, if it failed; the next goes on from it */

    uint32_t first_seed;
    int seed_cursor;

    TweakPrompt prompt;
    Text typed;
    bool is_typed_fresh; /* it holds a proposal, which typing replaces */

    Error message;  /* in place of the help; ERROR_NONE for good news */
    int warned_key; /* pressed again, it drops the unsaved changes */
    bool paused;
    int64_t time; /* of the animation */
} Tweak;

/* tweak_rows.c */

/* Lists the rows again, with the cursor on `chosen` if that is among them. */
void tweak_list_rows(Tweak *tweak);
void tweak_move_to(Tweak *tweak, int row);
bool tweak_is_open(const Tweak *tweak, const char *path);
void tweak_set_open(Tweak *tweak, const char *path, bool open);

/* Opens the way to a key, and puts the cursor on it. */
void tweak_reveal(Tweak *tweak, const char *path);

/* The row under the cursor, or NULL. */
const Key *tweak_row(const Tweak *tweak);

/* tweak_input.c */

/* `count` is how often an arrow was pressed. False to quit. */
bool tweak_obey(Tweak *tweak, int key, int count);

/* While browsing, shows the built-in under the cursor. */
void tweak_follow_cursor(Tweak *tweak);

/* tweak_screen.c */

/* What the terminal shows. Start with two arenas. */
typedef struct {
    Arena *arenas[2];   /* of the lines that are shown, and of the next ones */
    const char **lines; /* NULL to draw everything */
    Rect image;         /* the place of real pixels */
    int64_t due;        /* the animation's time at which it is out of date */
} TweakScreen;

/* The rows of the list, and the part of the window that the picture has. */
int tweak_list_height(const Tweak *tweak);
Window tweak_pane(const Tweak *tweak);

TweakPicture *tweak_picture_on_show(Tweak *tweak);

/* False when the terminal is gone. */
bool tweak_draw(Tweak *tweak, TweakScreen *screen);
