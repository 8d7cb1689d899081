#!/bin/sh
# Usage: windows.sh BUILD NOTICES ZIP. Packs BUILD/pixloom.exe with the manual and the notices.
set -eu
name=$(basename "$3" .zip)
zip=$(realpath "$3")
stage=$1/$name
rm -rf "$stage" "$zip"
sh ports/manual.sh "$stage/manual"
cp "$1/pixloom.exe" "$stage"

{
    cat "$2"
    printf '\n\n======== The MinGW-w64 runtime and winpthreads ========\n\n'
    cat /usr/share/doc/mingw-w64-common/copyright
} | sed 's/\r*$/\r/' >"$stage/NOTICES.txt"

sed 's/$/\r/' >"$stage/README.txt" <<'END'
pixloom makes pixel-art sprite sheets from JSON presets. It needs 64-bit Windows 10 or later.

Open Windows Terminal in this folder, and try:

    .\pixloom preview scene
    .\pixloom render water clouds character -o out
    .\pixloom init my-game --kit platformer

pixloom.exe needs no other file. Put it in a folder on your PATH to run it from anywhere.
The manual starts at manual\pixloom.html. NOTICES.txt has the terms of the libraries inside.
END

(cd "$1" && zip -qr9X "$zip" "$name")
echo "Made $1/pixloom.exe and $3."
