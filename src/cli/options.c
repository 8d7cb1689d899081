#include "cli/options.h"

#include <getopt.h>

#include "base/system.h"
#include "base/words.h"

const Option option_table[OPTION_COUNT] = {
    [OPTION_SET] = {"set", 's', "KEY=VALUE",
                    "Change one key, by its dotted path. Strings need no quotes, a list may be "
                    "a,b,c, and the rest is JSON. Repeatable."},
    [OPTION_SEED] = {"seed", 0, "N", "The same as --set seed=N."},
    [OPTION_VARY] = {"vary", 0, "KEY=A,B,C",
                     "One sheet for each value, or for each of a range such as 1..20. Repeatable."},
    [OPTION_NAME] = {"name", 0, "NAME", "The same as --set name=NAME."},
    [OPTION_EXPORT] = {"export", 0, "LIST", "The same as --set export=LIST. Repeatable."},
    [OPTION_JOBS] = {"jobs", 'j', "N", "Threads to use. The default is one for each processor."},
    [OPTION_QUIET] = {"quiet", 'q', NULL, "Print only failures and what was asked for."},
    [OPTION_OUT] = {"out", 'o', "PATH", "Where to write."},
    [OPTION_FORCE] = {"force", 0, NULL,
                      "Also replace files that were edited, that belong to another output, or that "
                      "pixloom did not write."},
    [OPTION_PRUNE] =
        {"prune", 0, NULL,
         "Also remove the unedited files of sheets whose preset is gone, or no longer makes them."},
    [OPTION_CHANGES] = {"changes", 0, NULL, "Write only `extends` and what differs from it."},
    [OPTION_JSON] = {"json", 0, NULL, "Print the result as JSON."},
    [OPTION_DEPFILE] =
        {"depfile", 0, "FILE",
         "Write a rule for Make or Ninja that lists every file read and every folder searched. "
         "With --stamp, its target is the stamp, which also depends on the outputs. Otherwise its "
         "target is the first PNG, which is then touched."},
    [OPTION_STAMP] = {"stamp", 0, "FILE", "Touch this file on success."},
    [OPTION_WATCH] = {"watch", 'w', NULL,
                      "Draw again whenever the preset or anything it reads is saved."},
    [OPTION_ZOOM] = {"zoom", 'z', "N", "Show each pixel N times as large."},
    [OPTION_GOLDEN] = {"golden", 0, "DIR", "The folder of accepted output."},
    [OPTION_UPDATE] = {"update", 0, NULL, "Accept the changes and list them."},
    [OPTION_REPORT] =
        {"report", 0, "DIR",
         "Write expected, actual and difference pictures, with a page to flip between them."},
    [OPTION_JUNIT] = {"junit", 0, "FILE", "Write the results as JUnit XML."},
    [OPTION_KIT] = {"kit", 0, "KIT", "The kind of game: platformer or top-down."},
    [OPTION_MDOC] = {"mdoc", 0, NULL, "Print the topic as mdoc, as the manual pages hold it."},
    [OPTION_HELP] = {"help", 'h', NULL, "Print help."},
    [OPTION_VERSION] = {"version", 0, NULL, "Print the version."},
};

/* getopt_long reports an operand as 1, and we have it report a long option as this plus its id. */
enum {
    OPERAND = 1,
    FIRST_LONG = 256
};

typedef struct {
    Assignment *items;
    int count;
} Assignments;

static bool add_assignment(Arena *arena, Assignments *list, OptionId id, const char *text,
                           Error *error)
{
    Assignment assignment = {option_table[id].name, text};
    if (id == OPTION_SET || id == OPTION_VARY) {
        const char *equals = strchr(text, '=');
        if (!equals || equals == text) {
            return FAIL(error, "--%s %s: expected %s", option_table[id].name, text,
                        option_table[id].argument);
        }
        assignment = (Assignment){string_slice(arena, text, (size_t)(equals - text)), equals + 1};
    }
    *ARENA_PUSH(arena, list->items, list->count) = assignment;
    return true;
}

static bool is_key(const char *word)
{
    bool found = param_find(common_params, word) != NULL;
    for (int i = 0; !found && generator_at(i); i++) {
        found = param_find(generator_at(i)->params, word) != NULL;
    }
    return found;
}

