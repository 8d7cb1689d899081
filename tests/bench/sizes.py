"""The sizes of files, against other encoders."""
import random
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import sheets
from sheets import HERE, libpng_cost, pages, pixels_in, render
from tables import Figure, row, table
from timing import output

# zopflipng takes several seconds for each million pixels, so it gets a seeded sample of the smaller sheets.
ZOPFLI_SHEETS, ZOPFLI_PIXELS_MAX = 32, 300_000


def gifs():
    table("GIFs", "Bytes", "`gifsicle -O3`", "Times that")
    for name in ["water", "scene", "character", "particles"]:
        shutil.rmtree("gifs", ignore_errors=True)
        output(render(f"{name} --export gif -o gifs"))
        ours = theirs = 0
        for path in Path("gifs").rglob("*.gif"):
            output(f"gifsicle -O3 {path} -o gifsicle.gif")
            ours += path.stat().st_size
            theirs += Path("gifsicle.gif").stat().st_size
        row(f"GIFs of {name}", ours, theirs, Figure(ours / theirs, most=1.02))


def zopfli_size(page):
    smaller = page.with_suffix(".zopfli")
    output(f"zopflipng -y {page} {smaller}")
    return smaller.stat().st_size


def pngs():
    presets = pages(render(f"{HERE.parent.parent}/presets -o sizes"))
    small = [page for page in presets if pixels_in(page) < ZOPFLI_PIXELS_MAX]
    sample = {presets[page] for page in random.Random(sheets.seed).sample(small, ZOPFLI_SHEETS)}
    with ThreadPoolExecutor() as threads:
        theirs = dict(zip(presets, (size for _, size in threads.map(libpng_cost, presets))))
        zopfli = sum(threads.map(zopfli_size, [page for page in presets if presets[page] in sample]))
    ours = {page: page.stat().st_size for page in presets}
    worst = max(presets, key=lambda page: ours[page] / theirs[page])
    smallest = sum(page.stat().st_size
                   for page in pages(render(f"{' '.join(sample)} -o smallest -s sheet.compression=smallest")))
    table("PNG files", "Bytes", "The other's", "Times that")
    for case, own, other, most in [("all built-ins, against libpng's RGBA", sum(ours.values()), sum(theirs.values()), 0.6),
                                   (f"the worst of them, {worst.stem}", ours[worst], theirs[worst], 1.1),
                                   (f"{len(sample)} with `smallest`, against zopflipng", smallest, zopfli, 1.05)]:
        row(case, own, other, Figure(own / other, most=most))
