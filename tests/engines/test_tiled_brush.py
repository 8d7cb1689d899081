"""Tiled's own window: the mouse paints an empty map with the Terrain Brush."""

import json
import os
import random
import re
import subprocess
import unittest
from types import SimpleNamespace
from xml.etree import ElementTree

import terrains
from support import HERE, TIME_LIMIT, folder, render, run
from terrains import STEPS, bricks, grass

SIDE = 80  # cells; the map is larger than the window, so every click lands on it
MIDDLE = 760, 390  # of the map's view in a new window, on the screen
# Without these it would ask its website for news.
SETTINGS = "[Install]\nCheckForUpdates=false\nDisplayNews=false\n"
LAYOUTS = ["blob47", "blob47_cr31", "gamemaker", "edge16", "corner16", "six"]
TURNS = {0: 0, 0xa: 1, 0xc: 2, 0x6: 3}  # by a cell's four top bits


def new_map(sheet):
    """Empty, or filled with the ground if the sheet's name says so."""
    size = f'width="{SIDE}" height="{SIDE}"'
    cells = ",".join([str(sheet.meta["ground_tile"] + 1 if "filled" in sheet.name else 0)] * SIDE * SIDE)
    sheet.path(".map.tmx").write_text(
        f'<map version="1.8" orientation="orthogonal" {size} tilewidth="16" tileheight="16">'
        f'<tileset firstgid="1" source="{sheet.name}.tsx"/><layer id="1" name="a" {size}>'
        f'<data encoding="csv">{cells}</data></layer></map>')
    return str(sheet.path(".map.tmx"))


def clicks():
    """Anywhere in a cell, which paints a corner or an edge, and then with Ctrl for whole cells."""
    dice = random.Random(1)
    words = []
    for count, key in [(25, "keyup"), (12, "keydown")]:
        words += [key, "ctrl"]
        for _ in range(count):
            words += ["mousemove", *(at + dice.randint(-150, 150) for at in MIDDLE),
                      "click", "--delay", 5, 1]
    return [*words, "keyup", "ctrl"]


def paint(place, sheets):
    home = folder("tiled-brush-home")
    (home / "tiled/extensions").mkdir(parents=True)
    (home / "mapeditor.org").mkdir()
    (home / "mapeditor.org/tiled.conf").write_text(SETTINGS)
    maps = [new_map(sheet) for sheet in sheets]
    (home / "tiled/extensions/brush.js").write_text(
        f"const MAPS = {json.dumps(maps)};\n{(HERE / 'tiled_brush.js').read_text()}")
    env = {**os.environ, "XDG_CONFIG_HOME": str(home), "XDG_DATA_HOME": str(home)}
    with subprocess.Popen(["timeout", str(TIME_LIMIT), "tiled", "--new-instance", maps[0]],
                          cwd=place, env=env, stderr=subprocess.PIPE, text=True) as editor:
        run("xdotool", "search", "--sync", "--onlyvisible", "--name", "map.tmx",
            "windowfocus", "--sync", "mousemove", *MIDDLE)
        for _ in maps:
            run("xdotool", "key", "F9")
            assert next(line for line in editor.stderr if "brush on" in line).endswith(" 1\n")
            run("xdotool", *clicks())
        run("xdotool", "key", "F9")


def painted_masks(sheet):
    """By column and row. The ground has the mask 0."""
    frames = terrains.frames_by_cell(sheet)
    text = ElementTree.parse(sheet.path(".map.tmx")).find("layer/data").text
    masks = {}
    for number, cell in enumerate(map(int, text.split(","))):
        if cell:
            row, column = divmod((cell & 0xfffffff) - 1, sheet.meta["columns"])
            mask = frames[column, row].data.get("mask", 0) << 2 * TURNS[cell >> 28]
            masks[number % SIDE, number // SIDE] = (mask | mask >> 8) & 255
    return masks


def level_tileset(place, terrain):
    """What paint() needs of a sheet, for one of the tilesets of the level "level"."""
    name = f"level.{terrain}"
    return SimpleNamespace(name=name, path=lambda suffix: place / (name + suffix))


def level_masks(tileset):
    """As painted_masks(), from the names of the tiles' frames, such as cliff/028-0."""
    names = {int(tile.get("id")) + 1: tile.find("properties/property").get("value")
             for tile in ElementTree.parse(tileset.path(".tsx")).iter("tile")}
    text = ElementTree.parse(tileset.path(".map.tmx")).find("layer/data").text
    return {(number % SIDE, number // SIDE): int(names[cell].split("/")[1][:3])
            for number, cell in enumerate(map(int, text.split(","))) if cell}


def loose_ends(masks):
    """The cells whose terrain runs into a neighbour that does not take it up."""
    for (x, y), mask in masks.items():
        for bit in range(8):
            # A side is shared with one neighbour, and a corner with three.
            sharers = [(bit, bit + 4)] + [(bit - 1, bit + 2), (bit + 1, bit - 2)] * (bit % 2)
            for way, theirs in sharers * (mask >> bit & 1):
                dx, dy = STEPS[way % 8]
                if not masks.get((x + dx, y + dy), 0) >> theirs % 8 & 1:
                    yield x, y


class TiledBrush(unittest.TestCase):
    def test_the_terrain_brush_paints_an_empty_map(self):
        presets = {layout: grass(layout=layout) for layout in LAYOUTS}
        presets.update({f"{layout}-{use}": grass(layout=layout, ground="dirt")
                        for layout in LAYOUTS for use in ["ground", "filled", "filled-second"]})
        presets.update(side=grass(view="side"), wall=bricks())
        place = folder("tiled-brush")
        sheets = [render(place, name, preset, ["tiled"]) for name, preset in presets.items()]
        for tsx in place.glob("*-second.tsx"):  # the brush starts on the first terrain set
            tsx.write_text(re.sub("<wangset .*?</wangset>", "", tsx.read_text(), 1, re.S))
        render(place, "level", {"extends": "level"}, ["tiled"])
        tilesets = [level_tileset(place, terrain) for terrain in ["grass", "water-sand", "cliff"]]
        paint(place, sheets + tilesets)
        for tileset in tilesets:
            with self.subTest(tileset.name):
                masks = level_masks(tileset)
                self.assertGreater(len(masks), 60)
                self.assertEqual(set(loose_ends(masks)), set())
        for sheet in sheets:
            with self.subTest(sheet.name):
                masks = painted_masks(sheet)
                self.assertEqual(len(masks) == SIDE * SIDE, "filled" in sheet.name)
                self.assertGreater(sum(mask > 0 for mask in masks.values()), 60)
                self.assertEqual(set(loose_ends(masks)), set())