static bool refuse_option(Arena *arena, const char *word, bool lacks_value, Error *error)
{
    if (lacks_value) {
        return FAIL(error, "%s needs a value", word);
    }
    const char *names[OPTION_COUNT + 1] = {0};
    for (int id = 0; id < OPTION_COUNT; id++) {
        names[id] = option_table[id].name;
    }
    if (optopt > 0 && optopt < FIRST_LONG) {
        return FAIL(error, "unknown option -%c", optopt);
    }
    const char *key = string_slice(arena, word + 2, strcspn(word + 2, "="));
    if (is_key(key)) {
        return FAIL(error, "unknown option --%s. Did you mean --set %s=VALUE?", key, key);
    }
    const char *nearest = word_nearest(names, key);
    return FAIL(error, "unknown option %s.%s", word,
                word_suggestion(arena, nearest ? string_printf(arena, "--%s", nearest) : NULL));
}

/* Taken as paths, "-" and "~" would make folders that nobody meant, and that are risky to remove.
 */
bool options_check_path(const char *what, const char *path, Error *error)
{
    if (strcmp(path, "-") == 0) {
        return FAIL(error, "%s -: this cannot be standard output; give a path", what);
    }
    if (path[0] == '~' && (!path[1] || path[1] == '/')) {
        return FAIL(error, "%s %s: the shell did not expand the ~; write $HOME", what, path);
    }
    return path[0] || FAIL(error, "%s needs a value", what);
}

static bool check_value(Arena *arena, OptionId id, const char *value, Error *error)
{
    const char *what = string_printf(arena, "--%s", option_table[id].name);
    bool is_path = strcmp(option_table[id].argument, "N") != 0 && id != OPTION_KIT;
    return (!is_path && value[0]) || options_check_path(what, value, error);
}

static OptionId option_of(int code)
{
    OptionId id = 0;
    while (code != FIRST_LONG + (int)id && code != option_table[id].letter) {
        id++;
    }
    return id;
}

/* musl's getopt_long() would take a lone "-" for the end of the options. */
static int next_option(int count, char **words, const char *letters, const struct option *longs)
{
    if (optind < count && strcmp(words[optind], "-") == 0) {
        optarg = words[optind++];
        return OPERAND;
    }
    return getopt_long(count, words, letters, longs, NULL);
}

bool options_parse(Arena *arena, int count, char **words, Arguments *arguments, Error *error)
{
    struct option longs[OPTION_COUNT + 1] = {0};
    Text letters = text_new(arena);
    text_add(&letters, "-:"); /* operands come in order, whatever POSIXLY_CORRECT says */
    for (int id = 0; id < OPTION_COUNT; id++) {
        const Option *option = &option_table[id];
        longs[id] = (struct option){option->name, option->argument != NULL, NULL, FIRST_LONG + id};
        if (option->letter) {
            text_printf(&letters, "%c%s", option->letter, option->argument ? ":" : "");
        }
    }
    *arguments = (Arguments){0};
    Assignments sets = {0};
    Assignments varies = {0};
    for (int code; (code = next_option(count, words, letters.chars, longs)) != -1;) {
        if (code == '?' || code == ':') {
            return refuse_option(arena, words[min_int(optind, count) - 1], code == ':', error);
        }
        if (code == OPERAND) {
            *ARENA_PUSH(arena, arguments->words, arguments->word_count) = optarg;
            continue;
        }
        OptionId id = option_of(code);
        const char *value = option_table[id].argument ? optarg : "";
        if (id == OPTION_EXPORT && arguments->values[id]) {
            value = string_printf(arena, "%s,%s", arguments->values[id], value);
        }
        if (id > OPTION_EXPORT) { /* whose values are paths, numbers and names */
            value = system_path(arena, value);
        }
        arguments->values[id] = value;
        if (id <= OPTION_EXPORT &&
            !add_assignment(arena, id == OPTION_VARY ? &varies : &sets, id, value, error)) {
            return false;
        }
        if (id > OPTION_EXPORT && option_table[id].argument &&
            !check_value(arena, id, value, error)) {
            return false;
        }
    }
    while (optind < count) {
        *ARENA_PUSH(arena, arguments->words, arguments->word_count) = words[optind++];
    }
    for (int i = 0; i < varies.count; i++) {
        for (int j = 0; j < sets.count + i; j++) {
            if (word_equal(varies.items[i].key,
                           (j < sets.count ? sets.items[j] : varies.items[j - sets.count]).key)) {
                return FAIL(error,
                            "--vary %s: this key is also set or varied by another option; keep one",
                            varies.items[i].key);
            }
        }
    }
    arguments->edits = (Edits){{sets.items, sets.count}, {varies.items, varies.count}};
    return true;
}

bool options_int(const Arguments *arguments, OptionId id, int least, int most, int *value,
                 Error *error)
{
    const char *text = arguments->values[id];
    return !text || param_parse(&(Param){ITEM_INT(least, most)}, text, value) ||
           FAIL(error, "--%s: \"%s\" is not allowed; expected a whole number from %d to %d",
                option_table[id].name, text, least, most);
}
