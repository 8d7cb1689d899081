"""Many presets in one run: on one core and on two, and as a starter kit."""
import json
import shutil
from pathlib import Path

import sheets
from sheets import libpng_cost, pages, pixels_in
from tables import Figure, row, table
from timing import medians, output, peak_mb


def write_presets(count):
    names = ["water", "rays", "clouds", "grass", "extrude"]
    folder = Path(f"presets-{count}")
    folder.mkdir(exist_ok=True)
    for number in range(count):
        (folder / f"{number}.json").write_text(json.dumps({"extends": names[number % 5], "seed": sheets.seed + number}))
    return f"pixloom render {folder} -o out/batch -q"


def batch():
    short, long = write_presets(100), write_presets(1000)
    one, two = medians(f"{long} -j 1", f"{long} -j 2")
    table("Batch", "`-j 1`, ms", "`-j 2`, ms", "Times as fast", "MB", "MB for 100 presets")
    row("1,000 presets", one, two, Figure(one / two, least=1.95), round(peak_mb(long)), round(peak_mb(short)))


def kits():
    table("Kit, with its Godot exports", "Pages", "Megapixels", "ms", "MB", "Share of libpng's time")
    for kit in ["platformer", "top-down"]:
        shutil.rmtree(kit, ignore_errors=True)
        output(f"pixloom init {kit} --kit {kit} --seed {sheets.seed} --export godot -q")
        command = f"pixloom render {kit}/art -o {kit}/out -q"
        files = pages(command)
        (mine,) = medians(command)
        saving = sum(libpng_cost(page)[0] for page in files)
        row(f"kit {kit}", len(files), sum(map(pixels_in, files)) / 1e6, mine, round(peak_mb(command)),
            Figure(mine / saving, most=1))
