/* Facts for the game that exporters need not understand: they are copied into NAME.sheet.json. */
#pragma once

#include "base/text.h"

/* Numbers in pixels are multiplied by the preset's `scale`. */
typedef enum {
    UNIT_PLAIN,
    UNIT_PIXELS
} Unit;

typedef enum {
    EXTRA_TEXT,
    EXTRA_NUMBER,
    EXTRA_NUMBERS,
    EXTRA_OBJECT
} ExtraKind;

/* The members of a JSON object, in order. Start with `{0}`. */
typedef struct {
    struct Extra *first, *last;
} Extras;

typedef struct Extra {
    struct Extra *next;
    const char *key;
    ExtraKind kind;
    Unit unit;
    const char *text;
    double *numbers;
    int count;
    Extras members;
} Extra;

/* Keys and texts are not copied. */
void extras_add_text(Arena *arena, Extras *extras, const char *key, const char *text);
void extras_add_number(Arena *arena, Extras *extras, const char *key, double number, Unit unit);

/* These return the numbers or members for the caller to fill in. */
double *extras_add_numbers(Arena *arena, Extras *extras, const char *key, int count, Unit unit);
Extras *extras_add_object(Arena *arena, Extras *extras, const char *key);

/* A deep copy, with the numbers in pixels multiplied by `scale`. */
Extras extras_copy(Arena *arena, Extras extras, int scale);
