#!/bin/bash
# The completion scripts, typed at in real shells.
# shellcheck source=tests/tools/lib.sh
. "$ROOT/tests/tools/lib.sh"

terminal() { tmux -S "$scratch/tmux" -f /dev/null "$@"; }
trap 'terminal kill-server 2>/dev/null; rm -rf "$scratch"' EXIT

shows() {
    for _ in $(seq 200); do
        terminal capture-pane -p -t "$shell" | grep -qF -- "$1" && return
        sleep 0.05
    done
    die "$shell never showed '$1': $(terminal capture-pane -p -t "$shell")"
}

# completes TYPED EXPECTED
completes() {
    terminal send-keys -t "$shell" C-u "pixloom $1" Tab @
    shows "pixloom $2@"
}

touch my-sea.json
mkdir 'old art'
echo '{"extends": "character", "moves": {"nod": {}}}' >'old art/big hero.json'
mkdir functions && pixloom completions zsh >functions/_pixloom
for shell in bash zsh; do
    if [ $shell = bash ]; then
        terminal new-session -d -s bash -x 120 'bash --norc'
        terminal send-keys -t bash 'source <(pixloom completions bash); echo RE""ADY' Enter
    else
        terminal new-session -d -s zsh -x 120 'zsh -f'
        terminal send-keys -t zsh "fpath+=$PWD/functions; autoload compinit; compinit -u -D; echo RE''ADY" Enter
    fi
    shows READY
    completes ren 'render '
    completes 'render water-cl' 'render water-classic '
    completes 'render my-' 'render my-sea.json '
    completes 'render water --set surf' 'render water --set surface='
    completes 'render water --set surface=spr' 'render water --set surface=spring '
    completes 'render water --set scheme=my-' 'render water --set scheme=my-sea.json '
    completes 'render water --set scheme=suns' 'render water --set scheme=sunset '
    completes 'render water --set=scheme=suns' 'render water --set=scheme=sunset '
    completes 'render water -s filters=flip,outl' 'render water -s filters=flip,outline '
    completes 'show water --out=my-' 'show water --out=my-sea.json '
    completes 'render water --export=god' 'render water --export=godot '
    completes 'render old\ art/b' 'render old\ art/big\ hero.json '
    completes 'render old\ art/big\ hero.json -s only=idle,no' \
        'render old\ art/big\ hero.json -s only=idle,nod '
    completes "render 'old art/big hero.json' -s only=no" "render 'old art/big hero.json' -s only=nod "
done
