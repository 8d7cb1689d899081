"""Rendering, an independent reader of sheets, and the comparison of pictures."""

import json
import os
import re
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy
from PIL import Image

HERE = Path(__file__).resolve().parent
CACHE = Path(os.environ["ENGINE_CACHE"])
WORK = Path(tempfile.mkdtemp(prefix="pixloom-engines-"))
BACKGROUND = (51, 102, 153, 255)  # whole fifths, which engines that take 0 to 1 keep exactly
BLEND_ERROR = 2  # levels that a GPU's rounding may cost a translucent pixel
TIME_LIMIT = 150  # seconds, for an engine that hangs


def folder(name):
    (WORK / name).mkdir(exist_ok=True)
    return WORK / name


def run(*command, cwd=None, env=None):
    """Returns all that the command printed."""
    done = subprocess.run([str(word) for word in command], cwd=cwd, timeout=TIME_LIMIT,
                          env={**os.environ, **(env or {})}, stdin=subprocess.DEVNULL,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    output = done.stdout.decode(errors="replace")
    assert done.returncode == 0, f"{command[0]} exited {done.returncode}:\n{output}"
    return output


def read_json(path):
    return json.loads(Path(path).read_text("utf-8"))


def write_json(path, value):
    Path(path).write_text(json.dumps(value, ensure_ascii=False), "utf-8")


def picture(path):
    with Image.open(path) as image:
        return image.convert("RGBA")


def example(name):
    """The text of an example in the manual."""
    page = (HERE / "../../man/pixloom-engines.7").read_text("utf-8")
    found = re.search(rf'^\.\\" example: {name}\n\.Bd.*?\n(.*?)^\.Ed', page, re.M | re.S)
    return found[1].replace("\\e", "\\").replace("\\&", "")


@dataclass
class Frame:
    name: str  # without the sheet's
    page: int
    data: dict
    image: Image.Image  # untrimmed
    pivot: tuple
    duration: int


@dataclass
class Animation:
    name: str
    page: int
    frames: list
    loops: bool


class Sheet:
    """What NAME.sheet.json and its further pages say, with every frame rebuilt."""

    def __init__(self, place, name):
        self.folder, self.name = place, name
        first = read_json(self.path(".sheet.json"))
        others = first["meta"].get("related_multi_packs", [])
        self.pages = [first] + [read_json(place / file) for file in others]
        self.meta = first["meta"]["pixloom"]
        self.frames, self.animations = [], []
        for number, page in enumerate(self.pages):
            image = picture(place / page["meta"]["image"])
            assert image.size == (page["meta"]["size"]["w"], page["meta"]["size"]["h"])
            frames = {key: self.rebuild(key, number, data, image)
                      for key, data in page["frames"].items()}
            self.frames += frames.values()
            self.animations += [
                Animation(self.short(key), number, [frames[step] for step in steps],
                          key in page["meta"]["pixloom"]["loops"])
                for key, steps in page["animations"].items()]

    def path(self, suffix):
        return self.folder / (self.name + suffix)

    def stills(self):
        animated = {frame.name for animation in self.animations for frame in animation.frames}
        return [frame for frame in self.frames if frame.name not in animated]

    def clips(self):
        """The animations, and each still as one of a single frame."""
        return self.animations + [Animation(frame.name, frame.page, [frame], False)
                                  for frame in self.stills()]

    def page_names(self):
        return [page["meta"]["image"].removesuffix(".png") for page in self.pages]

    def short(self, name):
        assert name.startswith(self.name + "/")
        return name[len(self.name) + 1:]

    def rebuild(self, name, page, data, image):
        x, y, w, h = (data["frame"][key] for key in "xywh")
        size = data["sourceSize"]["w"], data["sourceSize"]["h"]
        whole = Image.new("RGBA", size)
        whole.paste(image.crop((x, y, x + w, y + h)),
                    (data["spriteSourceSize"]["x"], data["spriteSourceSize"]["y"]))
        pivot = round(data["pivot"]["x"] * size[0]), round(data["pivot"]["y"] * size[1])
        return Frame(self.short(name), page, data, whole, pivot, data["duration"])


def render(place, name, preset, export=()):
    file = folder("presets") / "preset.json"
    write_json(file, {**preset, "name": name, "export": list(export)})
    run("pixloom", "render", file, "-o", place, "-q")
    return Sheet(place, name)


def assert_equal_pixels(got, expected, what, slack=0):
    """Ignores only the colour of clear pixels. `slack` is a number or one for each pixel."""
    assert got.size == expected.size, f"{what}: {got.size}, not {expected.size}"
    a, b = (numpy.asarray(image.convert("RGBA"), int) for image in (got, expected))
    wrong = (abs(a - b).max(axis=2) > slack) & ((a[..., 3] > 0) | (b[..., 3] > 0))
    if wrong.any():
        stem = folder("differences") / re.sub(r"\W", "_", what)[:80]
        got.save(f"{stem}.got.png")
        expected.save(f"{stem}.expected.png")
        y, x = numpy.argwhere(wrong)[0]
        raise AssertionError(f"{what}: {wrong.sum()} pixels differ; at {x},{y} is {a[y, x]}, "
                             f"not {b[y, x]}. See {stem}.*.png")


def on_background(image):
    return Image.alpha_composite(Image.new("RGBA", image.size, BACKGROUND), image)


def assert_drawn(got, expected, what):
    """`got` must be `expected` on the background: exactly, but where that is translucent."""
    alpha = numpy.asarray(expected)[..., 3]
    assert alpha.any(), f"{what}: there is nothing to draw"
    slack = BLEND_ERROR * ((alpha > 0) & (alpha < 255))
    assert_equal_pixels(got, on_background(expected), what, slack)
