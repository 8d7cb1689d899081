"""The benchmark. README.md in this folder says how to run it and holds its figures."""
import argparse
import json
import os
import shutil
import statistics
import sys
from pathlib import Path

import numpy as np
from PIL import Image

from sprites import copy_as_aseprite, write_sprites
from timing import medians, missed, output, peak_mb, report

HERE = Path(__file__).resolve().parent
Image.MAX_IMAGE_PIXELS = None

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


def render(arguments):
    return f"pixloom render {arguments} --seed {SEED} -q"


def libpng_cost(path):
    runs = [output(f"libpng-save {path}").split() for _ in range(3)]
    return statistics.median(float(run[0]) for run in runs), int(runs[0][1])


def pages(name):
    return [path for path in Path("out").glob(f"{name}*.png") if path.stem.split(".p")[0] == name]


def bench_water():
    ours = render("water -s width=256 -s height=64 -s frames=32")
    mine, script = medians(ours, f"{sys.executable} {HERE}/numpy_water.py out/numpy.png")
    report("water, 256 by 64, 32 frames", f"{mine:.1f} ms, {peak_mb(ours):.0f} MB; NumPy and Pillow {script:.0f} ms", script / mine, least=25)


def bench_large(case, arguments, share):
    command = render(f"{arguments} --name large")
    for page in pages("large"):
        page.unlink()
    turns = [(medians(command)[0], sum(libpng_cost(page)[0] for page in pages("large"))) for _ in range(3)]
    mine, saving = sorted(turns, key=lambda turn: turn[0] / turn[1])[1]
    pictures = [Image.open(page) for page in pages("large")]
    pixels = sum(picture.width * picture.height for picture in pictures) / 1e6
    assert pixels >= 1, f"{case} has only {pixels} million pixels"
    share = SOLID if pictures[0].mode == "RGBA" else share
    report(case, f"{pixels:.1f} Mpx: {mine:.1f} ms, {peak_mb(command):.0f} MB; libpng's save {saving:.0f} ms", mine / saving, most=share)


def bench_generators():
    output(render("water -s width=128 -s height=128 -s frames=64 --name strip -o ."))
    output(render("character --name otter -o ."))
    cell = json.loads(Path("otter.sheet.json").read_text())["meta"]["pixloom"]["cell"]
    Path("sprites.json").write_text(json.dumps({"extends": "otter.png", "frame_width": cell["w"], "frame_height": cell["h"]}))
    write_typed()
    write_level()
    names = {entry["generator"] for entry in json.loads(output("pixloom list --json"))}
    assert names == set(LARGE), names ^ set(LARGE)
    for name in options.only or LARGE:
        report(f"{name}, default", f"{medians(render(name))[0]:.1f} ms, {peak_mb(render(name)):.0f} MB")
        bench_large(f"{name}, large", f"{LARGE_PRESETS.get(name, name)} {LARGE[name]}", SOLID if name in SOLIDS else FLAT)
        for case, arguments, share in MORE_LARGE.get(name, []):
            bench_large(f"{name}, {case}", arguments, share)


def write_typed():
    """256 pictures of 64 by 64, each typed out whole: overlapping discs of three ramps."""
    rng = np.random.default_rng(SEED)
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
    rng = np.random.default_rng(SEED)
    cells = np.array(["s"] * 164 + [" "] * (40 * 23 - 164))
    layers = [["".join(row) for row in rng.permutation(cells).reshape(23, 40)] for _ in range(11)]
    Path("level.json").write_text(json.dumps({"extends": "diorama", "layers": layers, "width": 640, "height": 360, "frames": 8, "sprites": []}))


def write_presets(count):
    names = ["water", "rays", "clouds", "grass", "extrude"]
    folder = Path(f"presets-{count}")
    folder.mkdir(exist_ok=True)
    for number in range(count):
        (folder / f"{number}.json").write_text(json.dumps({"extends": names[number % 5], "seed": SEED + number}))
    return f"pixloom render {folder} -o out/batch -q"


def bench_batch():
    short, long = write_presets(100), write_presets(1000)
    one, two = medians(f"{long} -j 1", f"{long} -j 2")
    report("1,000 presets", f"-j 1 {one:.0f} ms; -j 2 {two:.0f} ms", one / two, least=1.95)
    report("memory of a batch", f"100 presets {peak_mb(short):.0f} MB; 1,000 presets {peak_mb(long):.0f} MB")


