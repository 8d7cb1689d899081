"""The Windows build under Wine and the npm package under Node.js, beside the native build."""
import os
import shutil
from pathlib import Path
from unittest import mock

from sheets import HERE, render
from tables import row, table
from timing import medians, output

ROOT = HERE.parent.parent
WINE = "/usr/lib/wine"  # Debian's `wine` is a script, whose own time would count


def install():
    """Builds both, and gives a folder for each that holds a `pixloom`."""
    output(f"make -s -C '{ROOT}' -j{os.cpu_count()} npm windows")
    version = output("pixloom --version").split()[1]
    shutil.rmtree("ports", ignore_errors=True)
    output(f"npm install --offline --prefix ports/npm '{ROOT}/pixloom-{version}.tgz'")
    shutil.unpack_archive(ROOT / f"pixloom-{version}-windows.zip", "ports/windows")
    program = next(Path("ports/windows").resolve().rglob("pixloom.exe"))
    wrapper = Path("ports/pixloom")
    wrapper.write_text(f"#!/bin/sh\nexec {WINE}/wine64 '{program}' \"$@\"\n")
    wrapper.chmod(0o755)
    return wrapper.parent.resolve(), Path("ports/npm/node_modules/.bin").resolve()


def ms_with(folder, command):
    with mock.patch.dict(os.environ, PATH=f"{folder}{os.pathsep}{os.environ['PATH']}"):
        return medians(command)[0]


def ports():
    wine, node = install()
    cases = {
        "starting (`--version`)": "pixloom --version",
        "`water`": render("water"),
        "`character`": render("character"),
        "`scene`": render("scene"),
        "every built-in": render(f"'{ROOT}/presets' -o out/ports"),
    }
    table("Case", "Native, ms", "Native with `-j 1`, ms", "Wine, ms", f"Node.js {output('node --version').strip()}, ms")
    prefix = Path("wine").resolve()
    prefix.mkdir(exist_ok=True)
    with mock.patch.dict(os.environ, WINEPREFIX=str(prefix), WINEDEBUG="-all", WINEDLLOVERRIDES="mscoree,mshtml="):
        # Otherwise Wine would start its server and its services again for each run.
        os.system(f"({WINE}/wineserver64 -p && {WINE}/wine64 wineboot) </dev/null >/dev/null 2>&1")
        try:
            for case, command in cases.items():
                row(case, *medians(command, f"{command} -j 1"), ms_with(wine, command), ms_with(node, command))
        finally:
            output(f"{WINE}/wineserver64 -k")
