/* The preset that is being tweaked: its unsaved changes, which are --set options, and their past.
 */
#pragma once

#include "cli/save.h"
#include "cli/tweak_picture.h"
#include "preset/key_list.h"

typedef struct {
    Edits edits;             /* before the change */
    const char *key, *value; /* what was changed, and what it was, or NULL if that is no one word */
    bool by_value;           /* the file has changed since, so `edits` no longer lead back */
} Undo;

typedef struct {
    const Invocation *invocation;
    Request request;
    TweakPicture picture;
    Keys keys; /* they die with the next change */
    Undo *undos;
    int undo_count;
    const char *text; /* of its own file when that was last read, or NULL */
    SavePlace place;  /* has no path until one is chosen */
} Draft;

/* Each of these leaves the draft and its picture as they were if it fails. */

/* Starts afresh from a preset. */
bool draft_open(Draft *draft, Request request, Error *error);
bool draft_set(Draft *draft, const char *key, const char *value, Error *error);
bool draft_undo(Draft *draft, Error *error);

/* Reads the files again. A key that was changed in the preset's own file takes its value from
 * there, and is named in `*yielded`, which is otherwise NULL. */
bool draft_reload(Draft *draft, const char **yielded, Error *error);

/* To `path`, or to the draft's place if that is NULL. It then goes on from that file. */
bool draft_save(Draft *draft, const char *path, Error *error);

/* Whether an unsaved change is at `path` or inside it. */
bool draft_has_changed(const Draft *draft, const char *path);

/* Its request, with a sheet for each of `count` seeds. */
Request draft_seeds(const Draft *draft, uint32_t first, int count);
