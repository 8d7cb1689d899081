#include "cli/help.h"

#include "base/words.h"
#include "cli/command.h"
#include "cli/doc.h"
#include "cli/help_colors.h"
#include "preset/builtin.h"

static void print_options(Doc *doc, unsigned options)
{
    for (int id = 0; id < OPTION_COUNT; id++) {
        const Option *option = &option_table[id];
        if (options & OPTION_BIT(id)) {
            const char *letter =
                option->letter ? string_printf(doc->arena, "-%c, ", option->letter) : "";
            doc_item(doc,
                     string_printf(doc->arena, "%s--%s%s%s", letter, option->name,
                                   option->argument ? " " : "",
                                   option->argument ? option->argument : ""),
                     NULL, option->help);
        }
    }
}

static void print_command(Doc *doc, const Command *command, bool with_shared_options)
{
    bool takes_presets = (command->options & PRESET_OPTIONS) == PRESET_OPTIONS;
    doc_heading(doc, string_printf(doc->arena, "pixloom %s%s%s", command->name,
                                   command->operands[0] ? " " : "", command->operands));
    doc_text(doc, string_printf(doc->arena, "%s %s", command->summary, command->details));
    print_options(doc, takes_presets ? command->options & ~PRESET_OPTIONS : command->options);
    print_options(doc, takes_presets && with_shared_options ? PRESET_OPTIONS : 0);
}

static void print_generator(Doc *doc, const Generator *generator)
{
    doc_heading(doc, generator->name);
    doc_text(doc, string_printf(doc->arena, "%s For example:", generator->summary));
    doc_example(doc, generator->example);
    doc_text(doc, generator->details);
    doc_params(doc, "", generator->params);
    Text ramps = text_new(doc->arena);
    for (Ramp ramp = 0; ramp < RAMP_FIRST_SPARE; ramp++) {
        if (generator->ramps & RAMP_BIT(ramp)) {
            text_printf(&ramps, "%s%s", ramps.length ? ", " : "Ramps: ", ramp_names[ramp]);
        }
    }
    doc_text(doc, string_printf(doc->arena, "%s%sBuilt-in presets: %s.", ramps.chars,
                                ramps.length ? ". " : "",
                                words_join(doc->arena, builtins_of(doc->arena, generator))));
}

static void print_filter(Doc *doc, int position)
{
    const Filter *filter = filters[position];
    doc_heading(doc, filter_names[position]);
    doc_text(doc, string_printf(doc->arena, "%s %s", filter->summary, filter->details));
    doc_params(doc, "", filter->params);
    doc_example(doc, filter->example);
}

static void print_filters(Doc *doc)
{
    for (int i = 0; filter_names[i]; i++) {
        print_filter(doc, i);
    }
}

static void print_commands(Doc *doc)
{
    for (const Command *const *command = commands; *command; command++) {
        print_command(doc, *command, false);
    }
    doc_heading(doc, "Options of every command that takes a preset");
    print_options(doc, PRESET_OPTIONS);
}

static void print_generators(Doc *doc)
{
    for (int i = 0; generator_at(i); i++) {
        print_generator(doc, generator_at(i));
    }
}

static void print_common_keys(Doc *doc)
{
    doc_params(doc, "", header_params);
    doc_params(doc, "", common_params);
}

static void print_exports(Doc *doc)
{
    for (int i = 0; exporter_names[i]; i++) {
        doc_row(doc, exporter_names[i], exporters[i]->summary);
    }
}

static const struct {
    const char *name;
    void (*print)(Doc *doc);
} topics[] = {{"commands", print_commands},    {"generators", print_generators},
              {"filters", print_filters},      {"keys", print_common_keys},
              {"schemes", help_print_schemes}, {"palettes", help_print_palettes},
              {"exports", print_exports}};

static void print_overview(Doc *doc)
{
    doc_text(doc, "pixloom turns small JSON presets into pixel-art sprite sheets.");
    doc_example(doc, "pixloom preview water --set scheme=sunset\npixloom render water clouds "
                     "my-grass.json -o out");
    doc_heading(doc, "Commands");
    for (const Command *const *command = commands; *command; command++) {
        doc_row(doc, (*command)->name, (*command)->summary);
    }
    doc_heading(doc, "Generators");
    for (int i = 0; generator_at(i); i++) {
        doc_row(doc, generator_at(i)->name, generator_at(i)->summary);
    }
    doc_heading(doc, "Filters");
    for (int i = 0; filter_names[i]; i++) {
        doc_row(doc, filter_names[i], filters[i]->summary);
    }
    doc_text(doc,
             "A preset is a .json file, a folder of them, - for standard input, or the name of a "
             "built-in. `pixloom help` takes a command, a generator, a filter, or one of keys, "
             "schemes, palettes and exports. The manual starts at `man pixloom`.");
}

const char *const *help_topics(Arena *arena)
{
    const char **names = NULL;
    int count = 0;
    for (int i = 0; commands[i]; i++) {
        *ARENA_PUSH(arena, names, count) = commands[i]->name;
    }
    for (int i = 0; generator_at(i); i++) {
        *ARENA_PUSH(arena, names, count) = generator_at(i)->name;
    }
    for (int i = 0; filter_names[i]; i++) {
        *ARENA_PUSH(arena, names, count) = filter_names[i];
    }
    for (int i = 0; i < COUNT_OF(topics); i++) {
        *ARENA_PUSH(arena, names, count) = topics[i].name;
    }
    *ARENA_PUSH(arena, names, count) = NULL;
    return names;
}

static bool print_topic(Doc *doc, const char *name, Error *error)
{
    for (int i = 0; i < COUNT_OF(topics); i++) {
        if (word_equal(topics[i].name, name)) {
            topics[i].print(doc);
            return true;
        }
    }
    if (command_find(name)) {
        if (word_equal(name, "palette")) {
            help_print_palettes(doc); /* it is a key too */
        }
        print_command(doc, command_find(name), true);
        return true;
    }
    if (word_find(filter_names, name) >= 0) {
        print_filter(doc, word_find(filter_names, name));
        return true;
    }
    int builtin = word_find(builtin_names, name);
    const Generator *generator =
        builtin >= 0 ? builtin_generator(doc->arena, builtin) : generator_find(name);
    if (!generator) {
        const char *nearest = word_nearest(help_topics(doc->arena), name);
        return FAIL(
            error, "there is no help on \"%s\".%s `pixloom help` lists the topics.", name,
            word_suggestion(doc->arena, nearest ? nearest : word_nearest(builtin_names, name)));
    }
    print_generator(doc, generator);
    if (!doc->mdoc) {
        doc_text(doc, "`pixloom help keys` has the keys that every generator takes.");
    }
    return true;
}

static ExitStatus run(const Invocation *invocation)
{
    bool mdoc = invocation_option(invocation, OPTION_MDOC) != NULL;
    Doc doc = {.arena = invocation->arena, .mdoc = mdoc, .bold = !mdoc && report_in_color(stdout)};
    Error error;
    if (!invocation->operand_count) {
        print_overview(&doc);
    } else if (!print_topic(&doc, invocation->operands[0], &error)) {
        return report_error(&error);
    }
    doc_end(&doc);
    return EXIT_DONE;
}

const Command help_command = {
    .name = "help",
    .operands = "[TOPIC]",
    .summary = "Explain a command, or a generator's keys.",
    .details = "TOPIC is a command, a generator, a filter, a built-in preset, or one of commands, "
               "generators, filters, "
               "keys, schemes, palettes and exports.",
    .options = OPTION_BIT(OPTION_MDOC),
    .most = 1,
    .run = run,
};
