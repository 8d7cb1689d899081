/* Paths as text. Nothing here touches the disk. */
#pragma once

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
