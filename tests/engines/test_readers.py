"""Parsers from npm: ase-parser, Spine's for libGDX's atlas, and VS Code's JSON service."""

import base64
import json
import unittest

import numpy
from PIL import Image

import sprites
import terrains
from support import (HERE, assert_equal_pixels, folder, picture, read_json, render, run,
                     write_json)

MULTIPLY, ADDITION = 1, 16


def parsed(reader, file):
    output = folder("readers") / "parsed.json"
    run("node", HERE / "readers.cjs", reader, file, output)
    return read_json(output)


def cel_picture(ase, cel):
    data, size = base64.b64decode(cel["rawCelData"]), (cel["w"], cel["h"])
    if ase["colorDepth"] == 8:
        colors = [bytes(color[key] for key in ["red", "green", "blue", "alpha"])
                  for color in ase["palette"]["colors"]]
        colors[ase["palette"]["index"]] = bytes(4)
        data = b"".join(colors[entry] for entry in data)
    canvas = Image.new("RGBA", (ase["width"], ase["height"]))
    canvas.paste(Image.frombytes("RGBA", size, data), (cel["xpos"], cel["ypos"]))
    return canvas


def blended(under, over, mode):
    """As in the W3C's Compositing and Blending, which Aseprite follows."""
    below, above = numpy.asarray(under, float), numpy.array(over, float)
    if mode:
        mixed = {MULTIPLY: below * above / 255, ADDITION: numpy.minimum(below + above, 255)}[mode]
        above[..., :3] += ((mixed - above) * below[..., 3:] / 255)[..., :3]
    return Image.alpha_composite(under, Image.fromarray(above.round().astype("uint8")))


def flattened(ase, frame):
    whole = Image.new("RGBA", (ase["width"], ase["height"]))
    for cel in ase["frames"][frame]["cels"]:
        layer = ase["layers"][cel["layerIndex"]]
        if layer["flags"]["visible"]:
            whole = blended(whole, cel_picture(ase, cel), layer["blendMode"])
    return whole


def key_at(ase, name, frame):
    (keys,) = [each["keys"] for each in ase["slices"] if each["name"] == name]
    return [key for key in keys if key["frameNumber"] <= frame][-1]


class AseParser(unittest.TestCase):
    def render(self, name, preset):
        sheet = render(folder("ase"), name, preset, ["ase"])
        return sheet, parsed("aseprite", sheet.path(".aseprite"))

    def test_frames_tags_times_and_pivots_arrive(self):
        for name, preset in sprites.presets().items():
            sheet, ase = self.render(name, preset)
            pictures, pivot = sprites.lined_up(sheet.frames)
            self.assertEqual([frame["frameDuration"] for frame in ase["frames"]],
                             [frame.duration for frame in sheet.frames])
            for i, expected in enumerate(pictures):
                assert_equal_pixels(flattened(ase, i), expected, f"ase {name} {i}")
                key = key_at(ase, "pivot", i)
                self.assertEqual((key["width"], key["height"]), sheet.frames[i].image.size)
                self.assertEqual(tuple(key[axis] + key["pivot"][axis] for axis in "xy"), pivot)
            names = [frame.name for frame in sheet.frames]
            self.assertEqual(
                {tag["name"]: (names[tag["from"]:tag["to"] + 1], tag["repeat"])
                 for tag in ase["tags"]},
                {clip.name: ([frame.name for frame in clip.frames], int(not clip.loops))
                 for clip in sheet.clips()})

    def test_a_scene_keeps_its_layers(self):
        layers = ["sky", {"source": "water", "opacity": 0.7}, {"source": "rays", "blend": "add"},
                  {"source": "tree", "name": "<é>", "blend": "multiply", "frame": 0}]
        scene = {"generator": "scene", "width": 96, "height": 64, "frames": 4, "layers": layers,
                 "background": "#123"}
        names = ["background", "sky", "water", "rays", "<é>"]
        for name, keys, shown in [("plain", {"scale": 2}, names),
                                  ("few", {"palette": ["#012", "#48c", "#fff"]}, ["few"])]:
            sheet, ase = self.render(name, {**scene, **keys})
            self.assertEqual([layer["name"] for layer in ase["layers"]][:5], names)
            self.assertEqual([layer["name"] for layer in ase["layers"]
                              if layer["flags"]["visible"]], shown)
            self.assertEqual(ase["frames"][3]["cels"][4].get("link"), 0)
            for i, frame in enumerate(sheet.frames):
                assert_equal_pixels(flattened(ase, i), frame.image, f"ase {name} {i}", slack=2)

    def test_a_nine_slice_and_a_box_are_slices(self):
        _, ase = self.render("ui", sprites.panel()[0])
        self.assertEqual(key_at(ase, "9-slice", 0)["patch"],
                         {"x": 2, "y": 4, "width": 7, "height": 6})
        self.assertEqual(key_at(ase, "text", 0),
                         {"frameNumber": 0, "x": 3, "y": 4, "width": 5, "height": 6})

    def test_the_whole_palette_comes_in_its_order(self):
        palette = ["#ff00ff", "#000000", "#55aa55", "#ffffff"]
        _, ase = self.render("palette", {"extends": "slime", "palette": palette})
        self.assertEqual(["#{red:02x}{green:02x}{blue:02x}".format(**color)
                          for color in ase["palette"]["colors"][1:5]], palette)

    def test_a_tile_set_is_one_picture_with_no_gaps(self):
        plain = render(folder("ase"), "tight", terrains.grass(variants=2))
        _, ase = self.render("spaced", terrains.grass(variants=2, sheet={"extrude": 1}))
        self.assertEqual(len(ase["frames"]), 1)
        assert_equal_pixels(flattened(ase, 0), picture(plain.path(".png")), "ase tiles")


