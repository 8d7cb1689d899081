/* All that differs between systems below cli/. A folder here implements it for each system.
 *
 * A path is UTF-8 with "/" between folders, everywhere. A function that fails sets errno, which
 * system_reason() puts in words. Only those that take an arena allocate. */
#pragma once

#include <pthread.h>

#include "base/file_status.h"
#include "base/system_memory.h"
#include "base/text.h"

/* Whether paths follow the rules of Windows. */
bool system_has_drives(void);

/* Paths as text, which system_paths.c has for all systems */

/* A path that a user typed, in our form. */
const char *system_path(Arena *arena, const char *typed);

/* The length of "/", "C:/" or "//server/share/" at the start of a path; 0 if it is relative. */
size_t system_root_length(const char *path);

/* Whether the first `length` bytes of two paths name the same place. */
bool system_paths_agree(const char *a, const char *b, size_t length);

/* Why no file can have this path, or NULL. */
const char *system_path_fault(const char *path);

/* Matching */

typedef enum {
    GLOB_NAME,  /* no wildcard matches a leading dot */
    GLOB_PARTS, /* none matches a slash */
    GLOB_TEXT,
} GlobRule;

/* As fnmatch(3). Letter case counts everywhere, so that a preset finds the same files. */
bool system_matches(const char *pattern, const char *text, GlobRule rule);

/* Reading */

const char *system_reason(void);

FileStatus system_status(const char *path, bool follows_link);

/* Absolute, and through links. NULL if there is no such file. */
const char *system_real_path(Arena *arena, const char *path);

/* Absolute. */
const char *system_working_folder(Arena *arena);

typedef struct SystemFolder SystemFolder;

/* NULL on failure. */
SystemFolder *system_folder_open(const char *path);

/* Valid until the next call; NULL at the end. "." and ".." may be among the names. */
const char *system_folder_next(SystemFolder *folder);

/* Of a file in the folder, by its whole path. Follows links. */
FileStatus system_folder_status(SystemFolder *folder, const char *path);
void system_folder_close(SystemFolder *folder);

/* An open file or a lock; negative for none. */
typedef intptr_t SystemHandle;

/* A NULL path means standard input. Sets `*size` to 0 unless it is a plain file. */
SystemHandle system_open(const char *path, uint64_t *size);

/* The number of bytes, 0 at the end, or -1. */
ptrdiff_t system_read(SystemHandle file, void *buffer, size_t size);
void system_close(SystemHandle file);

/* Reads a file's start, and takes nothing from a pipe. 0 if it cannot. */
size_t system_peek(const char *path, uint8_t *buffer, size_t size);

/* Writing */

/* Fails if the file exists. After any other failure it may be there, in part. */
bool system_write_new(const char *path, Bytes bytes);

/* Also true if something has that name already. */
bool system_make_folder(const char *path);

/* Does nothing unless the folder is empty. */
void system_remove_folder(const char *path);

/* Where a file that is open in another program can be neither replaced nor removed, waits a little
 * for it to be closed. False if it stays so. */
bool system_await_file(const char *path);

/* Replaces `to` in one step. */
bool system_rename(const char *from, const char *to);

/* Gives a file a second name, if the file system has those. */
bool system_link(const char *path, const char *second);
bool system_remove(const char *path);

/* Creates the file if it is missing, and sets its time to now. */
bool system_touch(const char *path);

/* Sets a file's time to decades ago. */
void system_outdate(const char *path);

/* False if the file may not be written. Otherwise gives what system_set_mode() restores. */
bool system_writable_mode(const char *path, uint32_t *mode);
void system_set_mode(const char *path, uint32_t mode);

/* Waits until no other thread or process holds the folder. The end of a process unlocks it too. */
SystemHandle system_lock(const char *folder);
void system_unlock(SystemHandle lock);

int system_process_id(void);

/* Hints, which a system is free to ignore */

/* A thread is about to start, as one of `threads` that help the caller. */
void system_place_thread(pthread_attr_t *attributes, int threads);
