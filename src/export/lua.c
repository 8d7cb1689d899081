/* A Lua file that returns the sheet as one table. Positions in lists count from 1. */
#include "base/version.h"
#include "export/exporter.h"
#include "export/survey.h"

enum {
    /* LuaJIT, which LÖVE runs, loads no function with more than 65,536 constants. */
    CONSTANTS_MAX = 65000
};

static void add_string(Text *lua, const char *string)
{
    text_add(lua, "\"");
    for (; *string; string++) {
        uint8_t c = (uint8_t)*string;
        if (c < ' ' || c == '"' || c == '\\') {
            text_printf(lua, c < ' ' ? "\\%03d" : "\\%c", c);
        } else {
            text_append(lua, string, 1);
        }
    }
    text_add(lua, "\"");
}

static void add_field(Text *lua, const char *key, double value)
{
    text_add(lua, ", ");
    text_add(lua, key);
    text_add(lua, " = ");
    text_add_number(lua, value);
}

static void add_table(Text *lua, Extras extras)
{
    text_add(lua, "{");
    for (const Extra *extra = extras.first; extra; extra = extra->next) {
        text_add(lua, extra == extras.first ? "[" : ",[");
        add_string(lua, extra->key);
        text_add(lua, "]=");
        if (extra->kind == EXTRA_TEXT) {
            add_string(lua, extra->text);
        } else if (extra->kind == EXTRA_NUMBER) {
            text_add_number(lua, extra->numbers[0]);
        } else if (extra->kind == EXTRA_NUMBERS) {
            text_add(lua, "{");
            for (int i = 0; i < extra->count; i++) {
                text_append(lua, ",", i > 0);
                text_add_number(lua, extra->numbers[i]);
            }
            text_add(lua, "}");
        } else {
            add_table(lua, extra->members);
        }
    }
    text_add(lua, "}");
}

static void add_extras(Text *lua, const char *lead, Extras extras)
{
    if (extras.first) {
        text_printf(lua, "%sextras = ", lead);
        add_table(lua, extras);
    }
}

static void add_pages(Text *lua, const Sheet *sheet)
{
    text_add(lua, "  pages = {\n");
    for (int page = 0; page < sheet->page_count; page++) {
        text_add(lua, "    {image = ");
        add_string(lua, survey_image_name(sheet, page, lua->arena));
        add_field(lua, "width", sheet->pages[page].canvas.width);
        add_field(lua, "height", sheet->pages[page].canvas.height);
        text_add(lua, "},\n");
    }
    text_add(lua, "  },\n");
}

static void add_frames(Text *lua, const Sheet *sheet)
{
    const Tile **tiles = survey_terrain_tiles(sheet->plan, 0, sheet->plan->frame_count, lua->arena);
    text_add(lua, "  frames = {\n");
    for (int i = 0; i < sheet->plan->frame_count; i++) {
        const Frame *frame = &sheet->plan->frames[i];
        Placement place = sheet->placements[i];
        text_add(lua, "    {name = ");
        add_string(lua, frame->name);
        add_field(lua, "page", place.page + 1);
        add_field(lua, "x", place.rect.x);
        add_field(lua, "y", place.rect.y);
        add_field(lua, "w", place.rect.width);
        add_field(lua, "h", place.rect.height);
        add_field(lua, "offset_x", place.offset_x);
        add_field(lua, "offset_y", place.offset_y);
        add_field(lua, "width", frame->width);
        add_field(lua, "height", frame->height);
        add_field(lua, "pivot_x", frame->pivot.x);
        add_field(lua, "pivot_y", frame->pivot.y);
        add_field(lua, "duration", frame->duration);
        if (tiles[i]) {
            add_field(lua, "mask", tiles[i]->mask);
            add_field(lua, "weight", tiles[i]->weight);
        }
        if (frame->nine_slice.width) {
            Margins borders = survey_borders(frame);
            text_printf(lua, ", borders = {left = %d, top = %d, right = %d, bottom = %d}",
                        borders.left, borders.top, borders.right, borders.bottom);
        }
        add_extras(lua, ", ", survey_frame_extras(frame, lua->arena));
        text_add(lua, "},\n");
    }
    text_add(lua, "  },\n");
}

static void add_animations(Text *lua, const Plan *plan)
{
    text_add(lua, "  animations = {\n");
    for (int i = 0; i < plan->animation_count; i++) {
        const Animation *animation = &plan->animations[i];
        text_add(lua, "    [");
        add_string(lua, animation->name);
        text_printf(lua, "] = {first = %d, last = %d, loop = %s},\n", animation->first + 1,
                    animation->first + animation->count, animation->loops ? "true" : "false");
    }
    text_add(lua, "  }");
}

/* A table is one constant, and so is the key that it stands under. */
static int count_constants(const char *lua)
{
    int count = 0;
    for (; (lua = strpbrk(lua, "{[")); lua++) {
        count++;
    }
    return count;
}

static bool write_lua(const Export *export, Error *error)
{
    const Sheet *sheet = export->sheet;
    Text lua = text_new(export->arena);
    text_add(&lua, "-- " OUTPUT_MARK "; see pixloom-engines(7)\nreturn {\n  name = ");
    add_string(&lua, sheet->name);
    text_add(&lua, ",\n");
    add_pages(&lua, sheet);
    add_frames(&lua, sheet);
    add_animations(&lua, sheet->plan);
    add_extras(&lua, ",\n  ", sheet->plan->extras);
    text_add(&lua, ",\n}\n");
    if (count_constants(lua.chars) > CONSTANTS_MAX) {
        return FAIL_AS(error, ERROR_LIMIT,
                       "these %d frames need more than the %d tables and keys that LuaJIT loads "
                       "from one file; split the sheet",
                       sheet->plan->frame_count, CONSTANTS_MAX);
    }
    export_add_text(export, sheet->name, ".lua", &lua);
    return true;
}

const Exporter lua_exporter = {
    .summary = "NAME.lua: a table of frames and animations, for LOVE",
    .write = write_lua,
};
