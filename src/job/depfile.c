#include "job/depfile.h"

#include <string.h>

#include "base/path.h"
#include "base/system.h"
#include "base/words.h"

/* Make would run or assign what follows these, and has no escape for them that Ninja reads. */
static bool can_express(const char *path)
{
    for (const char *at = path; *at; at++) {
        if ((uint8_t)*at < ' ' || strchr(";=|\\", *at)) {
            return false;
        }
    }
    return true;
}

/* Ninja ends a path at one of these, and has no escape for them. */
#define UNREAD_BY_NINJA "<>^`"
#define UNREAD_BY_OLD_NINJA "&'\"*?"

/* Make reads the empty rule for such a path as a pattern. */
#define PATTERN_TO_MAKE "%"

static const struct {
    const char *characters, *warning;
} TROUBLES[] = {
    {UNREAD_BY_NINJA, ": Ninja cannot read any of " UNREAD_BY_NINJA
                      " in a depfile, and would render on every build; rename it"},
    {UNREAD_BY_OLD_NINJA, ": Ninja before 1.12 cannot read any of " UNREAD_BY_OLD_NINJA
                          " in a depfile, and would render on every build; rename it"},
    {PATTERN_TO_MAKE, ": Make cannot read % in a depfile, and would stop once this is deleted, "
                      "until the depfile is deleted too; rename it"},
};

static void warn_of_troubles(Arena *arena, FileNames paths, Notes *warnings)
{
    for (int i = 0; i < COUNT_OF(TROUBLES); i++) {
        FileNames found = {0};
        for (int j = 0; j < paths.count; j++) {
            if (strpbrk(paths.items[j], TROUBLES[i].characters)) {
                *ARENA_PUSH(arena, found.items, found.count) = paths.items[j];
            }
        }
        notes_add_paths(warnings, found.items, found.count, TROUBLES[i].warning);
    }
}

/* The "./" hides an output from any rule that makes it depend on the stamp, which would be a cycle.
 * One that a tool cannot read is watched through its folder, which changes when it is deleted. */
static const char *output_as_prerequisite(Arena *arena, const char *path)
{
    while (!can_express(path) ||
           strpbrk(path, UNREAD_BY_NINJA UNREAD_BY_OLD_NINJA PATTERN_TO_MAKE)) {
        path = path_folder(arena, path);
    }
    return path_join(arena, path_folder(arena, path), path_join(arena, ".", path_name(path)));
}

static const char *escaped(Arena *arena, const char *path)
{
    Text text = text_new(arena);
    const char *root_end = path + system_root_length(path); /* a drive's colon needs no escape */
    for (const char *at = path; *at; at++) {
        text_add(&text, *at == '$' ? "$" : strchr(at < root_end ? " #" : " #:", *at) ? "\\" : "");
        text_append(&text, at, 1);
    }
    /* Make takes "name (2)" for a member of an archive. Only a folder can end so. */
    text_add(&text, word_ends_with(path, ")") && file_status(path).kind == FILE_FOLDER ? "/." : "");
    return text.chars;
}

bool depfile_text(Arena *arena, const char *target, const Inputs *inputs, FileNames outputs,
                  Notes *warnings, Bytes *bytes, Error *error)
{
    FileNames paths = {0};
    *ARENA_PUSH(arena, paths.items, paths.count) = target;
    for (int i = 0; i < inputs->count; i++) {
        *ARENA_PUSH(arena, paths.items, paths.count) = inputs->items[i].path;
    }
    WordSet listed = {.arena = arena};
    for (int i = 0; i < outputs.count; i++) {
        const char *path = output_as_prerequisite(arena, outputs.items[i]);
        if (!word_set_add(&listed, path)) {
            *ARENA_PUSH(arena, paths.items, paths.count) = path;
        }
    }
    Text rule = text_new(arena);
    Text empty_rules = text_new(arena);
    for (int i = 0; i < paths.count; i++) {
        if (!can_express(paths.items[i])) {
            return FAIL(error,
                        "%s: a depfile cannot hold a path with ; = | \\ or a control character",
                        paths.items[i]);
        }
        const char *path = escaped(arena, paths.items[i]);
        if (i == 0) {
            text_printf(&rule, "%s" DEPFILE_MARK, path);
        } else {
            text_printf(&rule, "  %s%s", path, i + 1 < paths.count ? " \\\n" : "");
            text_printf(&empty_rules, "%s:\n", path);
        }
    }
    text_printf(&rule, "\n%s", empty_rules.chars);
    *bytes = text_bytes(&rule);
    warn_of_troubles(arena, paths, warnings);
    return true;
}

bool depfile_is_stale(const Inputs *inputs)
{
    for (int i = 0; i < inputs->count; i++) {
        FileStatus read = inputs->items[i].status;
        if (read.kind == FILE_PLAIN &&
            file_status(inputs->items[i].path).changed_ns != read.changed_ns) {
            return true;
        }
    }
    return false;
}
