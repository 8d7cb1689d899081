#!/bin/bash
# Usage: wine.sh BUILD ZIP COMMAND... Unpacks ZIP outside the checkout, and runs COMMAND with
# PORT_PATH set to a folder whose `pixloom` and `helper` start the Windows programs under Wine.
set -euo pipefail
build=$(realpath "$1")
PORT_PATH=$(mktemp -d)
# Debian's `wine` is a script that first looks for a 32-bit Wine.
wine=${WINE:-/usr/lib/wine/wine64}
server=${WINESERVER:-/usr/lib/wine/wineserver64}
# Without Mono and Gecko, a new prefix downloads nothing.
export PORT_PATH WINEPREFIX=$build/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
unset DISPLAY WAYLAND_DISPLAY
trap '"$server" -k || true; rm -rf "$PORT_PATH"' EXIT

unzip -q "$2" -d "$PORT_PATH"
wrap() {
    printf '#!/bin/sh\nLC_ALL=C.UTF-8 exec %q %q "$@"\n' "$wine" "$2" >"$PORT_PATH/$1"
    chmod +x "$PORT_PATH/$1"
}
WINEPATH=$(echo "$PORT_PATH"/pixloom-*) # Windows' PATH, on which the helper finds pixloom.exe
export WINEPATH
wrap pixloom "$WINEPATH/pixloom.exe"
wrap helper "$build/helper.exe"

# A server that stays makes each start quick. Its processes must hold none of a test's pipes.
mkdir -p "$WINEPREFIX"
(
    export LC_ALL=C.UTF-8
    "$server" -p
    "$wine" wineboot
) </dev/null >"$build/wine.log" 2>&1

"${@:3}"
