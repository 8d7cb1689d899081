/* Each shell gets a few lines that ask `pixloom completions words`, so the logic is written once
 * and can look into the preset on the command line. */
#pragma once

/* A line of that command's answer which stands for the names of files. */
#define FILES_TOO ":files"

/* Ends with NULL. */
extern const char *const shell_names[];

/* In the same order. */
extern const char *const shell_scripts[];
