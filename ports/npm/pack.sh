#!/bin/sh
# Usage: pack.sh BUILD VERSION NOTICES. Packs BUILD/pixloom.wasm as pixloom-VERSION.tgz.
set -eu
package=$1/package
rm -rf "$package"
sh ports/manual.sh "$package/manual"
cp ports/npm/*.js CHANGELOG.md "$1/pixloom.wasm" "$package"
for file in package.json README.md; do
    sed "s/@VERSION@/$2/" "ports/npm/$file" >"$package/$file"
done

# The C library is linked in too: musl, with Emscripten's additions.
{
    cat "$3"
    printf '\n\n======== musl ========\n\n'
    cat /usr/share/emscripten/system/lib/libc/musl/COPYRIGHT
    printf '\n\n======== Emscripten ========\n\n'
    awk -v RS= -v ORS='\n\n' '/^Files:\n \*\n/ || /^License: Expat\n/' /usr/share/doc/emscripten/copyright
} >"$package/NOTICES.txt"

node "$package/pixloom.js" schema >"$package/pixloom.schema.json"
npm pack --silent --offline "$(cd "$package" && pwd)"
