#include "filter/filter.h"

/* clang-format off */
#define FILTERS(X) \
    X(outline) X(recolor) X(tint) X(flip) X(rotate) X(crop) X(pad) X(upscale) \
    X(flash) X(dissolve) X(shine) X(sway) X(normal)
/* clang-format on */

#define FILTER_DECLARATION(name) extern const Filter name##_filter;
#define FILTER_ADDRESS(name) &name##_filter,
#define FILTER_NAME(name) #name,

FILTERS(FILTER_DECLARATION)

const Filter *const filters[] = {FILTERS(FILTER_ADDRESS)};
const char *const filter_names[] = {FILTERS(FILTER_NAME) NULL};

static ParamVariant keys_of(int choice)
{
    return (ParamVariant){filters[choice]->params, filters[choice]->values_size};
}

static const Param tag[] = {
    {.name = "filter",
     .offset = offsetof(Tagged, choice),
     ITEM_CHOICE(filter_names),
     .help = "Which filter. Its own keys stand beside this one: see `pixloom help filters`."},
    {0},
};

const Param filter_item = {ITEM_TAGGED(tag, keys_of)};
