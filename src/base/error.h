/* A function that can fail returns bool and fills an Error. Only cli/ prints one. */
#pragma once

#include <stdbool.h>

#define PRINTF_LIKE(format_index)                                                                  \
    __attribute__((format(printf, (format_index), (format_index) + 1)))

typedef enum {
    ERROR_NONE,
    ERROR_INPUT,   /* bad usage, a bad preset or a missing input file */
    ERROR_LIMIT,   /* input past a stated limit */
    ERROR_REFUSED, /* writing would lose someone's file */
    ERROR_SYSTEM,  /* cannot write, disk full */
} ErrorKind;

typedef struct {
    ErrorKind kind;
    char message[1020];
} Error;

void error_set(Error *error, ErrorKind kind, const char *format, ...) PRINTF_LIKE(3);

/* Puts the place where an error happened in front of its message, followed by ": ". */
void error_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2);

/* These are false, for `return FAIL(error, "level: %d is above the frame", level);`. */
#define FAIL_AS(error, kind, ...) (error_set((error), (kind), __VA_ARGS__), false)
#define FAIL(error, ...) FAIL_AS((error), ERROR_INPUT, __VA_ARGS__)
#define FAIL_IN(error, ...) (error_prefix((error), __VA_ARGS__), false)
