"""Tiled reads each file and writes back what it understood; tmxrasterizer draws the maps."""

import unittest

import sprites
import terrains
from support import assert_drawn, folder, on_background, picture, read_json, render, run
from terrains import bricks, grass


def tiled(*command):
    home = str(folder("tiled-home"))
    return run(*command, env={"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": home,
                              "XDG_DATA_HOME": home})


def understood(tsx):
    output = tsx.with_suffix(".understood.json")
    tiled("tiled", "--export-tileset", "json", tsx, output)
    return read_json(output)


def rasterized(file, ms=0):
    output = file.with_name(f"{file.name}.{ms}.png")
    tiled("tmxrasterizer", "--no-smoothing", "--advance-animations", ms, file, output)
    return picture(output)


def assert_rasterized(got, expected, what):
    """Qt keeps colours multiplied by alpha, so only what they add to a background is compared."""
    assert_drawn(on_background(got), expected, what)


def every_tile(tsx, tileset, ms=0):
    """A map that has each tile where its image has it."""
    columns, count = tileset["columns"], tileset["tilecount"]
    size = f'width="{columns}" height="{count // columns}"'
    (tsx.parent / "shown.tsx").write_bytes(tsx.read_bytes())
    (tsx.parent / "shown.tmx").write_text(
        f'<map version="1.8" orientation="orthogonal" {size} tilewidth="{tileset["tilewidth"]}" '
        f'tileheight="{tileset["tileheight"]}"><tileset firstgid="1" source="shown.tsx"/>'
        f'<layer {size}><data encoding="csv">{",".join(str(i + 1) for i in range(count))}'
        "</data></layer></map>")
    return rasterized(tsx.parent / "shown.tmx", ms)


def properties(item):
    return {each["name"]: each["value"] for each in item.get("properties", [])}


