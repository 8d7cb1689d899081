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

/* The hashes are FNV-1a. */
#define FNV_BASIS 2166136261U
#define FNV_PRIME 16777619U

uint32_t word_hash(const char *word)
{
    uint32_t hash = FNV_BASIS;
    for (; *word; word++) {
        hash = (hash ^ (uint32_t)fold(*word)) * FNV_PRIME;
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

bool word_holds(const char *word, const char *part)
{
    size_t length = strlen(part);
    while (*word && strncasecmp(word, part, length) != 0) {
        word++;
    }
    return *word || !length;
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

/* Takes a character from `*text`, and gives the same number for its capital and its small form. */
static uint32_t next_caseless(const char **text)
{
    /* Capitals from `first` to `last`. Where `to_small` is 1, they alternate with small letters. */
    static const struct {
        uint16_t first, last;
        int16_t to_small;
    } capitals[] = {
        {0xc0, 0xd6, 32},     {0xd8, 0xde, 32},     {0x100, 0x12e, 1},    {0x132, 0x136, 1},
        {0x139, 0x147, 1},    {0x14a, 0x176, 1},    {0x178, 0x178, -121}, {0x179, 0x17d, 1},
        {0x1a0, 0x1a4, 1},    {0x1af, 0x1af, 1},    {0x1cd, 0x1db, 1},    {0x1de, 0x1ee, 1},
        {0x1f8, 0x21e, 1},    {0x222, 0x232, 1},    {0x386, 0x386, 38},   {0x388, 0x38a, 37},
        {0x38c, 0x38c, 64},   {0x38e, 0x38f, 63},   {0x391, 0x3ab, 32},   {0x400, 0x40f, 80},
        {0x410, 0x42f, 32},   {0x460, 0x480, 1},    {0x48a, 0x4be, 1},    {0x4c1, 0x4cd, 1},
        {0x4d0, 0x522, 1},    {0x531, 0x556, 48},   {0x1e00, 0x1e94, 1},  {0x1ea0, 0x1efe, 1},
        {0x2160, 0x216f, 16}, {0x24b6, 0x24cf, 26}, {0xff21, 0xff3a, 32},
    };
    uint32_t code = (uint8_t) * *text;
    if (code < 0x80) {
        ++*text;
        return code >= 'A' && code <= 'Z' ? code - 'A' + 'a' : code;
    }
    int size = utf8_decode(*text, &code);
    *text += max_int(size, 1);
    for (int i = 0; size && i < COUNT_OF(capitals) && code >= capitals[i].first; i++) {
        if (code <= capitals[i].last &&
            (capitals[i].to_small != 1 || (code - capitals[i].first) % 2 == 0)) {
            return code + (uint32_t)capitals[i].to_small;
        }
    }
    return size ? code : ~code;
}

static uint32_t caseless_hash(const char *word)
{
    uint32_t hash = FNV_BASIS;
    while (*word) {
        hash = (hash ^ next_caseless(&word)) * FNV_PRIME;
    }
    return hash;
}

static bool is_same_word(const WordSet *set, const char *a, const char *b)
{
    if (!set->any_case) {
        return strcmp(a, b) == 0;
    }
    while (*a && *b) {
        if (next_caseless(&a) != next_caseless(&b)) {
            return false;
        }
    }
    return *a == *b;
}

static const char **find_slot(const WordSet *set, const char *word)
{
    size_t at = (set->any_case ? caseless_hash(word) : word_hash(word)) & (set->capacity - 1);
    while (set->slots[at] && !is_same_word(set, set->slots[at], word)) {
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
