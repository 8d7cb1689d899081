#include "cli/command.h"

extern const Command init_command, render_command, preview_command, tweak_command, check_command,
    diff_command, show_command, validate_command, list_command, palette_command, help_command,
    schema_command, completions_command;

const Command *const commands[] = {
    &render_command, &preview_command, &tweak_command,       &init_command, &check_command,
    &diff_command,   &show_command,    &validate_command,    &list_command, &palette_command,
    &help_command,   &schema_command,  &completions_command, NULL};

const Command *command_find(const char *name)
{
    const Command *const *command = commands;
    while (*command && strcmp((*command)->name, name) != 0) {
        command++;
    }
    return *command;
}

bool invocation_request(const Invocation *invocation, const char *out_folder, Request *request,
                        Error *error)
{
    *request = (Request){{invocation->operands, invocation->operand_count},
                         invocation->arguments->edits,
                         {0},
                         out_folder};
    for (int i = 0; i < invocation->operand_count; i++) {
        if (strcmp(invocation->operands[i], "-") == 0) {
            return file_read(invocation->arena, NULL, TEXT_FILE_MAX, &request->standard_input,
                             error);
        }
    }
    return true;
}

Writer *invocation_writer(const Invocation *invocation, const Inputs *inputs, bool dry_run)
{
    bool force = invocation_option(invocation, OPTION_FORCE) != NULL;
    bool goldens = invocation_option(invocation, OPTION_UPDATE) != NULL;
    return writer_new(inputs->arena,
                      (WriterOptions){inputs, &invocation->signals->gate, force, dry_run, goldens});
}
