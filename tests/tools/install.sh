#!/bin/bash
# Installed from the archive or from a clone, pixloom works with its sources gone.
# shellcheck source=tests/tools/lib.sh
. "$ROOT/tests/tools/lib.sh"

unset BUILD # each copy builds in its own folder
git clone -q "file://$ROOT" clone
make -s -C clone dist
tar -xzf clone/pixloom-*.tar.gz
pixloom render water rays clouds grass extrude -q -o expected

# Some shells, dash among them, leave this ~ to Make.
HOME=$scratch make -s -j2 -C clone CFLAGS=-O0 'PREFIX=~/from clone' install
make -s -j2 -C pixloom-*/ CFLAGS=-O0 PREFIX=/usr DESTDIR="$scratch/staged" install
cp -r staged kept
make -s -C pixloom-*/ PREFIX=/usr DESTDIR="$scratch/staged" uninstall
same 'files left by uninstall' "$(find staged -type f)" ''
exits 2 make -s -C clone PKG_CONFIG=false
grep -q 'Missing: pkg-config libpng' .said || die "plain make did not name what it lacks: $(cat .said)"
rm -r clone pixloom-*/

for prefix in 'from clone' kept/usr; do
    "$prefix/bin/pixloom" check water rays clouds grass extrude --golden expected -q
    for file in man/man1/pixloom.1 man/man5/pixloom-preset.5 man/man7/pixloom-{generators,engines}.7 \
        pixloom/pixloom.schema.json bash-completion/completions/pixloom zsh/site-functions/_pixloom \
        fish/vendor_completions.d/pixloom.fish; do
        [ -s "$prefix/share/$file" ] || die "$prefix lacks $file"
    done
done
