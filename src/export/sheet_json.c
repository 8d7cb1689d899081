#include "export/sheet_json.h"

#include "base/version.h"
#include "export/notation.h"
#include "export/survey.h"

enum {
    BYTES_PER_FRAME = 300
};

typedef struct {
    Text *json;
    const Sheet *sheet;
    const Page *page;
    Animations animations; /* those on the page */
} Writer;

/* "SHEET/name", as one JSON string. */
static void add_full_name(Text *json, const Sheet *sheet, const char *name)
{
    text_add_json(json, sheet->name);
    size_t joint = --json->length;
    text_add_json(json, name);
    json->chars[joint] = '/';
}

static void add_member(Text *json, const char *lead, int value)
{
    text_add(json, lead);
    text_add_int(json, value);
}

static void add_rect(Text *json, const char *lead, Rect rect)
{
    text_add(json, lead);
    add_member(json, "{\"x\":", rect.x);
    add_member(json, ",\"y\":", rect.y);
    add_member(json, ",\"w\":", rect.width);
    add_member(json, ",\"h\":", rect.height);
    text_add(json, "}");
}

static void add_pivot(Text *json, const char *lead, const Frame *frame)
{
    text_add(json, lead);
    text_add_number(json, frame->pivot.x / frame->width);
    text_add(json, ",\"y\":");
    text_add_number(json, frame->pivot.y / frame->height);
    text_add(json, "}");
}

void sheet_json_placement(Text *json, const Sheet *sheet, int frame)
{
    const Frame *own = &sheet->plan->frames[frame];
    Placement place = sheet->placements[frame];
    bool trimmed = place.rect.width != own->width || place.rect.height != own->height;
    add_rect(json, "\"frame\":", place.rect);
    text_add(json, trimmed ? ",\"rotated\":false,\"trimmed\":true"
                           : ",\"rotated\":false,\"trimmed\":false");
    add_rect(json, ",\"spriteSourceSize\":",
             (Rect){place.offset_x, place.offset_y, place.rect.width, place.rect.height});
    add_member(json, ",\"sourceSize\":{\"w\":", own->width);
    add_member(json, ",\"h\":", own->height);
    add_member(json, "},\"duration\":", own->duration);
    add_pivot(json, ",\"pivot\":{\"x\":", own);
    add_pivot(json, ",\"anchor\":{\"x\":", own);
}

void sheet_json_image(Text *json, const Sheet *sheet, int page)
{
    const Canvas *canvas = &sheet->pages[page].canvas;
    text_add(json, "\"app\":\"pixloom\",\"note\":\"" OUTPUT_MARK "\",\"image\":");
    text_add_json(json, survey_image_name(sheet, page, json->arena));
    text_printf(json, ",\"format\":\"RGBA8888\",\"size\":{\"w\":%d,\"h\":%d},\"scale\":\"1\"",
                canvas->width, canvas->height);
}

static void add_grid(Text *json, const Grid *grid)
{
    text_printf(json, "\"cell\":{\"w\":%d,\"h\":%d},\"columns\":%d,\"rows\":%d,\"spacing\":%d",
                grid->cell_width, grid->cell_height, grid->columns, grid->rows, grid->spacing);
}

static void add_tile_sets(const Writer *writer)
{
    const Sheet *sheet = writer->sheet;
    Text *json = writer->json;
    int written = 0;
    for (int i = 0; i < sheet->plan->tile_set_count; i++) {
        const TileSet *set = &sheet->plan->tile_sets[i];
        const Grid *grid = &sheet->tile_grids[i];
        if (&sheet->pages[grid->page] == writer->page) {
            text_add(json, written++ ? ",{\"name\":" : ",\"tile_sets\":[{\"name\":");
            text_add_json(json, set->name);
            text_printf(json, ",\"origin\":{\"x\":%d,\"y\":%d},", grid->x, grid->y);
            add_grid(json, grid);
            text_printf(json, ",\"tile\":{\"x\":%d,\"y\":%d,\"w\":%d,\"h\":%d}}", set->offset_x,
                        set->offset_y, set->tile_width, set->tile_height);
        }
    }
    text_add(json, written ? "]" : "");
}

