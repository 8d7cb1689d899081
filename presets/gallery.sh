#!/bin/sh
# Regenerates README.md and gallery/ beside this script from the built-in presets.
# Usage: sh presets/gallery.sh build/pixloom
set -eu
export LC_ALL=C

# Each picture takes the largest zoom that keeps it within these.
zoom_max=4
width_max=1024
height_max=640
bytes_max=36000
scene_bytes_max=260000
lead_bytes_max=450000 # for the scene that the main README shows

total_bytes_max=8000000

if [ $# -ne 1 ]; then
    echo "usage: $0 PIXLOOM" >&2
    exit 2
fi
pixloom=$1
folder=$(dirname "$0")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 130' HUP INT TERM
mkdir "$work/gallery"

# preview NAME ZOOM FILE
preview() {
    "$pixloom" preview "$1" --zoom "$2" -q -o "$work/gallery/$3" </dev/null
}

# The largest zoom for the sides of a GIF, which its bytes 6 to 9 hold.
fitting_zoom() {
    od -An -tu1 -j6 -N4 "$1" | awk -v zoom=$zoom_max -v width=$width_max -v height=$height_max '
        NF == 4 {
            while (zoom > 1 && (($1 + 256 * $2) * zoom > width || ($3 + 256 * $4) * zoom > height))
                zoom--
            print zoom
        }'
}

# draw NAME BYTES_MAX sets `picture` to the file's name. Only a GIF that moves has a loop block.
draw() {
    picture=$1.gif
    preview "$1" 1 "$picture"
    zoom=$(fitting_zoom "$work/gallery/$picture")
    if ! grep -q NETSCAPE2.0 "$work/gallery/$picture"; then
        rm "$work/gallery/$picture"
        picture=$1.png
    fi
    preview "$1" "$zoom" "$picture"
    while [ "$zoom" -gt 1 ] && [ $(($(wc -c <"$work/gallery/$picture"))) -gt "$2" ]; do
        zoom=$((zoom - 1))
        preview "$1" "$zoom" "$picture"
    done
}

# By generator, with the preset of the generator's own name first, and Markdown's marks escaped.
"$pixloom" list | sed -n 's/^  //p' >"$work/list"
awk '{ print ($1 != $2), $0 }' "$work/list" | sort -b -k3,3 -k1,1 -k2,2 | cut -d ' ' -f 2- |
    while read -r name generator description; do
        printf '%s %s ' "$name" "$generator"
        printf '%s\n' "$description" | sed 's/[][\\*_<`]/\\&/g'
    done >"$work/presets"

{
    cat <<'END'
# Gallery

Every built-in preset, as `pixloom preview` shows it: strips repeated, tile sets painted on a map,
and sprites on a plain backdrop that is not part of the sheet.

To make one your own, change a key with `--set`, or start a preset with `{"extends": "NAME"}`.
`pixloom help GENERATOR` lists the keys. `make gallery` writes this page.

END
    cut -d ' ' -f 2 "$work/presets" | uniq | sed 's/.*/[&](#&)/; $!s/$/,/'
    section=
    while read -r name generator description; do
        if [ "$generator" != "$section" ]; then
            section=$generator
            printf '\n## %s\n' "$section"
        fi
        case $name in
        scene) draw "$name" $lead_bytes_max ;;
        scene-*) draw "$name" $scene_bytes_max ;;
        *) draw "$name" $bytes_max ;;
        esac
        file=$(cd "$folder" && find . -name "$name.json")
        cat <<END

**[$name](${file#./})**: $description. \`pixloom render $name\`

![$name](gallery/$picture)
END
    done <"$work/presets"
} >"$work/README.md"

# For the main README.
"$pixloom" preview scene -s frames=1 --vary palette=endesga-32,sweetie-16,pico-8,game-boy --zoom 2 \
    -q -o "$work/gallery/palettes.png"

total=$(($(cat "$work"/gallery/* | wc -c)))
if [ $total -gt $total_bytes_max ]; then
    echo "$0: the pictures take $total bytes, more than $total_bytes_max; lower bytes_max" >&2
    exit 1
fi
rm -rf "$folder/gallery"
mv "$work/gallery" "$work/README.md" "$folder"
echo "$folder/README.md: $(($(wc -l <"$work/presets"))) presets, $total bytes of pictures"
