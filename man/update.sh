#!/bin/sh
# Rewrites what stands between `.\" BEGIN topic` and `.\" END` in each page, from pixloom's tables.
set -eu
pixloom=$1
for page in "$(dirname "$0")"/*.[157]; do
    PIXLOOM=$pixloom awk '
        /^\.\\" END/ { skipping = 0 }
        !skipping { print }
        /^\.\\" BEGIN/ {
            skipping = 1
            fflush()
            if (system("\"$PIXLOOM\" help --mdoc " $3) != 0) exit 1
        }' "$page" >"$page.new"
    mv "$page.new" "$page"
done
