"""The Lua table in LÖVE, through the manual's functions."""

import unittest

import sprites
from support import HERE, example, folder, run

CONFIGURATION = """
function love.conf(t) t.modules.audio = false; t.modules.sound = false end
function love.errorhandler(message) print(message); os.exit(1) end
"""


def lua(value):
    if isinstance(value, dict):
        return "{" + ",".join(f"{key}={lua(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "{" + ",".join(map(lua, value)) + "}"
    if isinstance(value, str):
        return '"' + "".join(f"\\{byte:03}" for byte in value.encode()) + '"'
    return str(value)


class Love(unittest.TestCase):
    def test_every_sheet_plays(self):
        place = folder("love")
        sheets = sprites.render_all(place, ["lua"])
        stages = [sprites.Stage(sheet) for sheet in sheets]
        jobs = [stage.job(f"shot{i}.png") for i, stage in enumerate(stages)]
        (place / "conf.lua").write_text(CONFIGURATION)
        (place / "main.lua").write_text(
            f"{example('love')}local jobs = {lua(jobs)}\n{(HERE / 'love.lua').read_text()}")
        output = run("love", ".", cwd=place, env={"XDG_DATA_HOME": str(place)})
        for stage, job in zip(stages, jobs):
            stage.check(place / job["output"])
        otter = next(sheet for sheet in sheets if sheet.name == "otter")
        self.assertIn("hand {:g} {:g}".format(*otter.frames[0].data["points"]["hand"]), output)
