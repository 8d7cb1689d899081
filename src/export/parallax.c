#include "export/parallax.h"

#include "base/version.h"
#include "export/godot_parts.h"
#include "export/names.h"
#include "export/survey.h"
#include "export/xml_parts.h"

enum {
    TILE_SIDE = 16, /* of the map, for the level that its user will paint */
    REPEATS = 3     /* Godot's copies of a layer to each side cover a view twice its width */
};

typedef struct {
    int frame;
    double factor;
} ScrollLayer;

typedef LIST_OF(ScrollLayer) ScrollLayers;

static ScrollLayers find_layers(const Plan *plan, Arena *arena)
{
    ScrollLayer *layers = NULL;
    int count = 0;
    for (const Extra *extra = plan->extras.first; extra; extra = extra->next) {
        const Extra *factor = strcmp(extra->key, "parallax") ? NULL : extra->members.first;
        for (; factor; factor = factor->next) {
            for (int i = 0; i < plan->frame_count && factor->kind == EXTRA_NUMBER; i++) {
                if (strcmp(plan->frames[i].name, factor->key) == 0) {
                    *ARENA_PUSH(arena, layers, count) = (ScrollLayer){i, factor->numbers[0]};
                }
            }
        }
    }
    return (ScrollLayers){layers, count};
}

/* Godot's paths give meanings to these characters, so no node's name may hold one. */
static const char **node_names(const Plan *plan, ScrollLayers layers, Arena *arena)
{
    const char **names = ARENA_ARRAY(arena, const char *, layers.count);
    for (int i = 0; i < layers.count; i++) {
        char *name = string_printf(arena, "%s", plan->frames[layers.items[i].frame].name);
        for (char *at = name; (at = strpbrk(at, ".:@/\"%"));) {
            *at = '_';
        }
        names[i] = name;
    }
    names_make_distinct(arena, names, layers.count, NAME_TEXT);
    return names;
}

void parallax_write_godot(const Export *export)
{
    const Sheet *sheet = export->sheet;
    ScrollLayers layers = find_layers(sheet->plan, export->arena);
    if (!layers.count) {
        return;
    }
    Text text = text_new(export->arena);
    text_add(&text, "[gd_scene format=3]\n; " OUTPUT_MARK "\n\n");
    for (int page = 0; page < sheet->page_count; page++) {
        godot_add_texture(&text, survey_image_name(sheet, page, export->arena), page + 1);
    }
    text_add(&text, "\n[node name=\"Backdrop\" type=\"Node2D\"]\ntexture_filter = 1\n");
    const char **names = node_names(sheet->plan, layers, export->arena);
    for (int i = 0; i < layers.count; i++) {
        Placement place = sheet->placements[layers.items[i].frame];
        text_add(&text, "\n[node name=");
        text_add_json(&text, names[i]);
        text_add(&text, " type=\"Parallax2D\" parent=\".\"]\nscroll_scale = Vector2(");
        godot_add_point(&text, (Point){layers.items[i].factor, 0});
        text_printf(&text,
                    ")\nrepeat_size = Vector2(%d, 0)\nrepeat_times = %d\n\n"
                    "[node name=\"Picture\" type=\"Sprite2D\" parent=",
                    sheet->plan->frames[layers.items[i].frame].width, REPEATS);
        text_add_json(&text, names[i]);
        text_printf(&text,
                    "]\ntexture = ExtResource(\"%d\")\ncentered = false\n"
                    "offset = Vector2(%d, %d)\nregion_enabled = true\n"
                    "region_rect = Rect2(%d, %d, %d, %d)\n",
                    place.page + 1, place.offset_x, place.offset_y, place.rect.x, place.rect.y,
                    place.rect.width, place.rect.height);
    }
    export_add_text(export, sheet->name, ".parallax.tscn", &text);
}

void parallax_write_tiled(const Export *export)
{
    const Sheet *sheet = export->sheet;
    Arena *arena = export->arena;
    ScrollLayers layers = find_layers(sheet->plan, arena);
    if (!layers.count) {
        return;
    }
    const Frame *frames = sheet->plan->frames;
    const char **stems = ARENA_ARRAY(arena, const char *, layers.count);
    for (int i = 0; i < layers.count; i++) {
        stems[i] = string_printf(arena, "layer.%s", frames[layers.items[i].frame].name);
    }
    names_make_stems(arena, sheet->name, stems, layers.count);
    const Frame *first = &frames[layers.items[0].frame];
    Text xml = xml_start(arena);
    text_printf(&xml,
                "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-up\" "
                "width=\"%d\" height=\"%d\" tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\" "
                "nextlayerid=\"%d\" nextobjectid=\"1\">\n",
                divide_up(first->width, TILE_SIDE), divide_up(first->height, TILE_SIDE), TILE_SIDE,
                TILE_SIDE, layers.count + 1);
    for (int i = 0; i < layers.count; i++) {
        Placement place = sheet->placements[layers.items[i].frame];
        Canvas image = canvas_window(&sheet->pages[place.page].canvas, place.rect);
        const char *file = string_printf(arena, "%s.png", stems[i]);
        export_add(export, file, export_page_png(export, &image));
        text_printf(&xml, " <imagelayer id=\"%d\"", i + 1);
        xml_add_attribute(&xml, " name", frames[layers.items[i].frame].name);
        text_add(&xml, " parallaxx=\"");
        text_add_number(&xml, layers.items[i].factor);
        xml_add_attribute(&xml, "\" repeatx=\"1\">\n  <image source",
                          xml_file_reference(arena, file));
        text_printf(&xml, " width=\"%d\" height=\"%d\"/>\n </imagelayer>\n", image.width,
                    image.height);
    }
    text_add(&xml, "</map>\n");
    export_add_text(export, sheet->name, ".parallax.tmx", &xml);
}
