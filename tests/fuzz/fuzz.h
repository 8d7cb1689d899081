/* What the libFuzzer targets share. */
#pragma once

#include "preset/recipe.h"

int LLVMFuzzerInitialize(int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Binds `json` with `edits`, and plans, draws and lays out the result if it is small. Input that
 * could name a file outside the working folder is passed over. Returns whether it was drawn. */
bool fuzz_preset(Arena *arena, const char *json, const Edits *edits);

/* Aborts unless `json` is drawn. A target whose own presets are passed over would fuzz nothing. */
void fuzz_require_drawn(Arena *arena, const char *json);

/* The input as a string. */
char *fuzz_text(Arena *arena, const uint8_t *data, size_t size);
