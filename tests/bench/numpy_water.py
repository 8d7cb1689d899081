"""The script that a user would write in place of pixloom: 32 frames of plain water, 256 by 64."""
import sys

import numpy as np
from PIL import Image

phase, row, column = np.ogrid[0:32, 0:64, 0:256]
along, when = column / 256 * 2 * np.pi, phase / 32 * 2 * np.pi
crest = (14 + 4 * np.sin(3 * along - when) + 2 * np.sin(7 * along + 2 * when)).astype(np.int16)
below = row.astype(np.int16) - crest
checker = ((row + column) % 2 * 3).astype(np.int16)
shade = 2 + (below + checker > 10).view(np.uint8) + (below + checker > 28).view(np.uint8)
shade[below == 0] = 1
shade[below < 0] = 0

sparkles = np.random.default_rng(1).integers((26, 0, 0), (64, 253, 32), (40, 3))
for y, x, start in sparkles:
    shade[np.arange(start, start + 8) % 32, y, x : x + 3] = 1

picture = Image.fromarray(shade.reshape(-1, 256))
picture.putpalette([0, 0, 0, 0, 240, 252, 255, 255, 70, 180, 220, 255, 36, 110, 180, 255, 22, 56, 120, 255], "RGBA")
picture.save(sys.argv[1])
