#!/bin/bash
# The manual is well formed and up to date, and its examples run.
# shellcheck source=tests/tools/lib.sh
. "$ROOT/tests/tools/lib.sh"

cp -r "$ROOT/man" man
# A page that names another is looked up among installed ones, which these need not be.
same 'mandoc -Tlint' "$(mandoc -Tlint man/*.[157] | grep -v 'referenced manual not found' || true)" ''
sh man/update.sh pixloom
diff -r "$ROOT/man" man || die "the manual is stale: run 'make manual'"
for generator in $(pixloom help --mdoc generators | sed -n 's/^\.Ss \([a-z]*\).*/\1/p'); do
    same "pages that describe $generator" "$(cat man/*.7 | grep -c "BEGIN $generator\$")" 1
done

cp -r "$ROOT/presets" presets
sh presets/gallery.sh "$(command -v pixloom)" >/dev/null
diff "$ROOT/presets/README.md" presets/README.md || die "the gallery is stale: run 'make gallery'"
[ "$(cat "$ROOT"/presets/gallery/* | wc -c)" -lt 8000000 ] || die 'the gallery is over 8 MB'

# After `.\" FILE name` a literal block is a file, and after `.\" RUN` it is commands.
# The examples of pixloom-engines(7) are run in the engines, by tests/engines.
for page in man/*.[157]; do
    [ "$page" != man/pixloom-engines.7 ] || continue
    mkdir "examples" && (cd examples && awk '
        /^\.\\" FILE / { target = $3 }
        /^\.\\" RUN/ { target = "run.sh" }
        /^\.Ed/ { target = "" }
        target && !/^\./ { gsub(/\\-/, "-"); gsub(/\\e/, "\\"); sub(/^\\&/, ""); print >target }' "../$page" &&
        exits 0 sh -eux run.sh)
    rm -r examples
done

# The README's pixloom commands, and the preset that it shows.
awk '/^```json/ { on = 1; next } /^```/ { on = 0 } on' "$ROOT/README.md" >my-sea.json
awk '/^```/ { on = !on } on && /^(pixloom|cd) / && !/--watch/' "$ROOT/README.md" >run.sh
exits 0 sh -eux run.sh
