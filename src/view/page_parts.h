/* The fixed text of the HTML preview. */
#pragma once

extern const char page_style[];
extern const char page_controls[]; /* ends the header that holds the title */

/* One script in two parts, since C caps a string's length. It reads the constant `preview`. */
extern const char page_player[];
extern const char page_start[];
