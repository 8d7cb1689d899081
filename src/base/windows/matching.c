/* Windows' C library has neither fnmatch nor memmem. Both work on bytes, as they do on Linux. */
#include <ctype.h>

#include "base/system.h"

/* The length of a "[:digit:]" or its like at `pattern`, or 0. Sets `*holds` if `c` is one. */
static size_t match_class(const char *pattern, uint8_t c, bool *holds)
{
    static const struct {
        const char *name;
        int (*has)(int);
    } classes[] = {{"[:alnum:]", isalnum}, {"[:alpha:]", isalpha}, {"[:blank:]", isblank},
                   {"[:cntrl:]", iscntrl}, {"[:digit:]", isdigit}, {"[:graph:]", isgraph},
                   {"[:lower:]", islower}, {"[:print:]", isprint}, {"[:punct:]", ispunct},
                   {"[:space:]", isspace}, {"[:upper:]", isupper}, {"[:xdigit:]", isxdigit}};
    for (int i = 0; i < COUNT_OF(classes); i++) {
        if (strncmp(pattern, classes[i].name, strlen(classes[i].name)) == 0) {
            *holds = *holds || classes[i].has(c);
            return strlen(classes[i].name);
        }
    }
    return 0;
}

/* What follows the first item of `pattern` if that matches `c`, or else NULL. */
static const char *match_one(const char *pattern, uint8_t c)
{
    if (*pattern == '[') {
        bool negates = pattern[1] == '!' || pattern[1] == '^', holds = false;
        const char *first = pattern + 1 + negates, *at = first;
        while (*at && (*at != ']' || at == first)) {
            size_t length = match_class(at, c, &holds);
            if (!length) {
                length = at[1] == '-' && at[2] && at[2] != ']' ? strlen("a-z") : 1;
                holds = holds || (c >= (uint8_t)at[0] && c <= (uint8_t)at[length - 1]);
            }
            at += length;
        }
        if (*at) { /* a bracket that is never closed stands for itself */
            return holds != negates ? at + 1 : NULL;
        }
    }
    return *pattern == '?' || (uint8_t)*pattern == c ? pattern + 1 : NULL;
}

/* Only the latest star ever needs to take more, so the time is at most the product of the lengths.
 * A backslash escapes nothing, since system_path() has made it a slash. */
bool system_matches(const char *pattern, const char *text, GlobRule rule)
{
    if (rule == GLOB_NAME && text[0] == '.' && pattern[0] != '.') {
        return false;
    }
    const char *after_star = NULL, *star_end = NULL;
    while (*text) {
        if (*pattern == '*') {
            after_star = ++pattern;
            star_end = text;
            continue;
        }
        bool is_barred = rule == GLOB_PARTS && *text == '/' && *pattern != '/';
        pattern = is_barred ? NULL : match_one(pattern, (uint8_t)*text++);
        if (!pattern) {
            if (!after_star || (rule == GLOB_PARTS && *star_end == '/')) {
                return false;
            }
            pattern = after_star;
            text = ++star_end;
        }
    }
    return !pattern[strspn(pattern, "*")];
}

const uint8_t *system_find(const uint8_t *bytes, size_t size, const char *needle)
{
    size_t length = strlen(needle);
    for (size_t at = 0; at + length <= size; at++) {
        if (!length ||
            (bytes[at] == (uint8_t)needle[0] && memcmp(bytes + at, needle, length) == 0)) {
            return bytes + at;
        }
    }
    return NULL;
}
