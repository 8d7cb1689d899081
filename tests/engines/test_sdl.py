"""The manual's recipes for SDL and pygame, which draw here without a window."""

import sys
import unittest

import sprites
from support import example, folder, run, write_json

HEADLESS = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}

# Its arguments are the output, a size, and then animation, ms, x and y for each shot. A still has
# an animation of -1, and its frame's position for ms.
SDL_MAIN = """
int main(int count, char **words)
{
    SDL_Surface *screen = SDL_CreateRGBSurfaceWithFormat(0, atoi(words[2]), atoi(words[3]), 32,
                                                         SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(screen);
    SDL_SetRenderDrawColor(renderer, 51, 102, 153, 255);
    SDL_RenderClear(renderer);
    load_hero(renderer);
    for (char **shot = words + 4; shot < words + count; shot += 4) {
        int animation = atoi(shot[0]), ms = atoi(shot[1]);
        draw_frame(renderer, animation < 0 ? &hero_frames[ms] : frame_at(animation, ms),
                   atoi(shot[2]), atoi(shot[3]));
    }
    SDL_RenderPresent(renderer);
    return IMG_SavePNG(screen, words[1]);
}
"""

PYGAME_MAIN = """
for job in json.loads(Path("jobs.json").read_text("utf-8")):
    screen = pygame.display.set_mode((job["width"], job["height"]), depth=32)
    screen.fill((51, 102, 153))
    sheet = Sheet(job["name"] + ".sheet.json")
    for shot in job["shots"]:
        name = job["name"] + "/" + shot.get("still", shot.get("animation"))
        name = sheet.frame_at(name, shot["ms"]) if "ms" in shot else name
        sheet.draw(screen, name, shot["x"], shot["y"])
    pygame.image.save(screen, job["output"])
"""


class Sdl(unittest.TestCase):
    def test_sdl_plays_sheets_from_the_c_header(self):
        flags = run("pkg-config", "--cflags", "--libs", "SDL2_image").split()
        for name in ["hero", "paged", "splash", "world"]:
            place = folder(f"sdl-{name}")
            sheet = sprites.render(place, "hero", sprites.presets()[name], ["c"])
            (place / "main.c").write_text(example("sdl") + SDL_MAIN)
            run("gcc", "-Wall", "-Werror", "main.c", *flags, cwd=place)
            stage = sprites.Stage(sheet)
            animations = [animation.name for animation in sheet.animations]
            frames = [frame.name for frame in sheet.frames]
            words = []
            for shot in stage.shots:
                words += ([animations.index(shot["animation"]), shot["ms"]] if "ms" in shot
                          else [-1, frames.index(shot["still"])]) + [shot["x"], shot["y"]]
            run(place / "a.out", "shot.png", stage.WIDTH, stage.height, *words, cwd=place,
                env=HEADLESS)
            stage.check(place / "shot.png")

    def test_pygame_plays_every_sheet(self):
        place = folder("pygame")
        stages = [sprites.Stage(sheet) for sheet in sprites.render_all(place, [])]
        write_json(place / "jobs.json", [stage.job(f"shot{i}.png") for i, stage in enumerate(stages)])
        (place / "main.py").write_text(example("pygame") + PYGAME_MAIN)
        print(run(sys.executable, "main.py", cwd=place, env=HEADLESS).splitlines()[0])
        for i, stage in enumerate(stages):
            stage.check(place / f"shot{i}.png")
