#!/bin/bash
# The manual's recipe for Vite, in a real project: a build, and an edit while the server runs.
# shellcheck source=tests/tools/lib.sh
. "$ROOT/tests/tools/lib.sh"

PATH=$(sh "$ROOT/tests/ports/conda.sh" nodejs=24)/bin:${PATH#*:} # without our own pixloom
mkdir art
awk '/^\.\\" FILE vite/ { on = 1 } /^\.Ed/ { on = 0 } on && !/^\./ { gsub(/\\-/, "-"); print }' \
    "$ROOT/man/pixloom.1" >vite.config.mjs
echo '{"scripts": {"dev": "vite", "build": "vite build"}}' >package.json
echo '<!doctype html><img src="/art/hero.png">' >index.html
echo '{"extends": "slime"}' >art/hero.json
npm install --silent --no-audit --ignore-scripts --save-dev vite@8.3.4 "$TARBALL"

exits 0 npm run build
"$NATIVE" check art --golden dist/art -q
echo '{"extends": "slime", "sise": 9}' >art/bad.json
exits 1 npm run build
grep -q '"size"' .said || die "a bad preset was not reported: $(cat .said)"
rm -r art/bad.json public

setsid npm run dev -- --host 127.0.0.1 --port 0 >log 2>&1 &
server=$!
trap 'kill -- -$server; rm -rf "$scratch"' EXIT
for _ in $(seq 600); do
    address=$(sed 's/\x1b\[[0-9;]*m//g' log | grep -o 'http://127[0-9.:]*') && break
    sleep 0.1
done

# This client does what a page would: it is told to reload, and then gets the new sheet.
timeout 60 node --input-type=module - "$address" <<'END' || die "in the dev server: $(cat log)"
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
const address = process.argv[2];
const save = async (name) =>
    writeFileSync(name, await (await fetch(`${address}/art/hero.png`)).bytes());
const socket = new WebSocket(address.replace('http', 'ws'), 'vite-hmr');
await once(socket, 'message');
await save('before.png');
writeFileSync('art/hero.json', '{"extends": "slime", "size": 40}');
while (JSON.parse((await once(socket, 'message'))[0].data).type !== 'full-reload');
await save('after.png');
process.exit(0);
END
cmp before.png dist/art/hero.png
"$NATIVE" render art -o expected -q
cmp after.png expected/hero.png
