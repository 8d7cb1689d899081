"""Imports every PNG in the given folders and compares the result with pypng's reading of it."""
import subprocess
import sys
import tempfile
from pathlib import Path

import png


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


files = sorted(path for folder in sys.argv[1:] for path in Path(folder).rglob("*.png"))
if not files:
    sys.exit("usage: make test-samples SAMPLES='FOLDER...'")
failed = 0
with tempfile.TemporaryDirectory() as out:
    for path in files:
        subprocess.run(["pixloom", "render", "image", "-q", "-s", f"source={path}", "-o", out], check=True)
        if pixels(path) != pixels(Path(out) / "image.png"):
            failed += 1
            print(f"{path} differs")
print(f"{len(files) - failed} passed, {failed} failed")
sys.exit(failed > 0)
