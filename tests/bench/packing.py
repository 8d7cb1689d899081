"""`atlas` on folders of small files, against other packers."""
import functools
from pathlib import Path

import sheets
from peers import install_node_peers
from sheets import pixels_in, render
from sprites import copy_as_aseprite, write_sprites
from tables import Figure, row, table
from timing import medians, peak_mb


@functools.cache
def sprite_folder(count):
    """Gives the folder, and the area of its distinct trimmed sprites."""
    folder = Path(f"sprites-{count}")
    return folder, write_sprites(folder, count, sheets.seed)


def atlas_of(folder, name="atlas"):
    return render(f"atlas -s sources={folder} -s sheet.padding=0 --name {name}")


def atlas():
    install_node_peers()
    table("Files", "ms", "MB", "Times as fast as montage", "As free-tex-packer-core", "Full")
    for count, lead, full, memory in [(200, 12, 96, None), (2000, 20, 97.5, None), (20000, 60, 99, 60)]:
        folder, area = sprite_folder(count)
        ours = atlas_of(folder)
        mine, montage = medians(ours, f"montage {folder}/*.png -trim -background none -geometry +0+0 out/montage.png")
        packer = Figure(medians(f"node free_tex_packer.cjs {folder} out")[0] / mine) if count <= 2000 else ""
        row(f"{count:,} files", mine, Figure(peak_mb(ours), most=memory), Figure(montage / mine, least=lead), packer,
            Figure(100 * area / pixels_in("out/atlas.png"), least=full, unit="%"))
    folder, _ = sprite_folder(2000)
    png, ase = medians(atlas_of(folder), atlas_of(copy_as_aseprite(folder), "ase"))
    table("Files", "ms", "Times the same as PNG")
    row("2,000 Aseprite files", ase, Figure(ase / png, most=1.5))
