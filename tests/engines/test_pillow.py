"""Pillow as a decoder that shares nothing with pixloom."""

import glob
import re
import unittest

import numpy
from PIL import Image, ImageSequence

import sprites
import terrains
from support import assert_equal_pixels, folder, picture, read_json, render, run


# RPG Maker's quarters of a block, in half tiles, for a tile's top left, top right, bottom left and
# bottom right. By the neighbours there: none, beside, above or below, both, and the corner too.
QUARTERS = [[(0, 2), (2, 2), (0, 4), (2, 0), (2, 4)], [(3, 2), (1, 2), (3, 4), (3, 0), (1, 4)],
            [(0, 5), (2, 5), (0, 3), (2, 1), (2, 3)], [(3, 5), (1, 5), (3, 3), (3, 1), (1, 3)]]


def rpg_maker_map(sheet, column, row):
    """What the engine draws for terrains.CELLS from the block at a tile of a sheet."""
    whole = Image.new("RGBA", (48 * terrains.COLUMNS, 48 * terrains.ROWS))
    for x, y in terrains.CELLS:
        for corner, (dx, dy) in enumerate([(-1, -1), (1, -1), (-1, 1), (1, 1)]):
            beside, above, across = ((x + i, y + j) in terrains.CELLS
                                     for i, j in [(dx, 0), (0, dy), (dx, dy)])
            u, v = QUARTERS[corner][beside + 2 * above + (beside and above and across)]
            left, top = 48 * column + 24 * u, 48 * row + 24 * v
            whole.paste(sheet.crop((left, top, left + 24, top + 24)),
                        (48 * x + 12 * (dx + 1), 48 * y + 12 * (dy + 1)))
    return whole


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

    def test_each_animation_has_an_exact_apng(self):
        for sheet in sprites.render_all(folder("apng"), ["apng"]):
            self.assertEqual(len(list(sheet.folder.glob(glob.escape(sheet.name) + ".*.apng"))),
                             len(sheet.animations))
            for animation in sheet.animations if sheet.name != sprites.AWKWARD_SHEET else []:
                with Image.open(sheet.path(f".{animation.name.replace('/', '_')}.apng")) as apng:
                    self.assertEqual(apng.info["loop"], 0 if animation.loops else 1)
                    self.assertEqual(apng.n_frames, len(animation.frames))
                    for step, expected in enumerate(sprites.lined_up(animation.frames)[0]):
                        apng.seek(step)
                        assert_equal_pixels(apng.convert("RGBA"), expected, f"apng {sheet.name}")
                        self.assertAlmostEqual(apng.info["duration"],
                                               animation.frames[step].duration)

    def test_a_preview_is_an_apng_that_lasts_its_loop(self):
        file = folder("apng") / "preview.apng"
        run("pixloom", "preview", "rays", "-o", file, "--zoom", 1)
        sheet = render(folder("apng"), "rays", {"extends": "rays"})
        loop = sum(frame.duration for frame in sheet.frames)
        with Image.open(file) as apng:
            screens = {screen.convert("RGBA").tobytes(): screen.info["duration"]
                       for screen in ImageSequence.Iterator(apng)}
        self.assertGreater(len(screens), 4)
        self.assertAlmostEqual(sum(screens.values()), loop)

    def test_strips_cut_by_their_names_give_the_frames(self):
        for sheet in sprites.render_all(folder("strips"), ["strips"]):
            files = {re.fullmatch(r"(.*)_strip(\d+)", file.stem, re.S).groups(): file
                     for file in sheet.path(".strips").iterdir()}
            self.assertEqual(len(files), len(sheet.clips()))
            for clip in sheet.clips() if sheet.name != sprites.AWKWARD_SHEET else []:
                strip = picture(files[clip.name.replace("/", "_"), str(len(clip.frames))])
                width = strip.width // len(clip.frames)
                for i, expected in enumerate(sprites.lined_up(clip.frames)[0]):
                    assert_equal_pixels(strip.crop((i * width, 0, (i + 1) * width, strip.height)),
                                        expected, f"strip {sheet.name} {clip.name}")

    def test_rpg_maker_sheets_make_the_maps_that_pixloom_draws(self):
        place = folder("rpgmaker")
        water = terrains.grass(name="water", layout="rpgmaker", material="water", frames=4)
        grass = terrains.grass(layout="rpgmaker", tile_size=24)
        sources = [water, {**water, "name": "pond", "seed": 5}, grass]
        render(place, "kit", {"generator": "atlas", "sources": sources}, ["rpgmaker"])
        a1, a2 = (picture(place / f"kit.rpgmaker/kit_{kind}.png") for kind in ["A1", "A2"])
        self.assertEqual([a1.size, a2.size], [(768, 576)] * 2)
        for source, sheet, column, steps in zip(sources, [a1, a1, a2], [0, 8, 8], [3, 3, 1]):
            own = render(place, f"map-{source['name']}", terrains.map_of(source))
            for step in range(steps):
                drawn = rpg_maker_map(sheet, column + 2 * step, 0)
                assert_equal_pixels(drawn, own.frames[step].image.resize(drawn.size, Image.NEAREST),
                                    f"rpgmaker {source['name']} {step}")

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
