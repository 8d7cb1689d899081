#!/bin/bash
# Colour, the preview and `tweak` in a Windows console. Wine's reads no escape sequences, so the
# helper plays the terminal: it types, answers questions, and hands back all that was sent.
# shellcheck source=tests/tools/lib.sh
. "$ROOT/tests/tools/lib.sh"
unset NO_COLOR TERM TERM_PROGRAM TMUX ZELLIJ COLUMNS LINES

# console STATUS ARGUMENTS STEP...: leaves what was sent in `sent`. The status is in hex.
console() {
    helper console "pixloom.exe $2" "${@:3}" </dev/null | cat >all
    tail -n +4 all >sent
    same "the status of '$2', which sent $(tail -c 600 sent | cat -v)" "$(sed -n 3p all)" "status $1"
    same "the modes and code page after '$2'" "$(sed -n 2p all)" "$(sed -n 1p all)"
}
was_sent() { grep -qF -- "$1" sent || die "$(cat -v <<<"$1") is not in: $(tail -c 2000 sent | cat -v)"; }

question=$'?\e[16t\e[c'
no_sixel=$'>\e[?61;6;7c'
windows_terminal=$'>\e[6;20;10t\e[?61;4;6;7;14;21;22;23;24;28;32;42c'
leave=$'\e[?25h\e[?1049l'

console 2 'render né水.json'
was_sent $'\e[1;31mpixloom:\e[m '
was_sent 'né水.json'
NO_COLOR=1 console 2 'render né水.json'
! grep -q $'\e' sent || die 'NO_COLOR was ignored'

"$NATIVE" render water -q -s frames=1 -s width=40 -s height=24 --name art -o .
console 0 'preview art.png -z 1' "$question" "$no_sixel"
was_sent '▀'
was_sent '38;2;'

# Given Windows Terminal's answers, it sends the picture as sixel.
console 0 'preview art.png -z 3' "$question" "$windows_terminal"
grep -oP '\eP.*?\e\x5c' sent | sixel2png -o sixel.png
"$NATIVE" preview art.png -q -z 3 -o wanted.png
/usr/bin/python3 - <<'PYTHON'
from PIL import Image, ImageChops
sent, wanted = (Image.open(name).convert("RGB") for name in ("sixel.png", "wanted.png"))
assert len(wanted.getcolors()) > 4
ROUNDING = 2  # sixel has 101 levels
extremes = ImageChops.difference(sent.crop((0, 0, *wanted.size)), wanted).getextrema()
assert max(most for _, most in extremes) <= ROUNDING, extremes
PYTHON

# An animation ends on q, or on Ctrl-C with Windows' status for that, and gives the screen back.
export PIXLOOM_GRAPHICS=blocks
moving='preview water -s width=16 -s height=16 -s frames=2 -s fps=1 -z 1'
console 0 "$moving" '?▀' '>q'
was_sent "$leave"
console c000013a "$moving" '?▀' '!'
was_sent "$leave"

# A watch on the terminal shows the error of a save, and has its status once it is quit.
echo '{"generator": "image", "source": "art.png"}' >watched.json
echo '{"generator": "image", "source": "later.png"}' >saving.json
console 2 'preview watched.json --watch -z 1' '?▀' '=move /y saving.json watched.json >nul' '?later.png' '>q'

# Arrows come as keys or as sequences, and a name may hold any character.
right=#39
mkdir art
console 0 'tweak water-classic -s frames=1 -s width=16' '?seed' $'>41\r' "$right" "$right" $'>\e[D' \
    $'>sart\\mer é🌊\r' '?Saved' '>q'
same 'the saved preset' "$(tr -d ' \n' <'art/mer é🌊.json')" \
    '{"extends":"water-classic","frames":1,"width":16,"seed":42}'
