#include "export/exporter.h"

const char *const exporter_names[] = {NULL};
const Exporter *const exporters[] = {NULL};
