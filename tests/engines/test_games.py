"""A small game from each kit, in 16 colours and with no other art, played by scripted keys."""

import os
import shutil
import unittest

from support import HERE, folder, picture, read_json, run, write_json
from test_godot import godot

GAMES = HERE / "games"
TILE = 16
VIEW = {"width": 384, "height": 240}
SCENE = """[gd_scene format=3]
[ext_resource type="Script" path="res://{}.gd" id="1"]
[node name="game" type="Node2D"]
script = ExtResource("1")
"""


def step(name, keys, ticks, photo=False):
    return {"name": name, "keys": keys.split(), "ticks": ticks, "photo": photo}


COURSE = [step("stand", "", 10), step("coins", "right", 70), step("hill", "right", 108),
          step("leap", "right accept", 20), step("air", "right", 20, photo=True),
          step("platform", "right", 22), step("second", "right accept", 20),
          step("wall", "right", 170), step("back", "left", 34),
          step("ladder", "up", 125), step("flag", "right up", 50)]
STROLL = [step("coins", "right", 100), step("on", "right", 16), step("talk", "up", 22),
          step("turn", "down", 4), step("rest", "", 4, photo=True), step("south", "down", 36),
          step("river", "right", 60)]


def make_kit(name, kit, *options):
    place = folder(name)
    run("pixloom", "init", place, "--kit", kit, "-s", "solid=true", *options)
    run("make", "-C", place, env={"MAKEFLAGS": ""})
    return place


def play_in_godot(kit, steps, *options):
    place = make_kit(f"godot-{kit}", kit, *options)
    shutil.copytree(GAMES, place, dirs_exist_ok=True)
    (place / "game.tscn").write_text(SCENE.format(kit))
    write_json(place / "steps.json", steps)
    godot(place, "--headless", "--import")
    godot(place, "--audio-driver", "Dummy", "--fixed-fps", 60, "--script", "player.gd")
    return read_json(place / "results.json"), place / "_screenshot.png"


class Games(unittest.TestCase):
    def assert_in_16_colours(self, screenshot, name):
        """SCREENSHOTS=kits keeps the picture in that folder."""
        image = picture(screenshot).convert("RGB")
        if "SCREENSHOTS" in os.environ:
            image.quantize(256).save(f"{os.environ['SCREENSHOTS']}/{name}.png", optimize=True)
        self.assertIn(len(image.getcolors(1 << 24)), range(10, 17))

    def assert_strolled(self, after):
        self.assertEqual((after["coins"]["coins"], after["coins"]["animation"]), (3, "hero/walk_east"))
        self.assertEqual(after["talk"]["animation"], "hero/walk_north")
        self.assertAlmostEqual(after["river"]["x"], 20 * TILE - 4, delta=0.5)

    def test_godot_game_of_the_platformer_kit(self):
        after, screenshot = play_in_godot("platformer", COURSE, "-s", "palette=sweetie-16")
        self.assert_in_16_colours(screenshot, "platformer-godot")
        self.assertAlmostEqual(after["stand"]["y"], 11 * TILE + 4, delta=4)
        self.assertEqual((after["coins"]["coins"], after["coins"]["animation"]), (3, "hero/run_east"))
        self.assertAlmostEqual(after["hill"]["y"], 7 * TILE + 4, delta=4)
        self.assertAlmostEqual(after["platform"]["y"], 8 * TILE + 4, delta=4)
        self.assertAlmostEqual(after["wall"]["x"], 46 * TILE, delta=8)
        self.assertEqual((after["ladder"]["won"], after["flag"]["won"]), (False, True))

    def test_godot_game_of_the_top_down_kit(self):
        after, screenshot = play_in_godot("top-down", STROLL, "-s", "palette=db16")
        self.assert_in_16_colours(screenshot, "top-down-godot")
        self.assert_strolled(after)
        self.assertEqual((after["coins"]["won"], after["rest"]["won"]), (False, True))

    def test_phaser_game_of_the_top_down_kit(self):
        out = make_kit("phaser-top-down", "top-down", "-s", "palette=pico-8", "--seed", 4,
                       "--export", "tiled") / "out"
        scripts = [str(GAMES / "top-down.js"), str(GAMES / "player.js")]
        write_json(out / "jobs.json", [{"library": "phaser4", "output": "_screenshot.png",
                                        "scripts": scripts, "steps": STROLL, **VIEW}])
        run("node", HERE / "browser.mjs", out, env={"CHROMIUM": shutil.which("chromium")})
        self.assert_in_16_colours(out / "_screenshot.png", "top-down-phaser")
        self.assert_strolled(read_json(out / "logs.json")["_screenshot.png"])
