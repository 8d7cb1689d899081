"""Levels in Godot, Tiled and Phaser: drawn as pixloom draws them, walked on and painted."""

import shutil
import unittest

from support import (HERE, assert_equal_pixels, example, folder, on_background, picture, read_json,
                     render, run, write_json)
from test_godot import godot
from test_tiled import rasterized, tiled

SHADOW_ERROR = 4  # levels that rounding may cost where translucent shadows lie on one another
PRESETS = {"level": {"extends": "level", "objects": {"tree": {"density": 0}, "bush": {"density": 0}}},
           "side": {"extends": "level-side"},
           "twice": {"extends": "level-cave", "width": 16, "height": 14, "scale": 2, "place": ["@"]}}
KIT = {"extends": "level-side", "terrains": {"ground": {"source": "extrude"}}, "rows": [".H=.", "####"],
       "legend": {"H": {"terrain": "ground", "part": "ladder"}}}
BRUSHES = [("water", "water"), ("sand", "sand"), ("path", "path"), ("stone", "water-sand"),
           ("top 1", "cliff"), ("face 1", "face")]


def cell(x, y, dx=0, dy=0, falls=False):
    return {"x": 16 * x + 8, "y": 16 * y + 8, "dx": dx, "dy": dy, "falls": falls}


WALKS = {"level": [cell(13, 10, dy=-60), cell(9, 10, dy=-50), cell(14, 3, dx=60),
                   cell(19, 10, dx=60), cell(19, 8, dx=60)],
         "side": [cell(5, 9, dx=80, falls=True), cell(16, 3, falls=True),
                  cell(30, 10, falls=True), cell(32, 10, dx=40, falls=True)]}


def assert_same(got, sheet, what):
    expected = on_background(sheet.frames[0].image)
    assert_equal_pixels(on_background(got), expected, f"{what} {sheet.name}", SHADOW_ERROR)


