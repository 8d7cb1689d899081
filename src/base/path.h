/* Paths as text. Nothing here touches the disk. They have "/" between folders on every system,
 * and an absolute one starts with a root: "/", or on Windows also "C:/" or "//server/share/". */
#pragma once

#include <stdbool.h>

#include "base/arena.h"

/* `name` as seen from outside `folder`. The working folder is "". */
const char *path_join(Arena *arena, const char *folder, const char *name);

/* "a/b" for "a/b/c.png", and "" for "c.png". */
const char *path_folder(Arena *arena, const char *path);

/* "c.png" for "a/b/c.png". */
const char *path_name(const char *path);

/* "a/b/c" for "a/b/c.png". */
const char *path_without_extension(Arena *arena, const char *path);

/* What to give the system for a folder: "." for "". */
const char *path_or_dot(const char *folder);

/* A copy without "./" parts and doubled slashes. */
const char *path_tidy(Arena *arena, const char *path);

/* `path` as seen from `working`, which is absolute, with no "." or ".." parts and no last slash. */
const char *path_absolute(Arena *arena, const char *working, const char *path);

/* The deepest of `folder` and those above it that holds `path`, or else its root. */
const char *path_shared_folder(Arena *arena, const char *folder, const char *path);

/* Whether `path` is `folder` or lies below it. Everything lies below "". */
bool path_is_within(const char *folder, const char *path);

/* "b/c" for "a" and "a/b/c"; `path` itself if it is not within `folder`. */
const char *path_below(const char *folder, const char *path);

/* Whether the last parts of `path` are those of `tail`. Every path ends with "". */
bool path_ends_with(const char *path, const char *tail);

/* Whether Windows takes the first part of `path` for a device, as it does "con" and "aux.png". */
bool path_is_device(const char *path);
