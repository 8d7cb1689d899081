#include <fnmatch.h>

#include "base/system.h"

bool system_matches(const char *pattern, const char *text, GlobRule rule)
{
    static const int flags[] = {
        [GLOB_NAME] = FNM_PERIOD, [GLOB_PARTS] = FNM_PATHNAME, [GLOB_TEXT] = 0};
    return fnmatch(pattern, text, flags[rule]) == 0;
}

const uint8_t *system_find(const uint8_t *bytes, size_t size, const char *needle)
{
    return memmem(bytes, size, needle, strlen(needle));
}
