#!/bin/bash
# What is particular to the npm package: its contents, pipes, signals, memory and other versions of
# Node.js. The `pixloom` on PATH is the installed one, and $NATIVE is this system's.
# shellcheck disable=SC2016 # for other programs to expand
# shellcheck source=tests/tools/lib.sh
. "$ROOT/tests/tools/lib.sh"

tar -xzf "$TARBALL"
same 'the manifest' "$(node -p 'm = require("./package/package.json")
    JSON.stringify([m.private, m.license, m.scripts, m.dependencies, `pixloom ${m.version}`])')" \
    "[true,null,null,null,\"$("$NATIVE" --version)\"]"
for library in libpng zlib libdeflate cjson giflib expat musl Emscripten; do
    grep -A40 "^======== $library" package/NOTICES.txt | grep -qi copyright || die "no notice of $library"
done

# npx finds it in a project, and no shell need expand a glob.
mkdir -p game/art
echo '{"extends": "slime"}' | tee game/art/one.json >'game/art/två 二.json'
(cd game && echo '{}' >package.json && npm install --silent --offline "$TARBALL" &&
    npx --offline pixloom render 'art/*.json' -q && "$NATIVE" check art --golden out -q)

# Every file has the native build's bytes.
exports=$("$NATIVE" completions words -- render --export '' | grep -vxE 'none|rpgmaker|bmfont' | paste -sd,)
mkdir ours theirs
(cd ours && pixloom render grass --export "$exports" --depfile d >log && pixloom init kit --kit top-down -q)
(cd theirs && "$NATIVE" render grass --export "$exports" --depfile d >log && "$NATIVE" init kit --kit top-down -q)
diff -r ours theirs

# Large output reaches a slow reader whole, even through a pipe that does not block.
unblocked() { perl -MFcntl -e 'fcntl($_, F_SETFL, O_NONBLOCK) for STDIN, STDOUT; exec @ARGV' "$@"; }
"$NATIVE" schema >schema.json
[ "$(wc -c <schema.json)" -gt 200000 ] || die 'the schema is too small to fill a pipe'
unblocked pixloom schema | (sleep 1 && cmp - schema.json)
same 'a preset from a slow pipe' "$( (sleep 1 && echo '{"extends": "slime", "name": "late"}') |
    unblocked pixloom render - | head -n 1)" out/late.png
same 'after the reader has gone' "$( (pixloom schema | head -c 1 >/dev/null; echo "${PIPESTATUS[0]}") 2>&1)" 141
exits 3 sh -c 'pixloom schema >/dev/full'

# A signal ends it while it waits for input, and in the middle of writing many files.
exits 143 timeout --preserve-status 1 sh -c 'exec pixloom render - <>"$0"' "$(mkfifo never && echo never)"
pixloom render water -s width=8 -s height=8 -s frames=4096 --export frames -o many -q &
until compgen -G 'many/.pixloom-*' >/dev/null; do kill -0 $!; done
kill $!
wait $! && die 'it finished before the signal'
same 'files left by a signal' "$(find many -type f)" ''

# The lock of a run that was killed stops no other.
lock=${TMPDIR:-/tmp}/pixloom-$(stat -c %d-%i out).lock
sh -c 'echo $$' >"$lock"
timeout 60 pixloom render slime -q
[ ! -e "$lock" ] || die 'the lock was not taken over'

# Sources nest as deeply as they may, and memory runs out with the usual message.
deep='"slime"'
for _ in $(seq 28); do deep="{\"generator\": \"image\", \"source\": $deep}"; done
echo "$deep" >deep.json
pixloom render deep.json -q
"$NATIVE" check deep.json --golden out -q
exits 3 node --wasm-max-mem-pages=1100 package/pixloom.js render scene -s scale=4 -o starved
same 'with too little memory' "$(cat .said)" 'pixloom: out of memory'

bash "$ROOT/tests/tools/tweak.sh"

for version in 18 24; do
    node=$(sh "$ROOT/tests/ports/conda.sh" nodejs=$version)/bin/node
    "$node" package/pixloom.js check "$ROOT/presets" --golden "$ROOT/tests/golden" -q
done