class Levels(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.place = place = folder("levels")
        cls.sheets = {name: render(place, name, preset, ["godot", "tiled"])
                      for name, preset in PRESETS.items()}
        jobs = [{"kind": "level", "name": name, "output": f"_{name}.png",
                 "width": sheet.frames[0].image.width, "height": sheet.frames[0].image.height,
                 "walks": WALKS.get(name, [])} for name, sheet in cls.sheets.items()]
        small = {"width": 2, "height": 2}
        strokes = [{"layer": layer, "terrain": terrain,
                    "cells": [(x, y) for y in (30, 31) for x in (29, 30)]} for layer, terrain in BRUSHES]
        jobs += [{"kind": "level", "name": "level", "output": "_pond.png", "strokes": strokes, **small},
                 {"kind": "example", "output": "_example.png", "x": 0, "y": 0,
                  "code": example("godot-level"), **small}]
        render(place, "kit", KIT, ["godot"])
        jobs.append({"kind": "level", "name": "kit", "output": "_kit.png", **small})
        write_json(place / "jobs.json", jobs)
        (place / "project.godot").write_text("config_version=5\n")
        godot(place, "--headless", "--import")
        godot(place, "--rendering-driver", "opengl3", "--audio-driver", "Dummy", "--resolution",
              "64x64", "--fixed-fps", 8, "--script", HERE / "godot.gd")
        cls.results = read_json(place / "results.json")

    def test_godot_draws_levels(self):
        for name, sheet in self.sheets.items():
            assert_same(picture(self.place / f"_{name}.png"), sheet, "godot")
        self.assertEqual(self.results["_level.png"]["playing"], 4)
        self.assertGreater(self.results["_level.png"]["animated"], 47)

    def test_godot_stops_a_body_at_cliffs_and_water_but_not_on_stairs_or_a_bridge(self):
        face, stairs, rim, bridge, river = (walk[-1] for walk in self.results["_level.png"]["walks"])
        self.assertAlmostEqual(face[1], 9 * 16 + 2, delta=0.5)
        self.assertLess(stairs[1], 6 * 16)
        self.assertAlmostEqual(rim[0], 18 * 16 - 1, delta=0.5)
        self.assertGreater(bridge[0], 25 * 16)
        self.assertAlmostEqual(river[0], 21 * 16 - 1, delta=0.5)

    def test_godot_walks_a_body_up_both_slopes_and_lands_one_on_a_platform(self):
        hill, platform, *_ = self.results["_side.png"]["walks"]
        summit = [y for x, y in hill if 12 * 16 < x < 14 * 16]
        self.assertTrue(summit and all(8 * 16 <= y < 8 * 16 + 8 for y in summit), hill)
        self.assertTrue(6 * 16 <= platform[-1][1] < 6 * 16 + 8, platform[-1])

    def test_godot_sinks_a_body_in_lava_and_stops_one_at_a_chest(self):
        *_, lava, chest = self.results["_side.png"]["walks"]
        self.assertAlmostEqual(lava[-1][1], 13 * 16 + 3, delta=0.5)
        self.assertAlmostEqual(chest[-1][0], 33 * 16, delta=2)

    def test_godot_paints_terrains_shores_and_cliffs_with_a_terrain_brush(self):
        for (_, terrain), names in zip(BRUSHES, self.results["_pond.png"]["painted"], strict=True):
            lead = "cliff/face-" if terrain == "face" else f"{terrain}/"
            self.assertEqual([name[:len(lead) + 3] for name in names],
                             [lead + mask for mask in ["028", "112", "007", "193"]])

    def test_godot_tells_the_kind_of_a_tile(self):
        self.assertEqual(self.results["_kit.png"]["kinds"], ["ladder", "platform"])
        self.assertEqual(sorted(set(self.results["_level.png"]["kinds"])), ["cave", "stairs"])

    def test_tiled_draws_levels(self):
        for sheet in self.sheets.values():
            for suffix in [".tmx", ".tmj"]:
                assert_same(rasterized(sheet.path(suffix)), sheet, f"tiled {suffix}")

    def test_a_map_that_tiled_saved_is_read_as_its_rows_are(self):
        base = {"extends": "level", "objects": {"tree": {"density": 0}}}
        rows = {"sand": "111111" * 4, "water": "110000" * 4, "^": "000011" * 2 + "0" * 12}
        layers = "".join(f'<layer name="{name}" width="6" height="4"><data encoding="csv">'
                         f'{",".join(cells)}</data></layer>' for name, cells in rows.items())
        source = self.place / "drawn.tmx"
        source.write_text('<map version="1.8" orientation="orthogonal" width="6" height="4" '
                          'tilewidth="16" tileheight="16"><tileset firstgid="1" '
                          f'source="level.sand.tsx"/><group>{layers}</group><objectgroup>'
                          '<object name="hero" x="56" y="56"><point/></object></objectgroup></map>')
        typed = render(folder("typed"), "own", {**base, "rows": ["--__^^"] * 2 + ["--____", "--_@__"]})
        for kind, suffix in [("tmx", ".tmx"), ("json", ".tmj")]:
            saved = self.place / f"saved{suffix}"
            tiled("tiled", "--export-map", kind, source, saved)
            read = render(folder(f"read-{kind}"), "own", {**base, "map": str(saved)})
            assert_equal_pixels(read.frames[0].image, typed.frames[0].image, f"read {suffix}")

    def test_phaser_draws_levels(self):
        jobs = [{"scene": "example", "library": library, "output": f"{library}-{name}.png", "ms": 0,
                 "example": example("phaser-level").replace("'level.", f"'{name}."),
                 "width": sheet.frames[0].image.width, "height": sheet.frames[0].image.height,
                 "name": name}
                for library in ["phaser3", "phaser4"] for name, sheet in self.sheets.items()]
        write_json(self.place / "jobs.json", jobs)
        run("node", HERE / "browser.mjs", self.place, env={"CHROMIUM": shutil.which("chromium")})
        logs = read_json(self.place / "logs.json")
        for job in jobs:
            self.assertEqual(logs[job["output"]], [])
            assert_same(picture(self.place / job["output"]), self.sheets[job["name"]], job["library"])
