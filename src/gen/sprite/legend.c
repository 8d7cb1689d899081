#include "gen/sprite/legend.h"

#include "paint/outline.h"

static const Param entry_params[] = {
    {PARAM_RAMP(LegendEntry, ramp), .fallback = "auto",
     .help = "Its ramp; auto is the sprite's. A ramp's name alone stands for the whole entry."},
    {PARAM_INT(LegendEntry, shade, 0, RAMP_STEPS_MAX - 1), .fallback = "auto",
     .help = "A step of that ramp, from 0 for the darkest; auto is the middle one."},
    {PARAM_COLOR(LegendEntry, color), .fallback = "none",
     .help = "A colour in place of a ramp, which no scheme changes. A colour that starts with # "
             "alone stands for the whole entry."},
    {PARAM_SWITCH(LegendEntry, lit), .fallback = "auto",
     .help = "Whether `shading` lights it. Auto does so unless it has a `shade`."},
    {0},
};

const Param legend_item = {ITEM_OBJECT(LegendEntry, entry_params), .shorthand = true};

RampSet legend_ramps(Legend legend)
{
    RampSet ramps = 0;
    for (int i = 0; i < legend.count; i++) {
        ramps |= RAMP_BIT(legend.items[i].ramp);
    }
    return ramps;
}

/* In bytes of UTF-8. */
static int character_length(const char *text)
{
    int length = text[0] != '\0';
    while (length && (text[length] & 0xc0) == 0x80) {
        length++;
    }
    return length;
}

static void add_ink(Swatches *swatches, const char *character, Ink ink, bool lit)
{
    int number = ++swatches->count;
    swatches->characters[number] = character;
    for (int tone = 0; tone < TONE_COUNT; tone++) {
        swatches->tones[number][tone] = ink_shade(ink, lit ? tone - TONE_PLAIN : 0);
    }
    swatches->lines[number] = ink_of(ink_ramp(ink), 0);
}

static bool add_color(Swatches *swatches, const char *character, Color color, bool lit, bool tinted,
                      Palette *palette)
{
    int number = ++swatches->count;
    swatches->characters[number] = character;
    int least = palette_add(palette, color_shade(color, tinted ? OUTLINE_TINT_STEPS : 0));
    swatches->lines[number] = (uint8_t)least;
    for (int tone = 0; tone < TONE_COUNT; tone++) {
        int slot = palette_add(palette, color_shade(color, lit ? tone - TONE_PLAIN : 0));
        swatches->tones[number][tone] = (uint8_t)slot;
        least = min_int(least, slot);
    }
    return least >= 0;
}

static bool check_entry(const char *character, const LegendEntry *entry, Ramp ramp, Error *error)
{
    if (!character[0] || character[character_length(character)]) {
        return FAIL(error, "each key is one character");
    }
    if (entry->color.a && (entry->ramp != RAMP_NONE || entry->shade != AUTO)) {
        return FAIL(error, "give a `color`, or a `ramp` and a `shade`, but not both");
    }
    return entry->shade < ramp_steps(ramp) ||
           FAIL(error, "shade: this ramp's steps run from 0 to %d", ramp_steps(ramp) - 1);
}

/* -1 for a character that stands for nothing. */
static int number_of(const Swatches *swatches, const char *text, int length)
{
    for (int number = 1; number <= swatches->count; number++) {
        const char *known = swatches->characters[number];
        if (known[0] == text[0] && strncmp(known, text, (size_t)length) == 0) {
            return number;
        }
    }
    return text[0] == '.' || text[0] == ' ' ? 0 : -1;
}

bool legend_read(Legend legend, Ramp ramp, bool shaded, bool tinted, Plan *plan, Swatches *swatches,
                 Error *error)
{
    for (int i = 0; i < legend.count; i++) {
        const LegendEntry *entry = &legend.items[i];
        Ramp own = ramp_or(entry->ramp, ramp);
        bool lit = shaded && OR_AUTO(entry->lit, entry->shade == AUTO);
        if (!check_entry(legend.keys[i], entry, own, error)) {
            return FAIL_IN(error, "legend.%s", legend.keys[i]);
        }
        if (!entry->color.a) {
            add_ink(swatches, legend.keys[i],
                    ink_of(own, OR_AUTO(entry->shade, ramp_steps(own) / 2)), lit);
        } else if (!add_color(swatches, legend.keys[i], entry->color, lit, tinted,
                              &plan->palette)) {
            return FAIL_AS(error, ERROR_LIMIT,
                           "legend: its colours and their shades pass the limit of %d",
                           INK_COUNT - 1);
        }
    }
    const char *marks = string_printf(plan->arena, "=lLdD#+*%.*s", ramp_steps(ramp), "0123456");
    for (const char *mark = marks; *mark; mark++) {
        add_ink(swatches, string_slice(plan->arena, mark, 1),
                stamp_ink(&(Stamp){0}, *mark, ink_of(ramp, ramp_steps(ramp) / 2)), *mark == '=');
    }
    for (int ascii = 1; ascii < STAMP_MARKS; ascii++) {
        swatches->by_ascii[ascii] = (uint8_t)(1 + number_of(swatches, (char[]){(char)ascii, 0}, 1));
    }
    return true;
}

static int count_characters(const char *text)
{
    int count = 0;
    for (size_t i = 0, length = strlen(text); i < length; i++) {
        count += (text[i] & 0xc0) != 0x80;
    }
    return count;
}

bool legend_read_rows(const Swatches *swatches, Rows rows, bool even, Arena *arena, Canvas *numbers,
                      Error *error)
{
    int width = 0;
    for (int y = 0; y < rows.count; y++) {
        int length = count_characters(rows.items[y]);
        if (even && y > 0 && length != width) {
            return FAIL(error,
                        "row %d has %d characters and row 1 has %d; `mirror` needs even rows",
                        y + 1, length, width);
        }
        width = max_int(width, length);
    }
    if (width < 1 || width > ROWS_SIDE_MAX) {
        return FAIL(error, "the longest row has %d characters, not 1 to %d", width, ROWS_SIDE_MAX);
    }
    *numbers = canvas_new(arena, width, rows.count, CANVAS_INDEXED, NULL);
    for (int y = 0; y < rows.count; y++) {
        uint8_t *row = canvas_row(numbers, y);
        const char *at = rows.items[y];
        for (int x = 0, length = 0; *at; at += length, x++) {
            bool is_ascii = (uint8_t)*at < STAMP_MARKS;
            length = is_ascii ? 1 : character_length(at);
            int number =
                is_ascii ? swatches->by_ascii[(uint8_t)*at] - 1 : number_of(swatches, at, length);
            if (number < 0) {
                return FAIL(error, "row %d, column %d: \"%.*s\" is not in the legend", y + 1, x + 1,
                            length, at);
            }
            row[x] = (uint8_t)number;
        }
    }
    return true;
}
