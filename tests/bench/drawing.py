"""Each generator and each filter on a large sheet."""
import json
import statistics
import sys
from pathlib import Path

import numpy as np
from PIL import Image

import sheets
from sheets import HERE, libpng_cost, pages, pixels_in, render
from tables import Figure, row, table
from timing import medians, output, peak_mb, turn

# The share of libpng's saving time that a large sheet may take: flat, or else with depth or over 256 colours.
FLAT, SOLID = 0.2, 0.5

# What takes each generator's built-in to a million pixels or more, without `scale`.
LARGE = {
    "water": "-s width=512 -s height=128",
    "rays": "-s width=1024 -s height=64",
    "splash": "-s size=48",
    "waterfall": "-s width=256 -s height=264",
    "submerge": "-s source.size=96 -s frames=48",
    "clouds": "-s count=600",
    "sky": "-s width=1920 -s height=1080",
    "autotile": "-s tile_size=64 -s variants=8",
    "patches": "-s columns=80 -s rows=60 -s count=120",
    "landscape": "-s width=1920 -s height=360",
    "level": "-s grow=island -s width=128 -s height=128 -s bands=~,_,.,^ -s passage=_",
    "props": "-s count=300",
    "building": "-s tile_size=64 -s columns=16 -s rows=6 -s storeys=8",
    "sprite": "",
    "extrude": "-s tile_size=32",
    "stack": "-s frames=2048",
    "diorama": "-s frames=32",
    "character": "-s size=48",
    "model": "-s size=64 -s directions=32",
    "fire": "-s size=256 -s frames=48",
    "effect": "-s size=256 -s inbetweens=3",
    "panel": "-s pieces.frame.width=1920 -s pieces.frame.height=1080",
    "font": "-s size=96 -s shading=bevel -s depth=4 -s outline=dark",
    "shadow": "-s source=sprites.json",
    "squash": "-s source.size=96 -s frames=96",
    "particles": "-s width=320 -s height=180",
    "vignette": "-s width=640 -s height=360",
    "image": "-s source=strip.png -s frame_width=128 -s frame_height=128",
    "atlas": "-s sources=water,water-deep,clouds,grass,rays",
    "scene": "",
}
# The presets that stand in for a built-in, and further cases of a generator.
LARGE_PRESETS = {"sprite": "typed.json"}
MORE_LARGE = {
    "sprite": [("scaled", "sprite -s scale=64", FLAT)],
    "diorama": [("11 layers, 1,800 tiles", "level.json", SOLID)],
    "shadow": [("of a character", "shadow -s source=character", SOLID)],
    "atlas": [("with solids", "atlas -s sources=water,clouds,grass,character,extrude", SOLID)],
    "scene": [("over 256 colours", "scene-ruin", SOLID)],
}
# The depth family, model and building, and the cases that have one of them as a source.
SOLIDS = {"extrude", "stack", "diorama", "character", "model", "building", "submerge", "squash", "scene"}


def water():
    ours = render("water -s width=256 -s height=64 -s frames=32")
    mine, script = medians(ours, f"{sys.executable} {HERE}/numpy_water.py out/numpy.png")
    table("Sheet", "ms", "MB", "NumPy and Pillow, ms", "Times as fast")
    row("water, 256 by 64, 32 frames", mine, round(peak_mb(ours)), script, Figure(script / mine, least=25))


def large_sheet(case, builtin_ms, arguments, share):
    command = render(f"{arguments} --name large")
    files = pages(command)
    turns = [(statistics.median(turn(command)), sum(libpng_cost(page)[0] for page in files)) for _ in range(3)]
    mine, saving = sorted(turns, key=lambda pair: pair[0] / pair[1])[1]
    pixels = sum(map(pixels_in, files)) / 1e6
    assert pixels >= 1, f"{case} has only {pixels} million pixels"
    share = SOLID if Image.open(next(iter(files))).mode == "RGBA" else share
    row(case, builtin_ms, pixels, mine, round(peak_mb(command)), Figure(mine / saving, most=share))


def generators(only=None):
    output(render("water -s width=128 -s height=128 -s frames=64 --name strip -o ."))
    output(render("character --name otter -o ."))
    cell = json.loads(Path("otter.sheet.json").read_text())["meta"]["pixloom"]["cell"]
    Path("sprites.json").write_text(json.dumps({"extends": "otter.png", "frame_width": cell["w"], "frame_height": cell["h"]}))
    write_typed()
    write_level()
    names = {entry["generator"] for entry in json.loads(output("pixloom list --json"))}
    assert names == set(LARGE), names ^ set(LARGE)
    table("Generator", "Built-in, ms", "Large: megapixels", "ms", "MB", "Share of libpng's time")
    for name in only or LARGE:
        large_sheet(name, statistics.median(turn(render(name))), f"{LARGE_PRESETS.get(name, name)} {LARGE[name]}",
                    SOLID if name in SOLIDS else FLAT)
        for case, arguments, share in MORE_LARGE.get(name, []):
            large_sheet(f"{name}, {case}", "", arguments, share)


def write_typed():
    """256 pictures of 64 by 64, each typed out whole: overlapping discs of three ramps."""
    rng = np.random.default_rng(sheets.seed)
    y, x = np.mgrid[:64, :64]
    pictures = {}
    for number in range(256):
        cells = np.full((64, 64), ".")
        for left, top, radius in rng.integers((12, 12, 4), (52, 52, 13), (12, 3)):
            cells[np.hypot(x - left, y - top) < radius] = rng.choice(list("=wg"))
        pictures[f"picture{number}"] = ["".join(row) for row in cells]
    Path("typed.json").write_text(json.dumps({"generator": "sprite", "pictures": pictures, "legend": {"w": "wood", "g": "grass"},
                                              "shading": "round", "outline": "dark"}))


def write_level():
    """The same number of blocks in each layer, scattered."""
    rng = np.random.default_rng(sheets.seed)
    cells = np.array(["s"] * 164 + [" "] * (40 * 23 - 164))
    layers = [["".join(row) for row in rng.permutation(cells).reshape(23, 40)] for _ in range(11)]
    Path("level.json").write_text(json.dumps({"extends": "diorama", "layers": layers, "width": 640, "height": 360, "frames": 8, "sprites": []}))


def filters():
    """Each filter against the plain render, pixel for pixel of what comes out."""
    needs = {"recolor": {"lighten": 1}, "tint": {"color": "#f00"}, "crop": {"x": 1}, "pad": {"margin": 1}, "rotate": {"angle": 30}}

    def cost(filters):
        Path("filtered.json").write_text(json.dumps({"extends": "props", "count": 100, "size": 128, "filters": filters,
                                                     "sheet": {"max_size": 16384}}))
        time = medians(render("filtered.json"))[0]
        frames = [frame for page in pages(render("filtered.json"))
                  for frame in json.loads(page.with_suffix(".sheet.json").read_text())["frames"].values()]
        return time / sum(frame["sourceSize"]["w"] * frame["sourceSize"]["h"] for frame in frames) * 1e6

    plain = cost([])
    table("Filter", "ms for a megapixel", "Times the plain render")
    row("none", plain, "")
    for name in "outline recolor tint flip rotate crop pad upscale flash dissolve shine sway normal".split():
        own = cost([{"filter": name, **needs.get(name, {})}])
        row(name, own, Figure(own / plain, most=1.5))
