/* The part of system.h that arenas and text are built on. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* All of this memory is about to be used. */
void system_expect_use(uint8_t *memory, size_t bytes);

/* The first `needle` in `size` bytes, or NULL. */
const uint8_t *system_find(const uint8_t *bytes, size_t size, const char *needle);
