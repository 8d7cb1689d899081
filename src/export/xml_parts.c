#include "export/xml_parts.h"

#include <string.h>

#include "base/version.h"

Text xml_start(Arena *arena)
{
    Text xml = text_new(arena);
    text_add(&xml, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!-- " OUTPUT_MARK " -->\n");
    return xml;
}

void xml_add_attribute(Text *xml, const char *lead, const char *value)
{
    text_add(xml, lead);
    text_add(xml, "=\"");
    text_add_xml(xml, value);
    text_add(xml, "\"");
}

bool xml_check_file_name(const char *name, Error *error)
{
    for (const char *c = name; *c; c++) {
        if ((uint8_t)*c < ' ' && !strchr("\t\n\r", *c)) {
            return FAIL(error, "name: XML cannot refer to a file with control character %d", *c);
        }
    }
    return true;
}

const char *xml_file_reference(Arena *arena, const char *file)
{
    return strchr(file, ':') ? string_printf(arena, "./%s", file) : file;
}
