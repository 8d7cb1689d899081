#include "export/clips.h"
#include "export/godot.h"
#include "export/survey.h"

static void add_margins(Text *text, const char *kind, const Frame *frame, Rect inner)
{
    static const char *const sides[] = {"left", "top", "right", "bottom"};
    int margins[] = {inner.x, inner.y, frame->width - inner.x - inner.width,
                     frame->height - inner.y - inner.height};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        text_printf(text, "%s_margin_%s = %d.0\n", kind, sides[i], margins[i]);
    }
}

static void write_style_box(const Export *export, int index, const char *stem)
{
    const Frame *frame = &export->sheet->plan->frames[index];
    Placement place = export->sheet->placements[index];
    Text text = godot_start(export->arena, "StyleBoxTexture");
    godot_add_texture(&text, survey_image_name(export->sheet, place.page, export->arena), 1);
    text_printf(&text,
                "\n[resource]\ntexture = ExtResource(\"1\")\nregion_rect = Rect2(%d, %d, %d, %d)\n",
                place.rect.x, place.rect.y, place.rect.width, place.rect.height);
    add_margins(&text, "texture", frame, frame->nine_slice);
    for (int i = 0; i < frame->box_count; i++) {
        if (strcmp(frame->boxes[i].name, "content") == 0) {
            add_margins(&text, "content", frame, frame->boxes[i].rect);
        }
    }
    export_add_text(export, stem, ".style.tres", &text);
}

void godot_write_style_boxes(const Export *export)
{
    const Plan *plan = export->sheet->plan;
    Animations all = lineup_clips(plan, export->arena);
    const char **stems = ARENA_ARRAY(export->arena, const char *, all.count);
    int *frames = ARENA_ARRAY(export->arena, int, all.count);
    int count = 0;
    for (int i = 0; i < all.count; i++) {
        if (plan->frames[all.items[i].first].nine_slice.width) {
            stems[count] = all.items[i].name;
            frames[count++] = all.items[i].first;
        }
    }
    names_make_stems(export->arena, export->sheet->name, stems, count);
    for (int i = 0; i < count; i++) {
        write_style_box(export, frames[i], stems[i]);
    }
}
