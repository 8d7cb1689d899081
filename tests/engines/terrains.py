"""The maps and tile sets that the editors and engines must draw."""

import random

from PIL import Image

from support import Sheet, render

STEPS = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]  # mask bits 0 to 7


def random_cells(columns, rows, seed):
    dice = random.Random(seed)
    return {(x, y) for y in range(rows) for x in range(columns) if dice.random() < 0.68}


def blob_mask(cells, x, y):
    near = [(x + dx, y + dy) in cells for dx, dy in STEPS]
    return sum(1 << bit for bit in range(8)
               if near[bit] and (bit % 2 == 0 or near[bit - 1] and near[(bit + 1) % 8]))


COLUMNS, ROWS = 36, 24
CELLS = random_cells(COLUMNS, ROWS, 1)
assert len({blob_mask(CELLS, *cell) for cell in CELLS}) == 47


def grass(**keys):
    return {"extends": "grass", "name": "grass", **keys}


def bricks(**keys):
    return {"extends": "extrude", "name": "bricks", "materials": ["brick"], "variants": 1, **keys}


def map_of(source, cells=CELLS):
    rows = ["".join(".#"[(x, y) in cells] for x in range(COLUMNS)) for y in range(ROWS)]
    return {"generator": "patches", "source": source, "map": rows}


def render_maps(place):
    """Every layout, and the sheet options that move tiles."""
    presets = {
        "patches": {"extends": "patches"},
        "six": map_of(grass(layout="six")),
        "edges": {**map_of(grass(layout="edge16", tile_size=9)), "scale": 2},
        "corners": map_of(grass(layout="corner16", ground="sand")),
        "cr31": {**map_of(grass(layout="blob47_cr31")), "sheet": {"extrude": 1, "padding": 3}},
        "gamemaker": {**map_of(grass(layout="gamemaker")), "sheet": {"power_of_two": True}},
        "rpgmaker": map_of(grass(layout="rpgmaker")),
        "side": {**map_of(grass(view="side")), "sheet": {"border": 20}},
        "wall": map_of(bricks()),
        "swaying": map_of(grass(frames=3, variants=2)),
    }
    return [render(place, name, preset, ["tiled"]) for name, preset in presets.items()]


def map_cell(sheet):
    """The part of a tile's frame that lies on a cell of the map."""
    return Sheet(sheet.folder, f"{sheet.name}.tiles").meta["tile_sets"][0]["tile"]


def middles(sheet):
    """Each frame, and the time at which half of it has been shown."""
    time = 0
    for frame in sheet.frames:
        yield frame, time + frame.duration // 2
        time += frame.duration


def frames_by_cell(sheet, number=0):
    """The frames of a tile set, by column and row."""
    grid = sheet.meta["tile_sets"][number]
    found = {}
    for frame in sheet.frames:
        column, row = ((frame.data["frame"][axis] - grid["origin"][axis])
                       / (grid["cell"][side] + grid["spacing"]) for axis, side in ["xw", "yh"])
        if 0 <= column < grid["columns"] and 0 <= row < grid["rows"]:
            found[int(column), int(row)] = frame
    return found


def mosaic(frames, columns, rows):
    """`frames`, by column and row, side by side."""
    width, height = next(iter(frames.values())).image.size
    whole = Image.new("RGBA", (columns * width, rows * height))
    for (x, y), frame in frames.items():
        whole.paste(frame.image, (x * width, y * height))
    return whole
