/* What may follow the words of a command line. cli/shells.c holds the scripts that ask. */
#include "base/words.h"
#include "cli/command.h"
#include "cli/help.h"
#include "cli/shells.h"
#include "preset/builtin.h"
#include "preset/kit.h"
#include "preset/shape.h"

#define SHELLS "bash|zsh|fish|powershell"

typedef struct {
    Arena *arena;
    const char *word; /* what has been typed of it */
    WordSet offered;
    const char *option; /* "--out=" if the word came after that, or else "" */
} Completion;

static void offer(Completion *completion, const char *lead, const char *candidate, const char *tail)
{
    const char *whole = string_printf(completion->arena, "%s%s%s", lead, candidate, tail);
    if (strncmp(whole, completion->word, strlen(completion->word)) == 0 &&
        !word_set_add(&completion->offered, whole)) {
        printf("%s%s\n", completion->option, whole);
    }
}

static void offer_all(Completion *completion, const char *lead, const char *const *candidates)
{
    for (; candidates && *candidates; candidates++) {
        offer(completion, lead, *candidates, "");
    }
}

/* `lead` ends with "=", or is empty. A list goes on after its last comma. */
static const char *lead_of_item(const Completion *completion, const char *lead)
{
    const char *comma = strrchr(completion->word, ',');
    return comma && strncmp(completion->word, lead, strlen(lead)) == 0
               ? string_slice(completion->arena, completion->word,
                              (size_t)(comma + 1 - completion->word))
               : lead;
}

/* `only` takes the names of the preset's `moves`. */
static void offer_moves(Completion *completion, const char *lead, const Generator *generator,
                        const Node *preset)
{
    const Param *param = param_find(generator->params, "moves");
    const Node *moves = node_get(preset, "moves");
    Error ignored;
    if (param && !node_is_given(moves)) {
        shape_default(&(Loader){.arena = completion->arena}, param, generator, 0, &moves, &ignored);
    }
    lead = string_printf(completion->arena, "%sonly=", lead);
    if (!param || !moves || moves->kind != NODE_OBJECT ||
        strncmp(completion->word, lead, strlen(lead)) != 0) {
        return;
    }
    for (int i = 0; i < moves->count; i++) {
        if (node_is_given(moves->members[i].value)) {
            offer(completion, lead_of_item(completion, lead), moves->members[i].key, "");
        }
    }
}

static void offer_values(Completion *completion, const char *lead, const Param *param)
{
    lead = lead_of_item(completion, lead);
    if (param->fallback && param_allows(param, param->fallback)) {
        offer(completion, lead, param->fallback, "");
    }
    param = param->kind == KIND_LIST ? param->item : param;
    param = param->shorthand ? param->fields : param;
    if (param->kind == KIND_BOOL || param->kind == KIND_SWITCH) {
        offer_all(completion, lead, (const char *const[]){"true", "false", NULL});
    }
    offer_all(completion, lead,
              param->kind == KIND_SOURCE ? builtin_names
              : param->kind == KIND_RAMP ? builtin_ramp_names()
              : param->kind == KIND_MAP  ? NULL
                                         : param->choices);
    if (param->kind >= KIND_SOURCE) {
        puts(FILES_TOO);
    }
}

static void offer_keys(Completion *completion, const char *lead, const Param *table,
                       const Node *node);

static void offer_preset_keys(Completion *completion, const char *lead, const Node *node)
{
    Loader loader = {.arena = completion->arena};
    Flat flat = {0};
    const Generator *generator = NULL;
    Error ignored; /* with no preset to go by, every generator's keys are offered */
    if (!node || !loader_flatten(&loader, node, 0, &flat, &ignored) ||
        !shape_find_generator(completion->arena, flat.object, &generator, &ignored)) {
        flat.object = NULL;
    }
    for (int i = 0; generator_at(i); i++) {
        if (!generator || generator == generator_at(i)) {
            offer_keys(completion, lead, generator_at(i)->params, flat.object);
            offer_moves(completion, lead, generator_at(i), flat.object);
        }
    }
    offer_keys(completion, lead, common_params, flat.object);
}

static void offer_path(Completion *completion, const char *path, const Param *param,
                       const Node *node)
{
    Arena *arena = completion->arena;
    size_t length = strlen(path);
    char next =
        (char)(strncmp(completion->word, path, length) == 0 ? completion->word[length] : '\0');
    const char *lead = string_printf(arena, "%s%c", path, next);
    node = node_is_given(node) ? shape_expand(arena, param, node) : NULL;
    if (next == '=') {
        offer_values(completion, lead, param);
    } else if (next != '.') {
        bool opens = param->fields || param->kind == KIND_MAP ||
                     (param->item && param->item->fields && !param->item->variant);
        offer(completion, "", path, opens ? "." : "=");
    } else if (param->fields) {
        offer_keys(completion, lead, param->fields, node);
        if (shape_variant(param, node)) {
            offer_keys(completion, lead, shape_variant(param, node), node);
        }
    } else if (param->kind == KIND_SOURCE) {
        offer_preset_keys(completion, lead, node);
    } else if (param->keyed_by_ramp || (param->item && param->choices)) {
        const char *const *keys = param->keyed_by_ramp ? builtin_ramp_names() : param->choices;
        for (const char *const *key = keys; *key; key++) {
            offer(completion, lead, *key, "=");
        }
    } else {
        for (int i = 0; param->item && node && i < node->count; i++) {
            const char *key = key_path_text(arena, &(KeyPath){NULL, node->members[i].key, i}, NULL);
            offer_path(completion, string_printf(arena, "%s%s", lead, key), param->item,
                       node->members[i].value);
        }
    }
}

