#!/bin/sh
# Installs what `make test-engines` needs on Debian 12, and skips whatever is already there.
# Godot 4 and the npm packages go into ENGINE_CACHE; the rest are system packages.
set -eu
cache=${ENGINE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/pixloom-engines}
system_packages='chromium g++ libgl1-mesa-dri libsdl2-dev libsdl2-image-dev love python3-numpy
    python3-pil python3-pygame tiled xauth xdotool xvfb'
# This Playwright still runs on Debian 12's Node.js 18.
npm_packages='phaser3@npm:phaser@3.90.0 phaser4@npm:phaser@4.3.0 pixi.js@8.23.0
    phaser3.55@npm:phaser@3.55.2 playwright-core@1.56.1 ase-parser@0.0.19
    @esotericsoftware/spine-core@4.3.13 vscode-json-languageservice@5.7.2'
# Godot's own C library cannot load the host's graphics drivers, so it gets these from its suite.
godot_packages='godot libgl1 libgl1-mesa-dri libglx-mesa0 libxcursor1 libxi6 libxinerama1
    libxkbcommon0 libxrandr2 libxrender1'

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

is_installed() {
    [ "$(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null)" = installed ]
}

# True when the folder $1 was completed for the packages $2.
is_cached() {
    [ "$(cat "$1/installed" 2>/dev/null)" = "$2" ]
}

debian_mirror() {
    # shellcheck disable=SC2016 # apt expands these
    apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | head -n 1
}

install_system_packages() {
    set --
    for package in $system_packages; do
        is_installed "$package" || set -- "$@" "$package"
    done
    command -v npm >/dev/null || set -- "$@" npm
    if [ $# -gt 0 ] || [ -z "$(debian_mirror)" ]; then
        as_root apt-get update
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$@"
    fi
}

install_npm_packages() {
    is_cached "$cache/npm" "$npm_packages" && return
    mkdir -p "$cache/npm"
    # shellcheck disable=SC2086 # one word for each package
    npm install --prefix "$cache/npm" --no-package-lock --no-save --ignore-scripts --no-audit \
        --no-fund $npm_packages
    echo "$npm_packages" >"$cache/npm/installed"
}

# apt with lists, archives and a package state of its own, so that the host's stay as they are.
private_apt() {
    apt-get -o "Dir::Etc::SourceList=$apt/sources.list" -o "Dir::Etc::SourceParts=$apt/parts" \
        -o "Dir::State::Lists=$apt/lists" -o "Dir::State::status=$apt/status" \
        -o "Dir::Cache=$apt/cache" -o "APT::Sandbox::User=$(id -un)" -qq "$@"
}

# Debian 12 has only Godot 3, so Godot 4 is unpacked from the unstable suite with its libraries.
install_godot() {
    is_cached "$cache/godot" "$godot_packages" && return
    apt=$cache/godot/apt
    rm -rf "$cache/godot"
    mkdir -p "$apt/parts" "$apt/lists/partial" "$apt/cache/archives/partial" "$cache/godot/root"
    : >"$apt/status"
    keyring=/usr/share/keyrings/debian-archive-keyring.gpg
    echo "deb [signed-by=$keyring] $(debian_mirror) sid main" >"$apt/sources.list"
    private_apt update
    # shellcheck disable=SC2086 # one word for each package
    private_apt install -y --download-only --no-install-recommends $godot_packages
    for archive in "$apt"/cache/archives/*.deb; do
        dpkg-deb -x "$archive" "$cache/godot/root"
    done
    rm -rf "$apt"
    echo "$godot_packages" >"$cache/godot/installed"
}

install_system_packages
install_npm_packages
install_godot
echo "The engines are ready in $cache."
