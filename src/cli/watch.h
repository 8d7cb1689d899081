/* Notices that files were saved, by polling their paths, so an editor may save by rename. */
#pragma once

#include "base/file.h"

/* Milliseconds to leave between calls of watch_saved(). */
int watch_interval(const Inputs *inputs);

/* True when an input is not as it was when read. It then waits for the saving to end. */
bool watch_saved(const Inputs *inputs);

/* Returns once watch_saved() is true. */
void watch_wait(const Inputs *inputs);

/* Call it after writing a file in a folder whose status was `before`, so that a watched folder
 * does not count as saved for that. */
void watch_excuse(const Inputs *inputs, FileStatus before);
