#include "support/sheets.h"

#include "base/path.h"

static void *allocate(size_t size)
{
    return arena_alloc(test_arena(), 1, size);
}

static void keep(void *memory)
{
}

const cJSON *parse_json(const char *text)
{
    cJSON_InitHooks(&(cJSON_Hooks){allocate, keep});
    const cJSON *json = cJSON_ParseWithOpts(text, NULL, true);
    cJSON_InitHooks(NULL);
    EXPECT(json, "not JSON: %.400s", text);
    return json;
}

const cJSON *json_at(const cJSON *json, const char *path)
{
    int length = (int)strcspn(path, "|");
    const cJSON *item = cJSON_GetObjectItemCaseSensitive(json, FORMAT("%.*s", length, path));
    EXPECT(item, "the JSON has no %s", path);
    return path[length] ? json_at(item, path + length + 1) : item;
}

int json_int(const cJSON *json, const char *path)
{
    return json_at(json, path)->valueint;
}

static void read_page(ReadSheet *sheet, const char *folder, const cJSON *json)
{
    Canvas page =
        read_png(path_join(test_arena(), folder, json_at(json, "meta|image")->valuestring));
    assert_int_equal(page.width, json_int(json, "meta|size|w"));
    assert_int_equal(page.height, json_int(json, "meta|size|h"));
    for (const cJSON *entry = json_at(json, "frames")->child; entry; entry = entry->next) {
        Rect rect = {json_int(entry, "frame|x"), json_int(entry, "frame|y"),
                     json_int(entry, "frame|w"), json_int(entry, "frame|h")};
        assert_true(canvas_contains(&page, rect.x, rect.y) &&
                    canvas_contains(&page, rect.x + rect.width - 1, rect.y + rect.height - 1));
        Canvas whole = canvas_like(test_arena(), &page, json_int(entry, "sourceSize|w"),
                                   json_int(entry, "sourceSize|h"));
        Canvas stored = canvas_window(&page, rect);
        canvas_copy(&whole, &stored, json_int(entry, "spriteSourceSize|x"),
                    json_int(entry, "spriteSourceSize|y"));
        *ARENA_PUSH(test_arena(), sheet->frames, sheet->frame_count) =
            (ReadFrame){entry->string, entry, page, sheet->page_count, rect, whole};
    }
    for (const cJSON *animation = json_at(json, "animations")->child; animation;
         animation = animation->next) {
        for (const cJSON *name = animation->child; name; name = name->next) {
            assert_non_null(
                cJSON_GetObjectItemCaseSensitive(json_at(json, "frames"), name->valuestring));
        }
    }
    sheet->page_count++;
}

ReadSheet read_sheet(const char *stem)
{
    const char *folder = path_folder(test_arena(), stem);
    ReadSheet sheet = {.json = parse_json(read_text(FORMAT("%s.sheet.json", stem)))};
    read_page(&sheet, folder, sheet.json);
    const cJSON *others = cJSON_GetObjectItem(json_at(sheet.json, "meta"), "related_multi_packs");
    for (const cJSON *other = others ? others->child : NULL; other; other = other->next) {
        read_page(&sheet, folder,
                  parse_json(read_text(path_join(test_arena(), folder, other->valuestring))));
    }
    return sheet;
}
