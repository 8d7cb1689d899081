"""Pillow as a decoder that shares nothing with pixloom."""

import unittest

import numpy
from PIL import Image, ImageSequence

import sprites
from support import assert_equal_pixels, folder, picture, read_json, render


class Pillow(unittest.TestCase):
    def test_the_json_rebuilds_the_art_that_went_in(self):
        for name in ["hero", "packed", "paged", "cropped"]:
            sheet = render(folder("pillow"), name, sprites.presets()[name])
            for frame, art in zip(sheet.frames, sprites.art(), strict=True):
                assert_equal_pixels(frame.image, art, f"{name} {frame.name}")
                self.assertEqual(frame.pivot, (7, 15))

    def test_an_atlas_rebuilds_each_source_as_it_renders_alone(self):
        preset = sprites.presets()["world"]
        packed = {frame.name: frame for frame in render(folder("pillow"), "world", preset).frames}
        for source in preset["sources"]:
            for frame in render(folder("pillow"), source["name"], source).frames:
                found = packed.pop(f"{source['name']}/{frame.name}")
                assert_equal_pixels(found.image, frame.image, found.name)
                self.assertEqual((found.pivot, found.duration), (frame.pivot, frame.duration))
        self.assertEqual(packed, {})

    def test_each_frame_has_a_file(self):
        for sheet in sprites.render_all(folder("frames"), ["frames"]):
            self.assertEqual(len(list(sheet.path(".frames").rglob("*.png"))), len(sheet.frames))
            for frame in sheet.frames if sheet.name != sprites.AWKWARD_SHEET else []:
                file = picture(sheet.path(f".frames/{frame.name}.png"))
                assert_equal_pixels(file, frame.image, f"frames {frame.name}")

    def test_each_animation_has_a_gif(self):
        sheet = render(folder("gif"), "otter", sprites.presets()["otter"], ["gif"])
        for animation in sheet.animations:
            with Image.open(sheet.path(f".{animation.name}.gif")) as gif:
                self.assertEqual(gif.info.get("loop") == 0, animation.loops)
                screens = [screen.convert("RGBA") for screen in ImageSequence.Iterator(gif)
                           for _ in range(screen.info["duration"])]
            time = 0
            for frame in animation.frames:
                assert_equal_pixels(screens[time + frame.duration // 2], frame.image, frame.name)
                time += frame.duration
            self.assertAlmostEqual(len(screens), time, delta=10)

    def test_each_row_of_a_swap_is_the_render_in_that_scheme(self):
        for name in ["world", "otter"]:
            preset = sprites.presets()[name]
            sheet = render(folder("swap"), name, preset, ["swap"])
            index = numpy.asarray(picture(sheet.path(".index.png")), int)
            table = numpy.asarray(picture(sheet.path(".swap.png")))
            schemes = read_json(sheet.path(".swap.json"))["rows"]
            for row, scheme in zip(table, schemes, strict=True):
                alone = render(folder("swap"), scheme, {**preset, "scheme": scheme})
                assert_equal_pixels(Image.fromarray(row[index[..., 0] + 256 * index[..., 1]]),
                                    picture(alone.path(".png")), f"swap {name} {scheme}")
