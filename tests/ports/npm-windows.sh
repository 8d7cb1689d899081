#!/bin/bash
# The npm package in Node.js for Windows, under Wine.
# shellcheck disable=SC1003 # a path ends with a backslash
# shellcheck source=tests/tools/lib.sh
. "$ROOT/tests/tools/lib.sh"

export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
export LC_ALL=C.UTF-8
unset DISPLAY WAYLAND_DISPLAY
trap 'wineserver -k || true; wineserver -w; rm -rf "$scratch"' EXIT
mkdir wine
(wineserver -p && wine winecfg -v win10) </dev/null >/dev/null 2>&1
node=$(sh "$ROOT/tests/ports/conda.sh" nodejs=20 win-64)/node.exe
tar -xzf "$TARBALL" -C wine/drive_c
# Node.js cannot use a file or /dev/null of Linux as a standard stream.
on_windows() { cat | wine "$node" "$@" 2>&1 | cat; }
ours() { on_windows 'C:\package\pixloom.js' "$@"; }
exec </dev/null

mkdir -p 'drive/my art/två'
ln -sfn "$scratch/drive" wine/dosdevices/e:
cd drive
echo '{"extends": "slime"}' >'my art/två/二.json'
printf '%s\n' '{"extends": "två\\二.json", "seed": 2}' >'my art/b.json'
echo '{"extends": "fire"}' >'my art/c.json'

ours render 'E:\my art' -o 'E:\sheets\all' -q
"$NATIVE" render 'my art/två' -o expected -q
cmp sheets/all/två/二.png expected/二.png
same 'a glob' "$(ours render '.\my art\*.json' -o 'out\' --depfile d | grep png | paste -sd' ')" 'out/b.png out/c.png'
grep -qF 'my\ art/två/二.json' d || die "the depfile: $(cat d)"
same 'standard input' "$(echo '{"extends": "slime", "name": "piped"}' | ours render - | head -n 1)" out/piped.png

# One file is known under any spelling, and is replaced while it is ours.
ours render 'my art\c.json' --seed 5 -o 'e:\OUT' -q
exits 2 ours render image -s 'source=OUT\C.PNG' --name c -o 'E:/out' --force
grep -q 'this run reads it' "$scratch/.said" || die "an input: $(cat "$scratch/.said")"
exits 2 ours render slime --name con

# A file that an editor holds open stops the sheet, and changes none of its files.
cp -r out before
exits 3 on_windows -e 'fs.openSync("out/c.sheet.json")
    process.exit(child_process.spawnSync(process.execPath, process.argv.slice(1), {stdio: "inherit"}).status)' \
    'C:\package\pixloom.js' render 'my art\c.json'
grep -q 'open in another program' "$scratch/.said" || die "a held file: $(cat "$scratch/.said")"
diff -r before out

cp -r "$ROOT/presets" "$ROOT/tests/golden" .
ours check presets --golden golden -q
