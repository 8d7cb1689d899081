/* A sheet in each of the built-in schemes, for the exports that need that. */
#pragma once

#include "job/batch.h"

/* Fills in `export->schemes` for the sheet that the job's `preset` made. */
bool schemes_find(const Batch *batch, const Job *job, const Preset *preset, Export *export,
                  Error *error);