class SpineAtlas(unittest.TestCase):
    def test_regions_rebuild_every_frame(self):
        renamed = {"two\nlines\ttab": "two_lines_tab", " spaced out ": "_spaced out_",
                   "x: 1": "x_ 1"}
        for sheet in sprites.render_all(folder("libgdx"), ["libgdx"]):
            regions = {(region["name"], region["index"]): region
                       for region in parsed("atlas", sheet.path(".atlas"))}
            self.assertEqual(len(regions), len(sheet.frames))
            pages = {page["meta"]["image"]: picture(sheet.folder / page["meta"]["image"])
                     for page in sheet.pages}
            for clip in sheet.clips():
                for step, frame in enumerate(clip.frames):
                    region = regions[renamed.get(clip.name, clip.name), step]
                    self.check(region, pages[region["page"]["name"]], frame, clip)

    def test_a_nine_slice_has_its_split(self):
        sheet = render(folder("libgdx"), "ui", sprites.panel()[0], ["libgdx"])
        (region,) = parsed("atlas", sheet.path(".atlas"))
        self.assertEqual((region["width"], region["height"]), (12, 12))
        self.assertEqual(region["values"][region["names"].index("split")], [2, 3, 4, 2])

    def check(self, region, page, frame, clip):
        x, y, w, h = (region[key] for key in ["x", "y", "width", "height"])
        whole = Image.new("RGBA", (region["originalWidth"], region["originalHeight"]))
        whole.paste(page.crop((x, y, x + w, y + h)),
                    (region["offsetX"], whole.height - region["offsetY"] - h))
        assert_equal_pixels(whole, frame.image, f"atlas {frame.name}")
        self.assertEqual(page.size, (region["page"]["width"], region["page"]["height"]))
        expected = {"origin": [frame.pivot[0], whole.height - frame.pivot[1]]}
        if clip.name != frame.name:
            expected.update(duration=[frame.duration], loop=[int(clip.loops)])
        self.assertEqual(dict(zip(region["names"], region["values"])), expected)


class VsCode(unittest.TestCase):
    def test_only_the_keys_of_the_generator_are_offered(self):
        texts = ['{"generator": "water", |}', '{"extends": "water-deep", |}',
                 '{"extends": ["water", "mine.json"], |}',
                 '{"generator": "scene", "layers": [{"source": {"extends": "water", |}}]}',
                 '{"extends": "mine.json", |}']
        schema = json.loads(run("pixloom", "schema"))
        write_json(folder("readers") / "texts.json", {"schema": schema, "texts": texts})
        *known, unknown = map(set, parsed("completions", folder("readers") / "texts.json"))
        water = next(rule["then"]["properties"] for rule in schema["allOf"]
                     if "foam" in rule["then"]["properties"])
        for text, offered in zip(texts, known):
            self.assertEqual(offered | {"generator", "extends"}, set(water), text)
        self.assertLess({"foam", "layers", "seed"}, unknown)
