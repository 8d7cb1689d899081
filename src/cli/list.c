#include "cli/command.h"
#include "cli/print_json.h"
#include "preset/builtin.h"

static ExitStatus run(const Invocation *invocation)
{
    cJSON *list = invocation_option(invocation, OPTION_JSON) ? cJSON_CreateArray() : NULL;
    for (int i = 0; builtin_names[i]; i++) {
        const char *generator = builtin_generator(invocation->arena, i)->name;
        const char *description = builtin_description(invocation->arena, i);
        if (list) {
            cJSON *entry = cJSON_CreateObject();
            cJSON_AddStringToObject(entry, "name", builtin_names[i]);
            cJSON_AddStringToObject(entry, "generator", generator);
            cJSON_AddStringToObject(entry, "description", description);
            cJSON_AddItemToArray(list, entry);
        } else {
            printf("%-20s %-10s %s\n", builtin_names[i], generator, description);
        }
    }
    if (list) {
        print_json(list);
    }
    return EXIT_DONE;
}

const Command list_command = {
    .name = "list",
    .operands = "",
    .summary = "Print the built-in presets.",
    .details = "With --json it is a list of {name, generator, description}.",
    .options = OPTION_BIT(OPTION_JSON),
    .run = run,
};
