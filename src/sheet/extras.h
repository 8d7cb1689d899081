/* Facts for the game that exporters need not understand: they are copied into NAME.sheet.json. */
#pragma once

#include "base/text.h"

/* What numbers measure, so that plan_derive() can carry them through a move, a turn or a scale. */
typedef enum {
    UNIT_PLAIN,
    UNIT_PIXELS,   /* lengths */
    UNIT_POINTS,   /* pairs: places in the frame, from its top left */
    UNIT_VECTORS,  /* pairs: displacements */
    UNIT_COLUMN,   /* pixels from the frame's left */
    UNIT_LEVEL,    /* pixels from the frame's bottom */
    UNIT_PROFILE,  /* a level for each column of the frame */
    UNIT_SPEED,    /* pixels a second, under the name of a move */
    UNIT_VELOCITY, /* a pair of those, under the name of an animation */
    UNIT_BY_MASK,  /* a number for each of the 256 masks */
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
    bool is_part; /* see extras_add_part() */
    int first_frame;
} Extra;

/* Keys and texts are not copied. */
void extras_add_text(Arena *arena, Extras *extras, const char *key, const char *text);
void extras_add_number(Arena *arena, Extras *extras, const char *key, double number, Unit unit);

/* These return the numbers or members for the caller to fill in. */
double *extras_add_numbers(Arena *arena, Extras *extras, const char *key, int count, Unit unit);
Extras *extras_add_object(Arena *arena, Extras *extras, const char *key);

/* The plan's extras of a source whose frames start at `first_frame` and are named "KEY/...". */
void extras_add_part(Arena *arena, Extras *extras, const char *key, Extras members,
                     int first_frame);

/* Adds a copy with numbers of its own. It shares the members. */
Extra *extras_add_copy(Arena *arena, Extras *extras, const Extra *extra);

/* Takes out the member under `key`, if there is one, so that a new one can replace it. */
void extras_remove(Extras *extras, const char *key);

/* A copy that may be added to. */
Extras extras_copy(Arena *arena, Extras extras);
