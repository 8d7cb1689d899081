#!/bin/sh
# embed.sh [-f] KIND FILE...: prints KIND_names[], KIND_folders[] and KIND_texts[] in C, for the files given.
# A name is a file's stem, which no two may share. With -f it is the whole file name, which they may.
set -eu
ending='s|\..*||'
if [ "$1" = -f ]; then
    ending=
    shift
fi
kind=$1
shift
names=$(printf '%s\n' "$@" | sed -e 's|.*/||' -e "$ending" -e 's|.*|"&",|')
twice=$(echo "$names" | sort | uniq -d)
if [ -n "$ending" ] && [ -n "$twice" ]; then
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
