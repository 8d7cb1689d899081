#!/bin/bash
# What is sent to terminals with real pixels, read back by libsixel and Pillow.
# shellcheck source=tests/tools/lib.sh
. "$ROOT/tests/tools/lib.sh"

/usr/bin/python3 - <<'PYTHON'
import base64, io, os, pty, re, subprocess
from PIL import Image, ImageChops

def sent(protocol, *arguments, until=None):
    """All that pixloom writes to a terminal. Once `until` has come, q is typed."""
    process, terminal = pty.fork()
    if not process:
        os.execvpe("pixloom", ["pixloom", *arguments],
                   {"PATH": os.environ["PATH"], "TERM": "xterm", "PIXLOOM_GRAPHICS": protocol})
    output = b""
    try:
        while part := os.read(terminal, 1 << 16):
            output += part
            if until and until in output:
                until = None
                os.write(terminal, b"q")
    except OSError:
        pass
    assert os.waitpid(process, 0)[1] == 0, output[-200:]
    return output

def from_sixel(output):
    sixels = re.search(rb"\033P.*?\033\\", output, re.S)[0]
    subprocess.run(["sixel2png", "-o", "sixel.png"], input=sixels, check=True)
    return Image.open("sixel.png").convert("RGB")

def from_iterm2(output):
    size, data = re.search(rb"\033\]1337;File=inline=1;size=(\d+);.*?:(.*?)\a", output).groups()
    assert len(base64.b64decode(data)) == int(size)
    return Image.open(io.BytesIO(base64.b64decode(data))).convert("RGB")

def difference(picture, wanted):
    assert picture.width >= wanted.width and picture.height >= wanted.height, picture.size
    extremes = ImageChops.difference(picture.crop((0, 0, *wanted.size)), wanted).getextrema()
    return max(most for _, most in extremes)

subprocess.run("pixloom render water -q -s frames=1 -s width=101 --name art -o .".split(), check=True)
subprocess.run("pixloom preview art.png -q -z 3 -o wanted.png".split(), check=True)
wanted = Image.open("wanted.png").convert("RGB")
assert len(wanted.getcolors()) > 4
ROUNDING = 2  # sixel has 101 levels
assert difference(from_sixel(sent("sixel", "preview", "art.png", "-z", "3")), wanted) <= ROUNDING
assert difference(from_iterm2(sent("iterm2", "preview", "art.png", "-z", "3")), wanted) == 0
assert difference(from_iterm2(sent("iterm2", "tweak", "art.png", until=b"\a")),
                  from_sixel(sent("sixel", "tweak", "art.png", until=b"\033\\"))) <= ROUNDING
PYTHON
