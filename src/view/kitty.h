/* A board as real pixels, in kitty's graphics protocol. */
#pragma once

#include "view/board.h"

typedef enum {
    KITTY_INLINE, /* stays among the text, and the cursor moves past it */
    KITTY_PLAYING /* replaces the last such picture, and the cursor stays */
} KittyUse;

/* The number of the playing picture, and what removes it. */
#define KITTY_ID "7401"
#define KITTY_ERASE "\033_Ga=d,d=I,i=" KITTY_ID ",q=2\033\\"

/* Adds what shows `view`, a part of the board, at the cursor. */
void kitty_add(Text *out, const Board *board, Moment moment, Rect view, KittyUse use,
               const Workspace *work);
