#include "export/godot_parts.h"

#include "base/version.h"

Text godot_start(Arena *arena, const char *type)
{
    Text text = text_new(arena);
    text_printf(&text, "[gd_resource type=\"%s\" format=3]\n; " OUTPUT_MARK "\n\n", type);
    return text;
}

void godot_add_texture(Text *text, const char *file, int id)
{
    text_add(text, "[ext_resource type=\"Texture2D\" path=");
    text_add_json(text, file);
    text_printf(text, " id=\"%d\"]\n", id);
}

void godot_add_point(Text *text, Point point)
{
    text_add_number(text, point.x);
    text_add(text, ", ");
    text_add_number(text, point.y);
}
