/* Users' names, made fit for places that cannot hold any text. */
#pragma once

#include "base/words.h"

typedef enum {
    NAME_TEXT,       /* kept as it is */
    NAME_FILE,       /* a part of a file's name, on Windows too */
    NAME_PATH,       /* the same, but "/" makes folders */
    NAME_IDENTIFIER, /* capitals, digits and single underscores between them */
    NAME_LINE,       /* a line of a libGDX atlas: no colon, control or outer space */
    NAME_CLASS,      /* a word of HTML's class attribute: "-" for "/" and for white space */
} NameForm;

const char *name_in_form(Arena *arena, const char *name, NameForm form);

/* Puts each of `names` into `form` and makes them distinct, files in any letter case. Where two
 * would meet, the one that needed no change, or else the earlier, keeps its name, and the other
 * gains its position, counted from 1. */
void names_make_distinct(Arena *arena, const char **names, int count, NameForm form);

/* Makes `names` distinct names of files that have room for `taken` more bytes and a suffix. */
void names_make_files(Arena *arena, size_t taken, const char **names, int count);

/* Turns each of `names` into "SHEET.NAME", a distinct file name that has room for a suffix. */
void names_make_stems(Arena *arena, const char *sheet, const char **names, int count);
