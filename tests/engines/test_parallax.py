"""A landscape's layers scroll at their own speeds in Godot, and repeat in Tiled."""

import unittest

from PIL import Image

import test_godot
import test_tiled
from support import assert_equal_pixels, folder, picture, read_json, render

WIDTH, HEIGHT = 96, 64
FACTORS = {"sky": 0, 'far/"a".b': 0.25, "near & <low>": 1.5}
PRESET = {"generator": "landscape", "width": WIDTH, "height": HEIGHT, "layers": {
    name: {"parallax": factor, "parts": {"part": {"kind": kind}}}
    for (name, factor), kind in zip(FACTORS.items(), ["sky", "peaks", "pines"])}}
CAMERA = """extends SceneTree
func _initialize():
	var view := SubViewport.new()
	view.size = Vector2i(%d, %d)
	view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	root.add_child(view)
	view.add_child(load("res://land.parallax.tscn").instantiate())
	var camera := Camera2D.new()
	camera.anchor_mode = Camera2D.ANCHOR_MODE_FIXED_TOP_LEFT
	view.add_child(camera)
	await process_frame
	camera.position = Vector2(%d, 40)
	for i in 3:
		await RenderingServer.frame_post_draw
	view.get_texture().get_image().save_png("res://seen.png")
	quit()
"""


def seen_from(sheet, camera, width):
    view = Image.new("RGBA", (width, HEIGHT))
    for frame in sheet.frames[1:]:
        for x in range(-(int(camera * FACTORS[frame.name]) % WIDTH), width, WIDTH):
            view.paste(frame.image, (x, 0), frame.image)
    return view


class Parallax(unittest.TestCase):
    def test_a_camera_in_godot_scrolls_each_layer_by_its_factor(self):
        place = folder("parallax-godot")
        sheet = render(place, "land", {**PRESET, "sheet": {"layout": "packed"}}, ["godot"])
        (place / "project.godot").write_text("config_version=5\n")
        (place / "camera.gd").write_text(CAMERA % (2 * WIDTH, HEIGHT, 1004))
        test_godot.godot(place, "--headless", "--import")
        test_godot.godot(place, "--rendering-driver", "opengl3", "--audio-driver", "Dummy",
                         "--resolution", "64x64", "--script", place / "camera.gd")
        assert_equal_pixels(picture(place / "seen.png"), seen_from(sheet, 1004, 2 * WIDTH), "godot")

    def test_tiled_knows_the_factors_and_repeats_the_layers_along_a_longer_map(self):
        sheet = render(folder("parallax-tiled"), "land", PRESET, ["tiled"])
        tmx = sheet.path(".parallax.tmx")
        test_tiled.tiled("tiled", "--export-map", "json", tmx, sheet.path(".read.json"))
        layers = read_json(sheet.path(".read.json"))["layers"]
        self.assertEqual([(layer["name"], layer["parallaxx"]) for layer in layers],
                         list(FACTORS.items()))
        tmx.write_text(tmx.read_text().replace('width="6"', 'width="15"'))
        assert_equal_pixels(test_tiled.rasterized(tmx), seen_from(sheet, 0, 240), "tiled")
