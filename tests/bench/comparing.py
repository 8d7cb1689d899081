"""`diff` against other tools, and `check` against `render`."""
from pathlib import Path

from PIL import Image

import sheets
from peers import install_node_peers
from sheets import render
from tables import Figure, row, table
from timing import medians, output, peak_mb


def diff():
    install_node_peers()
    odiff = next(Path("node_modules/@odiff").glob("*/odiff"))
    output(render("patches -s columns=256 -s rows=256 -s count=1500 --name map"))
    table("Two sheets of 4096 by 4096", "ms", "MB", "Times as fast as `odiff -t 0`", "As pixelmatch")
    for case, mode, lead in [("indexed", "P", 3), ("RGBA", "RGBA", 1.5)]:
        picture = Image.open("out/map.png")
        assert picture.size == (4096, 4096) and picture.mode == "P"
        picture = picture.convert(mode)
        picture.save("a.png", compress_level=6)
        picture.save("b.png", compress_level=3)
        ours = "pixloom diff a.png b.png"
        mine, theirs, pixelmatch = medians(ours, f"{odiff} -t 0 --parsable-stdout a.png b.png",
                                           "node_modules/.bin/pixelmatch a.png b.png")
        row(f"diff, {case}", mine, round(peak_mb(ours)), Figure(theirs / mine, least=lead), Figure(pixelmatch / mine))


def check():
    table("Unchanged preset", "ms", "`render`, ms", "Times that")
    for name in ["water", "scene"]:
        output(render(f"{name} -o golden"))
        rendering, checking = medians(render(name), f"pixloom check {name} --seed {sheets.seed} --golden golden -q")
        row(f"check {name}", checking, rendering, Figure(checking / rendering, most=1))
