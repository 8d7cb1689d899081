/* Does for a command's operands what a Unix shell would have, where there was none. */
#pragma once

#include "base/file.h"

/* Each path gets our form. A glob that matches presets gives way to what it matches; a glob of
 * pictures stays, since it stands for one sheet of them all. */
FileNames operands_expand(Arena *arena, FileNames typed);
