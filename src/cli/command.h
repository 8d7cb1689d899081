/* A command is one file with one of these, and a line in commands.c. */
#pragma once

#include "cli/options.h"
#include "cli/report.h"
#include "cli/signals.h"
#include "job/writer.h"

typedef struct {
    Arena *arena;
    Pool *pool;
    Signals *signals;
    const Arguments *arguments;
    const char *const *operands;
    int operand_count;
} Invocation;

typedef struct {
    const char *name;
    const char *operands; /* for the usage line */
    const char *summary;  /* one line */
    const char *details;  /* for help and the manual; a blank line starts a paragraph */
    unsigned options;     /* OPTION_BITs */
    int fewest, most;     /* operands */
    ExitStatus (*run)(const Invocation *invocation);
} Command;

/* NULL-terminated. */
extern const Command *const commands[];

const Command *command_find(const char *name);

/* The value of an option: "" for a flag that is given, NULL when absent. */
static inline const char *invocation_option(const Invocation *invocation, OptionId id)
{
    return invocation->arguments->values[id];
}

/* The operands as presets, with standard input read if one is "-". */
bool invocation_request(const Invocation *invocation, const char *out_folder, Request *request,
                        Error *error);

/* A writer that honours --force. */
Writer *invocation_writer(const Invocation *invocation, const Inputs *inputs, bool dry_run);
