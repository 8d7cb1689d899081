/* AngelCode's BMFont, as text for most engines and as XML for Phaser. The two have the same tags
 * and attributes. */
#include "base/version.h"
#include "base/words.h"
#include "export/exporter.h"
#include "export/survey.h"

typedef struct {
    int frame;
    int code, advance, base, line_height;
} Character;

typedef struct {
    Character *items;
    int count;
} Characters;

static const Extra *member(Extras extras, const char *key, ExtraKind kind)
{
    const Extra *extra = extras.first;
    while (extra && (extra->kind != kind || strcmp(extra->key, key) != 0)) {
        extra = extra->next;
    }
    return extra;
}

static int metric(const Extra *glyph, const char *key)
{
    const Extra *extra = member(glyph->members, key, EXTRA_NUMBER);
    return extra ? round_int(extra->numbers[0]) : 0;
}

static void add_name(Text *text, bool is_xml, const char *name)
{
    text_add_char(text, '"');
    (is_xml ? text_add_xml : text_add)(text, name);
    text_add_char(text, '"');
}

static void add_numbers(Text *text, bool is_xml, const char *const *keys, const int *values)
{
    for (int i = 0; keys[i]; i++) {
        text_printf(text, is_xml ? " %s=\"%d\"" : " %s=%d", keys[i], values[i]);
    }
    text_add(text, is_xml ? "/>\n" : "\n");
}

static void add_character(Text *text, bool is_xml, const Sheet *sheet, const Character *character)
{
    static const char *const keys[] = {"id",      "x",        "y",    "width", "height", "xoffset",
                                       "yoffset", "xadvance", "page", "chnl",  NULL};
    enum {
        ALL_CHANNELS = 15
    };
    Placement place = sheet->placements[character->frame];
    Point pen = sheet->plan->frames[character->frame].pivot;
    text_add(text, is_xml ? "<char" : "char");
    add_numbers(text, is_xml, keys,
                (int[]){character->code, place.rect.x, place.rect.y, place.rect.width,
                        place.rect.height, place.offset_x - round_int(pen.x),
                        character->base + place.offset_y - round_int(pen.y), character->advance,
                        place.page, ALL_CHANNELS});
}

static void write_font(const Export *export, Characters characters, bool is_xml)
{
    const Sheet *sheet = export->sheet;
    const Character *first = characters.items;
    Text text = text_new(export->arena);
    text_add(&text, is_xml ? "<?xml version=\"1.0\"?>\n<font>\n<" : "");
    text_add(&text, "info note=\"" OUTPUT_MARK "\" face=");
    add_name(&text, is_xml, sheet->name);
    add_numbers(&text, is_xml, (const char *const[]){"size", "unicode", "smooth", NULL},
                (int[]){first->line_height, 1, 0});
    text_add(&text, is_xml ? "<common" : "common");
    add_numbers(
        &text, is_xml,
        (const char *const[]){"lineHeight", "base", "scaleW", "scaleH", "pages", "packed", NULL},
        (int[]){first->line_height, first->base, sheet->pages->canvas.width,
                sheet->pages->canvas.height, sheet->page_count, 0});
    text_add(&text, is_xml ? "<pages>\n" : "");
    for (int page = 0; page < sheet->page_count; page++) {
        text_printf(&text, is_xml ? "<page id=\"%d\" file=" : "page id=%d file=", page);
        add_name(&text, is_xml, survey_image_name(sheet, page, export->arena));
        text_add(&text, is_xml ? "/>\n" : "\n");
    }
    text_printf(&text, is_xml ? "</pages>\n<chars count=\"%d\">\n" : "chars count=%d\n",
                characters.count);
    for (int i = 0; i < characters.count; i++) {
        add_character(&text, is_xml, sheet, &characters.items[i]);
    }
    text_add(&text, is_xml ? "</chars>\n</font>\n" : "");
    export_add_text(export, sheet->name, is_xml ? ".fnt.xml" : ".fnt", &text);
}

static bool write_bmfont(const Export *export, Error *error)
{
    const Plan *plan = export->sheet->plan;
    Characters characters = {0};
    WordSet codes = {.arena = export->arena};
    for (int i = 0; i < plan->frame_count; i++) {
        const Extra *glyph = member(plan->frames[i].extras, "glyph", EXTRA_OBJECT);
        if (!glyph) {
            continue;
        }
        int code = metric(glyph, "code");
        if (word_set_add(&codes, string_printf(export->arena, "%d", code))) {
            return FAIL(error,
                        "a BMFont holds one picture of each character, and %s is a second; "
                        "give each font a sheet of its own",
                        plan->frames[i].name);
        }
        *ARENA_PUSH(export->arena, characters.items, characters.count) = (Character){
            i, code, metric(glyph, "advance"), metric(glyph, "base"), metric(glyph, "line_height")};
    }
    /* A title inherits this export from the font that it extends. */
    if (!characters.count && word_equal(plan->generator, "font")) {
        notes_add(export->notes,
                  string_printf(export->arena,
                                "%s: a font with `text` is one picture, so no BMFont is written",
                                export->sheet->name));
        return true;
    }
    if (!characters.count) {
        return FAIL(error,
                    "the sheet has no characters; export a `font`, or an atlas that holds one");
    }
    if (strpbrk(export->sheet->name, "\"\n\r")) {
        return FAIL(
            error,
            "name: a .fnt cannot refer to a file whose name holds a double quote or a line break");
    }
    write_font(export, characters, false);
    write_font(export, characters, true);
    return true;
}

const Exporter bmfont_exporter = {
    .summary = "NAME.fnt and NAME.fnt.xml: a BMFont of a `font`'s characters, for Godot, LOVE, "
               "Phaser and others",
    .needs = NEEDS_EVEN_PAGES,
    .write = write_bmfont,
};
