/* What a bone has of its own part, apart from its links. */
#pragma once

#include "paint/parts/rig.h"

/* Checks the part, and sets the bone's ink, size and markings. Its parent's must be set. An error
 * starts with the part's key to change. */
bool bone_prepare(Bone *bone, const Rig *rig, Arena *arena, Error *error);