def bench_atlas():
    for count, lead, full in [(200, 12, 96), (2000, 20, 97.5), (20000, 60, 99)]:
        folder = Path(f"sprites-{count}")
        area = write_sprites(folder, count, SEED)
        ours = render(f"atlas -s sources={folder} -s sheet.padding=0")
        (mine,) = medians(ours)
        (montage,) = medians(f"montage {folder}/*.png -trim -background none -geometry +0+0 out/montage.png")
        memory = peak_mb(ours)
        report(f"{count} files", f"{mine:.1f} ms, {memory:.0f} MB; montage {montage:.0f} ms", montage / mine, least=lead)
        if count <= 2000:
            (packer,) = medians(f"node free_tex_packer.cjs {folder} out")
            report("", f"free-tex-packer-core {packer:.0f} ms", packer / mine)
        width, height = Image.open("out/atlas.png").size
        if count == 2000:
            (ase,) = medians(render(f"atlas -s sources={copy_as_aseprite(folder)} -s sheet.padding=0 --name ase"))
            report("2000 Aseprite files", f"{ase:.1f} ms; as PNG {mine:.1f} ms", ase / mine, most=1.5)
        report(f"{count} files, fullness", f"{width} by {height}", 100 * area / width / height, least=full, unit="%")
    report("20000 files, memory", "", memory, most=60, unit=" MB")


def bench_diff():
    output(render("patches -s columns=256 -s rows=256 -s count=1500 --name map"))
    for mode, lead in [("P", 3), ("RGBA", 1.5)]:
        picture = Image.open("out/map.png")
        assert picture.size == (4096, 4096) and picture.mode == "P"
        picture = picture.convert(mode)
        picture.save("a.png", compress_level=6)
        picture.save("b.png", compress_level=3)
        ours = "pixloom diff a.png b.png"
        odiff = next(Path("node_modules/@odiff").glob("*/odiff"))
        mine, theirs = medians(ours, f"{odiff} -t 0 --parsable-stdout a.png b.png")
        (pixelmatch,) = medians("node_modules/.bin/pixelmatch a.png b.png")
        facts = f"{mine:.0f} ms, {peak_mb(ours):.0f} MB; odiff {theirs:.0f} ms; pixelmatch {pixelmatch:.0f} ms"
        report(f"4096 by 4096, {'indexed' if mode == 'P' else mode}", facts, theirs / mine, least=lead)


def bench_commands():
    for name in ["water", "scene"]:
        output(render(f"{name} -o golden"))
        rendering, checking = medians(render(name), f"pixloom check {name} --seed {SEED} --golden golden -q")
        report(f"check {name}", f"{checking:.1f} ms; render {rendering:.1f} ms", checking / rendering, most=1)
    commands = [(f"preview {name} as {kind}", name, f"pixloom preview {name} --seed {SEED} -q -o preview.{kind}")
                for name in ["water", "scene"] for kind in ["png", "gif", "html"]]
    commands += [(f"export {export}, {name}", name, render(f"{name} --export {export}"))
                 for export in "aseprite godot tiled lua c frames gif swap".split() for name in ["grass", "character"]]
    for case, name, command in commands:
        plain, own = medians(render(name), command)
        memory = [peak_mb(render(name)), peak_mb(command)]
        is_bound = "frames" not in case  # which writes a file for each frame
        report(case, f"{own:.1f} ms; render {plain:.1f} ms", own / plain, most=2.5 if is_bound else None)
        report(f"  memory for {case}", f"{memory[1]:.0f} MB; render {memory[0]:.0f} MB", memory[1] / memory[0], most=2 if is_bound else None)


def bench_memory():
    report("scene-ruin at 1920 by 1080", "", peak_mb(render("scene-ruin -s width=1920 -s height=1080")), most=500, unit=" MB")


def bench_gifs():
    for name in ["water", "scene", "character", "particles"]:
        shutil.rmtree("gifs", ignore_errors=True)
        output(render(f"{name} --export gif -o gifs"))
        ours = theirs = 0
        for path in Path("gifs").rglob("*.gif"):
            output(f"gifsicle -O3 {path} -o gifsicle.gif")
            ours += path.stat().st_size
            theirs += Path("gifsicle.gif").stat().st_size
        report(f"GIFs of {name}", f"{ours} bytes; gifsicle -O3 {theirs}", ours / theirs, most=1.02)


