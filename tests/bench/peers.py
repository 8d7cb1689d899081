"""The peers that come from npm."""
import shutil
from pathlib import Path

from sheets import HERE
from timing import output


def install_node_peers():
    if not Path("node_modules").exists():
        for file in ["package.json", "free_tex_packer.cjs"]:
            shutil.copy(HERE / file, ".")
        output("npm install --no-package-lock")
