/* How the struct of an object with a `library` starts. */
#pragma once

#include "param/param.h"

typedef struct {
    int extends; /* the first key: which built-in object, or 0 for none */
    /* The keys that the preset gives over that one's, as "edge.inset". */
    const char **changes;
    int change_count;
} LibraryUse;
