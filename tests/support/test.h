/* What every test starts with. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/text.h"

/* Memory that lasts until the current test ends. */
Arena *test_arena(void);

/* In a long loop: what is allocated between these two is freed by the second. */
Arena *test_scope_open(void);
void test_scope_close(Arena *outer);

/* Each test runs in an empty folder of its own, with the built pixloom first on PATH and the
 * project's folder in $ROOT. */
#define TEST(function) cmocka_unit_test_setup_teardown(function, test_enter, test_leave)
#define RUN_TESTS(tests) test_run_all(__FILE__, (tests), sizeof(tests) / sizeof *(tests))
int test_run_all(const char *file, const struct CMUnitTest *tests, size_t count);
int test_enter(void **state);
int test_leave(void **state);

/* Fails the test with a message unless `condition` holds. */
#define EXPECT(condition, ...) ((condition) ? (void)0 : test_fail(__FILE__, __LINE__, __VA_ARGS__))
_Noreturn void test_fail(const char *file, int line, const char *format, ...) PRINTF_LIKE(3);

#define FORMAT(...) string_printf(test_arena(), __VA_ARGS__)

#define EXPECT_CONTAINS(text, part) expect_contains(__FILE__, __LINE__, (text), (part))
void expect_contains(const char *file, int line, const char *text, const char *part);

void write_file(const char *path, const char *text);
void write_bytes(const char *path, Bytes bytes);
Bytes read_bytes(const char *path);
const char *read_text(const char *path);

/* Runs a shell command, expects its exit status, and returns all that it printed. */
#define SH(status, ...) run_shell(__FILE__, __LINE__, (status), FORMAT(__VA_ARGS__))
const char *run_shell(const char *file, int line, int status, const char *command);
