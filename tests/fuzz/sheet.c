/* The input is a sheet's JSON, beside a picture of 64 by 64. */
#include <stdio.h>

#include "codec/png_write.h"
#include "fuzz/fuzz.h"

static void save(const char *path, Bytes bytes)
{
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(bytes.data, 1, bytes.size, file) != bytes.size || fclose(file) != 0) {
        __builtin_trap();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Bytes json = {data, size};
    /* These could name a file outside the working folder. */
    if (bytes_find(json, "\"/") >= 0 || bytes_find(json, "..") >= 0 ||
        bytes_find(json, "\\") >= 0) {
        return -1;
    }
    Arena *arena = arena_new();
    Canvas page = canvas_new(arena, 64, 64, CANVAS_RGBA, NULL);
    canvas_fill_color(&page, (Rect){2, 3, 40, 50}, (Color){200, 100, 50, 255});
    save("fuzzed.png", pngfile_encode(arena, &page, (PngOptions){0}, NULL));
    save("fuzzed.json", json);
    fuzz_preset(arena, "{\"extends\": \"fuzzed.json\", \"scale\": 2}", &(Edits){0});
    remove("fuzzed.png");
    remove("fuzzed.json");
    arena_free(arena);
    return 0;
}
