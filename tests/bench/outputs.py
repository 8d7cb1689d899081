"""Each preview, export and report, and a large palette, against a plain render."""
from pathlib import Path

import numpy as np

import sheets
from sheets import render
from tables import Figure, row, table
from timing import medians, output, peak_mb

# The built-in presets that each export is timed on.
EXPORTS = {
    **{export: ["grass", "character"] for export in "aseprite godot tiled lua c frames gif".split()},
    **{export: ["grass", "character", "scene"] for export in ["swap", "ase", "apng"]},
    **{export: ["character"] for export in "strips xml css libgdx".split()},
    "rpgmaker": ["rpgmaker"],
    "bmfont": ["font"],
}
# They write a file for each frame or animation, and have no target.
UNBOUND = {"frames", "strips"}


def against_render(cases):
    """Each case is its title, a preset, the command, and whether the target holds for it."""
    table("Command", "ms", "MB", "Times a plain render's time", "Times its memory")
    for case, name, command, is_bound in cases:
        plain, own = medians(render(name), command)
        memory = peak_mb(command)
        row(case, own, round(memory), Figure(own / plain, most=2.5 if is_bound else None),
            Figure(memory / peak_mb(render(name)), most=2 if is_bound else None))


def exports():
    against_render((f"export {export}, {name}", name, render(f"{name} --export {export}"), export not in UNBOUND)
                   for export, names in EXPORTS.items() for name in names)


def previews():
    cases = [(f"preview {name} as {kind}", name, f"pixloom preview {name} --seed {sheets.seed} -q -o preview.{kind}", True)
             for name in ["water", "scene"] for kind in ["png", "gif", "apng", "html"]]
    for name in ["water", "scene"]:
        output(render(f"{name} -o ours"))
        output(f"pixloom render {name} --seed {sheets.seed + 1} -q -o other")
        cases += [(f"check --report, {name} of another seed", name,
                   f"pixloom check {name} --seed {sheets.seed} --golden other --report report -q", True),
                  (f"diff -o, two seeds of {name}", name, f"pixloom diff other/{name}.png ours/{name}.png -o diff.png", True)]
    colors = np.random.default_rng(sheets.seed).choice(1 << 24, 1024, replace=False)
    Path("large.hex").write_text("".join(f"{color:06x}\n" for color in colors))
    cases += [(f"a palette of 1,024 colours, {name}", name, render(f"{name} -s palette=large.hex"), True)
              for name in ["water", "character", "scene"]]
    against_render(cases)
