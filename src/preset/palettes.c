#include "preset/palettes.h"

#include "base/text.h"

const char *const palette_names[] = {"pico-8", "game-boy",   "sweetie-16", "db16",
                                     "db32",   "endesga-32", "pear36",     NULL};

const BuiltinPalette builtin_palettes[] = {
    {"PICO-8's, by Lexaloffle Games", "000000,1d2b53,7e2553,008751,ab5236,5f574f,c2c3c7,fff1e8,"
                                      "ff004d,ffa300,ffec27,00e436,29adff,83769c,ff77a8,ffccaa"},
    {"The greens of Nintendo's first Game Boy", "9bbc0f,8bac0f,306230,0f380f"},
    {"Sweetie 16, by GrafxKid", "1a1c2c,5d275d,b13e53,ef7d57,ffcd75,a7f070,38b764,257179,"
                                "29366f,3b5dc9,41a6f6,73eff7,f4f4f4,94b0c2,566c86,333c57"},
    {"DB16, by DawnBringer", "140c1c,442434,30346d,4e4a4e,854c30,346524,d04648,757161,"
                             "597dce,d27d2c,8595a1,6daa2c,d2aa99,6dc2ca,dad45e,deeed6"},
    {"DB32, by DawnBringer", "000000,222034,45283c,663931,8f563b,df7126,d9a066,eec39a,"
                             "fbf236,99e550,6abe30,37946e,4b692f,524b24,323c39,3f3f74,"
                             "306082,5b6ee1,639bff,5fcde4,cbdbfc,ffffff,9badb7,847e87,"
                             "696a6a,595652,76428a,ac3232,d95763,d77bba,8f974a,8a6f30"},
    {"EDG32, by ENDESGA", "be4a2f,d87644,ead4aa,e4a672,b86f50,743f39,3f2832,9e2835,"
                          "e43b44,f77622,feae34,fee761,63c74d,3e8948,265c42,193c3e,"
                          "124e89,0095e9,2ce8f5,ffffff,c0cbdc,8b9bb4,5a6988,3a4466,"
                          "262b44,ff0044,181425,68386c,b55088,f6757a,e8b796,c28569"},
    {"Pear36, by PineTreePizza", "5e315b,8c3f5d,ba6156,f2a65e,ffe478,cfff70,8fde5d,3ca370,"
                                 "3d6e70,323e4f,322947,473b78,4b5bab,4da6ff,66ffe3,ffffeb,"
                                 "c2c2d1,7e7e8f,606070,43434f,272736,3e2347,57294b,964253,"
                                 "e36956,ffb570,ff9166,eb564b,b0305c,73275c,422445,5a265e,"
                                 "80366b,bd4882,ff6b97,ffb5b5"},
};

_Static_assert(COUNT_OF(builtin_palettes) + 1 == COUNT_OF(palette_names), "each needs a name");

ColorList builtin_palette_colors(Arena *arena, int position)
{
    enum {
        DIGITS = 6
    };
    const char *text = builtin_palettes[position].colors;
    int count = (int)(strlen(text) + 1) / (DIGITS + 1);
    Color *colors = ARENA_ARRAY(arena, Color, count);
    for (Color *color = colors; color < colors + count; color++, text += DIGITS + 1) {
        color_parse(string_slice(arena, text, DIGITS), color);
    }
    return (ColorList){colors, count};
}
