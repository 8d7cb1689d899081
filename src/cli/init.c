#include "base/path.h"
#include "cli/command.h"
#include "cli/print_json.h"
#include "cli/schema.h"
#include "job/commit.h"
#include "job/palette_load.h"
#include "preset/kit.h"

static bool gather(const Invocation *invocation, const char *folder, KitFiles *files, Error *error)
{
    Arena *arena = invocation->arena;
    PaletteChoice palette = {0};
    ColorList colors;
    if (!kit_open(arena, invocation_option(invocation, OPTION_KIT), folder,
                  &invocation->arguments->edits, files, &palette, error)) {
        return false;
    }
    *ARENA_PUSH(arena, files->items, files->count) =
        (KitFile){"pixloom.schema.json", format_json(arena, schema_build(arena))};
    return palette_load(arena, palette, &colors, error) || FAIL_IN(error, "palette");
}

static bool write_new(const Invocation *invocation, const char *folder, KitFiles files,
                      Commit *commit, Error *error)
{
    Arena *arena = invocation->arena;
    *commit = (Commit){.folder = folder, .verifies = true};
    for (int i = 0; i < files.count; i++) {
        const char *path = path_join(arena, folder, files.items[i].path);
        const char *text = files.items[i].text;
        FileStatus seen = file_own_status(path);
        if (seen.kind != FILE_MISSING) {
            return FAIL_AS(error, ERROR_REFUSED,
                           "%s: it exists, so nothing was written; choose another folder", path);
        }
        *ARENA_PUSH(arena, commit->targets, commit->count) =
            (Target){path, {(const uint8_t *)text, strlen(text)}, seen, ACTION_WRITE};
    }
    return commit_files(&invocation->signals->gate, commit, arena, error) &&
           (!commit->raced ||
            FAIL_AS(error, ERROR_REFUSED, "%s: a file appeared there, so nothing was written",
                    path_or_dot(folder)));
}

static ExitStatus run(const Invocation *invocation)
{
    Arena *arena = invocation->arena;
    const char *folder = path_tidy(arena, invocation->operands[0]);
    KitFiles files;
    Commit commit;
    Error error;
    if (!options_check_path("init", invocation->operands[0], &error) ||
        !gather(invocation, folder, &files, &error) ||
        !write_new(invocation, folder, files, &commit, &error)) {
        return report_error(&error);
    }
    for (int i = 0; i < commit.count && !invocation_option(invocation, OPTION_QUIET); i++) {
        puts(report_tame(arena, commit.targets[i].path));
    }
    if (!invocation_option(invocation, OPTION_QUIET)) {
        fflush(stdout);
        fprintf(stderr,
                "\nNext, go to %s and run `pixloom render art`.\nThe README.md there takes you on "
                "to a playing game in Godot or Phaser.\n",
                report_tame(arena, path_or_dot(folder)));
    }
    return EXIT_DONE;
}

const Command init_command = {
    .name = "init",
    .operands = "DIR --kit platformer|top-down",
    .summary = "Start a game's art from a kit of presets.",
    .details =
        "Writes a short preset for each of a small game's sheets into DIR/art. `pixloom render "
        "art` "
        "in DIR then renders them all into out, with Godot's files. DIR also gains a sample game "
        "for "
        "Godot and for Phaser, a README.md that tells how to play it, and the schema.\n\n"
        "Every preset extends art/_game.json, which holds the seed, scheme, palette, scale and "
        "exports. --set fills it, and also takes solid, colors, new_ramps and sheet.\n\n"
        "`pixloom check art --golden golden --update` keeps the art as goldens, and without "
        "--update "
        "compares with those. The Makefile in DIR does the same as `make accept` and `make check`, "
        "and renders as `make`.\n\n"
        "No file is replaced: if one of them exists, none is written.",
    .options = OPTION_BIT(OPTION_KIT) | OPTION_BIT(OPTION_SET) | OPTION_BIT(OPTION_SEED) |
               OPTION_BIT(OPTION_EXPORT) | OPTION_BIT(OPTION_QUIET),
    .fewest = 1,
    .most = 1,
    .run = run,
};