def bench_filters():
    """Each filter against the plain render, pixel for pixel of what comes out."""
    needs = {"recolor": {"lighten": 1}, "tint": {"color": "#f00"}, "crop": {"x": 1}, "pad": {"margin": 1}, "rotate": {"angle": 30}}

    def cost(filters):
        Path("filtered.json").write_text(json.dumps({"extends": "props", "count": 100, "size": 128, "filters": filters,
                                                     "sheet": {"max_size": 16384}}))
        time = medians(render("filtered.json"))[0]
        frames = json.loads(Path("out/filtered.sheet.json").read_text())["frames"].values()
        return time / sum(frame["sourceSize"]["w"] * frame["sourceSize"]["h"] for frame in frames) * 1e6

    plain = cost([])
    for name in "outline recolor tint flip rotate crop pad upscale flash dissolve shine sway normal".split():
        own = cost([{"filter": name, **needs.get(name, {})}])
        report(f"filter {name}", f"{own:.1f} ms a Mpx; plain {plain:.1f}", own / plain, most=1.5)


def bench_sizes():
    presets = HERE.parent.parent / "presets"
    output(render(f"{presets} -o sizes"))
    output(render(f"{presets} -o smallest -s sheet.compression=smallest"))
    sizes = {path.name: (path.stat().st_size, libpng_cost(path)[1]) for path in Path("sizes").glob("*.png")}
    ours, theirs = np.sum(list(sizes.values()), 0)
    report("all built-ins", f"{ours} bytes; libpng's RGBA {theirs}", ours / theirs, most=0.6)
    worst = max(sizes, key=lambda name: sizes[name][0] / sizes[name][1])
    report("the worst sheet", worst, sizes[worst][0] / sizes[worst][1], most=1.1)
    smallest = zopfli = 0
    # zopflipng takes several seconds for each million pixels, so it gets the smaller sheets.
    for path in [path for path in Path("smallest").glob("*.png") if np.prod(Image.open(path).size) < 300_000]:
        output(f"zopflipng -y sizes/{path.name} zopfli.png")
        smallest += path.stat().st_size
        zopfli += Path("zopfli.png").stat().st_size
    report("smallest", f"{smallest} bytes; zopflipng {zopfli}", smallest / zopfli, most=1.05)


def bench_growth():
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
    for count in (2000, 20000):
        if not Path(f"sprites-{count}").exists():
            write_sprites(Path(f"sprites-{count}"), count, SEED)
    pairs["files"] = [render(f"atlas -s sources=sprites-{count}") for count in (2000, 20000)]
    pairs["lights"] = [render(write_lights(count)) for count in (6, 60)]
    for case, commands in pairs.items():
        small, large = medians(*commands)
        memory = [peak_mb(command) for command in commands]
        report(f"ten times the {case}", f"{small:.1f} to {large:.1f} ms", large / small, most=12)
        report(f"  memory for {case}", f"{memory[0]:.0f} to {memory[1]:.0f} MB", memory[1] / memory[0], most=10)


def write_lights(count):
    rng = np.random.default_rng(SEED)
    lights = [{"position": rng.integers((0, 0), (270, 140)).tolist(), "layer": 2} for _ in range(count)]
    Path(f"lights-{count}.json").write_text(json.dumps({"extends": "diorama", "lights": lights}))
    return f"lights-{count}.json"


PARTS = {name[6:]: function for name, function in globals().items() if name.startswith("bench_") and name != "bench_large"}
parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--work", required=True, help="a folder for inputs and outputs")
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--only", action="append", choices=LARGE, help="narrows the part `generators`")
parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
options = parser.parse_args()
SEED = options.seed

work = Path(options.work).resolve()
(work / f"seed-{SEED}" / "out").mkdir(parents=True, exist_ok=True)
os.chdir(work / f"seed-{SEED}")
if {"atlas", "diff"} & set(options.parts or PARTS) and not Path("node_modules").exists():
    for file in ["package.json", "free_tex_packer.cjs"]:
        shutil.copy(HERE / file, ".")
    output("npm install --no-package-lock")
for part in options.parts or PARTS:
    print(part)
    PARTS[part]()
print(f"Missed: {'; '.join(missed)}" if missed else "Every target is met.")
