"""Fonts in Godot, LÖVE and Phaser, and style boxes in Godot, through the manual's examples."""

import shutil
import unittest

from PIL import Image

from support import HERE, assert_drawn, example, folder, picture, render, run, write_json
from test_godot import godot
from test_love import CONFIGURATION

TEXT = "Déjà vu, señor? 12½"  # as in the manual
SIZE = 240, 40
FONTS = {"plain": {"extends": "font"},
         "large": {"extends": "font", "size": 14, "shading": "bevel", "depth": 2, "ramp": "fire"},
         "scaled": {"extends": "font-outlined", "scale": 2}}
LOVE_SHOT = """
local canvas = love.graphics.newCanvas(%d, %d)
canvas:renderTo(function() love.graphics.clear(0.2, 0.4, 0.6); love.draw() end)
local file = io.open("shot.png", "wb")
file:write(canvas:newImageData():encode("png"):getString())
file:close()
os.exit(0)
""" % SIZE


def padded(image):
    whole = Image.new("RGBA", SIZE)
    whole.paste(image)
    return whole


def fonts(place):
    """Renders each font, and gives its name and pixloom's own picture of the text."""
    for name, preset in FONTS.items():
        render(place, name, preset, ["bmfont"])
        title = render(folder("titles"), name, {**preset, "text": TEXT})
        yield name, padded(title.frames[0].image)


def code(engine, name):
    return example(f"{engine} font").replace(
        "font.fnt", f"{name}.fnt").replace("font.png", f"{name}.png")


def piece(name, state, width, height):
    preset = {"extends": "panel-stone", "pieces": {name: {"width": width, "height": height}}}
    frames = render(folder("titles"), "piece", preset).frames
    return next(frame.image for frame in frames if frame.name == state)


class Interface(unittest.TestCase):
    def test_godot_sets_text_and_dresses_controls(self):
        place = folder("ui-godot")
        cases = {name: (code("godot", name), title) for name, title in fonts(place)}
        render(place, "panel", {"extends": "panel-stone"}, ["godot"])
        button = example("godot button")
        cases["button"] = button, padded(piece("button", "button", 120, 30))
        cases["pressed"] = (button + "button.toggle_mode = true\nbutton.button_pressed = true\n",
                            padded(piece("button", "button_pressed", 120, 30)))
        bar = padded(piece("bar", "bar", 120, 30))
        bar.alpha_composite(piece("bar", "fill", 120, 30))
        cases["bar"] = example("godot bar"), bar
        write_json(place / "jobs.json", [
            {"kind": "example", "code": text, "output": f"_{name}.png", "x": 0, "y": 0,
             "width": SIZE[0], "height": SIZE[1]} for name, (text, _) in cases.items()])
        (place / "project.godot").write_text("config_version=5\n")
        godot(place, "--headless", "--import")
        godot(place, "--rendering-driver", "opengl3", "--audio-driver", "Dummy",
              "--resolution", "64x64", "--script", HERE / "godot.gd")
        for name, (_, expected) in cases.items():
            assert_drawn(picture(place / f"_{name}.png"), expected, f"godot {name}")

    def test_love_prints(self):
        place = folder("ui-love")
        (place / "conf.lua").write_text(CONFIGURATION)
        for name, title in fonts(place):
            (place / "main.lua").write_text(code("love", name) + LOVE_SHOT, "utf-8")
            run("love", ".", cwd=place, env={"XDG_DATA_HOME": str(place)})
            assert_drawn(picture(place / "shot.png"), title, f"love {name}")

    def test_phaser_sets_text(self):
        place = folder("ui-phaser")
        cases = [({"scene": "example", "example": code("phaser", name), "library": library,
                   "output": f"{library}-{name}.png", "width": SIZE[0], "height": SIZE[1]}, title)
                 for name, title in fonts(place) for library in ["phaser3", "phaser4"]]
        write_json(place / "jobs.json", [job for job, _ in cases])
        run("node", HERE / "browser.mjs", place, env={"CHROMIUM": shutil.which("chromium")})
        for job, title in cases:
            assert_drawn(picture(place / job["output"]), title, job["output"])
