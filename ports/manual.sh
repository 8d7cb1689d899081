#!/bin/sh
# Usage: manual.sh FOLDER. Writes the manual as HTML, for systems that have no `man`.
set -eu
mkdir -p "$1"
for page in man/*.[157]; do
    # A reference to a page that is not ours loses its link.
    mandoc -T html -O 'man=%N.html,style=manual.css,toc' "$page" |
        sed -E '/class="Xr"/{s/ href="(pixloom[^"]*)"/ HREF="\1"/g; s/ href="[^"#]*\.html"//g; s/ HREF=/ href=/g}' \
            >"$1/$(basename "${page%.*}").html"
done
cp ports/manual.css "$1"