static void offer_keys(Completion *completion, const char *lead, const Param *table,
                       const Node *node)
{
    for (; table->name; table++) {
        offer_path(completion, string_printf(completion->arena, "%s%s", lead, table->name), table,
                   node_get(node, table->name));
    }
}

/* The option that `word` is, if it takes a value; else OPTION_COUNT. */
static OptionId awaited_option(const char *word)
{
    for (OptionId id = 0; word[0] == '-' && id < OPTION_COUNT; id++) {
        const Option *option = &option_table[id];
        bool named = word[1] == '-' ? strcmp(word + 2, option->name) == 0
                                    : option->letter && word[1] == option->letter && !word[2];
        if (named && option->argument) {
            return id;
        }
    }
    return OPTION_COUNT;
}

static const Node *first_preset(Arena *arena, const char *const *words, int count)
{
    for (int i = 1; i < count; i++) {
        if (words[i][0] != '-' && awaited_option(words[i - 1]) == OPTION_COUNT) {
            return node_new(arena, NODE_STRING, words[i], &set_origin);
        }
    }
    return NULL;
}

static void complete_operand(Completion *completion, const Command *command)
{
    if (strcmp(command->name, "help") == 0) {
        offer_all(completion, "", help_topics(completion->arena));
    } else if (strcmp(command->name, "completions") == 0) {
        offer_all(completion, "", shell_names);
    } else if (command->most) {
        offer_all(completion, "",
                  command->options & OPTION_BIT(OPTION_VARY) ? builtin_names : NULL);
        puts(FILES_TOO);
    }
}

/* `words` are those before the one being typed. */
static void complete(Completion *completion, const char *const *words, int count)
{
    const Command *command = count ? command_find(words[0]) : NULL;
    OptionId awaited = count ? awaited_option(words[count - 1]) : OPTION_COUNT;
    const char *equals = strchr(completion->word, '=');
    if (awaited == OPTION_COUNT && equals && strncmp(completion->word, "--", 2) == 0) {
        int length = (int)(equals - completion->word);
        awaited = awaited_option(string_slice(completion->arena, completion->word, (size_t)length));
        completion->option = string_slice(completion->arena, completion->word, (size_t)length + 1);
        completion->word = equals + 1;
    }
    if (!command) {
        for (int i = 0; commands[i]; i++) {
            offer(completion, "", commands[i]->name, "");
        }
    } else if (awaited == OPTION_SET || awaited == OPTION_VARY) {
        offer_preset_keys(completion, "", first_preset(completion->arena, words, count));
    } else if (awaited == OPTION_EXPORT) {
        offer_values(completion, "", param_find(common_params, "export"));
    } else if (awaited == OPTION_KIT) {
        offer_all(completion, "", kit_choices(completion->arena));
    } else if (awaited != OPTION_COUNT) {
        puts(strcmp(option_table[awaited].argument, "N") == 0 ? "" : FILES_TOO);
    } else if (completion->word[0] == '-') {
        for (int id = 0; id < OPTION_COUNT; id++) {
            if (command->options & OPTION_BIT(id)) {
                offer(completion, "--", option_table[id].name, "");
            }
        }
    } else {
        complete_operand(completion, command);
    }
}

static ExitStatus run(const Invocation *invocation)
{
    const char *const *operands = invocation->operands;
    int count = invocation->operand_count;
    int shell = word_find(shell_names, operands[0]);
    if (count == 1 && shell >= 0) {
        fputs(shell_scripts[shell], stdout);
    } else if (count > 1 && strcmp(operands[0], "words") == 0) {
        Arena *arena = invocation->arena;
        complete(&(Completion){arena, operands[count - 1], {.arena = arena}, ""}, operands + 1,
                 count - 2);
    } else {
        Error error;
        error_set(&error, ERROR_INPUT, "usage: pixloom completions " SHELLS);
        return report_error(&error);
    }
    return EXIT_DONE;
}

const Command completions_command = {
    .name = "completions",
    .operands = SHELLS,
    .summary = "Print a script that completes commands, presets, keys and choices.",
    .details = "`make install` puts the first three where the shells look. To load one by hand, "
               "run `source <(pixloom completions bash)`, or `pixloom completions fish | source`. "
               "For PowerShell, add `pixloom completions powershell | Out-String | "
               "Invoke-Expression` to the file that `$PROFILE` names.",
    .fewest = 1,
    .most = INT_MAX,
    .run = run,
};
