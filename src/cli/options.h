/* The command line. One table declares each option for parsing, help, completions and the manual.
 */
#pragma once

#include "job/batch.h"

typedef enum {
    OPTION_SET,
    OPTION_SEED,
    OPTION_VARY,
    OPTION_NAME,
    OPTION_EXPORT,
    OPTION_JOBS,
    OPTION_QUIET,
    OPTION_OUT,
    OPTION_FORCE,
    OPTION_PRUNE,
    OPTION_CHANGES,
    OPTION_JSON,
    OPTION_DEPFILE,
    OPTION_STAMP,
    OPTION_WATCH,
    OPTION_ZOOM,
    OPTION_GOLDEN,
    OPTION_UPDATE,
    OPTION_REPORT,
    OPTION_JUNIT,
    OPTION_KIT,
    OPTION_MDOC,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
} OptionId;

#define OPTION_BIT(id) (1U << (id))

/* What every command that takes a preset takes: the options up to OPTION_QUIET. */
#define PRESET_OPTIONS (OPTION_BIT(OPTION_QUIET + 1) - 1)

typedef struct {
    const char *name;
    char letter;          /* or 0 */
    const char *argument; /* NULL for a flag */
    const char *help;
} Option;

extern const Option option_table[OPTION_COUNT];

typedef struct {
    const char *values[OPTION_COUNT]; /* the last given; "" for a flag; NULL when absent */
    const char **words;               /* the command and its operands */
    int word_count;
    Edits edits;
} Arguments;

bool options_parse(Arena *arena, int count, char **words, Arguments *arguments, Error *error);

/* Refuses what would name a folder that nobody meant. `what` starts the message. */
bool options_check_path(const char *what, const char *path, Error *error);

/* Leaves `*value` alone when the option is absent. */
bool options_int(const Arguments *arguments, OptionId id, int least, int most, int *value,
                 Error *error);
