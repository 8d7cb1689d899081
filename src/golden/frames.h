/* Says which frames of a page changed. */
#pragma once

#include "sheet/sheet.h"

/* Each golden frame is rebuilt from the golden's own JSON, so a frame that only moved on the page
 * is not named. Adds a line to `lines` for each of the first few frames, and one for the rest. */
void frames_describe_changes(Text *lines, const Sheet *sheet, int page, const Canvas *golden,
                             Bytes golden_json);
