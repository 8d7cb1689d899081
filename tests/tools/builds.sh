#!/bin/bash
# Make, Ninja and CMake rebuild just what a change affects, and then nothing.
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
  restat = 1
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
    rm out/three.sheet.json && rebuilds 'deleting an output' sea
    [ -s out/three.sheet.json ] || die "$tool did not bring an output back"
    rm 'my colours.hex'
    ! "$tool" >/dev/null 2>&1 || die "$tool passed with a palette missing"
) done

# recipe NAME: the file of that name in pixloom(1).
recipe() {
    awk -v name="$1" '/^\.\\" FILE / { on = $3 == name } /^\.Ed/ { on = 0 }
        on && !/^\./ { gsub(/\\-/, "-"); print }' "$ROOT/man/pixloom.1" >"$1"
}

# runs WHAT COUNT: one build runs pixloom so often, and the next not at all.
runs() {
    for expected in "$2" 0; do
        : >"$scratch/runs"
        exits 0 "${build[@]}"
        same "runs of $tool after $1" "$(wc -l <"$scratch/runs")" "$expected"
    done
    sleep 0.02
}

mkdir counting
printf '#!/bin/sh\necho >>"%s/runs"; exec "%s" "$@"\n' "$scratch" "$(command -v pixloom)" >counting/pixloom
chmod +x counting/pixloom
for tool in make ninja 'Unix Makefiles' Ninja; do (
    PATH=$scratch/counting:$PATH
    rm -rf 'my game' && mkdir -p 'my game/art/sea' && cd 'my game'
    echo '{"extends": "water", "width": 16, "frames": 2, "export": ["c", "frames"]}' >art/sea/calm.json
    echo '{"extends": "clouds", "count": 1, "name": "gold-&-gem 50%"}' >art/odd.json
    recipe Makefile && recipe build.ninja && recipe CMakeLists.txt
    build=("$tool") out=out
    if [[ $tool == [A-Z]* ]]; then
        exits 0 cmake -G "$tool" -B build
        build=(cmake --build build) out=build/out
    fi
    runs 'a fresh start' 1
    for file in sea/calm.h sea/calm.frames 'gold-&-gem 50%.png' ''; do
        rm -r "${out:?}/$file" && runs "deleting out/$file" 1
        [ -e "$out/$file" ] || die "$tool did not bring back out/$file"
    done
    touch before && sed -i 's/16,/16, "seed": 2,/' art/sea/calm.json && runs 'a new seed' 1
    [[ $out/sea/calm.png -nt before && ! $out/sea/calm.h -nt before ]] || die "$tool: wrong times"
    rm -r art/sea && runs 'deleting a preset' 1
    [ ! -e "$out/sea" ] || die "$tool left the sheet of a deleted preset"
) done

# A header that is copied and declared recompiles what uses it only when it changes.
for tool in 'Unix Makefiles' Ninja; do (
    rm -rf header && mkdir -p header/art && cd header
    echo '{"extends": "water", "width": 16, "frames": 2, "export": "c"}' >art/sea.json
    printf '#include "sea.h"\nint main(void) { return 0; }\n' >game.c
    recipe CMakeLists.txt
    sed -i -e 's/NONE/C/' -e 's|VERBATIM|& BYPRODUCTS sea.h|' \
        -e 's|--depfile art.d|& COMMAND cmake -E copy_if_different out/sea.h sea.h|' CMakeLists.txt
    printf 'add_executable(game game.c)\nadd_dependencies(game art)\n' >>CMakeLists.txt
    exits 0 cmake -G "$tool" -B build -DCMAKE_INCLUDE_CURRENT_DIR=ON
    exits 0 cmake --build build
    for change in 's/16,/16, "seed": 2,/ 0' 's/16/32/ 1'; do
        sleep 0.02 && sed -i "${change% *}" art/sea.json
        exits 0 cmake --build build
        same "$tool compiles after ${change% *}" "$(grep -c Building "$scratch/.said")" "${change##* }"
    done
) done

# A Make rule may make an output depend on the stamp.
cd 'my game'
printf 'out/sky.png: out/art.stamp ;\n' | cat - Makefile >uses.mk
echo '{"extends": "clouds", "count": 1}' >art/sky.json
exits 0 make -f uses.mk
exits 0 make -f uses.mk
! grep Circular "$scratch/.said" || die 'Make found a cycle'

# Two rules that write different exports of one preset settle together.
cat >two.mk <<'END'
all: two/lua.stamp two/gif.stamp
two/%.stamp: ; pixloom render art/sky.json --export $* -o two --stamp $@ --depfile two/$*.d
-include two/lua.d two/gif.d
END
for count in 1 3 2; do
    sleep 0.02 && echo "{\"extends\": \"clouds\", \"count\": $count}" >art/sky.json
    exits 0 make -j2 -f two.mk
    exits 0 make -q -f two.mk
    pixloom check art/sky.json --export lua,gif --golden two -q
done

# Every path that the installed Ninja cannot read gets a warning.
for odd in '&' "'" '"' '*' '?' '<' '>' '^' '`' '!' '(' ',' '@' '[' '{' '~' '+' ':' '%' 'é'; do
    cp art/sky.json "art/a${odd}b.json"
    exits 0 ninja
    warnings=$(grep -c "warning: art/a.*b.json: Ninja" "$scratch/.said" || true)
    exits 0 ninja
    grep -q 'no work' "$scratch/.said" || same "warnings of $odd" "$warnings" 1
    rm "art/a${odd}b.json"
done
cd ..

# A preset that is saved while it renders is rendered again. The pipe holds the run up.
echo '{"extends": "water", "palette": "slow.hex"}' >slow.json
mkfifo slow.hex
pixloom render slow.json -q --stamp slow.stamp &
{ sleep 0.02 && touch slow.json && echo 102040; } >slow.hex
wait $!
[ slow.json -nt slow.stamp ] || die 'the stamp hides a save made during the run'
