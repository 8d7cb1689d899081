"""Time and memory as the input grows."""
import json
from pathlib import Path

import numpy as np

import sheets
from packing import sprite_folder
from sheets import render
from tables import Figure, row, table
from timing import medians, peak_mb


def write_lights(count):
    rng = np.random.default_rng(sheets.seed)
    lights = [{"position": rng.integers((0, 0), (270, 140)).tolist(), "layer": 2} for _ in range(count)]
    Path(f"lights-{count}.json").write_text(json.dumps({"extends": "diorama", "lights": lights}))
    return f"lights-{count}.json"


def growth():
    """Each case at one size and at ten times that."""
    cases = {
        "pixels": "water -s sheet.max_size=16384 -s height={}00",
        "frames": "water -s sheet.max_size=16384 -s frames={}00",
        "clouds": "clouds -s count={}00",
        "particles": "particles -s density={}0",
        "tiles of a map": "patches -s sheet.max_size=16384 -s rows=100 -s columns={0}00 -s count={0}00",
        "presets": "water -s frames=8 --vary fps=1..{}0 --vary glints=0,1 --vary speed=1..5",
    }
    pairs = {case: [render(text.format(size)) for size in (1, 10)] for case, text in cases.items()}
    pairs["files"] = [render(f"atlas -s sources={sprite_folder(count)[0]}") for count in (2000, 20000)]
    pairs["lights"] = [render(write_lights(count)) for count in (6, 60)]
    table("Input", "ms before", "ms", "Times the time", "MB", "Times the memory")
    for case, commands in pairs.items():
        small, large = medians(*commands)
        memory = [peak_mb(command) for command in commands]
        row(f"ten times the {case}", small, large, Figure(large / small, most=12), round(memory[1]),
            Figure(memory[1] / memory[0], most=10))


def memory():
    table("Sheet", "MB")
    row("scene-ruin at 1920 by 1080", Figure(peak_mb(render("scene-ruin -s width=1920 -s height=1080")), most=500))
