/* `preview` on a terminal. */
#pragma once

#include "cli/preview_load.h"

/* Prints a still that fits the window. Anything else plays on a screen of its own until quit. */
ExitStatus preview_play(const PreviewOrder *order);
