#!/bin/bash
# Holds the goldens against other compilers, flags, thread counts and another processor.
# Needs gcc, clang, lld and qemu-user on Debian; the arm64 libraries are unpacked into $1.
set -euo pipefail
sysroot=$1
cd "$(dirname "$0")/.."

unpack_arm64() {
    local apt=(-qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o APT::Sandbox::User=root
        -o "Dir::State::Lists=$sysroot.apt/lists" -o "Dir::Cache=$sysroot.apt"
        -o "Dir::Cache::Archives=$sysroot.apt/archives" -o "Dir::State::status=$sysroot.apt/status")
    mkdir -p "$sysroot.apt"/{lists,archives}/partial "$sysroot"
    touch "$sysroot.apt/status"
    apt-get "${apt[@]}" update
    apt-get "${apt[@]}" install -y --download-only --no-install-recommends \
        libc6-dev libgcc-12-dev libpng-dev libcjson-dev libdeflate-dev libexpat1-dev libgif-dev
    for package in "$sysroot.apt"/archives/*.deb; do dpkg-deb -x "$package" "$sysroot"; done
    find "$sysroot" -type l -lname '/*' | while read -r link; do
        ln -sfn "$sysroot$(readlink "$link")" "$link"
    done
    touch "$sysroot/complete"
}

# holds NAME RUNNER MAKE-ARGUMENTS...
holds() {
    local build=build-$1 runner=$2
    shift 2
    make -s -j"$(nproc)" BUILD="$build" WERROR=-Werror "$@"
    for threads in 1 8; do
        echo -n "$build, -j $threads: "
        $runner "$build/pixloom" check presets --golden tests/golden -j $threads
        # The goldens have one seed and one scheme; these go beyond them.
        $runner "$build/pixloom" check presets --seed 77 -s scheme=lava -s palette=tests/fuzz/corpus/palette/twelve.hex \
            --golden build/reference -q -j $threads
    done
}

make -s
rm -rf build/reference
build/pixloom render presets --seed 77 -s scheme=lava -s palette=tests/fuzz/corpus/palette/twelve.hex -o build/reference -q
holds gcc-O0 env CC=gcc CFLAGS=-O0
holds gcc-native env CC=gcc 'CFLAGS=-O3 -march=native'
holds clang-O0 env CC=clang CFLAGS=-O0
holds clang-native env CC=clang 'CFLAGS=-O3 -march=native'
holds threads 'setarch -R' CC=clang 'CFLAGS=-O1 -g -fsanitize=thread'
[ -e "$sysroot/complete" ] || unpack_arm64
PKG_CONFIG_SYSROOT_DIR=$sysroot PKG_CONFIG_LIBDIR=$sysroot/usr/lib/aarch64-linux-gnu/pkgconfig \
    holds aarch64 "qemu-aarch64 -L $sysroot" "CC=clang --target=aarch64-linux-gnu --sysroot=$sysroot" \
    CFLAGS=-O3 LDFLAGS=-fuse-ld=lld