class Tiled(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.place = folder("tiled")
        cls.maps = terrains.render_maps(cls.place)
        print(tiled("tiled", "--version").splitlines()[-1])

    def test_maps_look_as_pixloom_draws_them(self):
        for sheet in self.maps:
            # tmxrasterizer cuts off what hangs over the map's edge.
            x, y, w, h = terrains.map_cell(sheet).values()
            size = read_json(sheet.path(".tmj"))
            bounds = x, y, x + w * size["width"], y + h * size["height"]
            for frame, ms in terrains.middles(sheet):
                for suffix in [".tmx", ".tmj"]:
                    assert_rasterized(rasterized(sheet.path(suffix), ms), frame.image.crop(bounds),
                                      f"tiled {sheet.name}{suffix} {ms}")

    def test_the_json_map_holds_all_that_the_xml_does(self):
        for sheet in self.maps:
            for suffix in [".tmx", ".tmj"]:
                tiled("tiled", "--export-map", "json", "--embed-tilesets", sheet.path(suffix),
                      sheet.path(f"{suffix}.json"))
            self.assertEqual(read_json(sheet.path(".tmx.json")), read_json(sheet.path(".tmj.json")))

    def test_terrain_sets_have_each_mask_and_weight(self):
        for layout, kind, slots, count in [("blob47", "mixed", 255, 46), ("edge16", "edge", 85, 15),
                                           ("corner16", "corner", 170, 15), ("six", "edge", 85, 5)]:
            sheet = render(self.place, "set", grass(layout=layout, variants=3), ["tiled"])
            tileset = understood(sheet.path(".tsx"))
            (wang_set,) = tileset["wangsets"]
            self.assertEqual(wang_set["type"], kind)
            self.assertEqual([color["probability"] for color in wang_set["colors"]], [1])
            self.assertEqual(tileset["transformations"]["rotate"], layout == "six")
            wang_ids = {tile["tileid"]: tile["wangid"] for tile in wang_set["wangtiles"]}
            weights = {tile["id"]: tile.get("probability", 1) for tile in tileset["tiles"]}
            self.assertGreaterEqual(len(wang_ids), 3 * count)
            for (x, y), frame in terrains.frames_by_cell(sheet).items():
                number, mask = y * tileset["columns"] + x, frame.data["mask"]
                self.assertEqual(wang_ids.get(number, [0] * 8),
                                 [(slots & mask) >> bit & 1 for bit in range(8)])
                self.assertAlmostEqual(weights[number], frame.data["weight"], 5)

    def test_a_drawn_ground_has_no_rival(self):
        sheet = render(self.place, "meadow", grass(ground="dirt", variants=1), ["tiled"])
        tileset = understood(sheet.path(".tsx"))
        (number,) = [tile["tileid"] for tile in tileset["wangsets"][1]["wangtiles"]
                     if tile["wangid"] == [2] * 8]
        row, column = divmod(number, tileset["columns"])
        self.assertNotIn("mask", terrains.frames_by_cell(sheet)[column, row].data)

    def test_collision_polygons_arrive(self):
        sheet = render(self.place, "turf", grass(view="side", variants=1), ["tiled"])
        masks = {frame.name: frame.data["mask"] for frame in sheet.frames}
        for tile in understood(sheet.path(".tsx"))["tiles"]:
            (shape,) = tile["objectgroup"]["objects"]
            top = min(shape["y"] + point["y"] for point in shape["polygon"])
            self.assertEqual(top == 0, masks.pop(properties(tile)["frame"]) & 1)
        self.assertEqual(masks, {})

    def test_collision_allows_for_overhang_and_platforms_are_one_way(self):
        sheet = render(self.place, "kit", bricks(shapes=["block", "platform"]), ["tiled"])
        cell = sheet.meta["tile_sets"][0]["tile"]
        for tile in understood(sheet.path(".tsx"))["tiles"]:
            (shape,) = tile["objectgroup"]["objects"]
            corner = shape["polygon"][0]
            self.assertEqual([shape[axis] + corner[axis] for axis in "xy"], [cell["x"], cell["y"]])
            self.assertEqual(properties(shape).get("one_way", False),
                             "platform" in properties(tile)["frame"])

    def test_the_tile_sets_of_an_atlas_are_whole(self):
        sources = ["clouds", grass(variants=1), grass(name="fine", tile_size=8, layout="edge16")]
        preset = {"generator": "atlas", "sources": sources, "sheet": {"extrude": 2}}
        sheet = render(self.place, "world", preset, ["tiled"])
        for number, tsx in enumerate([sheet.path(".tsx"), *self.place.glob("world.fine*.tsx")]):
            grid = sheet.meta["tile_sets"][number]
            expected = terrains.mosaic(terrains.frames_by_cell(sheet, number), grid["columns"],
                                       grid["rows"])
            assert_rasterized(every_tile(tsx, understood(tsx)), expected, tsx.name)
        self.assertEqual(number, 1)

    def test_plain_grids_play_and_keep_their_names(self):
        for name, preset in [('a:"' + sprites.AWKWARD_SHEET, sprites.awkward()),
                             ("paged", sprites.hero(max_size=72, extrude=1))]:
            sheet = render(self.place, name, preset, ["tiled"])
            for page, stem in enumerate(sheet.page_names()):
                tsx = self.place / f"{stem}.tsx"
                tileset = understood(tsx)
                self.assertEqual(tileset["name"], stem)
                frames = [frame for frame in sheet.frames if frame.page == page]
                shown = list(frames)
                for tile in tileset["tiles"]:
                    self.assertEqual(properties(tile)["frame"], frames[tile["id"]].name)
                for animation in sheet.animations:
                    if animation.page == page:
                        first = animation.frames[0]
                        shown[frames.index(first)] = animation.frames[120 // first.duration]
                columns = tileset["columns"]
                expected = terrains.mosaic({(i % columns, i // columns): frame
                                            for i, frame in enumerate(shown)},
                                           columns, tileset["tilecount"] // columns)
                assert_rasterized(every_tile(tsx, tileset, 120), expected, f"tiled {stem}")
