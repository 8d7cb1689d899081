/* The help on schemes and palettes, with swatches on a terminal. */
#pragma once

#include "cli/doc.h"

void help_print_schemes(Doc *doc);
void help_print_palettes(Doc *doc);
