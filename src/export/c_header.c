/* A header of constant tables that compiles as C99 and as C++. */
#include <ctype.h>

#include "base/version.h"
#include "export/exporter.h"
#include "export/names.h"
#include "export/survey.h"

static const char preamble[] =
    "/* " OUTPUT_MARK "; see pixloom-engines(7) */\n"
    "#pragma once\n\n"
    "#ifndef PIXLOOM_TYPES\n"
    "#define PIXLOOM_TYPES\n"
    "typedef struct {\n"
    "    const char *image;\n"
    "    int width, height;\n"
    "} PixloomPage;\n\n"
    "typedef struct {\n"
    "    const char *name;\n"
    "    int page, x, y, w, h;   /* where it is stored */\n"
    "    int offset_x, offset_y; /* of that rectangle in the untrimmed frame */\n"
    "    int width, height;      /* untrimmed */\n"
    "    double pivot_x, pivot_y;\n"
    "    int duration; /* in milliseconds */\n"
    "    int mask;     /* a terrain tile's neighbours, else -1 */\n"
    "} PixloomFrame;\n\n"
    "typedef struct {\n"
    "    const char *name;\n"
    "    int first, count, loops;\n"
    "} PixloomAnimation;\n"
    "#endif\n";

typedef struct {
    Text *text;
    const Sheet *sheet;
    const char *constant_prefix, *table_prefix; /* "HERO" and "hero" */
} Header;

/* Octal keeps the bytes in any source character set, and an escaped ? starts no trigraph. */
static void add_string(Text *text, const char *string)
{
    text_add(text, "\"");
    for (; *string; string++) {
        uint8_t c = (uint8_t)*string;
        if (c < ' ' || c > '~') {
            text_printf(text, "\\%03o", c);
        } else {
            text_append(text, "\\", strchr("\"\\?", c) != NULL);
            text_append(text, string, 1);
        }
    }
    text_add(text, "\"");
}

/* `names` has room for one more. A name such as "count" gives way to the enum's own last entry. */
static void add_constants(const Header *header, const char *kind, const char **names, int count)
{
    names[count] = "COUNT";
    for (int i = 0; i < count; i++) {
        names[i] = strcmp(names[i], names[count]) ? names[i] : "count";
    }
    names_make_distinct(header->text->arena, names, count + 1, NAME_IDENTIFIER);
    text_add(header->text, "\nenum {\n");
    for (int i = 0; i <= count; i++) {
        text_printf(header->text, "    %s_%s_%s%s\n", header->constant_prefix, kind, names[i],
                    i < count ? "," : "");
    }
    text_add(header->text, "};\n");
}

static void open_table(const Header *header, const char *type, const char *name)
{
    text_printf(header->text, "\nstatic const %s %s_%s[] = {\n", type, header->table_prefix, name);
}

static void open_row(Text *text, const char *name)
{
    text_add(text, "    {");
    add_string(text, name);
}

static void add_pages(const Header *header)
{
    const Sheet *sheet = header->sheet;
    Text *text = header->text;
    text_printf(text, "\nenum { %s_PAGE_COUNT = %d };\n", header->constant_prefix,
                sheet->page_count);
    open_table(header, "PixloomPage", "pages");
    for (int page = 0; page < sheet->page_count; page++) {
        const Canvas *canvas = &sheet->pages[page].canvas;
        open_row(text, survey_image_name(sheet, page, text->arena));
        text_printf(text, ", %d, %d},\n", canvas->width, canvas->height);
    }
    text_add(text, "};\n");
}

static void add_frames(const Header *header)
{
    const Plan *plan = header->sheet->plan;
    Text *text = header->text;
    const Tile **tiles = survey_terrain_tiles(plan, 0, plan->frame_count, text->arena);
    const char **names = ARENA_ARRAY(text->arena, const char *, plan->frame_count + 1);
    open_table(header, "PixloomFrame", "frames");
    for (int i = 0; i < plan->frame_count; i++) {
        const Frame *frame = &plan->frames[i];
        Placement place = header->sheet->placements[i];
        names[i] = frame->name;
        open_row(text, frame->name);
        text_printf(text, ", %d, %d, %d, %d, %d, %d, %d, %d, %d, ", place.page, place.rect.x,
                    place.rect.y, place.rect.width, place.rect.height, place.offset_x,
                    place.offset_y, frame->width, frame->height);
        text_add_number(text, frame->pivot.x);
        text_add(text, ", ");
        text_add_number(text, frame->pivot.y);
        text_printf(text, ", %d, %d},\n", frame->duration, tiles[i] ? tiles[i]->mask : -1);
    }
    text_add(text, "};\n");
    add_constants(header, "FRAME", names, plan->frame_count);
}

/* The table ends in an empty entry, since C has no empty arrays. */
static void add_animations(const Header *header)
{
    const Plan *plan = header->sheet->plan;
    Text *text = header->text;
    const char **names = ARENA_ARRAY(text->arena, const char *, plan->animation_count + 1);
    open_table(header, "PixloomAnimation", "animations");
    for (int i = 0; i < plan->animation_count; i++) {
        const Animation *animation = &plan->animations[i];
        names[i] = animation->name;
        open_row(text, animation->name);
        text_printf(text, ", %d, %d, %d},\n", animation->first, animation->count, animation->loops);
    }
    text_add(text, "    {\"\", 0, 0, 0},\n};\n");
    add_constants(header, "ANIMATION", names, plan->animation_count);
}

static bool write_header(const Export *export, Error *error)
{
    (void)error;
    Arena *arena = export->arena;
    const char *word = name_in_form(arena, export->sheet->name, NAME_IDENTIFIER);
    const char *prefix = string_printf(arena, isdigit((uint8_t)word[0]) ? "SHEET_%s" : "%s", word);
    char *lower = string_copy(arena, prefix);
    for (char *c = lower; *c; c++) {
        *c = (char)tolower((uint8_t)*c);
    }
    Text text = text_new(arena);
    Header header = {&text, export->sheet, prefix, lower};
    text_add(&text, preamble);
    add_pages(&header);
    add_frames(&header);
    add_animations(&header);
    export_add_text(export, export->sheet->name, ".h", &text);
    return true;
}

const Exporter c_exporter = {
    .summary = "NAME.h: tables of frames and animations in C or C++, for raylib or SDL",
    .write = write_header,
};
