"""The sheets that every engine must draw, and the stage on which it draws them."""

import functools
import random

from PIL import Image

from support import assert_drawn, folder, picture, render

EXPORTS = ["aseprite", "godot", "lua", "c"]
ART_WIDTH, ART_HEIGHT = 21, 17
AWKWARD_NAMES = ['say "hi"', "a<b>&c'", "back\\slash\\", "two\nlines\ttab", " spaced out ",
                 "水é🦦", "9 lives", "end", "count", "*/ /*", "]] --[[", "??/ ??=", "%s %n",
                 "../../up", "a b", "a_b", "</script>", "$x ${y} `z`", "x: 1"]
AWKWARD_SHEET = "2 b <é>&'*]]"  # the engines' own file systems refuse some others


@functools.cache
def art():
    """Noise with clear edges of every width and translucent pixels; one is blank, one repeated."""
    dice = random.Random(1)
    colors = [(*dice.choices(range(256), k=3), alpha) for alpha in [255] * 8 + [40, 128, 220, 0]]
    frames = [Image.new("RGBA", (ART_WIDTH, ART_HEIGHT)) for _ in range(14)]
    for frame in frames[:3] + frames[4:]:
        for y in range(dice.randrange(6), ART_HEIGHT - dice.randrange(6)):
            for x in range(frames.index(frame) % 5, ART_WIDTH - 4):
                frame.putpixel((x, y), dice.choice(colors))
    frames[7] = frames[1]
    return frames


def hero(**sheet):
    strip = Image.new("RGBA", (ART_WIDTH * len(art()), ART_HEIGHT))
    for i, frame in enumerate(art()):
        strip.paste(frame, (i * ART_WIDTH, 0))
    strip.save(folder("presets") / "strip.png")
    return {"generator": "image", "source": "strip.png", "frame_width": ART_WIDTH,
            "pivot_x": 7, "pivot_y": 15, "sheet": sheet,
            "animations": {"walk": {"from": 0, "to": 5, "fps": 12},
                           "hit": {"from": 6, "to": 9, "fps": 5, "loop": False}}}


def awkward():
    ranges = {name: {"from": i % 10, "to": i % 10 + 1} for i, name in enumerate(AWKWARD_NAMES)}
    return {**hero(), "animations": ranges}


def panel():
    """A 9-slice with clear edges, whose middle and sides each have one colour along their length.
    Also gives it stretched to 40 by 30."""
    def drawn(width, height):
        image = Image.new("RGBA", (width, height))
        for x in range(1, width):
            for y in range(height - 1):
                column = x if x < 2 else max(2, x - width + 6)
                row = y if y < 4 else max(4, y - height + 7)
                image.putpixel((x, y), (40 * column, 40 * row, 200, 255))
        return image
    drawn(12, 12).save(folder("presets") / "panel.png")
    return {"generator": "image", "source": "panel.png", "borders": [2, 4, 3, 2],
            "pivot": "top_left", "boxes": {"text": [3, 4, 5, 6]},
            "sheet": {"layout": "packed"}}, drawn(40, 30)


def presets():
    small = {"width": 64, "height": 48, "frames": 4}
    return {
        "hero": hero(),
        "packed": hero(layout="packed", extrude=2, border=3, power_of_two=True, color="rgba"),
        "paged": hero(layout="packed", max_size=52, extrude=1),
        "cropped": hero(trim=True, dedupe=True, padding=1, columns=3),
        AWKWARD_SHEET: awkward(),
        "otter": {"extends": "character", "directions": 4, "sheet": {"layout": "packed"}},
        "splash": {"extends": "splash"},  # its frames differ in length
        "world": {"generator": "atlas", "sheet": {"extrude": 1}, "sources": [
            {"extends": "water", "name": "water", **small},
            {"extends": "rays", "name": "rays", **small},
            {"extends": "grass", "name": "grass", "variants": 1},
            {"extends": "clouds", "name": "clouds", "count": 3}]},
    }


def render_all(place, export=EXPORTS):
    sheets = [render(place, name, preset, export) for name, preset in presets().items()]
    assert max(len(sheet.pages) for sheet in sheets) > 2
    return sheets


def even(side):
    """Phaser 3 draws a pixel off on a canvas with an odd side."""
    return side + side % 2


class Stage:
    """Shots of a sheet, each with its pivot at x, y: every still, every animation played to the
    middle of each frame, and each played past its end."""

    WIDTH = 1024

    def __init__(self, sheet):
        self.sheet = sheet
        self.shots, self.shown = [], []
        self.left = self.top = self.height = 0
        for frame in sheet.stills():
            self.add(frame, still=frame.name)
        for animation in sheet.animations:
            frames, time = animation.frames, 0
            for frame in frames + [frames[0] if animation.loops else frames[-1]]:
                self.add(frame, animation=animation.name, ms=time + frame.duration // 2)
                time += frame.duration

    def add(self, frame, **shot):
        if self.left + frame.image.width > self.WIDTH:
            self.left, self.top = 0, self.height
        self.shots.append({**shot, "page": frame.page, "x": self.left + frame.pivot[0],
                           "y": self.top + frame.pivot[1], "frame": frame.name, "left": self.left,
                           "top": self.top})
        self.shown.append((frame.image, (self.left, self.top)))
        self.left += frame.image.width + 1
        self.height = max(self.height, even(self.top + frame.image.height + 1))

    def job(self, output):
        return {"name": self.sheet.name, "pages": self.sheet.page_names(), "shots": self.shots,
                "width": self.WIDTH, "height": self.height, "output": output}

    def check(self, path):
        expected = Image.new("RGBA", (self.WIDTH, self.height))
        for image, corner in self.shown:
            expected.paste(image, corner)
        assert_drawn(picture(path), expected, f"{path.parent.name} {path.stem} {self.sheet.name}")


def lined_up(frames):
    """Their pictures on canvases of one size, with the pivots in one place; and that place."""
    left, top = (max(frame.pivot[axis] for frame in frames) for axis in [0, 1])
    size = [corner + max(frame.image.size[axis] - frame.pivot[axis] for frame in frames)
            for axis, corner in enumerate([left, top])]
    pictures = [Image.new("RGBA", size) for _ in frames]
    for canvas, frame in zip(pictures, frames):
        canvas.paste(frame.image, (left - frame.pivot[0], top - frame.pivot[1]))
    return pictures, (left, top)


def walking_hero(size, pivot):
    """What the manual's examples show at first."""
    expected = Image.new("RGBA", size)
    expected.paste(art()[0], (pivot[0] - 7, pivot[1] - 15))
    return expected
