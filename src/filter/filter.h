/* A filter makes a plan from a plan. It does no I/O and keeps no state. */
#pragma once

#include "param/param.h"
#include "sheet/plan.h"

typedef struct {
    const char *summary; /* one line */
    const char *details; /* for help and the manual; a blank line starts a paragraph */
    const char *example; /* a short preset that renders with no other file */
    const Param *params;
    size_t values_size; /* of the struct that `params` fills */
    bool makes_data;
    /* It may as well be applied to a map's tiles, or to a shadow and its sprite, as to the whole.
     */
    bool reaches_parts;

    /* Refuses keys that do not suit the whole source. It is not asked of the parts. May be NULL. */
    bool (*check)(const void *values, const Plan *source, Error *error);
    /* `plan` starts as a copy of the source, with the scheme and seed of the preset that asks. An
     * error starts with the key to change, if there is one. `values` lives as long as the plan. */
    bool (*plan)(const void *values, const Plan *source, Plan *plan, Error *error);
    DrawFunction *draw;
} Filter;

enum {
    FILTERS_MAX = 32
};

/* The common key. Each item's `choice` is a position in these two. */
typedef LIST_OF(Tagged) FilterList;
extern const Param filter_item;
extern const Filter *const filters[];
extern const char *const filter_names[]; /* NULL-terminated */

/* `result` may be where `source` came from. */
bool filter_apply(const Filter *filter, const void *values, const Plan *source, Plan **result,
                  Error *error);

/* In order. An error starts with the item's key, such as "filters.1". */
bool filters_apply(FilterList list, Plan **plan, Error *error);

bool filters_make_data(FilterList list);
