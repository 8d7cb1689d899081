#include "cli/help_colors.h"

#include <stdio.h>

#include "cli/swatches.h"
#include "codec/palette_file.h"
#include "preset/palettes.h"
#include "preset/preset.h"

enum {
    SWATCH_INDENT = 16, /* under a row's text */
    SWATCH_WIDTH = 2,
    WIDE_SWATCH_COUNT = 24
};

/* Under the row before. Where there is no colour, a ramp's are written out. */
static void print_colors(const Doc *doc, ColorList colors)
{
    if (doc->bold) {
        printf(
            "%*s%s\n", SWATCH_INDENT, "",
            swatches_text(doc->arena, colors, colors.count > WIDE_SWATCH_COUNT ? 1 : SWATCH_WIDTH));
    } else if (!doc->mdoc && colors.count <= RAMP_STEPS_MAX) {
        for (int i = 0; i < colors.count; i++) {
            printf("%*s%s", i ? 1 : SWATCH_INDENT, "", color_name(colors.items[i]).chars);
        }
        putchar('\n');
    }
}

static void print_scheme(Doc *doc, int position)
{
    static const Ramp telling[] = {RAMP_SKY,   RAMP_CLOUD, RAMP_WATER,
                                   RAMP_GRASS, RAMP_DIRT,  RAMP_STONE};
    Scheme scheme;
    preset_scheme(&(Preset){.common.scheme.builtin = position}, &scheme);
    Color *colors = NULL;
    int count = 0;
    for (int i = 0; i < COUNT_OF(telling); i++) {
        for (int step = 0; step < ramp_steps(telling[i]); step++) {
            *ARENA_PUSH(doc->arena, colors, count) = scheme.inks[ink_of(telling[i], step)];
        }
    }
    doc_row(doc, scheme_names[position], builtin_scheme(position)->description);
    print_colors(doc, (ColorList){colors, count});
}

void help_print_schemes(Doc *doc)
{
    doc_heading(doc, "Built-in schemes");
    for (int i = 0; scheme_names[i]; i++) {
        print_scheme(doc, i);
    }
    doc_heading(doc, "Ramps");
    NewRamps ramps = builtin_scheme(0)->new_ramps;
    for (int i = 0; i < ramps.count; i++) {
        doc_row(doc, ramps.keys[i],
                string_printf(doc->arena, "%s (%d)", ramps.items[i].description,
                              ramp_steps_by_name(ramps.keys[i])));
        print_colors(doc, ramps.items[i].colors);
    }
    doc_text(doc,
             "The number is the ramp's length, and `pixloom palette none -s scheme=NAME` shows "
             "every ramp of a scheme. A scheme of your own is a .json file of ramps, darkest "
             "colour first. It takes the others from the scheme or file that it `extends`, or "
             "from ocean:");
    doc_example(doc, "{\"extends\": \"sunset\", \"outline\": \"#ffffff\",\n \"water\": "
                     "[\"#0b1030\", \"#27408b\", \"#6fc3df\"]}");
    doc_text(doc, "Besides ramps, it may hold these keys.");
    for (const Param *param = scheme_file_params; param->name; param++) {
        if (param->kind == KIND_OBJECT) {
            doc_params(doc, "", (const Param[]){*param, {0}});
        } else {
            doc_item(doc, param->name, NULL, param->help);
        }
    }
}

void help_print_palettes(Doc *doc)
{
    doc_text(doc, "The `palette` key keeps a sheet to a list of colours, a built-in palette or a "
                  "file: " PALETTE_FORMS ". Each ramp follows one of the palette's own, and keeps "
                  "the contrasts that a picture needs. `solid` rules out partly clear pixels, and "
                  "`sheet.color` can keep the palette's indices.");
    doc_example(doc, "pixloom preview scene --vary palette=pico-8,game-boy,mine.gpl\n"
                     "pixloom palette pico-8 >game.scheme.json");
    doc_text(doc, "These are built in, with their number of colours.");
    for (int i = 0; palette_names[i]; i++) {
        ColorList colors = builtin_palette_colors(doc->arena, i);
        doc_row(doc, palette_names[i],
                string_printf(doc->arena, "%s (%d)", builtin_palettes[i].credit, colors.count));
        if (doc->bold) {
            print_colors(doc, colors);
        }
    }
}
