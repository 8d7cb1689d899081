#!/bin/bash
# Fails the first system call of a kind, then the second, and so on, until a run meets no fault.
# shellcheck source=tests/tools/lib.sh
. "$ROOT/tests/tools/lib.sh"

render=(pixloom render water -s width=16 -s frames=3 --export 'lua,frames' -q -j 1)
change=(--seed 2 -s fps=5) # which changes each of the six files
"${render[@]}" -o old
"${render[@]}" -o new "${change[@]}"

# inject CALLS FAULT COUNT: renders the change over the old files, and prints the exit status.
inject() {
    rm -rf out && cp -r old out
    local status=0
    strace -o trace -e trace="$1" -e inject="$1:$2:when=$3" "${render[@]}" "${change[@]}" 2>said || status=$?
    echo "$status"
}

for calls in write 'rename,renameat,renameat2'; do
    for ((count = 1; ; count++)); do
        status=$(inject "$calls" error=ENOSPC "$count")
        grep -q INJECTED trace || break
        same "exit status when $calls $count fails" "$status" 3
        grep -q 'out/.*No space left' said || die "no path in: $(cat said)"
        diff -r old out || die "$calls $count failed and the earlier outputs changed"
    done
    same "faults met in $calls" $((count - 1)) 6
    diff -r new out
done

for count in 1 2 3 4 5 6; do
    # Killed outright, it may leave hidden temporary files, but never a partial file by a real name.
    for calls in write 'rename,renameat,renameat2'; do
        same 'exit status when killed' "$(inject "$calls" signal=KILL "$count" 2>/dev/null)" 137
        (cd old && find . -type f) | while read -r file; do
            cmp -s "out/$file" "old/$file" || cmp -s "out/$file" "new/$file" || die "$file is partial"
        done
    done
done

# A stale file that cannot be removed fails the run, and the next run removes it.
rm -rf out && cp -r old out
fewer=("${render[@]}" -s frames=2)
exits 3 strace -o trace -P out/water.frames/flow/002.png -e inject=unlink,unlinkat:error=EIO "${fewer[@]}"
grep -q '002.png: cannot remove' .said || die "$(cat .said)"
"${fewer[@]}" && "${fewer[@]}" -o fewer
diff -r fewer out

# Ctrl-C while a slow write is under way.
rm -rf out && cp -r old out
env --default-signal=INT strace -f -o trace -e trace=write -e inject=write:delay_exit=300ms "${render[@]}" "${change[@]}" &
until compgen -G 'out/.pixloom-*' >/dev/null; do sleep 0.01; done
kill -INT "$(pgrep -P $!)"
wait $! || true
diff -r old out || die 'Ctrl-C left files behind'

exits 3 sh -c 'pixloom list >/dev/full'
exits 3 sh -c 'ulimit -v 100000; pixloom render water -s width=4096 -s height=4096 -s frames=16 -s sheet.max_size=16384 -j 1'
grep -q 'out of memory' .said || die "$(cat .said)"
