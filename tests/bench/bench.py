"""The benchmark. README.md in this folder says how to run it and holds its figures."""
import argparse
import os
import sys
import time
from pathlib import Path

import batches
import comparing
import drawing
import growth
import keys
import outputs
import packing
import ports
import sheets
import sizes
import tables

PARTS = {part.__name__: part for part in [
    drawing.water, drawing.generators, drawing.filters, outputs.exports, outputs.previews, keys.tweak, batches.kits,
    batches.batch, packing.atlas, comparing.diff, comparing.check, sizes.gifs, sizes.pngs, growth.growth, growth.memory,
    ports.ports]}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--work", required=True, help="a folder for inputs and outputs")
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--only", action="append", choices=drawing.LARGE, help="narrows the part `generators`")
parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
options = parser.parse_args()
if unknown := set(options.parts) - set(PARTS):
    parser.error(f"there is no part {unknown.pop()}; the parts are {', '.join(PARTS)}")
sheets.seed = options.seed

work = Path(options.work) / f"seed-{options.seed}"
(work / "out").mkdir(parents=True, exist_ok=True)
os.chdir(work)
for name in options.parts or PARTS:
    start = time.monotonic()
    if name == "generators":
        drawing.generators(options.only)
    else:
        PARTS[name]()
    print(f"({name} took {time.monotonic() - start:.0f} s)", file=sys.stderr)
print(f"\nMissed: {'; '.join(tables.missed)}." if tables.missed else "\nEvery target is met.")
