// Usage: node browser.mjs FOLDER. Runs each job of FOLDER/jobs.json in Chromium, through page.js,
// saves what it drew, and writes what it logged to FOLDER/logs.json. A job with `steps` plays the game
// of FOLDER/index.html, through games/player.js.
import fs from 'node:fs';
import http from 'node:http';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const folder = process.argv[2];
const modules = path.join(process.env.ENGINE_CACHE, 'npm/node_modules');
const { chromium } = createRequire(import.meta.url)(path.join(modules, 'playwright-core'));
const libraries = {
  pixi: 'pixi.js/dist/pixi.min.js',
  phaser355: 'phaser3.55/dist/phaser.min.js',
  phaser3: 'phaser3/dist/phaser.min.js',
  phaser4: 'phaser4/dist/phaser.min.js',
};

const types = { '.png': 'image/png', '.apng': 'image/apng', '.css': 'text/css', '.js': 'text/javascript' };
const files = new Set(fs.readdirSync(folder, { recursive: true }));
const server = http.createServer((request, response) => {
  const name = decodeURIComponent(request.url.slice(1));
  response.setHeader('Content-Type', types[path.extname(name)] ?? 'text/html');
  response.statusCode = files.has(name) || name === '' ? 200 : 404;
  response.end(files.has(name) ? fs.readFileSync(path.join(folder, name))
    : '<!doctype html><link rel="icon" href="data:,">');
});
await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ['--disable-background-networking', '--disable-component-update', '--disable-sync',
    '--disable-quic', '--enable-unsafe-swiftshader'],
});
const jobs = JSON.parse(fs.readFileSync(path.join(folder, 'jobs.json')));
const logs = {};
for (const [library, script] of Object.entries(libraries)) {
  if (!jobs.some((each) => each.library === library)) continue;
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  await page.addScriptTag({ path: path.join(modules, script) });
  await page.addScriptTag({ path: fileURLToPath(new URL('page.js', import.meta.url)) });
  for (const job of jobs.filter((each) => each.library === library)) {
    const { picture, log } = await page.evaluate((each) => runJob(each), job);
    logs[job.output] = log;
    fs.writeFileSync(path.join(folder, job.output), Buffer.from(picture.split(',')[1], 'base64'));
  }
  await page.close();
}
for (const job of jobs.filter((each) => each.steps)) {
  const page = await browser.newPage();
  page.on('pageerror', (error) => { throw error; });
  await page.goto(`http://127.0.0.1:${server.address().port}/index.html`);
  await page.addScriptTag({ path: fileURLToPath(new URL('games/player.js', import.meta.url)) });
  const { picture, log } = await page.evaluate((each) => playGame(each), job);
  logs[job.output] = log;
  fs.writeFileSync(path.join(folder, job.output), Buffer.from(picture.split(',')[1], 'base64'));
  await page.close();
}
// A page with no library is photographed.
for (const job of jobs.filter((each) => each.library === 'none')) {
  const page = await browser.newPage({ viewport: { width: job.width, height: job.height } });
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  await page.addScriptTag({ path: fileURLToPath(new URL('plain_page.js', import.meta.url)) });
  logs[job.output] = [];
  await page.evaluate((each) => showJob(each), job);
  await page.screenshot({ path: path.join(folder, job.output) });
  await page.close();
}
fs.writeFileSync(path.join(folder, 'logs.json'), JSON.stringify(logs));
await browser.close();
server.close();
