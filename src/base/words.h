/* Comparing names the way people type them. */
#pragma once

#include "base/text.h"

/* Equal but for ASCII letter case and `-` for `_`. */
bool word_equal(const char *a, const char *b);

/* The same for words that word_equal() accepts. */
uint32_t word_hash(const char *word);

/* The position of `word` in a NULL-terminated list, or -1. */
int word_find(const char *const *words, const char *word);

/* The word of a NULL-terminated list that `word` is most likely a slip for, or NULL. */
const char *word_nearest(const char *const *words, const char *word);

/* ` Did you mean "x"?`, or nothing when `nearest` is NULL. */
const char *word_suggestion(Arena *arena, const char *nearest);

/* "a, b, c" */
const char *words_join(Arena *arena, const char *const *words);

/* A total order in which digits count as numbers, so that "2" precedes "10". */
int word_compare_naturally(const char *a, const char *b);

/* These ignore ASCII letter case. */
bool word_holds(const char *word, const char *part);
bool word_ends_with(const char *word, const char *suffix);

bool word_is_digits(const char *word);
bool word_is_utf8(const char *word);

/* A set of strings, which it does not copy. Start with `{.arena = arena}`. */
typedef struct {
    Arena *arena;
    bool any_case; /* in any alphabet, as file names on Windows and macOS */
    const char **slots;
    size_t count, capacity;
} WordSet;

bool word_set_has(const WordSet *set, const char *word);

/* The equal word that is in the set, or NULL. */
const char *word_set_find(const WordSet *set, const char *word);

/* Adds `word` and returns NULL, or returns the equal word that is already there. */
const char *word_set_add(WordSet *set, const char *word);
