"""The games that `init` writes, set up by their README's steps, and played by keys."""

import os
import re
import shutil
import textwrap
import unittest

from support import CACHE, HERE, folder, picture, read_json, run, write_json
from test_godot import godot

TILE = 16
GROUND = 3  # pixels from a block's top down to where one stands
OWN_GAME = """extends SceneTree
func _initialize() -> void:
	var game := Own.new()
	root.add_child(game)
	await physics_frame
	var before := get_node_count_in_group("pickup")
	get_first_node_in_group("hero").position = get_first_node_in_group("pickup").position
	await create_timer(0.2).timeout
	print("taken ", before - get_node_count_in_group("pickup"))
	quit()
class Own extends Node2D:
	func _ready() -> void:
"""


def step(name, keys, ticks=200, to=0, photo=False):
    """Holds the keys for so many ticks, or until the hero has come `to` that column."""
    return {"name": name, "keys": keys.split(), "ticks": ticks, "to": to * TILE, "photo": photo}


COURSE = [step("stand", "", 10), step("coins", "right", to=10), step("hill", "right", to=17.6),
          step("leap", "right accept", 3), step("on", "right", to=21), step("platform", "", 62),
          step("second", "accept", 3), step("rise", "", 6), step("air", "right", to=22.4, photo=True), step("down", "", 60),
          step("off", "right", to=23.4), step("swim", "", 50), step("bed", "", 40),
          step("across", "right", 60), step("out", "right accept", 3), step("up", "right", to=29.5),
          step("bank", "", 60), step("brink", "right", to=30.8), step("over", "right accept", 3),
          step("tunnel", "right", to=34), step("rest", "", 20), step("hop", "right accept", to=36.5),
          step("stomp", "accept", 160), step("calm", "", 40), step("outside", "right", to=41),
          step("spikes", "right accept", to=44.4), step("spring", "", 62), step("back", "left", to=40.6),
          step("foot", "", 70), step("ladder", "up", 60), step("top", "up", 65),
          step("flag", "left up", to=36.6),
          step("won", "", 10)]
STROLL = [step("stand", "", 10), step("coins", "right", to=16.9), step("talk", "up", 28),
          step("turn", "right", 2), step("rest", "", 4, photo=True), step("south", "down", 42),
          step("river", "right", 60), step("north", "up", 14), step("slime", "right", to=30.5),
          step("back", "left", to=29.5), step("strike", "accept", 260)]


def sixteen(palette):
    return "-s", f"palette={palette}", "-s", "solid=true"


def photograph(place, name):
    """Counts the screenshot's colours. SCREENSHOTS=kits keeps it in that folder."""
    image = picture(place / "_screenshot.png").convert("RGB")
    if "SCREENSHOTS" in os.environ:
        image.save(f"{os.environ['SCREENSHOTS']}/{name}.png", optimize=True)
    return len(image.getcolors(1 << 24))


def make_kit(engine, kit, *options):
    """Follows the README's section on the engine, as far as pixloom has a part in it."""
    place = folder(f"{engine}-{kit}")
    run("pixloom", "init", place, "--kit", kit, *options)
    steps = re.search(rf"## Play in {engine}\n(.*?)\n## ", (place / "README.md").read_text(), re.S)[1]
    for file, old, new in re.findall(r"In `(.*?)`, change `(.*?)` to `(.*?)`", steps):
        (place / file).write_text((place / file).read_text().replace(old, new))
    run(*re.search("`(pixloom .*?)`", steps)[1].split(), cwd=place)
    return place


def play_in_godot(kit, steps, *options):
    place = make_kit("Godot", kit, *options)
    shutil.copy(HERE / "games/player.gd", place)
    write_json(place / "steps.json", steps)
    godot(place, "--headless", "--import")
    godot(place, "--audio-driver", "Dummy", "--fixed-fps", 60, "--script", "player.gd")
    return read_json(place / "results.json"), place


def play_in_phaser(kit, steps, *options):
    place = make_kit("Phaser", kit, *options)
    (place / "node_modules/phaser/dist").mkdir(parents=True)
    shutil.copy(CACHE / "npm/node_modules/phaser4/dist/phaser.min.js", place / "node_modules/phaser/dist")
    write_json(place / "jobs.json", [{"output": "_screenshot.png", "steps": steps}])
    run("node", HERE / "browser.mjs", place, env={"CHROMIUM": shutil.which("chromium")})
    return read_json(place / "logs.json")["_screenshot.png"], place


class Games(unittest.TestCase):
    def assert_in_16_colours(self, place, name):
        self.assertIn(photograph(place, name), range(10, 17))

    def assert_course_run(self, after):
        for name, row in [("stand", 11), ("hill", 9), ("platform", 7), ("bank", 11), ("won", 4)]:
            self.assertAlmostEqual(after[name]["y"], row * TILE + GROUND, delta=1, msg=name)
        self.assertGreater(after["stand"]["playing"], 10)
        self.assertNotEqual(after["stand"]["enemies"], after["coins"]["enemies"])
        self.assertEqual((after["coins"]["coins"], after["coins"]["animation"]), (3, "hero/run_east"))
        self.assertEqual([after[name]["hearts"] for name in ["coins", "hill", "tunnel"]], [3, 2, 2])
        self.assertEqual(after["swim"]["animation"], "hero/swim_east")
        self.assertEqual((len(after["tunnel"]["enemies"]), len(after["stomp"]["enemies"])), (3, 2))
        self.assertLess(after["spring"]["y"], 4 * TILE)
        self.assertEqual(after["ladder"]["animation"], "hero/climb_west")
        self.assertEqual((after["ladder"]["won"], after["won"]["won"]), (False, True))

    def assert_strolled(self, after):
        self.assertEqual((after["coins"]["coins"], after["coins"]["animation"]), (3, "hero/walk_east"))
        self.assertEqual(after["talk"]["animation"], "hero/walk_north")
        self.assertEqual((after["coins"]["won"], after["rest"]["won"]), (False, True))
        self.assertAlmostEqual(after["river"]["x"], 20 * TILE - 4, delta=1)
        self.assertEqual((after["north"]["hearts"], after["slime"]["hearts"]), (3, 2))
        self.assertEqual((len(after["slime"]["enemies"]), len(after["strike"]["enemies"])), (2, 1))

    def test_godot_game_of_the_platformer_kit(self):
        after, place = play_in_godot("platformer", COURSE, *sixteen("sweetie-16"), "--seed", 2)
        self.assert_in_16_colours(place, "platformer-godot")
        self.assert_course_run(after)
        lines = re.search("```gdscript\n(.*?)```", (place / "README.md").read_text(), re.S)[1]
        (place / "own.gd").write_text(OWN_GAME + textwrap.indent(lines, "\t\t"))
        self.assertIn("taken 1", godot(place, "--headless", "--script", "own.gd"))

    def test_phaser_game_of_the_platformer_kit(self):
        after, place = play_in_phaser("platformer", COURSE)
        self.assertGreater(photograph(place, "platformer-phaser"), 64)
        self.assert_course_run(after)

    def test_godot_game_of_the_top_down_kit(self):
        after, place = play_in_godot("top-down", STROLL, *sixteen("db16"))
        self.assert_in_16_colours(place, "top-down-godot")
        self.assert_strolled(after)

    def test_phaser_game_of_the_top_down_kit(self):
        after, place = play_in_phaser("top-down", STROLL, *sixteen("pico-8"), "--seed", 4)
        self.assert_in_16_colours(place, "top-down-phaser")
        self.assert_strolled(after)
