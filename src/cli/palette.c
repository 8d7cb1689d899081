/* Shows how each ramp comes out in a palette. */
#include "base/json_write.h"
#include "base/words.h"
#include "cli/command.h"
#include "cli/swatches.h"
#include "job/palette_load.h"
#include "preset/builtin.h"
#include "raster/recolor.h"

enum {
    SWATCH_WIDTH = 3
};

typedef struct {
    const char *name;
    int steps;
    Color daylight[RAMP_STEPS_MAX], before[RAMP_STEPS_MAX], after[RAMP_STEPS_MAX];
    bool dithered[RAMP_STEPS_MAX];
} MappedRamp;

static MappedRamp map_ramp(const Preset *preset, const Recolor *recolor, const char *name,
                           Arena *arena)
{
    Scheme scheme;
    Ramp ramp = preset_scheme_with(preset, name, &scheme);
    Ink first = ink_of(ramp, 0);
    MappedRamp mapped = {.name = name, .steps = ramp_steps(ramp)};
    size_t size = (size_t)mapped.steps * sizeof(Color);
    memcpy(mapped.daylight, &scheme.daylight[first], size);
    memcpy(mapped.before, &scheme.inks[first], size);
    if (recolor) {
        recolor_ramps(recolor, &scheme, RAMP_BIT(ramp), arena);
    }
    memcpy(mapped.after, &scheme.inks[first], size);
    memcpy(mapped.dithered, &scheme.dithered[first], (size_t)mapped.steps * sizeof(bool));
    return mapped;
}

static void print_swatches(const MappedRamp *ramps, int count, bool has_palette, Arena *arena)
{
    if (has_palette) {
        printf("%-*s  %s\n", RAMP_STEPS_MAX * SWATCH_WIDTH, "In the scheme", "In the palette");
    }
    for (const MappedRamp *ramp = ramps; ramp < ramps + count; ramp++) {
        int gap = (RAMP_STEPS_MAX - ramp->steps) * SWATCH_WIDTH + 2;
        Text line = text_new(arena);
        if (has_palette) {
            text_printf(&line, "%s%*s",
                        swatches_text(arena, (ColorList){ramp->before, ramp->steps}, SWATCH_WIDTH),
                        gap, "");
        }
        for (int step = 0; step < ramp->steps; step++) {
            int reach = ramp->dithered[step];
            swatch_add(&line, ramp->after[step - reach], ramp->after[step + reach], SWATCH_WIDTH);
        }
        printf("%s%*s", line.chars, gap, "");
        report_line(ramp->name);
    }
}

static void add_ramp(JsonWriter *json, const char *name, const Color *colors, int count)
{
    json_break(json);
    json_open_array(json, name);
    for (int i = 0; i < count; i++) {
        json_add_string(json, NULL, color_name(colors[i]).chars);
    }
    json_close_array(json);
}

/* One ramp a line, so that it is easy to edit. A dithered step is written as the mix that it
 * shows, which is dithered again when it is read back. */
static void print_scheme_file(const MappedRamp *ramps, int count, const Preset *preset,
                              Arena *arena)
{
    JsonWriter json = json_writer(arena);
    json_open_object(&json, NULL);
    json_add_string(&json, "extends", scheme_names[preset->common.scheme.builtin]);
    json_break(&json);
    json_open_object(&json, "new_ramps");
    for (const MappedRamp *ramp = ramps; ramp < ramps + count; ramp++) {
        if (word_find(builtin_ramp_names(), ramp->name) < 0) {
            add_ramp(&json, ramp->name, ramp->daylight, ramp->steps);
        }
    }
    json_close_object(&json);
    for (const MappedRamp *ramp = ramps; ramp < ramps + count; ramp++) {
        Color colors[RAMP_STEPS_MAX];
        for (int step = 0; step < ramp->steps; step++) {
            int reach = ramp->dithered[step];
            colors[step] = color_mix(ramp->after[step - reach], ramp->after[step + reach], 0.5);
        }
        add_ramp(&json, ramp->name, colors, ramp->steps);
    }
    json_close_object(&json);
    fputs(json.text.chars, stdout);
}

static bool show_mapping(const Invocation *invocation, const Batch *batch, Error *error)
{
    Arena *arena = invocation->arena;
    Preset *preset = NULL;
    ColorList palette;
    if (batch->job_count != 1) {
        return FAIL(error, "palette takes one sheet, and this is %d; choose one with --set",
                    batch->job_count);
    }
    if (!job_bind(batch, &batch->jobs[0], NULL, arena, &preset, error) ||
        !palette_load(arena, preset->common.palette, &palette, error)) {
        return false;
    }
    const Recolor *recolor = palette.count ? recolor_new(arena, palette) : NULL;
    MappedRamp *ramps = NULL;
    int count = 0;
    for (const char *const *name = preset_ramp_names(arena, preset); *name; name++) {
        *ARENA_PUSH(arena, ramps, count) = map_ramp(preset, recolor, *name, arena);
    }
    if (report_in_color(stdout) && !invocation_option(invocation, OPTION_JSON)) {
        print_swatches(ramps, count, recolor != NULL, arena);
    } else {
        print_scheme_file(ramps, count, preset, arena);
    }
    return true;
}

static bool names_preset(const char *word)
{
    return strcmp(word, "-") == 0 || word_ends_with(word, ".json") ||
           word_ends_with(word, ".jsonc") || word_find(builtin_names, word) >= 0;
}

static ExitStatus run(const Invocation *invocation)
{
    static const char *const any_preset[] = {"sky"};
    Request request;
    Error error;
    if (!invocation_request(invocation, NULL, &request, &error)) {
        return report_error(&error);
    }
    const char *word = invocation->operands[0];
    if (!names_preset(word)) {
        Assignment *sets = ARENA_ARRAY(invocation->arena, Assignment, request.edits.sets.count + 1);
        for (int i = 0; i < request.edits.sets.count; i++) {
            sets[i] = request.edits.sets.items[i];
        }
        sets[request.edits.sets.count++] = (Assignment){"palette", word};
        request.edits.sets.items = sets;
        request.presets.items = any_preset;
    }
    Batch *batch = batch_open(&request, invocation->pool);
    ExitStatus status = report_jobs(batch);
    if (status == EXIT_DONE && !show_mapping(invocation, batch, &error)) {
        status = report_error(&error);
    }
    batch_free(batch);
    return status;
}

const Command palette_command = {
    .name = "palette",
    .operands = "PALETTE|PRESET",
    .summary = "Show how each ramp comes out in a palette.",
    .details =
        "Give it a palette, as in `pixloom palette pico-8`, or a preset, to use that preset's "
        "palette, scheme and ramps. A terminal shows the ramps as swatches.\n\n"
        "To change the result, save it with `pixloom palette pico-8 >game.scheme.json`, edit "
        "the colours, and give that file as `scheme` beside the same `palette`. Colours that "
        "are in the palette are then used as they are. A step that is dithered is written as "
        "the mix of its two colours. --json prints that file on a terminal too.",
    .options = PRESET_OPTIONS | OPTION_BIT(OPTION_JSON),
    .fewest = 1,
    .most = 1,
    .run = run,
};
