#include "export/names.h"

#include "base/path.h"

#include <ctype.h>
#include <string.h>

enum {
    /* With a position and a suffix, this fits the 255 bytes that file systems allow. */
    STEM_BYTES_MAX = 224
};

/* A folder holds no dot, so that it can neither climb nor take the name of a file. */
static void add_part(Text *text, const char *part, size_t length, bool is_folder)
{
    text_append(text, "_", length == 0);
    for (size_t i = 0; i < length; i++) {
        bool refused = (uint8_t)part[i] < ' ' || strchr("<>:\"/\\|?*\x7f", part[i]) ||
                       (part[i] == '.' && (i == 0 || is_folder)) ||
                       (part[i] == ' ' && i + 1 == length);
        text_append(text, refused ? "_" : &part[i], 1);
    }
}

/* Keeps the end, which is what tells the frames of one source apart. */
static const char *shortened(const char *name, size_t limit)
{
    size_t length = strlen(name);
    name += length > limit ? length - limit : 0;
    while (((uint8_t)*name & 0xc0) == 0x80) {
        name++;
    }
    return name;
}

static void add_path(Text *text, const char *name)
{
    for (bool is_folder = true; is_folder;) {
        size_t length = strcspn(name, "/");
        is_folder = name[length] == '/';
        text_append(text, "_", path_is_device(name));
        add_part(text, name, length, is_folder);
        text_append(text, "/", is_folder);
        name += length + is_folder;
    }
}

/* Bytes beyond ASCII go in hex, so that names in other scripts stay apart. */
static void add_identifier(Text *text, const char *name)
{
    for (bool parted = false; *name; name++) {
        uint8_t c = (uint8_t)*name;
        if (c < 0x80 && !isalnum(c)) {
            parted = text->length > 0;
        } else {
            text_append(text, "_", parted);
            text_printf(text, c < 0x80 ? "%c" : "%02X", c < 0x80 ? toupper(c) : c);
            parted = false;
        }
    }
    text_append(text, "X", text->length == 0);
}

static void add_line(Text *text, const char *name)
{
    for (const char *c = name; *c; c++) {
        bool refused = (uint8_t)*c < ' ' || *c == ':' || (*c == ' ' && (c == name || !c[1]));
        text_append(text, refused ? "_" : c, 1);
    }
}

static void add_class(Text *text, const char *name)
{
    for (; *name; name++) {
        text_append(text, (uint8_t)*name <= ' ' || *name == '/' ? "-" : name, 1);
    }
}

const char *name_in_form(Arena *arena, const char *name, NameForm form)
{
    if (form == NAME_TEXT) {
        return name;
    }
    Text text = text_new(arena);
    if (form == NAME_IDENTIFIER) {
        add_identifier(&text, name);
    } else if (form == NAME_LINE) {
        add_line(&text, name);
    } else if (form == NAME_CLASS) {
        add_class(&text, name);
    } else if (form == NAME_PATH) {
        add_path(&text, shortened(name, STEM_BYTES_MAX));
    } else {
        add_part(&text, name, strlen(name), false);
    }
    return text.chars;
}

void names_make_distinct(Arena *arena, const char **names, int count, NameForm form)
{
    WordSet taken = {.arena = arena, .any_case = form == NAME_FILE || form == NAME_PATH};
    bool *settled = ARENA_ARRAY(arena, bool, count);
    for (int i = 0; i < count; i++) {
        const char *name = name_in_form(arena, names[i], form);
        settled[i] = strcmp(name, names[i]) == 0 && !word_set_add(&taken, name);
        names[i] = name;
    }
    for (int i = 0; i < count; i++) {
        settled[i] = settled[i] || !word_set_add(&taken, names[i]);
    }
    for (int i = 0; i < count; i++) {
        while (!settled[i]) {
            names[i] = string_printf(arena, "%s_%d", names[i], i + 1);
            settled[i] = !word_set_add(&taken, names[i]);
        }
    }
}

void names_make_files(Arena *arena, size_t taken, const char **names, int count)
{
    for (int i = 0; i < count; i++) {
        names[i] = shortened(names[i], STEM_BYTES_MAX - taken);
    }
    names_make_distinct(arena, names, count, NAME_FILE);
}

void names_make_stems(Arena *arena, const char *sheet, const char **names, int count)
{
    names_make_files(arena, strlen(sheet), names, count);
    for (int i = 0; i < count; i++) {
        names[i] = string_printf(arena, "%s.%s", sheet, names[i]);
    }
}
