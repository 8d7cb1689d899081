/* A table of Params declares each key of a preset once. It drives reading, --set, show, help, the
 * schema, completions and the manual. A table ends with {0}. */
#pragma once

#include <limits.h>
#include <stddef.h>

#include "base/text.h"
#include "raster/color.h"
#include "raster/ramp.h"

/* What an int or double field holds when its key is "auto". */
enum {
    AUTO = INT_MIN
};

/* The key's value, or `usual` where it is "auto". A macro, so that it serves both types. */
#define OR_AUTO(value, usual) ((value) == AUTO ? (usual) : (value))

typedef enum {
    KIND_INT,
    KIND_SEED, /* uint32_t */
    KIND_REAL, /* double */
    KIND_BOOL,
    KIND_SWITCH, /* int: true, false or AUTO */
    KIND_CHOICE, /* an enum whose values are positions in `choices` */
    KIND_RAMP,   /* Ramp, by any ramp's name; RAMP_NONE for a fallback of "auto" or "none" */
    KIND_TEXT,
    KIND_COLOR,
    KIND_VECTOR, /* double[n], written as a list of exactly n numbers */
    KIND_OBJECT,
    KIND_LIST,
    KIND_MAP,
    KIND_SOURCE,
    KIND_SCHEME,  /* preset/ defines the field */
    KIND_PALETTE, /* preset/ defines the field */
} ParamKind;

/* The further keys that one choice brings to an object, and the size of the struct that they fill.
 */
typedef struct {
    const struct Param *params;
    size_t size;
} ParamVariant;

/* What an object with variants is bound to. */
typedef struct {
    int choice;
    const void *values;
} Tagged;

typedef struct Param {
    const char *name;
    size_t offset, size;
    double min, max;            /* of a number; for a list or a map, of its length */
    const char *const *choices; /* NULL-terminated; for a map, the only keys allowed */
    const struct Param *fields; /* of an object */
    /* Of an object whose one field is a choice: its other keys, which depend on that choice. */
    ParamVariant (*variant)(int choice);
    const struct Param *item; /* of a list or a map */
    /* The JSON of built-in objects, one for each choice of an object's first field. The chosen one
     * gives the keys that are left out. With a fallback of "none", that word gives all zeros, and
     * an empty list of such objects is its default. */
    const char *const *library;

    /* The default, as a user would type it after --set. "auto" also makes that word a valid
     * value of a number. "none" does so for a colour (all zeros) and a source (no plan). With no
     * fallback the key is required; an object needs none. */
    const char *fallback;
    /* The mode in which the key applies, as "surface=walk|spring" or "foam=true". It names a
     * choice, a bool or a source ("source=none") earlier in the same table, or within an object
     * there, as "edge.kind=plain". Setting the key in another mode is an error. */
    const char *when;
    const char *help;

    ParamKind kind;
    /* The default is whatever the built-in preset of the generator's name gives this key. */
    bool borrowed;
    /* An object may be written as the value of its first field alone. */
    bool shorthand;
    /* A map's keys are names of ramps. Whoever reads it checks them. */
    bool keyed_by_ramp;
} Param;

struct Plan;
struct SourceSpec;

/* By the time a generator plans, `plan` is ready. It is NULL for "none". */
typedef struct {
    const struct Plan *plan;
    const struct SourceSpec *spec;
} Source;

#define LIST_OF(Type)                                                                              \
    struct {                                                                                       \
        Type const *items;                                                                         \
        int count;                                                                                 \
    }

/* Entries keep the order in which they were first written. Look keys up with word_find().
 * `removed` lists those that were null, likewise. */
#define MAP_OF(Type)                                                                               \
    struct {                                                                                       \
        Type const *items;                                                                         \
        int count;                                                                                 \
        const char *const *keys, *const *removed;                                                  \
    }

typedef LIST_OF(void) AnyList;
typedef MAP_OF(void) AnyMap;

/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses, bugprone-sizeof-expression) */
#define FIELD_OF(Struct, field) (((Struct *)0)->field)
#define PARAM_AT(Struct, field, checked, Type) \
    .name = #field, .offset = _Generic((checked), Type: offsetof(Struct, field))
#define PARAM_OF(Struct, field, Type) PARAM_AT(Struct, field, FIELD_OF(Struct, field), Type)

/* What a list or a map holds: `static const Param row = {ITEM_TEXT};`. */
#define ITEM_INT(low, high) .kind = KIND_INT, .size = sizeof(int), .min = (low), .max = (high)
#define ITEM_REAL(low, high) .kind = KIND_REAL, .size = sizeof(double), .min = (low), .max = (high)
#define ITEM_CHOICE(names) .kind = KIND_CHOICE, .size = sizeof(int), .choices = (names)
#define ITEM_RAMP .kind = KIND_RAMP, .size = sizeof(Ramp), .choices = ramp_names
#define ITEM_TEXT .kind = KIND_TEXT, .size = sizeof(const char *)
#define ITEM_COLOR .kind = KIND_COLOR, .size = sizeof(Color)
#define ITEM_SOURCE .kind = KIND_SOURCE, .size = sizeof(Source)
#define ITEM_VECTOR(length, low, high) \
    .kind = KIND_VECTOR, .size = (length) * sizeof(double), .min = (low), .max = (high)
