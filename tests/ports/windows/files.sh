#!/bin/bash
# Replacing files while other programs have them open, and watching them.
# shellcheck source=tests/tools/lib.sh
. "$ROOT/tests/tools/lib.sh"

render=(render water -s width=16 -s frames=3 --export 'lua,frames' -q)
change=(--seed 2 -s fps=5) # which changes each of the six files
"$NATIVE" "${render[@]}" -o old
"$NATIVE" "${render[@]}" -o new "${change[@]}"

await() {
    for _ in $(seq 6000); do
        "$@" && return
        sleep 0.01
    done
    die "'$*' never came true"
}

# Each starts from the old files, with the helper in the way until let_go.
obstruct() {
    rm -rf out && cp -r old out
    coproc HOLDER { helper "$@"; }
    holder=$HOLDER_PID
    read -r answer <&"${HOLDER[0]}"
    same "helper $*" "$answer" ready
}
let_go() {
    local input=${HOLDER[1]}
    exec {input}>&-
    wait "$holder"
}
has_temporaries() { [ "$(find out -name '.pixloom-*' | wc -l)" -ge 6 ]; }

# A file that stays open stops the sheet, and nothing changes. It is the last but one to be placed.
for sharing in read all; do
    obstruct hold out/water.frames/flow/001.png "$sharing"
    exits 3 pixloom "${render[@]}" "${change[@]}"
    grep -q '001.png: cannot write: another program has it open' .said || die "$(cat .said)"
    exits 0 pixloom "${render[@]}" # which has nothing to write
    let_go
    diff -r old out || die "a file that shares $sharing was in the way, and others changed"
done

# One that is closed in time only delays it. So does another run's lock.
for obstacle in 'hold out/water.png read' 'lock out'; do
    # shellcheck disable=SC2086 # its words
    obstruct $obstacle
    pixloom "${render[@]}" "${change[@]}" &
    run=$!
    await has_temporaries
    sleep 0.2
    diff -r -x '.pixloom-*' old out || die "it did not wait for '$obstacle'"
    let_go
    wait "$run"
    diff -r new out
done

# Ctrl-C while its temporary files exist leaves whole sheets and nothing else.
obstruct lock out
env --default-signal=INT pixloom "${render[@]}" "${change[@]}" &
run=$!
await has_temporaries
kill -INT "$run"
sleep 0.5
has_temporaries || die 'Ctrl-C did not wait for the commit'
let_go
! wait "$run" || die 'Ctrl-C did not end it'
diff -r new out >/dev/null || diff -r old out || die 'Ctrl-C left files behind'

# Windows keeps a read-only file, as from Perforce, and so the rest of the sheet stays too.
rm -rf out && cp -r old out
chmod a-w out/water.lua
exits 3 pixloom "${render[@]}" "${change[@]}"
grep -q 'water.lua: cannot write: it is read-only' .said || die "$(cat .said)"
diff -r old out

# A write that fails, here at a limit that lets the PNG through, leaves the old files too.
rm -rf out && cp -r old out
(trap '' XFSZ && ulimit -f 20 && exits 3 pixloom "${render[@]}" -s frames=128)
grep -q 'cannot write' .said || die "$(cat .said)"
diff -r old out

# A stamp is touched last, so that Make finds nothing to do.
for _ in 1 2; do
    rm -rf out && pixloom "${render[@]}" --stamp stamp
    same 'files newer than the stamp' "$(find out -type f -newer stamp)" ''
done

# Of runs that race for one folder, one wins whole.
runs=()
for seed in 3 4 5 6; do
    "$NATIVE" "${render[@]}" --seed "$seed" -o "seed-$seed"
    pixloom "${render[@]}" --seed "$seed" &
    runs+=("$!")
done
for run in "${runs[@]}"; do wait "$run"; done
same 'the runs that out/ equals' "$(for each in seed-*; do diff -r "$each" out >/dev/null && echo one; done)" one

# A preset that its editor holds is read, and is not saved over.
echo '{"extends": "water", "width": 16}' | tee mine.json >kept.json
obstruct hold mine.json read
exits 3 pixloom show mine.json --seed 5 --changes -o mine.json
let_go
cmp mine.json kept.json
exits 0 pixloom show mine.json --seed 5 --changes -o MINE.json
grep -q '"seed": 5' mine.json || die 'it was not saved once it was closed'

# --watch sees a save in place, a save by renaming, and a new file in a folder.
mkdir art && cp mine.json art/a.json
pixloom preview "art\\" --watch -q -o watched.png &
run=$!
trap 'kill "$run" 2>/dev/null; rm -rf "$scratch"' EXIT
is_redrawn() {
    "$NATIVE" preview art/ -q -o wanted.png
    await cmp -s wanted.png watched.png
}
is_redrawn
echo '{"extends": "water", "width": 24}' >art/a.json && is_redrawn
cp mine.json saving && mv saving art/a.json && is_redrawn
cp mine.json art/b.json && is_redrawn
