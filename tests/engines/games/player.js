// Plays the scene Game by `steps`, with key events, and tells where each left the hero.
const KEY_CODES = { left: 37, up: 38, right: 39, down: 40 };
const TICK_MS = 1000 / 60;

async function playGame({ steps, width, height }) {
  const game = new Phaser.Game({ type: Phaser.WEBGL, width, height, pixelArt: true, banner: false,
    audio: { noAudio: true }, physics: { default: 'arcade' }, scene: Game });
  await new Promise((resolve) => game.events.on('poststep', () => game.scene.scenes[0]?.keys && resolve()));
  game.loop.stop();
  const [scene] = game.scene.scenes;
  const send = (type, keys) => keys.forEach((key) =>
    window.dispatchEvent(new KeyboardEvent(type, { keyCode: KEY_CODES[key] })));
  const results = {};
  let picture;
  let now = game.loop.now;
  for (const step of steps) {
    send('keydown', step.keys);
    for (let tick = 0; tick < step.ticks; tick++) game.headlessStep(now += TICK_MS, TICK_MS);
    const { x, y, anims } = scene.hero;
    results[step.name] = { x, y, coins: scene.coins, animation: anims.getName() };
    if (step.photo) {
      game.step(now, 0);
      picture = game.canvas.toDataURL();
    }
    send('keyup', step.keys);
  }
  return { picture, log: results };
}
