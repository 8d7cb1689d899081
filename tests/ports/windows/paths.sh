#!/bin/bash
# Paths as people type them on Windows give the bytes that the native build gives for plain ones.
# shellcheck source=tests/tools/lib.sh
. "$ROOT/tests/tools/lib.sh"

# A drive and a share that lead here. Z: does too, by way of the root.
devices=$WINEPREFIX/dosdevices
mkdir -p "$devices/unc/server" other
ln -sfn "$scratch/other" "$devices/q:"
ln -sfn "$scratch/other" "$devices/unc/server/share"
trap 'rm -rf "$scratch" "$devices/q:" "$devices/unc"' EXIT
here=Z:${scratch//\//\\}

tiny='"extends": "water", "width": 16, "frames": 2'
mkdir -p 'art/sea é' pictures/skip
echo "{$tiny}" >art/a.json
echo '{"extends": "../a.json", "seed": 7}' >'art/sea é/水🌊.json'
"$NATIVE" render art -q -o pictures --export frames
cp pictures/a.png pictures/skip/b.png

# alike NATIVE_ARGUMENTS... -- WINDOWS_ARGUMENTS...: both print the same and write the same in out/.
alike() {
    local plain=()
    while [ "$1" != -- ]; do plain+=("$1") && shift; done
    shift
    rm -rf out native && mkdir out
    "$NATIVE" "${plain[@]}" >native.said 2>&1 || die "$(cat native.said)"
    mv out native && mkdir out
    exits 0 pixloom "$@"
    diff native.said .said || die "'$*' printed something else"
    diff -r native out || die "'$*' wrote something else"
}

build=(--export 'godot,tiled,lua,frames' --json)
alike render art -o out/ü "${build[@]}" --depfile out/d/art.d --stamp out/stamp -- \
    render art -o 'out\ü' "${build[@]}" --depfile 'out\d\art.d' --stamp 'out\stamp'
alike render 'art/sea é/水🌊.json' -o out -- render 'art\sea é\水🌊.json' -o out
alike render art -q -o out -- render "$here\\art\\" -q -o "$here\\out"
alike render art -q -o out -- render "\\\\?\\$here\\art" -q -o 'Z:out'
alike render art -q -o out -- render "${here,,}\\art" -q -o 'out"' # as PowerShell passes 'out\'
alike render art/a.json 'art/sea é/水🌊.json' -o out -- render 'art\*.json' 'art\sea*\*' -o out
alike render atlas -o out -s 'sources=pictures/**/[0-9ab]*.png' -s exclude=skip/b.png -- \
    render atlas -o out -s 'sources=pictures\**\[0-9ab]*.png' -s 'exclude=skip\b.png'
alike show art/a.json -s palette=pictures/a.png -o out/saved.json -- \
    show 'art\a.json' -s 'palette=pictures\a.png' -o 'out\saved.json'
alike init out/game --kit top-down -- init 'out\game' --kit top-down

# Windows' own printf writes 1e-007, and its long has 32 bits.
numbers=(show rays --changes --seed 4294967295 -s fps=12.3456789012 -s chance=0.0000001)
alike "${numbers[@]}" -- "${numbers[@]}"
alike schema -- schema

# The goldens compare pixels and values. This compares bytes, in the formats that suit any sheet.
cp -r "$ROOT/presets" built-in
every=(render built-in -q -o out --export 'aseprite,godot,lua,c,ase,xml,css,libgdx')
alike "${every[@]}" -- "${every[@]}"
moving=(render character fire -o out --export 'gif,apng,strips,swap')
alike "${moving[@]}" -- "${moving[@]}"

long=out/$(printf 'a-folder-with-a-long-name-%d/' {1..14})
alike render art -o "$long" -- render art -o "${long//\//\\}"
exits 0 pixloom diff "${long}a.png" pictures/a.png

# Another drive, and a share, each from its very root.
for top in "Q:\\" '\\server\share'; do
    rm -rf other/* && cp -r art other
    exits 0 pixloom render "${top%\\}\\art" -o "$top" --depfile far.d
    exits 0 pixloom render "${top%\\}\\art" -o "$top" --prune
    cmp other/a.png pictures/a.png
    slashed=${top//\\//}
    grep -qF "  ${slashed%/}/art/a.json" far.d || die "no plain path in: $(cat far.d)"
    pixloom show "${top%\\}\\art\\a.json" --changes -o far.json --force -q
    exits 0 pixloom validate far.json
done

# Letter case does not count, in any alphabet, and no output takes another's place.
mkdir twins
echo "{$tiny, \"name\": \"Élan\"}" >twins/a.json
echo "{$tiny, \"name\": \"éLAN\", \"seed\": 2}" >twins/b.json
exits 2 pixloom render twins -o twins-out
grep -q 'an earlier sheet is also called' .said || die "$(cat .said)"
exits 2 pixloom render 'PICTURES\A.PNG' -o Pictures --name a --force
grep -q 'this run reads it' .said || die "$(cat .said)"

for name in con NUL.old 'a:b' 'a\..\..\b' 'what?'; do
    exits 2 pixloom render art/a.json --name "$name" -o refused
    grep -q 'Windows .*choose another' .said || die "$(cat .said)"
done
exits 2 pixloom render art/a.json -o 'refused.\x'
[ ! -e refused ] || die 'a refused name left files'

# Of the characters that need an escape in a report or an export, Windows allows these.
odd=(render art/a.json --name "1 &'#%" -o out --export 'css,libgdx,xml,strips,godot' --json)
alike "${odd[@]}" -- "${odd[@]}"

# Standard input and output are binary: a Ctrl-Z is no end, and a newline gains no return.
printf '// \032\r\n{%s}\r\n' "$tiny" >piped
same 'a piped preset' "$(pixloom show - < <(cat piped) | od -c)" "$("$NATIVE" show - <piped | od -c)"

# The deepest nesting that is allowed fits the stack.
source='"water"'
for _ in {1..30}; do source="{\"generator\": \"image\", \"source\": $source}"; done
echo "$source" >deep.json
alike render deep.json -o out -- render deep.json -o out

# The zip holds the manual, with no dead link, and the terms of all that is linked in.
cd "$WINEPATH"
for page in "$ROOT"/man/*.[157]; do
    grep -q '<h1' "manual/$(basename "${page%.*}").html" || die "the zip lacks $page"
done
grep -oh 'href="[^"#]*"' manual/*.html | cut -d '"' -f 2 | grep -v : | sort -u | (cd manual && xargs ls >/dev/null)
for library in libpng zlib libdeflate cjson giflib expat winpthreads; do
    grep -q "^========.* $library " NOTICES.txt || die "no notice for $library"
done
same 'the DLLs that it needs' "$(objdump -p pixloom.exe | sed -n 's/.*DLL Name: //p' | xargs)" 'KERNEL32.dll msvcrt.dll'
