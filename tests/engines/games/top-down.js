// The top-down kit in Phaser. The arrows walk; gather the coins.
class Game extends Phaser.Scene {
  preload() {
    this.load.atlas('sprites', 'level.tiles.png', 'level.tiles.sheet.json');
    for (const sheet of ['hero', 'coin', 'heart']) {
      this.load.atlas(sheet, `${sheet}.png`, `${sheet}.sheet.json`);
      this.load.animation(`${sheet}.anims`, `${sheet}.sheet.json`);
    }
    this.load.bitmapFont('ui', 'font.png', 'font.fnt.xml');
    this.load.tilemapTiledJSON('level', 'level.tmj');
    this.load.once('filecomplete-tilemapJSON-level', () => {
      for (const set of this.cache.tilemap.get('level').data.tilesets)
        this.load.image(set.name, set.image);
    });
  }

  create() {
    const map = this.make.tilemap({ key: 'level' });
    const sets = map.tilesets.map((set) => map.addTilesetImage(set.name));
    for (const { name, visible } of map.layers) map.createLayer(name, sets).setVisible(visible);
    const coins = [];
    for (const { name, x, y, properties } of map.getObjectLayer('objects').objects) {
      if (name === 'hero') this.hero = this.physics.add.sprite(x, y, 'hero').play('hero/idle_south');
      else if (name === 'coin') coins.push(this.physics.add.sprite(x, y, 'coin').play('coin/spin').setDepth(y));
      else this.add.sprite(x, y, 'sprites', properties[0].value).setDepth(y);
    }
    const { hero } = this;
    hero.body.setSize(8, 6).setOffset(hero.displayOriginX - 4, hero.displayOriginY - 6);
    this.physics.add.collider(hero, map.getLayer('collision').tilemapLayer.setCollisionByExclusion([-1]));
    this.cameras.main.setBounds(0, 0, map.widthInPixels, map.heightInPixels).startFollow(hero, true);

    const onTop = (thing) => thing.setScrollFactor(0).setDepth(map.heightInPixels);
    for (const x of [14, 32, 50]) onTop(this.add.sprite(x, 14, 'heart').play('heart/full'));
    onTop(this.add.sprite(72, 14, 'coin'));
    const score = onTop(this.add.bitmapText(82, 6, 'ui', 'x 0'));
    this.coins = 0;
    this.physics.add.overlap(hero, coins, (_, coin) => {
      coin.destroy();
      score.setText(`x ${++this.coins}`);
    });
    this.keys = this.input.keyboard.createCursorKeys();
    this.facing = 'south';
  }

  update() {
    const { hero, keys } = this;
    const [dx, dy] = [keys.right.isDown - keys.left.isDown, keys.down.isDown - keys.up.isDown];
    hero.body.velocity.set(dx, dy).normalize().scale(70);
    if (dx || dy) this.facing = dx ? (dx > 0 ? 'east' : 'west') : (dy > 0 ? 'south' : 'north');
    hero.play(`hero/${dx || dy ? 'walk' : 'idle'}_${this.facing}`, true).setDepth(hero.y);
  }
}
