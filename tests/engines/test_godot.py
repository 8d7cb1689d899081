"""Godot 4: sprites, terrain painting, tile animation, collision and the manual's shaders."""

import unittest

from PIL import Image

import sprites
import terrains
from support import (CACHE, HERE, Sheet, assert_drawn, assert_equal_pixels, example, folder,
                     picture, read_json, render, run, write_json)
from terrains import CELLS, COLUMNS, ROWS, bricks, grass

FRAME_MS = 50
ALL_CELLS = {(x, y) for x in range(COLUMNS) for y in range(ROWS)}


def godot(project, *options):
    root = CACHE / "godot/root/usr"
    loader = next(root.glob("lib/*-linux-gnu/ld-linux*"))
    home = str(folder("godot-home"))
    output = run(loader, "--library-path", f"{loader.parent}:{loader.parent}/pulseaudio",
                 root / "bin/godot", "--path", project, *options,
                 env={f"XDG_{kind}_HOME": home for kind in ["CONFIG", "DATA", "CACHE"]})
    assert "ERROR" not in output, output
    return output


def stroke(cells, terrain=0, terrain_set=0):
    return {"cells": sorted(cells), "terrain": terrain, "terrain_set": terrain_set}


class Godot(unittest.TestCase):
    """Godot starts once for all jobs. A prepare_X() adds those that test_X() checks."""

    @classmethod
    def setUpClass(cls):
        cls.place = folder("godot")
        cls.jobs, cls.expected = [], {}
        for name in dir(cls):
            if name.startswith("prepare_"):
                getattr(cls, name)()
        write_json(cls.place / "jobs.json", cls.jobs)
        (cls.place / "project.godot").write_text("config_version=5\n")
        godot(cls.place, "--headless", "--import")
        output = godot(cls.place, "--rendering-driver", "opengl3", "--audio-driver", "Dummy",
                       "--resolution", "64x64", "--fixed-fps", 1000 // FRAME_MS,
                       "--script", HERE / "godot.gd")
        print(output.splitlines()[0])
        cls.results = read_json(cls.place / "results.json")

    @classmethod
    def add(cls, name, kind, expected, **job):
        cls.expected[name] = expected
        cls.jobs.append({"kind": kind, "output": f"_{name}.png", "x": 0, "y": 0,
                         "width": expected.width, "height": expected.height, **job})

    @classmethod
    def add_painting(cls, name, source, strokes=(stroke(CELLS),), cells=CELLS, **job):
        """Paints `source`, which must then look like pixloom's own map of `cells`."""
        tile = render(cls.place, name, source, ["godot"]).meta["tile_sets"][0]["tile"]
        own = render(folder("godot-maps"), name, terrains.map_of(source, cells))
        cls.add(name, "tiles", own.frames[0].image, tile_set=f"{name}.tileset.tres",
                strokes=strokes, x=tile["x"], y=tile["y"], **job)
        return own

    def check(self, *names):
        for name in names:
            assert_drawn(picture(self.place / f"_{name}.png"), self.expected[name], f"godot {name}")

    @classmethod
    def prepare_sprites(cls):
        cls.stages = [sprites.Stage(sheet) for sheet in sprites.render_all(cls.place, ["godot"])]
        for i, stage in enumerate(cls.stages):
            cls.jobs.append({**stage.job(f"_stage{i}.png"), "kind": "sprites"})

    def test_sprites_play(self):
        for i, stage in enumerate(self.stages):
            stage.check(self.place / f"_stage{i}.png")

    @classmethod
    def prepare_examples(cls):
        cls.add("sprite", "example", sprites.walking_hero((80, 80), (40, 60)),
                code=example("godot-sprite"), x=40, y=60)
        source = grass(variants=1)
        render(cls.place, "grass", source, ["godot"])
        hook = terrains.map_of(source, {(0, 0), (1, 0), (1, 1)})
        own = render(folder("godot-maps"), "hook", hook)
        cls.add("terrain", "example", own.frames[0].image, code=example("godot-terrain"))

    def test_examples_in_the_manual_work(self):
        self.check("sprite", "terrain")

    @classmethod
    def prepare_layouts(cls):
        for layout in ["blob47", "blob47_cr31", "gamemaker", "edge16", "six"]:
            cls.add_painting(layout, grass(layout=layout, variants=1))
        cls.add_painting("spaced", grass(variants=1, tile_size=9,
                                         sheet={"extrude": 1, "border": 3}))
        cls.add_painting("ground", grass(variants=1, ground="dirt"),
                         [stroke(ALL_CELLS, terrain=1), stroke(CELLS)])

    def test_layouts_paint_as_pixloom_does(self):
        self.check("blob47", "blob47_cr31", "gamemaker", "edge16", "six", "spaced", "ground")

    @classmethod
    def prepare_atlas(cls):
        sand = grass(name="sand", material="sand", variants=1, layout="edge16")
        fine = grass(name="fine", tile_size=8, variants=1)
        render(cls.place, "kit", {"generator": "atlas", "sheet": {"extrude": 1},
                                  "sources": ["clouds", grass(), fine, sand]}, ["godot"])
        for source, file, number in [(sand, "kit", 1), (fine, "kit.8x8", 0)]:
            own = render(folder("godot-maps"), source["name"], terrains.map_of(source))
            cls.add(source["name"], "tiles", own.frames[0].image, tile_set=f"{file}.tileset.tres",
                    strokes=[stroke(CELLS, terrain_set=number)])

    def test_atlas_tile_sets_paint(self):
        self.check("sand", "fine")

    @classmethod
    def prepare_map(cls):
        source = grass(layout="rpgmaker")
        own = render(cls.place, "map", terrains.map_of(source), ["godot"])
        cls.add("map", "tiles", own.frames[0].image, tile_set="map.tileset.tres",
                strokes=[stroke(CELLS)])

    def test_map_brings_tiles_that_paint_it_again(self):
        self.check("map")

    @classmethod
    def prepare_variants(cls):
        cls.add_painting("variants", grass(variants=4))
        cls.add_painting("corners", grass(layout="corner16"),
                         [stroke((x, y) for x in range(4) for y in range(3))])

    def test_variants_are_all_used_and_no_cell_is_wrong(self):
        frames = terrains.frames_by_cell(Sheet(self.place, "variants"))
        found = self.results["_variants.png"]["cells"]
        self.assertEqual({(x, y) for x, y, *_ in found}, CELLS)
        for x, y, column, row, probability in found:
            self.assertEqual(frames[column, row].data["mask"], terrains.blob_mask(CELLS, x, y))
            self.assertAlmostEqual(frames[column, row].data["weight"], probability, 5)
        self.assertEqual({row // 4 for _, _, _, row, _ in found}, {0, 1, 2, 3})

    def test_corner_tiles_paint_a_rectangle(self):
        frames = terrains.frames_by_cell(Sheet(self.place, "corners"))
        masks = [frames[column, row].data["mask"]
                 for _, _, column, row, _ in sorted(self.results["_corners.png"]["cells"])]
        self.assertEqual(masks, [8, 10, 2, 40, 170, 130, 40, 170, 130, 32, 160, 128])

    @classmethod
    def prepare_animation(cls):
        source = grass(variants=1, frames=3, fps=500 / FRAME_MS, ground="dirt")
        cls.swaying = cls.add_painting("swaying", source, [stroke(ALL_CELLS, 1), stroke(CELLS)],
                                       pictures=14)

    def test_animated_tiles_play_in_order_and_in_time(self):
        frames = [frame.image.tobytes() for frame in self.swaying.frames]
        seen = [frames.index(picture(self.place / f"_swaying.png.{i}.png").tobytes())
                for i in range(1, 14)]
        steps = [(after - before) % 3 for before, after in zip(seen, seen[1:])]
        self.assertLessEqual(set(steps), {0, 1})
        self.assertAlmostEqual(sum(steps), 6, delta=1)

    @classmethod
    def prepare_collision(cls):
        cells = {(x, 3) for x in range(4)}
        cls.add_painting("turf", grass(view="side", variants=1, inset=3), [stroke(cells)], cells,
                         bodies=[{"x": x, "y": 0, "speed": 120} for x in [32, 100]])

    def test_collision_stops_a_body_on_the_turf(self):
        on_turf, beside = self.results["_turf.png"]["stops"]
        self.assertAlmostEqual(on_turf, 3 * 16 + 3, delta=0.2)
        self.assertAlmostEqual(beside, 120, delta=0.2)

    @classmethod
    def prepare_wall(cls):
        cls.add_painting("wall", bricks())
        cls.add_painting("leftward", bricks(angle=135, length=4, sheet={"extrude": 1}))
        cls.add_painting("tall", bricks(tile_size=15, length=5, outline=False))
        cells = {(0, 4), (1, 4)}
        tiles = terrains.frames_by_cell(render(cls.place, "floor", bricks()))
        platform = next(cell for cell, frame in tiles.items() if frame.name == "brick/platform_ew")
        cls.add_painting("floor", bricks(), [stroke(cells), {"tile": platform, "cells": [(4, 4)]}],
                         cells, bodies=[{"x": 16, "y": 0, "speed": 120},
                                        {"x": 16, "y": 120, "speed": -120},
                                        {"x": 72, "y": 0, "speed": 120},
                                        {"x": 72, "y": 120, "speed": -120}])

    def test_wall_paints_as_pixloom_does(self):
        self.check("wall", "leftward", "tall")

    def test_wall_stops_a_body_and_a_platform_only_one_that_falls(self):
        stops = self.results["_floor.png"]["stops"]
        self.assertEqual([round(y) for y in stops], [4 * 16, 5 * 16 + 2, 4 * 16, 0])

    @classmethod
    def prepare_packed(cls):
        preset = {"extends": "extrude", "output": "packed", "variants": 1, "autotile": False}
        sheet = render(cls.place, "slices", preset, ["godot"])
        baked = render(folder("godot-maps"), "baked", {
            "generator": "extrude", "source": str(sheet.path(".png")), "profile": "packed",
            "shading": False})
        expected = Image.new("RGBA", [32 * sheet.meta[side] + 16 for side in ["columns", "rows"]])
        for (x, y), frame in terrains.frames_by_cell(baked).items():
            left, top = frame.pivot
            expected.paste(frame.image, (32 * x + 16 - left, 32 * y + 16 - top))
        cls.add("packed", "slices", expected, tile_set="slices.tileset.tres",
                offsets=sheet.meta["slice_offsets"], code=example("godot-packed"))

    def test_packed_shader_draws_what_pixloom_bakes(self):
        self.check("packed")

    @classmethod
    def prepare_swap(cls):
        preset = sprites.presets()["world"]
        sheet = render(cls.place, "swapped", preset, ["swap"])
        row = read_json(sheet.path(".swap.json"))["rows"].index("night")
        night = render(folder("godot-maps"), "night", {**preset, "scheme": "night"})
        cls.add("swap", "swap", picture(night.path(".png")), code=example("godot-swap"),
                sheet="swapped", row=row)

    @classmethod
    def prepare_faint(cls):
        faint = Image.new("RGBA", (6, 1))
        faint.putdata([(255, 0, 0, 255), (0, 255, 0, 5), (0, 0, 255, 255), (9, 9, 9, 19),
                       (7, 7, 7, 20), (255, 255, 0, 1)])
        faint.save(folder("presets") / "faint.png")
        cls.faint = {"generator": "image", "source": "faint.png"}
        render(cls.place, "faint", cls.faint, ["swap"])
        cls.jobs.append({"kind": "imported", "output": "_faint.png", "width": 2, "height": 2,
                         "files": ["faint.png", "faint.swap.png"]})

    def test_the_import_keeps_the_faint_colours_of_a_swap_table(self):
        table = "faint.swap.png"
        assert_equal_pixels(picture(self.place / f"{table}.imported.png"), picture(self.place / table), table)
        with self.assertRaises(AssertionError):  # as it does not those of a sheet
            assert_equal_pixels(picture(self.place / "faint.png.imported.png"),
                                picture(self.place / "faint.png"), "faint")

    def test_the_manual_keeps_the_faint_colours_of_a_sheet(self):
        place = folder("godot-exact")
        render(place, "faint", self.faint)
        write_json(place / "jobs.json", [{"kind": "imported", "output": "_faint.png", "width": 2,
                                          "height": 2, "files": ["faint.png"], "pictures": 0}])
        (place / "project.godot").write_text(f"config_version=5\n{example('godot-import')}")
        godot(place, "--headless", "--import")
        godot(place, "--headless", "--script", HERE / "godot.gd")
        assert_equal_pixels(picture(place / "faint.png.imported.png"), picture(place / "faint.png"),
                            "faint")

    @classmethod
    def prepare_extras(cls):
        cls.jobs.append({"kind": "extras", "output": "_extras.png", "width": 2, "height": 2,
                         "name": "otter"})

    def test_a_frame_carries_its_points(self):
        first = Sheet(self.place, "otter").animations[0]
        self.assertEqual(self.results["_extras.png"][first.name]["points"],
                         first.frames[0].data["points"])

    def test_swap_shader_gives_the_other_scheme(self):
        self.check("swap")
