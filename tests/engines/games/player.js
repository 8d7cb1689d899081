// Plays the page's `game` by `steps`, with key events, and tells where each left the hero.
const KEY_CODES = { accept: 32, left: 37, up: 38, right: 39, down: 40 };
const TICK_MS = 1000 / 60;

async function playGame({ steps }) {
  await new Promise((resolve) => game.events.on('poststep', () => game.scene.scenes[0]?.title && resolve()));
  game.loop.stop();
  const [scene] = game.scene.scenes;
  const send = (type, keys) => keys.forEach((key) =>
    window.dispatchEvent(new KeyboardEvent(type, { keyCode: KEY_CODES[key] })));
  const results = {};
  let picture;
  let now = game.loop.now;
  for (const step of steps) {
    send('keydown', step.keys);
    const isThere = () => step.to && (scene.hero.x - step.to) * (step.keys.includes('left') ? -1 : 1) >= 0;
    for (let tick = 0; tick < step.ticks && !isThere(); tick++) game.headlessStep(now += TICK_MS, TICK_MS);
    const { hero: { x, y, anims }, coins, hearts, won } = scene;
    results[step.name] = { x, y, coins, hearts, won, animation: anims.getName().replace('level.tiles/', ''),
      enemies: scene.group('enemy').map((enemy) => enemy.x),
      playing: scene.children.list.filter((child) => child.anims?.isPlaying).length };
    if (step.photo) {
      game.step(now, 0);
      game.step(now, 0);
      picture = game.canvas.toDataURL();
    }
    send('keyup', step.keys);
  }
  return { picture, log: results };
}
