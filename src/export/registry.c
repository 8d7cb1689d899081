#include "export/exporter.h"

/* clang-format off */
#define EXPORTERS(X) \
    X(aseprite) X(godot) X(tiled) X(lua) X(c) X(frames) X(gif) X(swap) X(ase) \
    X(apng) X(strips) X(xml) X(css) X(libgdx) X(rpgmaker) X(bmfont)
/* clang-format on */

#define DECLARATION(name) extern const Exporter name##_exporter;
#define NAME(name) #name,
#define ADDRESS(name) &name##_exporter,

EXPORTERS(DECLARATION)

const char *const exporter_names[] = {EXPORTERS(NAME) NULL};
const Exporter *const exporters[] = {EXPORTERS(ADDRESS) NULL};
