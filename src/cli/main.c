#include <errno.h>

#include "base/version.h"
#include "base/words.h"
#include "cli/command.h"
#include "cli/host.h"
#include "cli/operands.h"

enum {
    THREADS_MAX = 256
};

static bool refuse_command(Arena *arena, const char *name, Error *error)
{
    const char **names = NULL;
    int count = 0;
    while (commands[count]) {
        const char *known = commands[count]->name;
        *ARENA_PUSH(arena, names, count) = known;
    }
    *ARENA_PUSH(arena, names, count) = NULL;
    if (!name) {
        return FAIL(error, "give a command: %s. Try `pixloom help`.", words_join(arena, names));
    }
    return FAIL(error, "unknown command \"%s\".%s The commands are %s.", name,
                word_suggestion(arena, word_nearest(names, name)), words_join(arena, names));
}

static bool check_usage(const Command *command, const Arguments *arguments, int count, Error *error)
{
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (arguments->values[id] && !(command->options & OPTION_BIT(id))) {
            return FAIL(error, "%s takes no --%s; see `pixloom help %s`", command->name,
                        option_table[id].name, command->name);
        }
    }
    return (count >= command->fewest && count <= command->most) ||
           FAIL(error, "usage: pixloom %s %s", command->name, command->operands);
}

static ExitStatus dispatch(Arena *arena, Arguments arguments, Signals *signals)
{
    if (arguments.values[OPTION_VERSION]) {
        puts("pixloom " PIXLOOM_VERSION);
        return EXIT_DONE;
    }
    const char *name = arguments.word_count ? arguments.words[0] : NULL;
    const char *help_words[] = {"help", name};
    if (arguments.values[OPTION_HELP]) {
        arguments = (Arguments){.words = help_words, .word_count = name ? 2 : 1};
        name = "help";
    }
    const Command *command = name ? command_find(name) : NULL;
    int threads = clamp_int(host_processor_count(), 1, THREADS_MAX);
    Error error;
    if (!command) {
        refuse_command(arena, name, &error);
        return report_error(&error);
    }
    FileNames operands = {arguments.words + 1, arguments.word_count - 1};
    if (strcmp(command->name, "completions") != 0) { /* which is given words half typed */
        operands = operands_expand(arena, operands);
    }
    if (!check_usage(command, &arguments, operands.count, &error) ||
        !options_int(&arguments, OPTION_JOBS, 1, THREADS_MAX, &threads, &error)) {
        return report_error(&error);
    }
    Invocation invocation = {arena,      pool_new(threads), signals,
                             &arguments, operands.items,    operands.count};
    ExitStatus status = command->run(&invocation);
    pool_free(invocation.pool);
    return status;
}

int main(int count, char **words)
{
    host_start(&count, &words);
    Signals *signals = signals_watch();
    Arena *arena = arena_new();
    Arguments arguments;
    Error error;
    ExitStatus status = options_parse(arena, count, words, &arguments, &error)
                            ? dispatch(arena, arguments, signals)
                            : report_error(&error);
    if ((fflush(stdout) != 0 || ferror(stdout)) && !host_reader_has_left()) {
        error_set(&error, ERROR_SYSTEM, "standard output: cannot write: %s", strerror(errno));
        status = report_error(&error);
    }
    arena_free(arena);
    host_stop_watching();
    host_end();
    return (int)status;
}
