#include "cli/command.h"
#include "cli/print_json.h"
#include "preset/builtin.h"

static const char *text_of(const Node *object, const char *key)
{
    const Node *node = node_get(object, key);
    return node ? node->text : "";
}

static ExitStatus run(const Invocation *invocation)
{
    Loader loader = {.arena = invocation->arena};
    cJSON *list = invocation_option(invocation, OPTION_JSON) ? cJSON_CreateArray() : NULL;
    for (const char *const *name = builtin_names; *name; name++) {
        Recipe recipe;
        Error error;
        if (!recipe_open(&loader, *name, NULL, &(Edits){0}, &recipe, &error)) {
            cJSON_Delete(list);
            return report_error(&error);
        }
        const char *generator = text_of(recipe.flat.object, "generator");
        const char *description = text_of(recipe.flat.object, "description");
        if (list) {
            cJSON *entry = cJSON_CreateObject();
            cJSON_AddStringToObject(entry, "name", *name);
            cJSON_AddStringToObject(entry, "generator", generator);
            cJSON_AddStringToObject(entry, "description", description);
            cJSON_AddItemToArray(list, entry);
        } else {
            printf("%-20s %-10s %s\n", *name, generator, description);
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
