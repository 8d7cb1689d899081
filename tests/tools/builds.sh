#!/bin/bash
# Make and Ninja rebuild just what a change affects, and then nothing.
# shellcheck disable=SC2016 # a folder has a dollar in its name
# shellcheck source=tests/tools/lib.sh
. "$ROOT/tests/tools/lib.sh"

lay_out() {
    rm -rf project && mkdir -p project/{sea,'my art/#1 $x','my art/New Folder (2)'} && cd project
    echo '{"extends": "water", "width": 16, "frames": 2}' >'the base.json'
    printf '102040\n80c0ff\n' >'my colours.hex'
    echo '{"extends": "../the base.json", "vary": {"seed": [1, 2]}}' >sea/calm.json
    echo '{"extends": "../the base.json", "palette": "../my colours.hex"}' >sea/two.json
    echo '{"generator": "atlas", "sources": ["my art"]}' >pack.json
    pixloom render clouds -q -s count=1 -o 'my art/#1 $x'
    cat >Makefile <<'END'
all: out/sea.stamp out/pack.png
out/sea.stamp: ; @pixloom render sea -q --stamp $@ --depfile out/sea.d && echo sea >>log
out/pack.png: ; @pixloom render pack.json -q --depfile out/pack.d && echo pack >>log
-include out/sea.d out/pack.d
END
    cat >build.ninja <<'END'
rule pixloom
  command = pixloom render $args -q --depfile $depfile && echo $label >>log
  depfile = out/$label.d
build out/sea.stamp: pixloom
  args = sea --stamp out/sea.stamp
  label = sea
build out/pack.png: pixloom
  args = pack.json
  label = pack
END
}

# rebuilds WHAT EXPECTED: runs the tool twice.
rebuilds() {
    for expected in "$2" ''; do
        : >log
        exits 0 "$tool"
        same "$tool after $1" "$(sort log | xargs)" "$expected"
    done
    sleep 0.02 # past the file system's clock step
}

for tool in make ninja; do (
    lay_out
    rebuilds 'a fresh start' 'pack sea'
    touch 'the base.json' && rebuilds 'touching a parent' sea
    touch 'my colours.hex' && rebuilds 'touching a palette' sea
    touch 'my art/#1 $x/clouds.png' && rebuilds 'touching an image' pack
    cp 'my art/#1 $x/clouds.png' 'my art/new one.png' && rebuilds 'adding an image' pack
    grep -q 'new one' out/pack.sheet.json || die "$tool missed the new image"
    rm -r 'my art/#1 $x' && rebuilds 'deleting a folder of images' pack
    cp sea/two.json sea/three.json && rebuilds 'adding a preset' sea
    rm sea/two.json && rebuilds 'deleting a preset' sea
    rm 'my colours.hex'
    ! "$tool" >/dev/null 2>&1 || die "$tool passed with a palette missing"
) done

# A preset that is saved while it renders is rendered again. The pipe holds the run up.
echo '{"extends": "water", "palette": "slow.hex"}' >slow.json
mkfifo slow.hex
pixloom render slow.json -q --stamp slow.stamp &
{ sleep 0.02 && touch slow.json && echo 102040; } >slow.hex
wait $!
[ slow.json -nt slow.stamp ] || die 'the stamp hides a save made during the run'
