#!/bin/sh
# embed.sh KIND FILE...: prints KIND_names[] and KIND_texts[] in C, for the files given.
set -eu
kind=$1
shift
echo "const char *const ${kind}_names[] = {"
printf '%s\n' "$@" | sed 's|.*/||; s|\..*||; s|.*|"&",|'
echo '0};'
echo "const char *const ${kind}_texts[] = {"
for file; do
    sed 's/[\\"?]/\\&/g; s/.*/"&\\n"/' "$file"
    echo ','
done
echo '0};'
