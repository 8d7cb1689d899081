#!/bin/bash
# `tweak`, typed at in tmux.
# shellcheck source=tests/tools/lib.sh
. "$ROOT/tests/tools/lib.sh"

terminal() { tmux -u -S "$scratch/tmux" -f /dev/null "$@"; }
trap 'terminal kill-server 2>/dev/null; rm -rf "$scratch"' EXIT
screen() { terminal capture-pane -p; }
picture() { terminal capture-pane -ep | sed -n '2,19p' | grep -o '[34]8;2;[0-9;]*m' | cksum; }

# press KEY... PATTERN: waits for the screen to match.
press() {
    terminal send-keys "${@:1:$#-1}"
    for _ in $(seq 600); do
        grep -qE -- "${!#}" <(screen) && return
        sleep 0.05
    done
    die "'$*' never showed: $(screen)"
}

# start ARGUMENTS PATTERN
start() {
    press "clear; pixloom tweak $1; echo \"ended \$? \$(stty -a | grep -c -e -icanon)\"" Enter "$2"
}
ended() {
    press "$@"
    same 'the alternate screen' "$(terminal display -p '#{alternate_on} #{cursor_flag}')" '0 1'
}

exits 2 pixloom tweak water
terminal new-session -d -x 100 -y 24 'env -u NO_COLOR PS1=ready: bash --norc'

# A built-in is found, changed and saved as a short preset.
start '' 'Built-in presets'
press water-cl '/water-cl_'
press Enter '^> +seed +[0-9]'
press 41 Enter 'seed +\*41'
press Right Right Left 'seed +\*42'
press g 'seed=45'
press Right Enter 'seed +\*43'
press r u c 'scheme +\*'
press C p 'palette +\*'
press u '\(1 unsaved\)'
press q 'not saved'
press s sea Enter 'Saved sea.json'
ended q 'ended 0 0'
same 'a new preset' "$(tr -d ' \n' <sea.json)" '{"extends":"water-classic","seed":43}'

# A refused value keeps the picture, and a mode takes its keys with it.
start 'water -s frames=1 -o still.json' '1 unsaved'
before=$(picture)
press /width Enter 0 Enter '"0" is not allowed'
same 'the picture' "$(picture)" "$before"
press C-u 64 Enter 'width +\*64'
press c 'scheme +\*'
[ "$(picture)" != "$before" ] || die 'the scheme left the picture as it was'
ended C-c 'ready:$'
[ ! -e still.json ] || die 'it saved unasked'
start 'character -s only=idle -s directions=1 -s facing=west' '3 unsaved'
press /directions Enter Right 'directions +\*2'
ended q q 'pixloom tweak character -s only=idle -s directions=2$'

# The user's file keeps its comments, and what an editor saves meanwhile.
preset() {
    printf '{\n  // mine\n  "generator": "scene", "width": %s, "height": 32,\n' "$1"
    printf '  "layers": [{"source": {"extends": "clouds", "count": %s}}] // sky\n}\n' "$2"
}
preset 64 2 >mine.json
start mine.json 'width +64'
press /width Enter 70 Enter 'width +\*70'
press /source.count Enter Right 'count +\*3'
preset 80 2 >saving && mv saving mine.json
press '' 'width was changed in the file'
press s 'Saved mine.json'
same 'the saved file' "$(cat mine.json)" "$(preset 80 3)"
press u 'count +\*2'
terminal resize-window -x 20 -y 4
press '?' 'any key'
terminal resize-window -x 100 -y 24
press x s 'Saved mine.json'
same 'the file after an undo' "$(cat mine.json)" "$(preset 80 2)"
press S sea.json Enter 'sea.json: it exists'
press Escape '\? keys'
ended q 'ended 0 0'
