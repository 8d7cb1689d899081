// The arrows walk, and space strikes. Gather the coins, and bring them to the villager.
const WALK = 70; // pixels a second
const COINS = 3;

class Game extends Stage {
  preload() {
    super.preload('dialogue');
  }

  create() {
    super.create();
    this.speech = this.onTop(this.add.nineslice(88, 198, 'dialogue', 'dialogue/frame', 208, 34).setOrigin(0));
    this.words = this.onTop(this.add.bitmapText(192, 215, 'font', '').setOrigin(0.5));
  }

  update(time, delta) {
    const { hero, keys } = this;
    const seconds = delta / 1000;
    const [dx, dy] = [keys.right.isDown - keys.left.isDown, keys.down.isDown - keys.up.isDown];
    const step = WALK * seconds / (Math.hypot(dx, dy) || 1);
    this.move(hero, dx * step, 0);
    this.move(hero, 0, dy * step);
    const direction = ['west', '', 'east'][dx + 1] || ['north', '', 'south'][dy + 1];
    this.play(hero, keys.space.isDown ? 'attack' : direction ? 'walk' : 'idle', direction);
    for (const enemy of keys.space.isDown ? this.touching('enemy') : []) this.burst(enemy, 'smoke/play');
    const talks = this.speech.visible = this.words.visible = this.touching('goal').length > 0;
    this.words.setText(this.coins >= COINS ? 'My coins! Thank you, traveller.' : 'I dropped my coins on the road.');
    this.won ||= talks && this.coins >= COINS;
    super.update(seconds);
  }
}
