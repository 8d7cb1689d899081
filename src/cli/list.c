#include "base/words.h"
#include "cli/command.h"
#include "cli/print_json.h"
#include "preset/builtin.h"

typedef struct {
    const char *name, *family, *generator, *description;
} Entry;

static bool holds_word(Arena *arena, const char *text, const char *word)
{
    size_t length = strlen(word);
    for (const char *end = text + strlen(text); (size_t)(end - text) >= length; text++) {
        if (word_equal(string_slice(arena, text, length), word)) {
            return true;
        }
    }
    return false;
}

static bool is_wanted(const Invocation *invocation, const Entry *entry)
{
    const char *text = string_printf(invocation->arena, "%s %s %s %s", entry->name, entry->family,
                                     entry->generator, entry->description);
    for (int i = 0; i < invocation->operand_count; i++) {
        if (!holds_word(invocation->arena, text, invocation->operands[i])) {
            return false;
        }
    }
    return true;
}

static void print_list(const Entry *entries, int count)
{
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < count; i++) {
        cJSON *item = cJSON_CreateObject();
        cJSON_AddStringToObject(item, "name", entries[i].name);
        cJSON_AddStringToObject(item, "family", entries[i].family);
        cJSON_AddStringToObject(item, "generator", entries[i].generator);
        cJSON_AddStringToObject(item, "description", entries[i].description);
        cJSON_AddItemToArray(list, item);
    }
    print_json(list);
}

static void print_families(Arena *arena, const Entry *entries, int count)
{
    WordSet printed = {.arena = arena};
    for (int first = 0; first < count; first++) {
        const char *family = entries[first].family;
        if (word_set_add(&printed, family)) {
            continue;
        }
        printf("%s%s:\n", first ? "\n" : "", family);
        for (const Entry *entry = entries + first; entry < entries + count; entry++) {
            if (strcmp(entry->family, family) == 0) {
                printf("  %-20s %-10s %s\n", entry->name, entry->generator, entry->description);
            }
        }
    }
}

static ExitStatus run(const Invocation *invocation)
{
    Arena *arena = invocation->arena;
    Entry *entries = NULL;
    int count = 0;
    for (int i = 0; builtin_names[i]; i++) {
        Entry entry = {builtin_names[i], builtin_folders[i][0] ? builtin_folders[i] : "other",
                       builtin_generator(arena, i)->name, builtin_description(arena, i)};
        if (is_wanted(invocation, &entry)) {
            *ARENA_PUSH(arena, entries, count) = entry;
        }
    }
    if (invocation_option(invocation, OPTION_JSON)) {
        print_list(entries, count);
    } else {
        print_families(arena, entries, count);
    }
    if (!count) {
        (void)fprintf(stderr, "pixloom: no built-in preset matches.%s\n",
                      word_suggestion(arena, word_nearest(builtin_names, invocation->operands[0])));
    }
    return count ? EXIT_DONE : EXIT_DIFFERENT;
}

const Command list_command = {
    .name = "list",
    .operands = "[WORD...]",
    .summary = "Print the built-in presets, by family.",
    .details = "With words, it prints those that have each word in their name, family, generator "
               "or description, as in `pixloom list cloud`, and exits 1 if there is none. With "
               "--json it is a list of {name, family, generator, description}.",
    .options = OPTION_BIT(OPTION_JSON),
    .most = INT_MAX,
    .run = run,
};
