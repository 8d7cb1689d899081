#!/bin/sh
# embed.sh KIND FILE...: prints KIND_names[], KIND_folders[] and KIND_texts[] in C, for the files given.
set -eu
kind=$1
shift
names=$(printf '%s\n' "$@" | sed 's|.*/||; s|\..*||; s|.*|"&",|')
twice=$(echo "$names" | sort | uniq -d)
if [ -n "$twice" ]; then
    echo "$0: two files are named ${twice%,}" >&2
    exit 1
fi
echo "const char *const ${kind}_names[] = {"
echo "$names"
echo '0};'
echo "const char *const ${kind}_folders[] = {"
printf '%s\n' "$@" | sed 's|/[^/]*$||; s|^[^/]*/*||; s|.*|"&",|'
echo '0};'
echo "const char *const ${kind}_texts[] = {"
for file; do
    sed 's/[\\"?]/\\&/g; s/.*/"&\\n"/' "$file"
    echo ','
done
echo '0};'
