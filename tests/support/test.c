#include "support/test.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"

static Arena *arena;
static char *folder;

Arena *test_arena(void)
{
    return arena;
}

Arena *test_scope_open(void)
{
    Arena *outer = arena;
    arena = arena_new();
    return outer;
}

void test_scope_close(Arena *outer)
{
    arena_free(arena);
    arena = outer;
}

int test_enter(void **state)
{
    arena = arena_new();
    const char *parent = getenv("TMPDIR");
    folder = FORMAT("%s/pixloom-test-XXXXXX", parent ? parent : "/tmp");
    return !mkdtemp(folder) || chdir(folder) != 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    return remove(path);
}

int test_leave(void **state)
{
    int failed = chdir("/") != 0 || nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS) != 0;
    arena_free(arena);
    return failed;
}

static void skip_with_reason(void **state)
{
    print_message("%s", (const char *)*state);
    skip();
}

/* The line "NAME: reason" of the file that $SKIPS names, or NULL. See tests/ports/ports.mk. */
static char *reason_to_skip(Arena *memory, const char *name)
{
    const char *path = getenv("SKIPS");
    FILE *file = path ? fopen(path, "r") : NULL;
    const char *start = string_printf(memory, "%s: ", name);
    char *reason = NULL;
    for (char line[512]; file && fgets(line, sizeof line, file);) {
        if (strncmp(line, start, strlen(start)) == 0) {
            reason = arena_copy(memory, line, strlen(line) + 1, 1);
        }
    }
    if (file) {
        fclose(file);
    }
    return reason;
}

int test_run_all(const char *file, const struct CMUnitTest *tests, size_t count)
{
    Arena *memory = arena_new();
    struct CMUnitTest *chosen = arena_copy(memory, tests, count, sizeof *tests);
    for (size_t i = 0; i < count; i++) {
        char *reason = reason_to_skip(memory, tests[i].name);
        if (reason) {
            chosen[i] = (struct CMUnitTest){
                .name = tests[i].name, .test_func = skip_with_reason, .initial_state = reason};
        }
    }
    int failures = _cmocka_run_group_tests(file, chosen, count, NULL, NULL);
    arena_free(memory);
    return failures;
}

void test_fail(const char *file, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "%s:%d: ", file, line);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    fail();
    abort();
}

void expect_contains(const char *file, int line, const char *text, const char *part)
{
    if (!strstr(text, part)) {
        test_fail(file, line, "expected \"%s\" in:\n%.4000s", part, text);
    }
}

void write_bytes(const char *path, Bytes bytes)
{
    FILE *file = fopen(path, "wb");
    EXPECT(file, "cannot write %s", path);
    assert_int_equal(fwrite(bytes.data, 1, bytes.size, file), bytes.size);
    assert_int_equal(fclose(file), 0);
}

void write_file(const char *path, const char *text)
{
    write_bytes(path, (Bytes){(const uint8_t *)text, strlen(text)});
}

Bytes read_bytes(const char *path)
{
    Bytes bytes;
    Error error;
    EXPECT(file_read(arena, path, SIZE_MAX / 2, &bytes, &error), "%s", error.message);
    return bytes;
}

const char *read_text(const char *path)
{
    return (const char *)read_bytes(path).data;
}

const char *run_shell(const char *file, int line, int status, const char *command)
{
    FILE *pipe = popen(FORMAT("exec 2>&1 </dev/null\n%s", command), "r");
    EXPECT(pipe, "cannot start a shell");
    Text output = text_new(arena);
    char chunk[4096];
    for (size_t size; (size = fread(chunk, 1, sizeof chunk, pipe)) > 0;) {
        text_append(&output, chunk, size);
    }
    int ending = pclose(pipe);
    int got = WIFEXITED(ending) ? WEXITSTATUS(ending) : 128 + WTERMSIG(ending);
    if (got != status) {
        test_fail(file, line, "`%s` exited %d, not %d:\n%.4000s", command, got, status,
                  output.chars);
    }
    return output.chars;
}
