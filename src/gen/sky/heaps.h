/* How mounds are heaped into a cloud that floats free. */
#pragma once

#include "gen/sky/builder.h"

/* For any kind but cirrus. */
void heaps_pile(Builder *builder, CloudKind kind);
