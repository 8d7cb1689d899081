#!/bin/sh
# `check` names what the build lacks. `install` installs what the build and the tests lack.
set -eu
mode=$1
cc=${CC:-cc}
pkg_config=${PKG_CONFIG:-pkg-config}

has() {
    case $1 in
    compiler) command -v "${cc%% *}" ;;
    pkg-config) $pkg_config --version ;;
    giflib) echo '#include <gif_lib.h>' | $cc -E - ;;
    *) $pkg_config --exists "$1" ;;
    esac >/dev/null 2>&1
}

# The package that provides a need under apt, dnf, pacman and brew.
packages() {
    case $1 in
    compiler) echo 'gcc,libc6-dev gcc gcc gcc' ;;
    pkg-config) echo 'pkg-config pkgconf-pkg-config pkgconf pkgconf' ;;
    libpng) echo 'libpng-dev libpng-devel libpng libpng' ;;
    libcjson) echo 'libcjson-dev cjson-devel cjson cjson' ;;
    libdeflate) echo 'libdeflate-dev libdeflate-devel libdeflate libdeflate' ;;
    zlib) echo 'zlib1g-dev zlib-devel zlib zlib' ;;
    expat) echo 'libexpat1-dev expat-devel expat expat' ;;
    giflib) echo 'libgif-dev giflib-devel giflib giflib' ;;
    cmocka) echo 'libcmocka-dev libcmocka-devel cmocka cmocka' ;;
    esac
}

needs='compiler pkg-config libpng libcjson libdeflate zlib expat giflib'
[ "$mode" = check ] || needs="$needs cmocka"
missing=
for need in $needs; do
    has "$need" || missing="$missing $need"
done
[ -n "$missing" ] || exit 0
if [ "$mode" != install ]; then
    echo "Missing:$missing. \`make setup\` installs them." >&2
    exit 1
fi

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

column() {
    for need in $missing; do packages "$need" | cut -d ' ' -f "$1" | tr , ' '; done
}

untried() {
    echo "Installing with $1, which this script has not been tried on." >&2
}

# shellcheck disable=SC2046 # one word for each package
if [ -n "${MINGW_PACKAGE_PREFIX:-}" ]; then
    # MSYS2 has no root, and gives Arch's packages a prefix for each of its compilers.
    untried MSYS2
    pacman -S --needed --noconfirm $(column 3 | sed "s/^/$MINGW_PACKAGE_PREFIX-/")
elif command -v apt-get >/dev/null; then
    as_root apt-get update
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $(column 1)
elif command -v dnf >/dev/null; then
    untried dnf
    as_root dnf install -y $(column 2)
elif command -v pacman >/dev/null; then
    untried pacman
    as_root pacman -S --needed --noconfirm $(column 3)
elif command -v brew >/dev/null; then
    untried brew
    brew install $(column 4)
else
    echo "Found no apt, dnf, pacman or brew. Please install:$missing." >&2
    exit 1
fi
