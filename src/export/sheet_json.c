#include "export/sheet_json.h"

#include "base/version.h"

enum {
    BYTES_PER_FRAME = 300
};

typedef struct {
    Text *json;
    const Sheet *sheet;
    const Page *page;
    const Animation *animations; /* those on the page */
    int animation_count;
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
}

void sheet_json_image(Text *json, const Sheet *sheet, int page)
{
    const Canvas *canvas = &sheet->pages[page].canvas;
    text_add(json, "\"app\":\"pixloom\",\"note\":\"" OUTPUT_MARK "\",\"image\":");
    text_add_json(json,
                  string_printf(json->arena, "%s.png", sheet_page_name(sheet, page, json->arena)));
    text_printf(json, ",\"format\":\"RGBA8888\",\"size\":{\"w\":%d,\"h\":%d},\"scale\":\"1\"",
                canvas->width, canvas->height);
}

/* Each member follows a comma, but for the first when `opens`. */
static void add_extras(Text *json, Extras extras, bool opens)
{
    for (const Extra *extra = extras.first; extra; extra = extra->next) {
        text_add(json, opens && extra == extras.first ? "" : ",");
        text_add_json(json, extra->key);
        text_add(json, ":");
        if (extra->kind == EXTRA_TEXT) {
            text_add_json(json, extra->text);
        } else if (extra->kind == EXTRA_NUMBER) {
            text_add_number(json, extra->numbers[0]);
        } else if (extra->kind == EXTRA_NUMBERS) {
            text_add(json, "[");
            for (int i = 0; i < extra->count; i++) {
                text_append(json, ",", i > 0);
                text_add_number(json, extra->numbers[i]);
            }
            text_add(json, "]");
        } else {
            text_add(json, "{");
            add_extras(json, extra->members, true);
            text_add(json, "}");
        }
    }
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
    for (int i = 0, written = 0; i < writer->animation_count; i++) {
        if (writer->animations[i].loops) {
            text_add(json, written++ ? "," : "");
            add_full_name(json, sheet, writer->animations[i].name);
        }
    }
    text_add(json, "]");
    if (writer->page->grid.columns) {
        text_printf(json, ",\"margin\":%d,", writer->page->grid.x);
        add_grid(json, &writer->page->grid);
    }
    add_tile_sets(writer);
    add_extras(json, plan->extras, false);
    text_add(json, "}}");
}

static void add_pivot(Text *json, const char *lead, const Frame *frame)
{
    text_add(json, lead);
    text_add_number(json, frame->pivot.x / frame->width);
    text_add(json, ",\"y\":");
    text_add_number(json, frame->pivot.y / frame->height);
    text_add(json, "}");
}

/* The tile that each frame of the page shows, or NULL. */
static const Tile **tiles_by_frame(const Writer *writer)
{
    const Plan *plan = writer->sheet->plan;
    const Page *page = writer->page;
    const Tile **tiles = ARENA_ARRAY(writer->json->arena, const Tile *, page->frame_count);
    for (const TileSet *set = plan->tile_sets; set < plan->tile_sets + plan->tile_set_count;
         set++) {
        int start = set->first_frame - page->first_frame;
        for (int i = 0; start >= 0 && start < page->frame_count && i < set->tile_count; i++) {
            for (int step = 0; step < set->tiles[i].frame_count; step++) {
                tiles[start + set->tiles[i].frame + step] = &set->tiles[i];
            }
        }
    }
    return tiles;
}

static void add_frames(const Writer *writer)
{
    Text *json = writer->json;
    const Tile **tiles = tiles_by_frame(writer);
    text_add(json, ",\n\"frames\":{");
    for (int i = 0; i < writer->page->frame_count; i++) {
        const Frame *frame = &writer->sheet->plan->frames[writer->page->first_frame + i];
        text_add(json, i ? ",\n " : "\n ");
        add_full_name(json, writer->sheet, frame->name);
        text_add(json, ":{");
        sheet_json_placement(json, writer->sheet, writer->page->first_frame + i);
        add_pivot(json, ",\"pivot\":{\"x\":", frame);
        add_pivot(json, ",\"anchor\":{\"x\":", frame);
        if (tiles[i] && tiles[i]->terrain >= 0) {
            add_member(json, ",\"mask\":", tiles[i]->mask);
            text_add(json, ",\"weight\":");
            text_add_number(json, tiles[i]->weight);
        }
        add_extras(json, frame->extras, false);
        text_add(json, "}");
    }
    text_add(json, "}");
}

static void add_pixi_animations(const Writer *writer)
{
    Text *json = writer->json;
    text_add(json, ",\n\"animations\":{");
    for (int i = 0; i < writer->animation_count; i++) {
        const Animation *animation = &writer->animations[i];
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
    for (int i = 0; i < writer->animation_count; i++) {
        const Animation *animation = &writer->animations[i];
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
    Writer writer = {&json, sheet, &sheet->pages[page], NULL, 0};
    for (int i = 0; i < sheet->plan->animation_count; i++) {
        const Animation *animation = &sheet->plan->animations[i];
        if (sheet->placements[animation->first].page == page && !writer.animation_count++) {
            writer.animations = animation;
        }
    }
    text_reserve(&json, (size_t)writer.page->frame_count * BYTES_PER_FRAME);
    text_add(&json, "{");
    add_meta(&writer);
    add_frames(&writer);
    add_pixi_animations(&writer);
    add_phaser_animations(&writer);
    text_add(&json, "}\n");
    return text_bytes(&json);
}
