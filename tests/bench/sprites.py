"""Folders of small RGBA sprites for the atlas benchmark: shaded lumps and ground tiles in 49
colours, from 16 by 16 to 128 by 64, about one in seven a duplicate."""
import struct
import zlib

import numpy as np
from PIL import Image

RAMPS, STEPS = 8, 6


def make_palette(rng):
    tints = rng.uniform(0.35, 1, (RAMPS, 1, 3))
    shades = (tints * np.linspace(50, 255, STEPS)[:, None]).reshape(-1, 3)
    return np.vstack([[0, 0, 0, 0], np.column_stack([shades, np.full(len(shades), 255)])]).astype(np.uint8)


def make_lump(rng, width, height):
    """Overlapping balls, each lit from the upper left, dithered and outlined."""
    down, across = np.ogrid[0:1 : height * 1j, 0:1 : width * 1j]
    count = rng.integers(3, 7)
    squeeze = rng.uniform(0.55, 1, 2)
    centres = 0.5 + rng.uniform(-0.21, 0.21, (count, 2, 1, 1)) * squeeze[:, None, None]
    radii = rng.uniform(0.14, 0.25, (count, 1, 1))
    u = (across - centres[:, 0]) / radii / squeeze[0]
    v = (down - centres[:, 1]) / radii / squeeze[1]
    distance = u * u + v * v
    light = np.take_along_axis(2.3 - 1.2 * u - 1.6 * v, distance.argmin(0)[None], 0)[0]
    body = distance.min(0) < 1
    dither = np.array([[-0.2, 0.05], [0.2, -0.05]])[np.arange(height)[:, None] % 2, np.arange(width) % 2]
    grown = body | np.roll(body, 1, 0) | np.roll(body, -1, 0) | np.roll(body, 1, 1) | np.roll(body, -1, 1)
    step = np.where(body, 1 + np.clip(light + dither, 0, STEPS - 2).astype(int), 0)
    return grown * (1 + rng.integers(RAMPS) * STEPS + step)


def write_sprites(folder, count, seed):
    """Returns the area of the distinct trimmed sprites."""
    rng = np.random.default_rng(seed)
    palette, made, areas = make_palette(rng), [], {}
    folder.mkdir(parents=True, exist_ok=True)
    for number in range(count):
        kind = rng.choice(["again", "tile", "wide", "square"], p=[0.15, 0.18, 0.05, 0.62])
        if kind == "again" and made:
            sprite = made[rng.integers(len(made))]
        elif kind == "tile":
            sprite = 8 + np.digitize(rng.random((16, 16)), [0.12, 0.82, 0.95])
        else:
            side = rng.choice([16, 24, 32, 48], p=[0.2, 0.2, 0.4, 0.2])
            sprite = make_lump(rng, *((128, 64) if kind == "wide" else (side, side)))
        made.append(sprite.astype(np.uint8))
        picture = Image.fromarray(palette[sprite])
        picture.save(folder / f"{number:05}x.png")
        trimmed = picture.crop(picture.getbbox())
        areas[trimmed.size, trimmed.tobytes()] = trimmed.width * trimmed.height
    return sum(areas.values())


def copy_as_aseprite(folder):
    """A folder of the same sprites as Aseprite saves them: a palette, a layer and a trimmed cel."""
    copy = folder.with_name(f"{folder.name}-aseprite")
    copy.mkdir(exist_ok=True)
    for path in folder.glob("*.png"):
        picture = Image.open(path)
        box = picture.getbbox()
        cel = picture.crop(box)
        chunks = [(0x2019, struct.pack("<III8x", 32, 0, 31) + b"\0\0\1\2\3\xff" * 32),
                  (0x2004, struct.pack("<HHH4xHB3xH", 3, 0, 0, 0, 255, 5) + b"Layer"),
                  (0x2005, struct.pack("<HhhBHh5xHH", 0, *box[:2], 255, 2, 0, *cel.size) + zlib.compress(cel.tobytes()))]
        body = b"".join(struct.pack("<IH", len(data) + 6, kind) + data for kind, data in chunks)
        frame = struct.pack("<IHHH2xI", len(body) + 16, 0xF1FA, len(chunks), 100, len(chunks)) + body
        header = struct.pack("<IHHHHHIH", len(frame) + 128, 0xA5E0, 1, *picture.size, 32, 1, 100)
        (copy / f"{path.stem}.aseprite").write_bytes(header.ljust(128, b"\0") + frame)
    return copy
