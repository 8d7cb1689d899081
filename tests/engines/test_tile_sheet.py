"""A user's own tile sheet, as a plain tile set: a map of its tiles shows the art of those cells."""

import unittest

import numpy
from PIL import Image

from support import HERE, assert_drawn, folder, picture, render, write_json
from test_godot import godot
from test_tiled import assert_rasterized, every_tile, understood

COLUMNS, ROWS, SIZE = 28, 40, 16
BLANK = [(5, 0), (27, 39)]
KEYS = {"generator": "image", "frame_width": SIZE, "frame_height": SIZE, "tile_set": True}


def cell(column, row):
    return column * SIZE, row * SIZE, (column + 1) * SIZE, (row + 1) * SIZE


class TileSheet(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.place = folder("tile-sheet")
        noise = numpy.random.default_rng(1).integers(0, 256, (ROWS * SIZE, COLUMNS * SIZE, 3), "uint8")
        cls.art = Image.fromarray(noise).convert("RGBA")
        for blank in BLANK:
            cls.art.paste((0, 0, 0, 0), cell(*blank))
        source = folder("tile-sheet-art") / "town.png"
        cls.art.save(source)
        render(cls.place, "town", {**KEYS, "source": str(source), "sheet": {"extrude": 1},
                                   "animations": {"fountain": {"from": 30, "to": 32, "fps": 5}}},
               ["tiled", "godot"])

    def test_tiled_numbers_the_tiles_as_the_sheet_has_them(self):
        tsx = self.place / "town.tsx"
        tileset = understood(tsx)
        self.assertEqual((tileset["columns"], tileset["tilecount"]), (COLUMNS, COLUMNS * ROWS))
        assert_rasterized(every_tile(tsx, tileset), self.art, "tiled tile sheet")
        later = self.art.copy()
        later.paste(self.art.crop(cell(3, 1)), cell(2, 1))
        assert_rasterized(every_tile(tsx, tileset, 300), later, "tiled tile sheet later")

    def test_godot_lays_each_tile_from_its_own_cell(self):
        tiles = [(0, 0), (27, 0), (6, 0), (13, 20), (0, 39), (26, 39)]
        expected = Image.new("RGBA", (SIZE * len(tiles), SIZE))
        for i, tile in enumerate(tiles):
            expected.paste(self.art.crop(cell(*tile)), cell(i, 0))
        write_json(self.place / "jobs.json", [{
            "kind": "tiles", "output": "_town.png", "x": 0, "y": 0, "width": expected.width,
            "height": SIZE, "tile_set": "town.tileset.tres",
            "strokes": [{"cells": [(i, 0)], "tile": tile} for i, tile in enumerate(tiles)]}])
        (self.place / "project.godot").write_text("config_version=5\n")
        godot(self.place, "--headless", "--import")
        godot(self.place, "--rendering-driver", "opengl3", "--audio-driver", "Dummy",
              "--resolution", "64x64", "--script", HERE / "godot.gd")
        assert_drawn(picture(self.place / "_town.png"), expected, "godot tile sheet")
