"""What the parts of the benchmark share: the seed, a render, and libpng's cost for its pages."""
import json
from pathlib import Path

from PIL import Image

from timing import output

HERE = Path(__file__).resolve().parent
Image.MAX_IMAGE_PIXELS = None
seed = 1  # bench.py sets it


def render(arguments):
    return f"pixloom render {arguments} --seed {seed} -q"


def pages(command):
    """Runs a render, and gives the PNG files that have a sheet's JSON, each with the preset that it is of."""
    return {Path(file): sheet["preset"] for sheet in json.loads(output(f"{command} --json --force"))
            for file in sheet["files"] if file.endswith(".png") and f"{file[:-4]}.sheet.json" in sheet["files"]}


def pixels_in(path):
    width, height = Image.open(path).size
    return width * height


def libpng_cost(path):
    """The milliseconds and the bytes that libpng's defaults need to save a picture as RGBA."""
    ms, size = output(f"libpng-save {path}").split()
    return float(ms), int(size)
