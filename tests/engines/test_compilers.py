"""The C header, compiled as strictly as it can be, in C and in C++."""

import unittest

import sprites
from support import example, folder, run

PRINTER = r"""
#include <stdio.h>

#define PRINT(prefix, PREFIX) print(prefix##_pages, prefix##_frames, PREFIX##_FRAME_COUNT, \
                                    prefix##_animations, PREFIX##_ANIMATION_COUNT)

static void print(const PixloomPage *pages, const PixloomFrame *frames, int frame_count,
                  const PixloomAnimation *animations, int animation_count)
{
    for (const PixloomFrame *f = frames; f < frames + frame_count; f++) {
        printf("%s %s %d %d %d %d %d %d %d %d %g %g %d %d\n", f->name, pages[f->page].image, f->x,
               f->y, f->w, f->h, f->offset_x, f->offset_y, f->width, f->height, f->pivot_x,
               f->pivot_y, f->duration, f->mask);
    }
    for (const PixloomAnimation *a = animations; a < animations + animation_count; a++) {
        printf("%s %s %d %d\n", a->name, frames[a->first].name, a->count, a->loops);
    }
}
"""


def listing(sheet):
    for frame in sheet.frames:
        data = frame.data
        yield (frame.name, sheet.pages[frame.page]["meta"]["image"], *data["frame"].values(),
               data["spriteSourceSize"]["x"], data["spriteSourceSize"]["y"], *frame.image.size,
               *frame.pivot, frame.duration, data.get("mask", -1))
    for animation in sheet.animations:
        yield animation.name, animation.frames[0].name, len(animation.frames), int(animation.loops)


class Compilers(unittest.TestCase):
    def check(self, *compiler):
        place = folder(compiler[0])
        sheets = sprites.render_all(place, ["c"])
        includes = calls = ""
        for i, sheet in enumerate(sheets):
            prefix = "sheet_2_b_c3a9" if sheet.name == sprites.AWKWARD_SHEET else sheet.name
            (place / f"{i}.h").symlink_to(sheet.path(".h"))
            includes += f'#include "{i}.h"\n'
            calls += f"PRINT({prefix}, {prefix.upper()});\n"
        (place / "main.c").write_text(f"{includes}{example('c')}{PRINTER}int main(void) {{\n"
                                      f"{calls}puts(walk_frame(8)->name);\n}}\n")
        run(*compiler, "-Wall", "-Wextra", "-pedantic", "-Werror", "main.c", cwd=place)
        rows = [" ".join(map(str, row)) for sheet in sheets for row in listing(sheet)]
        self.assertEqual(run(place / "a.out"), "\n".join(rows) + "\nwalk/002\n")

    def test_c_sees_what_the_json_says(self):
        self.check("gcc", "-std=c99")

    def test_cpp_sees_what_the_json_says(self):
        self.check("g++", "-std=c++11", "-x", "c++")