#define ITEM_OBJECT(Type, table) .kind = KIND_OBJECT, .size = sizeof(Type), .fields = (table)
#define ITEM_TAGGED(table, variant_of) \
    ITEM_OBJECT(Tagged, table), .variant = (variant_of), .shorthand = true
#define ITEM_LIST(of, fewest, most) \
    .kind = KIND_LIST, .size = sizeof(AnyList), .item = (of), .min = (fewest), .max = (most)
#define ITEM_MAP(of, fewest, most) \
    .kind = KIND_MAP, .size = sizeof(AnyMap), .item = (of), .min = (fewest), .max = (most)

/* A field of the wrong type is a compile error. */
#define PARAM_INT(Struct, field, low, high) PARAM_OF(Struct, field, int), ITEM_INT(low, high)
#define PARAM_REAL(Struct, field, low, high) PARAM_OF(Struct, field, double), ITEM_REAL(low, high)
#define PARAM_SEED(Struct, field) PARAM_OF(Struct, field, uint32_t), \
    .kind = KIND_SEED, .size = sizeof(uint32_t), .max = UINT32_MAX
#define PARAM_BOOL(Struct, field) PARAM_OF(Struct, field, bool), \
    .kind = KIND_BOOL, .size = sizeof(bool)
#define PARAM_SWITCH(Struct, field) PARAM_OF(Struct, field, int), \
    .kind = KIND_SWITCH, .size = sizeof(int)
#define PARAM_CHOICE(Struct, field, names) \
    PARAM_AT(Struct, field, (char (*)[sizeof FIELD_OF(Struct, field)])0, char (*)[sizeof(int)]), \
    ITEM_CHOICE(names)
#define PARAM_RAMP(Struct, field) PARAM_OF(Struct, field, Ramp), ITEM_RAMP
#define PARAM_TEXT(Struct, field) PARAM_OF(Struct, field, const char *), ITEM_TEXT
#define PARAM_COLOR(Struct, field) PARAM_OF(Struct, field, Color), ITEM_COLOR
#define PARAM_SOURCE(Struct, field) PARAM_OF(Struct, field, Source), ITEM_SOURCE
#define PARAM_VECTOR(Struct, field, low, high) PARAM_OF(Struct, field, double *), \
    .kind = KIND_VECTOR, .size = sizeof FIELD_OF(Struct, field), .min = (low), .max = (high)
#define PARAM_OBJECT(Struct, field, Type, table) \
    PARAM_OF(Struct, field, Type), ITEM_OBJECT(Type, table)
#define PARAM_LIST(Struct, field, of, fewest, most) \
    PARAM_AT(Struct, field, FIELD_OF(Struct, field).count, int), ITEM_LIST(of, fewest, most)
#define PARAM_MAP(Struct, field, of, fewest, most) \
    PARAM_AT(Struct, field, FIELD_OF(Struct, field).keys, const char *const *), \
    ITEM_MAP(of, fewest, most)

/* The two keys of whatever animates; the row adds its own .fallback. */
#define PARAM_FRAMES(Struct) PARAM_INT(Struct, frames, 1, 4096), .help = "Frames in the animation."
#define PARAM_FPS(Struct) PARAM_REAL(Struct, fps, 0.1, 240), .help = "Frames per second."
/* NOLINTEND(bugprone-macro-parentheses, bugprone-sizeof-expression) */
/* clang-format on */

/* The row of `table` for a key as people type it, or NULL. */
const Param *param_find(const Param *table, const char *name);

/* True for a kind that is written as one word or number. */
bool param_is_scalar(const Param *param);

/* Whether "auto" or "none" is both the default and a value besides the ordinary ones. */
bool param_allows(const Param *param, const char *word);

/* Reads a scalar, or one number of a vector, into `field`. False when it is not allowed, and
 * for a ramp that C does not name, which only binding can give a Ramp. */
bool param_parse(const Param *param, const char *text, void *field);

/* A short form that reads back as exactly the same number. */
const char *param_number_text(Arena *arena, double number);

/* A scalar as a user would type it. A spare ramp needs preset_format(). */
const char *param_format(Arena *arena, const Param *param, const void *field);

/* What is allowed, as in "a whole number from 1 to 64". */
const char *param_allowed(Arena *arena, const Param *param);

/* The key that `param->when` names, or NULL when it always applies. */
const Param *param_mode(const Param *table, const Param *param);

/* Whether `param` applies in the mode that `values`, the struct of `table`, is in. */
bool param_applies(const Param *table, const Param *param, const void *values);

/* `param->when` in words, as in "surface is walk or spring". */
const char *param_condition(Arena *arena, const Param *param);
