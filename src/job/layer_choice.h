/* Shows and hides the layers of an Aseprite file as a preset asks. */
#pragma once

#include "base/words.h"
#include "codec/sprite_file.h"
#include "gen/generator.h"

/* Also lists the file's layers in the plan, for the generator to check the preset's names against.
 * `listed` holds those that are there already. */
void layer_choice_apply(SpriteFile *file, const FileChoice *choice, Plan *plan, WordSet *listed);
