"""Imports every art file in the given folders, and compares its frames with another reading: pypng's
of a PNG, Pillow's of an animation, and for NAME.aseprite the files NAME.png or NAME_01.png and so on."""
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import png
from PIL import Image, ImageSequence


def pixels(path):
    """Stored samples as 8-bit RGBA, with every clear pixel alike."""
    width, _, rows, info = png.Reader(filename=str(path)).read()
    top, planes = 2 ** info["bitdepth"] - 1, info["planes"]
    result = []
    for row in rows:
        for x in range(width):
            stored = tuple(row[x * planes : (x + 1) * planes])
            if planes == 1 and not info["greyscale"]:
                color = (*info["palette"][stored[0]], 255)[:4]
            else:
                alpha = stored[-1] if info["alpha"] else 0 if stored == info.get("transparent") else top
                rgb = stored[:1] * 3 if info["greyscale"] else stored[:3]
                color = tuple((sample * 510 + top) // (2 * top) for sample in (*rgb, alpha))
            result.append(color if color[3] else None)
    return width, result


def shown(image):
    return image.width, [color if color[3] else None for color in image.convert("RGBA").getdata()]


def imported(path, out):
    """Each frame as pixels() gives it, and its duration."""
    subprocess.run(["pixloom", "render", path, "-q", "--name", "x", "-s", "sheet.max_size=16384",
                    "-s", "sheet.trim=false", "--force", "-o", out], check=True)
    page = Image.open(Path(out) / "x.png").convert("RGBA")
    frames = json.loads((Path(out) / "x.sheet.json").read_text("utf-8"))["frames"].values()
    rects = [frame["frame"] for frame in frames]
    return ([shown(page.crop((r["x"], r["y"], r["x"] + r["w"], r["y"] + r["h"]))) for r in rects],
            [frame["duration"] for frame in frames])


def agrees(path, frames, durations):
    if path.suffix in (".aseprite", ".ase"):
        # Tags repeat and reorder frames, so each picture need only be among them.
        pictures = [*path.parent.glob(f"{path.stem}.png"), *path.parent.glob(f"{path.stem}_[0-9][0-9].png")]
        return all(pixels(picture) in frames for picture in pictures)
    if path.suffix == ".png" and b"acTL" not in path.read_bytes():
        return frames == [pixels(path)]
    played = [(shown(frame), frame.info.get("duration") or 100)
              for frame in ImageSequence.Iterator(Image.open(path))]
    if Image.open(path).info.get("default_image"):
        return len(frames) == len(played) - 1  # Pillow leaves that picture under the first frame
    return frames == [each[0] for each in played] and all(
        abs(ours - theirs) < 1 or theirs <= 10 for ours, (_, theirs) in zip(durations, played))


def is_art(path):
    is_adobe = path.suffix == ".ase" and path.read_bytes().startswith(b"ASEF")
    return path.suffix in (".png", ".apng", ".gif", ".aseprite", ".ase") and not is_adobe


files = sorted(path for folder in sys.argv[1:] for path in Path(folder).rglob("*") if is_art(path))
if not files:
    sys.exit("usage: make test-samples SAMPLES='FOLDER...'")
failed = 0
with tempfile.TemporaryDirectory() as out:
    for path in files:
        if not agrees(path, *imported(path, out)):
            failed += 1
            print(f"{path} differs")
print(f"{len(files) - failed} passed, {failed} failed")
sys.exit(failed > 0)
