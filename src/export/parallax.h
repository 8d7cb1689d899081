/* Backdrops whose layers scroll at their own speeds, as Godot's and Tiled's own scenes. A sheet has
 * them where meta.pixloom.parallax gives the scroll factors of stills by name. */
#pragma once

#include "export/exporter.h"

/* NAME.parallax.tscn, if the sheet has such layers. */
void parallax_write_godot(const Export *export);

/* NAME.parallax.tmx and a PNG for each layer, likewise. The sheet must be a plain grid. */
void parallax_write_tiled(const Export *export);
