/* The input is a GIF. */
#include "fuzz/art.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_art(FORMAT_GIF, data, size);
}
