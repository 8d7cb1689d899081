#!/bin/sh
# Prints the C that builtin.h declares, for the preset files given.
set -eu
echo '#include "preset/builtin.h"'
echo 'const char *const builtin_names[] = {'
printf '%s\n' "$@" | sed 's|.*/||; s|\.json$||; s|.*|"&",|'
echo '0};'
echo 'const char *const builtin_texts[] = {'
for file; do
    sed 's/[\\"?]/\\&/g; s/.*/"&\\n"/' "$file"
    echo ','
done
echo '0};'
