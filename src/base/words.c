#include "base/words.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/maths.h"

static int fold(char c)
{
    return c == '-' ? '_' : (c >= 'A' && c <= 'Z') ? c - 'A' + 'a' : (uint8_t)c;
}

bool word_equal(const char *a, const char *b)
{
    for (; fold(*a) == fold(*b); a++, b++) {
        if (!*a) {
            return true;
        }
    }
    return false;
}

/* FNV-1a */
uint32_t word_hash(const char *word)
{
    uint32_t hash = 2166136261U;
    for (; *word; word++) {
        hash = (hash ^ (uint32_t)fold(*word)) * 16777619U;
    }
    return hash;
}

int word_find(const char *const *words, const char *word)
{
    for (int i = 0; words[i]; i++) {
        if (word_equal(words[i], word)) {
            return i;
        }
    }
    return -1;
}

enum {
    COMPARED_LETTERS = 40,
    PART_LETTERS_MIN = 3,
};

/* Edits between two words, a swap of neighbours counting as one. */
static int edit_distance(const char *a, const char *b)
{
    int rows = (int)strnlen(a, COMPARED_LETTERS);
    int columns = (int)strnlen(b, COMPARED_LETTERS);
    int cost[COMPARED_LETTERS + 1][COMPARED_LETTERS + 1] = {{0}};
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            int best = cost[i - 1][j - 1] + (fold(a[i - 1]) != fold(b[j - 1]));
            best = min_int(best, min_int(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && fold(a[i - 1]) == fold(b[j - 2]) &&
                fold(a[i - 2]) == fold(b[j - 1])) {
                best = min_int(best, cost[i - 2][j - 2] + 1);
            }
            cost[i][j] = best;
        }
    }
    return cost[rows][columns];
}

/* Whether `part` is one of the words that `whole` is made of, as "foot" is of "left_foot". */
static bool is_part(const char *part, const char *whole)
{
    size_t length = strlen(part);
    for (const char *at = whole; length >= PART_LETTERS_MIN && *at; at++) {
        if ((at == whole || fold(at[-1]) == '_') && strncasecmp(at, part, length) == 0 &&
            (!at[length] || fold(at[length]) == '_')) {
            return true;
        }
    }
    return false;
}

/* A slip is one edit in a short word, and two or three in a longer one that starts alike. Failing
 * that, a word may be a part of the right one, or its start. */
static int unlikeness(const char *known, const char *word)
{
    size_t length = strnlen(word, COMPARED_LETTERS);
    int distance = edit_distance(known, word);
    int slips = fold(*known) == fold(*word) ? 1 + (length >= 6) + (length >= 10)
                                            : (length >= 3) + (length >= 8);
    bool is_start = length >= PART_LETTERS_MIN && strncasecmp(known, word, length) == 0;
    return distance <= slips                                          ? distance
           : is_start || is_part(word, known) || is_part(known, word) ? COMPARED_LETTERS + distance
                                                                      : INT32_MAX;
}

const char *word_nearest(const char *const *words, const char *word)
{
    const char *nearest = NULL;
    for (int least = INT32_MAX; *words; words++) {
        int score = unlikeness(*words, word);
        if (score < least) {
            least = score;
            nearest = *words;
        }
    }
    return nearest;
}

const char *word_suggestion(Arena *arena, const char *nearest)
{
    return nearest ? string_printf(arena, " Did you mean \"%s\"?", nearest) : "";
}

const char *words_join(Arena *arena, const char *const *words)
{
    Text text = text_new(arena);
    for (int i = 0; words[i]; i++) {
        text_printf(&text, "%s%s", i ? ", " : "", words[i]);
    }
    return text.chars;
}

/* Moves `*word` past leading zeros and counts the digits that follow. */
static size_t significant_digits(const char **word)
{
    while (**word == '0') {
        ++*word;
    }
    size_t count = 0;
    while (isdigit((uint8_t)(*word)[count])) {
        count++;
    }
    return count;
}

int word_compare_naturally(const char *a, const char *b)
{
    const char *left = a;
    const char *right = b;
    while (*left || *right) {
        if (isdigit((uint8_t)*left) && isdigit((uint8_t)*right)) {
            size_t digits = significant_digits(&left);
            size_t others = significant_digits(&right);
            int order = digits != others ? (digits < others ? -1 : 1) : memcmp(left, right, digits);
            if (order) {
                return order;
            }
            left += digits;
            right += digits;
        } else if (*left != *right) {
            return (uint8_t)*left - (uint8_t)*right;
        } else {
            left++;
            right++;
        }
    }
    return strcmp(a, b);
}

bool word_ends_with(const char *word, const char *suffix)
{
    size_t length = strlen(word);
    size_t tail = strlen(suffix);
    return length >= tail && strcasecmp(word + length - tail, suffix) == 0;
}

bool word_is_digits(const char *word)
{
    return word[0] && !word[strspn(word, "0123456789")];
}

bool word_is_utf8(const char *word)
{
    uint32_t code = 0;
    for (int size = 1; *word && size; word += size) {
        size = utf8_decode(word, &code);
    }
    return !*word;
}

static const char **find_slot(const WordSet *set, const char *word)
{
    size_t at = word_hash(word) & (set->capacity - 1);
    while (set->slots[at] && (set->any_case ? strcasecmp : strcmp)(set->slots[at], word) != 0) {
        at = (at + 1) & (set->capacity - 1);
    }
    return &set->slots[at];
}

const char *word_set_find(const WordSet *set, const char *word)
{
    return set->count ? *find_slot(set, word) : NULL;
}

bool word_set_has(const WordSet *set, const char *word)
{
    return word_set_find(set, word) != NULL;
}

const char *word_set_add(WordSet *set, const char *word)
{
    if (2 * set->count >= set->capacity) {
        WordSet old = *set;
        set->capacity = old.capacity ? 4 * old.capacity : 16;
        set->slots = ARENA_ARRAY(set->arena, const char *, set->capacity);
        for (size_t i = 0; i < old.capacity; i++) {
            if (old.slots[i]) {
                *find_slot(set, old.slots[i]) = old.slots[i];
            }
        }
    }
    const char **slot = find_slot(set, word);
    if (*slot) {
        return *slot;
    }
    *slot = word;
    set->count++;
    return NULL;
}
