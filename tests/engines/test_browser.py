"""PixiJS, Phaser 3, Phaser 4 and plain pages in Chromium."""

import re
import shutil
import unittest

import sprites
import terrains
from support import HERE, Sheet, assert_drawn, example, folder, picture, read_json, run, write_json

PHASERS = ["phaser3", "phaser4"]
EXAMPLE_SIZE = 80, 80
SHOW_OVERHANG = ".setPosition({x}, {y}); map.tilesets[0].tileOffset.set({x}, {y});"
PIXI_PANEL = """const { textures } = await Assets.load('ui.sheet.json');
const texture = textures['ui/panel'];
app.stage.addChild(new PIXI.NineSliceSprite({ texture, width: 40, height: 30 }));
const sprite = null;"""
PHASER_PANEL = """preload() { this.load.atlas('ui', 'ui.png', 'ui.sheet.json'); }
create() { this.add.nineslice(0, 0, 'ui', 'ui/panel').setOrigin(0).setSize(40, 30); }"""


def css_class(sheet, name):
    return re.sub(r"[\s/]", "-", f"{sheet.name}-{name}")


class Browser(unittest.TestCase):
    """Chromium starts once and draws all jobs. Each test then checks one group of them."""

    @classmethod
    def setUpClass(cls):
        cls.place = folder("browser")
        cls.jobs, cls.checks = [], {}
        cls.add_sprites()
        cls.add_panels()
        cls.add_maps()
        write_json(cls.place / "jobs.json", cls.jobs)
        run("node", HERE / "browser.mjs", cls.place, env={"CHROMIUM": shutil.which("chromium")})
        cls.logs = read_json(cls.place / "logs.json")

    @classmethod
    def add(cls, group, library, job, check):
        output = f"{library}-{len(cls.jobs)}.png"
        cls.jobs.append({**job, "library": library, "output": output})
        cls.checks.setdefault(group, []).append((output, check))

    @classmethod
    def add_example(cls, group, library, code, expected, ms=0):
        expected = expected.crop((0, 0, *(sprites.even(side) for side in expected.size)))
        job = {"scene": "example", "example": code, "width": expected.width,
               "height": expected.height, "ms": ms}
        cls.add(group, library, job,
                lambda path: assert_drawn(picture(path), expected, f"{group} {path.stem}"))

    @classmethod
    def add_sprites(cls):
        sheets = sprites.render_all(cls.place, ["aseprite", "xml", "css", "apng"])
        for stage in map(sprites.Stage, sheets):
            cls.add("pixi", "pixi", stage.job(None), stage.check)
            for library in [*PHASERS, "phaser355"]:
                for scene in ["atlas", "aseprite", "xml"]:
                    job = {**stage.job(None), "scene": scene}
                    # Its own reader of tags subtracts the longer durations, whoever wrote them.
                    if (library, scene, stage.sheet.name) != ("phaser355", "aseprite", "splash"):
                        cls.add(f"{library} {scene}", library, job, stage.check)
            job = {**stage.job(None), "scene": "css"}
            job["shots"] = [
                {**shot, "name": css_class(stage.sheet, shot.get("still", shot.get("animation")))}
                for shot in job["shots"]]
            cls.add("css", "none", job, stage.check)
            if stage.sheet.name in ["otter", "splash"]:  # these have no stills
                cls.add("apng", "none", {**stage.job(None), "scene": "apng"}, stage.check)
        hero = sprites.walking_hero(EXAMPLE_SIZE, (40, 60))
        cls.add_example("examples", "pixi", example("pixi"), hero)
        for library in PHASERS:
            for name in ["phaser", "phaser-aseprite", "phaser-xml"]:
                cls.add_example("examples", library, example(name), hero)
        cls.add_example("examples", "none", example("css"), sprites.walking_hero((80, 80), (7, 15)))

    @classmethod
    def add_panels(cls):
        preset, stretched = sprites.panel()
        sprites.render(cls.place, "ui", preset)
        cls.add_example("panels", "pixi", PIXI_PANEL, stretched)
        for library in PHASERS:
            cls.add_example("panels", library, PHASER_PANEL, stretched)

    @classmethod
    def add_maps(cls):
        for sheet in terrains.render_maps(cls.place):
            image = read_json(sheet.path(".tmj"))["tilesets"][0]["image"]
            code = example("phaser-map").replace("patches.tiles.png", image)
            code = code.replace("patches", sheet.name)
            tile = terrains.map_cell(sheet)
            if tile["x"] or tile["y"]:
                code = code.replace("'tiles'));", "'tiles'))" + SHOW_OVERHANG.format(**tile))
            cls.add_example("phaser3 maps", "phaser3", code, sheet.frames[0].image)
            for frame, ms in terrains.middles(sheet):
                cls.add_example("phaser4 maps", "phaser4", code, frame.image, ms)
        tiles = terrains.frames_by_cell(Sheet(cls.place, "world"))
        square = terrains.mosaic({(0, 0): tiles[8, 0], (1, 0): tiles[11, 0],
                                  (0, 1): tiles[8, 3], (1, 1): tiles[11, 3]}, 2, 2)
        for library in PHASERS:
            cls.add_example("atlas maps", library, example("phaser-atlas-map"), square)

    def check(self, group, allowed=None):
        for output, check in self.checks[group]:
            log = [line for line in self.logs[output] if not (allowed and allowed in line)]
            self.assertEqual(log, [], output)
            check(self.place / output)

    def test_pixi_plays_every_sheet(self):
        self.check("pixi")

    def test_phaser_3_plays_every_sheet(self):
        self.check("phaser3 atlas")

    def test_phaser_4_plays_every_sheet(self):
        self.check("phaser4 atlas")

    def test_phaser_3_plays_the_aseprite_tags(self):
        self.check("phaser3 aseprite")

    def test_phaser_4_plays_the_aseprite_tags(self):
        self.check("phaser4 aseprite")

    def test_phaser_3_55_plays_every_sheet_at_its_true_speed(self):
        self.check("phaser355 atlas")

    def test_phaser_3_55_plays_the_aseprite_tags(self):
        self.check("phaser355 aseprite")

    def test_phaser_draws_the_xml_atlas(self):
        for library in [*PHASERS, "phaser355"]:
            self.check(f"{library} xml")

    def test_a_nine_slice_stretches_between_its_borders(self):
        self.check("panels")

    def test_css_classes_play(self):
        self.check("css")

    def test_chromium_decodes_and_times_the_apngs(self):
        self.check("apng")

    def test_the_manual_shows_the_hero(self):
        self.check("examples")

    def test_phaser_3_draws_maps_as_pixloom_does(self):
        self.check("phaser3 maps")

    def test_phaser_4_draws_and_animates_maps_as_pixloom_does(self):
        self.check("phaser4 maps")

    def test_phaser_makes_a_map_from_tiles_in_an_atlas(self):
        self.check("atlas maps", allowed="Image tile area not tile size multiple")
