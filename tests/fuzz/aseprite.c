/* The input is an Aseprite file. */
#include "fuzz/art.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_art(FORMAT_ASEPRITE, data, size);
}
