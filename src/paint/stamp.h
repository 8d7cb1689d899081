/* Pictures so small that every pixel is typed: rows of marks with "/" between them, as in
 * ".l./l=d/.d.". Drawn with a brush's ink, the marks mean:
 *
 *     .          nothing                  =          that ink
 *     0 to 7     a step of its ramp       l L d D    one or two steps lighter or darker than it
 *     # +        the two inks of lines    *          the lightest cream, for a glint */
#pragma once

#include "base/error.h"
#include "paint/brush.h"

enum {
    STAMP_MARKS = 128 /* they are ASCII */
};

typedef struct {
    const char *marks;
    int width, height;
    const Ink *legend; /* the ink of each of STAMP_MARKS, in place of the table above; or NULL */
} Stamp;

/* How a stamp is laid down, as bits. Its rows become columns before it is mirrored. */
enum {
    STAMP_MIRROR_X = 1,
    STAMP_MIRROR_Y = 2,
    STAMP_TRANSPOSE = 4
};

/* `text` has rows of one length. */
Stamp stamp_of(const char *text);

/* The same for a user's text, whose digits are steps of `ramp`. */
bool stamp_read(const char *text, Ramp ramp, int longest_side, Stamp *stamp, Error *error);

/* For a user's text with a legend of its own, which has `digits` and `marks`. Each mark
 * follows a space, as it is shown in an error. */
bool stamp_check(const char *text, const char *marks, int digits, int longest_side, Error *error);

/* The mark that shows at (x, y) when it is laid down as `turn` says. Outside it, a dot. */
char stamp_mark(const Stamp *stamp, int turn, int x, int y);

/* What a mark means beside `ink`. */
Ink stamp_ink(const Stamp *stamp, char mark, Ink ink);

/* The pixels that it takes when its middle is as near as can be to `centre`. */
Rect stamp_box(const Stamp *stamp, int turn, Point centre);

/* With its top left corner at (x, y). */
void stamp_draw(const Brush *brush, const Stamp *stamp, int turn, int x, int y);
