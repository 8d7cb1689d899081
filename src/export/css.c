/* A class for each clip. An element has the size of its clip's frames, lined up on their pivots. A
 * frame's stored part shows in the content box, and padding stands for the rest. */
#include <ctype.h>

#include "base/version.h"
#include "export/clips.h"
#include "export/exporter.h"
#include "export/survey.h"
#include "sheet/clip.h"

typedef struct {
    const Sheet *sheet;
    const Animation *clip;
    const char *identifier;
    Rect box;
} CssClass;

static const char *identifier_of(Arena *arena, const char *name)
{
    Text text = text_new(arena);
    for (const char *c = name; *c; c++) {
        uint8_t byte = (uint8_t)*c;
        bool is_plain = byte >= 0x80 || isalpha(byte) || byte == '_' ||
                        (c > name && (isdigit(byte) || byte == '-'));
        text_printf(&text, is_plain ? "%c" : "\\%x ", byte);
    }
    return text.chars;
}

static void add_url(Text *css, const char *file)
{
    text_add(css, "url(\"");
    for (; *file; file++) {
        uint8_t byte = (uint8_t)*file;
        text_printf(css, (byte < 0x80 && isalnum(byte)) || strchr("-._", byte) ? "%c" : "%%%02X",
                    byte);
    }
    text_add(css, "\")");
}

static bool needs_padding(const CssClass *class)
{
    for (int i = class->clip->first; i < class->clip->first + class->clip->count; i++) {
        if (rect_area(class->sheet->placements[i].rect) != rect_area(class->box)) {
            return true;
        }
    }
    return false;
}

static void add_frame(Text *css, const CssClass *class, int frame, bool pads)
{
    Rect stored = class->sheet->placements[frame].rect;
    text_printf(css, "background-position: %dpx %dpx;", -stored.x, -stored.y);
    if (pads) {
        Rect rect = clips_stored_rect(class->sheet, frame, class->box);
        text_printf(css, " padding: %dpx %dpx %dpx %dpx;", rect.y,
                    class->box.width - rect.x - rect.width,
                    class->box.height - rect.y - rect.height, rect.x);
    }
}

/* The last frame is given again at 100%, where an animation that plays once comes to rest. */
static void add_keyframes(Text *css, const CssClass *class, bool pads)
{
    const Plan *plan = class->sheet->plan;
    const Animation *clip = class->clip;
    double whole = (double)clip_duration(plan, *clip);
    double time = 0;
    text_printf(css, "@keyframes %s-frames {\n", class->identifier);
    for (int i = clip->first; i < clip->first + clip->count; time += plan->frames[i++].duration) {
        text_add(css, "  ");
        text_add_number(css, 100 * time / whole);
        text_add(css, i + 1 == clip->first + clip->count ? "%, 100% { " : "% { ");
        add_frame(css, class, i, pads);
        text_add(css, " }\n");
    }
    text_add(css, "}\n");
}

static void add_class(Text *css, const CssClass *class)
{
    const Sheet *sheet = class->sheet;
    const Animation *clip = class->clip;
    bool pads = needs_padding(class);
    text_printf(css,
                "\n.%s {\n  display: inline-block; box-sizing: border-box; width: %dpx; "
                "height: %dpx;\n  transform-origin: %dpx %dpx; image-rendering: pixelated;\n"
                "  background: ",
                class->identifier, class->box.width, class->box.height, -class->box.x,
                -class->box.y);
    add_url(css, survey_image_name(sheet, sheet->placements[clip->first].page, css->arena));
    text_add(css, " no-repeat content-box;\n  ");
    add_frame(css, class, clip->first, pads);
    if (clip->count > 1) {
        text_printf(css, "\n  animation: %s-frames %lldms step-end %s;\n}\n", class->identifier,
                    (long long)clip_duration(sheet->plan, *clip),
                    clip->loops ? "infinite" : "forwards");
        add_keyframes(css, class, pads);
    } else {
        text_add(css, "\n}\n");
    }
}

static bool write_css(const Export *export, Error *error)
{
    const Sheet *sheet = export->sheet;
    if (sheet->options.alpha == ALPHA_PREMULTIPLIED) {
        return FAIL(error, "sheet.alpha: a browser would show premultiplied colours too dark");
    }
    Arena *arena = export->arena;
    Animations clips = lineup_clips(sheet->plan, arena);
    const char *prefix = name_in_form(arena, sheet->name, NAME_CLASS);
    const char **names = clips_names(clips, NAME_CLASS, arena);
    Text css = text_new(arena);
    text_add(&css, "@charset \"UTF-8\";\n/* " OUTPUT_MARK "; see pixloom-engines(7) */\n");
    for (int i = 0; i < clips.count; i++) {
        const Animation *clip = &clips.items[i];
        add_class(&css,
                  &(CssClass){sheet, clip,
                              identifier_of(arena, string_printf(arena, "%s-%s", prefix, names[i])),
                              lineup_box(&sheet->plan->frames[clip->first], clip->count)});
    }
    export_add_text(export, sheet->name, ".css", &css);
    return true;
}

const Exporter css_exporter = {
    .summary = "NAME.css: a class for each animation and still, for web pages",
    .write = write_css,
};
