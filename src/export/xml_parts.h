/* What the XML formats share. */
#pragma once

#include "base/text.h"

/* The declaration, and pixloom's mark. */
Text xml_start(Arena *arena);

/* `lead` ends with the attribute's name. */
void xml_add_attribute(Text *xml, const char *lead, const char *value);

/* Refuses a sheet's name that an attribute cannot hold exactly. */
bool xml_check_file_name(const char *name, Error *error);

/* A file's name as Tiled must be given it, which takes what stands before a colon for a URL's
 * scheme. */
const char *xml_file_reference(Arena *arena, const char *file);
