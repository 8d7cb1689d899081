#!/bin/bash
# The completion scripts, typed at in real shells.
# shellcheck source=tests/tools/lib.sh
. "$ROOT/tests/tools/lib.sh"

terminal() { tmux -S "$scratch/tmux" -f /dev/null "$@"; }
trap 'terminal kill-server 2>/dev/null || true; rm -rf "$scratch"' EXIT

shows() {
    for _ in $(seq 600); do
        terminal capture-pane -p -t "$shell" | grep -qF -- "$1" && return
        sleep 0.05
    done
    die "$shell never showed '$1': $(terminal capture-pane -p -t "$shell")"
}

# completes TYPED EXPECTED [POWERSHELL'S]. PowerShell adds no space, and has its own quoting.
completes() {
    local typed=$1 expected=$2
    if [ "$shell" = powershell ]; then
        typed=${typed//\\ /\` }
        expected=${3-${2% }}
        expected=${expected//\\ /\` }
    fi
    terminal send-keys -t "$shell" C-u "pixloom $typed" Tab @
    shows "pixloom $expected@"
}

# starts COMMAND SETUP
starts() {
    terminal new-session -d -s "$shell" -x 120 "HOME='$scratch' $1"
    [ "$shell" != powershell ] || shows 'PS /' # it drops an Enter that comes before its prompt
    terminal send-keys -t "$shell" "$2" Enter
    shows READY
}

touch my-sea.json
mkdir 'old art'
echo '{"extends": "character", "moves": {"nod": {}}}' >'old art/big hero.json'
mkdir functions && pixloom completions zsh >functions/_pixloom
pixloom completions fish >functions/pixloom.fish
powershell=$(sh "$ROOT/tests/ports/conda.sh" powershell)/bin/pwsh
load='pixloom completions powershell | Out-String | Invoke-Expression'
export POWERSHELL_TELEMETRY_OPTOUT=1 POWERSHELL_UPDATECHECK=Off
for shell in bash zsh fish powershell; do
    case $shell in
    bash) starts 'bash --norc' 'source <(pixloom completions bash); echo RE""ADY' ;;
    zsh) starts 'zsh -f' "fpath+=$PWD/functions; autoload compinit; compinit -u -D; echo RE''ADY" ;;
    fish) starts 'fish --no-config' "set fish_complete_path $PWD/functions; echo RE''ADY" ;;
    powershell)
        starts "$powershell -NoProfile" "Set-PSReadLineOption -PredictionSource None; $load; echo RE''ADY"
        ;;
    esac
    completes ren 'render '
    completes 'render water-cl' 'render water-classic '
    completes 'render my-' 'render my-sea.json '
    completes 'render water --set surf' 'render water --set surface='
    completes 'render water --set surface=spr' 'render water --set surface=spring '
    completes 'render water --set scheme=my-' 'render water --set scheme=my-sea.json '
    completes 'render water --set scheme=suns' 'render water --set scheme=sunset '
    completes 'render water --set=scheme=suns' 'render water --set=scheme=sunset '
    completes 'render water -s filters=flip,outl' 'render water -s filters=flip,outline '
    completes 'show water --out=old\ art/b' 'show water --out=old\ art/big\ hero.json ' \
        "show water '--out=old art/big hero.json'"
    completes 'show water --out=my-' 'show water --out=my-sea.json '
    completes 'render water --export=god' 'render water --export=godot '
    completes 'render old\ art/b' 'render old\ art/big\ hero.json ' "render 'old art/big hero.json'"
    completes 'render old\ art/big\ hero.json -s only=idle,no' \
        'render old\ art/big\ hero.json -s only=idle,nod '
    completes "render 'old art/big hero.json' -s only=no" "render 'old art/big hero.json' -s only=nod "
    terminal send-keys -t "$shell" C-u 'exit' Enter
    while terminal has-session -t "$shell" 2>/dev/null; do sleep 0.05; done # it saves its history
done
