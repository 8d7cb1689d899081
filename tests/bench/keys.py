"""A key press in `tweak`, on a pseudo-terminal, up to the end of the first new picture."""
import fcntl
import os
import pty
import select
import statistics
import struct
import subprocess
import termios
import time

import sheets
from sheets import render
from tables import Figure, row, table
from timing import medians

WINDOW = struct.pack("HHHH", 45, 160, 1600, 900)  # rows, columns and pixels
END_OF_SCREEN = b"\033[?2026l"
PRESSES = 7
PATIENCE_SECONDS = 30


def read_screen(terminal):
    tail = b""
    while END_OF_SCREEN not in tail:
        if not select.select([terminal], [], [], PATIENCE_SECONDS)[0]:
            raise SystemExit("tweak drew nothing")
        tail = tail[-len(END_OF_SCREEN):] + os.read(terminal, 1 << 16)


def await_quiet(terminal, seconds):
    while select.select([terminal], [], [], seconds)[0]:
        os.read(terminal, 1 << 16)


def press_ms(name, graphics, render_ms):
    """The picture is paused, so that only the key draws. That key, r, rolls the seed."""
    terminal, other_end = pty.openpty()
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, WINDOW)
    settings = {"PATH": os.environ["PATH"], "TERM": "xterm-256color", "PIXLOOM_GRAPHICS": graphics}
    with subprocess.Popen(["pixloom", "tweak", name, "--seed", str(sheets.seed)], env=settings, stdin=other_end,
                          stdout=other_end, stderr=other_end, start_new_session=True,
                          preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0)) as process:
        try:
            read_screen(terminal)
            os.write(terminal, b" ")
            times = []
            for _ in range(PRESSES):
                await_quiet(terminal, 0.05 + 3 * render_ms / 1000)  # the other frames load meanwhile
                start = time.perf_counter()
                os.write(terminal, b"r")
                read_screen(terminal)
                times.append((time.perf_counter() - start) * 1000)
        finally:
            process.kill()
    os.close(terminal)
    os.close(other_end)
    return statistics.median(times)


def tweak():
    table("Key press", "ms", "`render`, ms", "Times that")
    for name in ["water", "autotile", "character", "scene"]:
        (plain,) = medians(render(name))
        for graphics in ["blocks", "sixel"]:
            own = press_ms(name, graphics, plain)
            row(f"tweak {name}, in {graphics}", own, plain, Figure(own / plain, most=1))
