/* The forms of a page's alpha that engines ask for. Everything before a page's PNG is straight. */
#pragma once

#include "sheet/options.h"

/* The page as its file holds it. When it bleeds, its clear pixels are not all zeros. */
Canvas alpha_apply(const Canvas *page, SheetAlpha alpha, Arena *arena);

/* Makes a premultiplied RGBA canvas straight again, as far as its rounding allows. */
void alpha_unmultiply(const Canvas *canvas);