static void add_meta(const Writer *writer)
{
    static const char *const axes[] = {"", "x", "xy"};
    const Sheet *sheet = writer->sheet;
    const Plan *plan = sheet->plan;
    Text *json = writer->json;
    text_add(json, "\"meta\":{");
    sheet_json_image(json, sheet, (int)(writer->page - sheet->pages));
    for (int page = 1; writer->page == sheet->pages && page < sheet->page_count; page++) {
        text_add(json, page == 1 ? ",\"related_multi_packs\":[" : ",");
        text_add_json(json, string_printf(json->arena, "%s" SHEET_JSON_SUFFIX,
                                          sheet_page_name(sheet, page, json->arena)));
        text_add(json, page + 1 == sheet->page_count ? "]" : "");
    }
    text_printf(json,
                ",\n \"pixloom\":{\"format\":%d,\"version\":\"" PIXLOOM_VERSION
                "\",\"generator\":\"%s\",\"seed\":%u,\"tiles\":\"%s\",\"loops\":[",
                FORMAT_VERSION, plan->generator, plan->seed, axes[plan->tiles]);
    for (int i = 0, written = 0; i < writer->animations.count; i++) {
        if (writer->animations.items[i].loops) {
            text_add(json, written++ ? "," : "");
            add_full_name(json, sheet, writer->animations.items[i].name);
        }
    }
    text_add(json, "]");
    if (writer->page->grid.columns) {
        text_printf(json, ",\"margin\":%d,", writer->page->grid.x);
        add_grid(json, &writer->page->grid);
    }
    add_tile_sets(writer);
    notation_add_extras(json, &json_notation, plan->extras, false);
    text_add(json, "}}");
}

static void add_frames(const Writer *writer)
{
    Text *json = writer->json;
    const Tile **tiles = survey_terrain_tiles(writer->sheet->plan, writer->page->first_frame,
                                              writer->page->frame_count, json->arena);
    text_add(json, ",\n\"frames\":{");
    for (int i = 0; i < writer->page->frame_count; i++) {
        const Frame *frame = &writer->sheet->plan->frames[writer->page->first_frame + i];
        text_add(json, i ? ",\n " : "\n ");
        add_full_name(json, writer->sheet, frame->name);
        text_add(json, ":{");
        sheet_json_placement(json, writer->sheet, writer->page->first_frame + i);
        if (tiles[i]) {
            add_member(json, ",\"mask\":", tiles[i]->mask);
            text_add(json, ",\"weight\":");
            text_add_number(json, tiles[i]->weight);
        }
        notation_add_extras(json, &json_notation, frame->extras, false);
        text_add(json, "}");
    }
    text_add(json, "}");
}

static void add_pixi_animations(const Writer *writer)
{
    Text *json = writer->json;
    text_add(json, ",\n\"animations\":{");
    for (int i = 0; i < writer->animations.count; i++) {
        const Animation *animation = &writer->animations.items[i];
        text_add(json, i ? ",\n " : "\n ");
        add_full_name(json, writer->sheet, animation->name);
        for (int step = 0; step < animation->count; step++) {
            text_add(json, step ? "," : ":[");
            add_full_name(json, writer->sheet,
                          writer->sheet->plan->frames[animation->first + step].name);
        }
        text_add(json, "]");
    }
    text_add(json, "}");
}

static void add_phaser_animations(const Writer *writer)
{
    Text *json = writer->json;
    const Sheet *sheet = writer->sheet;
    const char *texture = sheet_page_name(sheet, (int)(writer->page - sheet->pages), json->arena);
    text_add(json, ",\n\"anims\":[");
    for (int i = 0; i < writer->animations.count; i++) {
        const Animation *animation = &writer->animations.items[i];
        text_add(json, i ? ",\n {\"key\":" : "\n {\"key\":");
        add_full_name(json, sheet, animation->name);
        add_member(json, ",\"type\":\"frame\",\"repeat\":", animation->loops ? -1 : 0);
        text_add(json, ",\"frameRate\":");
        text_add_number(json, animation->fps);
        for (int step = 0; step < animation->count; step++) {
            const Frame *frame = &sheet->plan->frames[animation->first + step];
            text_add(json, step ? ",{\"key\":" : ",\"frames\":[{\"key\":");
            text_add_json(json, texture);
            text_add(json, ",\"frame\":");
            add_full_name(json, sheet, frame->name);
            add_member(json, ",\"duration\":", frame->duration);
            text_add(json, "}");
        }
        text_add(json, "]}");
    }
    text_add(json, "]");
}

Bytes sheet_json(const Sheet *sheet, int page, Arena *arena)
{
    Text json = text_new(arena);
    Writer writer = {&json, sheet, &sheet->pages[page], survey_page_animations(sheet, page)};
    text_reserve(&json, (size_t)writer.page->frame_count * BYTES_PER_FRAME);
    text_add(&json, "{");
    add_meta(&writer);
    add_frames(&writer);
    add_pixi_animations(&writer);
    add_phaser_animations(&writer);
    text_add(&json, "}\n");
    return text_bytes(&json);
}
