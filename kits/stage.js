// What any small game needs: the level, a camera, a HUD, pickups, and enemies that patrol and hurt.
// game.js extends this with the hero's moves.
const HEARTS = 3;
const PATROL = 24; // pixels to each side, and pixels a second
const MERCY = 1; // seconds after a hit in which nothing hurts
const { Polygon, Rectangle } = Phaser.Geom;

class Stage extends Phaser.Scene {
  preload(...sheets) {
    this.load.setPath('out');
    for (const sheet of ['level.tiles', 'effects', 'heart', 'coin', 'title', ...sheets]) {
      this.load.atlas(sheet, `${sheet}.png`, `${sheet}.sheet.json`);
      this.load.animation(`${sheet}.anims`, `${sheet}.sheet.json`);
    }
    this.load.bitmapFont('font', 'font.png', 'font.fnt.xml');
    this.load.tilemapTiledJSON('level', 'level.tmj');
    this.load.once('filecomplete-tilemapJSON-level', () => {
      for (const set of this.cache.tilemap.get('level').data.tilesets) this.load.image(set.name, set.image);
    });
  }

  create() {
    const map = this.map = this.make.tilemap({ key: 'level' });
    const sets = map.tilesets.map((set) => map.addTilesetImage(set.name));
    for (const { name, visible } of map.layers) map.createLayer(name, sets).setVisible(visible);
    this.walls = map.layers.filter(({ name }) => ['blocks', 'parts', 'collision'].includes(name));

    // A thing has groups, and a box from its place. art/level.json gives it those.
    this.things = map.getObjectLayer('areas').objects.map(({ type, x, y, width, height }) =>
      ({ groups: [type], x, y, box: new Rectangle(0, 0, width, height) }));
    for (const { name, type, x, y, properties } of map.getObjectLayer('objects').objects) {
      const has = Object.fromEntries(properties.map((p) => [p.name, p.value]));
      const sprite = this.add.sprite(x, y, 'level.tiles', has.sprite).setDepth(y);
      if (has.animation) sprite.play(has.animation);
      if (!has.body) continue;
      const box = new Rectangle(has.box_x - sprite.displayOriginX, has.box_y - sprite.displayOriginY,
        has.box_width, has.box_height);
      this.things.push(Object.assign(sprite, { groups: [name, type, has.body], box, home: { x, y }, way: -1 }));
    }
    [this.hero] = this.group('hero');
    this.cameras.main.setBounds(0, 0, map.widthInPixels, map.heightInPixels).startFollow(this.hero, true);
    this.keys = this.input.keyboard.createCursorKeys();
    Object.assign(this, { hearts: HEARTS, coins: 0, mercy: 0, won: false });

    this.icons = Array.from({ length: HEARTS }, (_, i) => this.onTop(this.add.sprite(14 + 20 * i, 14, 'heart')));
    this.onTop(this.add.sprite(12 + 20 * HEARTS, 14, 'coin'));
    this.score = this.onTop(this.add.bitmapText(22 + 20 * HEARTS, 6, 'font', ''));
    this.title = this.onTop(this.add.image(192, 56, 'title'));
    this.input.keyboard.once('keydown', () => this.title.setVisible(false));
  }

  update(seconds) {
    const { hero, map } = this;
    hero.x = Phaser.Math.Clamp(hero.x, 0, map.widthInPixels);
    for (const pickup of this.touching('pickup')) {
      this.burst(pickup, 'sparkle/play');
      this.coins++;
    }
    this.mercy -= seconds;
    if (this.mercy <= 0 && ['enemy', 'hazard', 'lava'].some((group) => this.touching(group).length)) {
      this.mercy = MERCY;
      this.hearts--;
    }
    for (const enemy of this.group('enemy')) {
      const isFar = (enemy.x - enemy.home.x) * enemy.way > PATROL;
      if (isFar || !this.move(enemy, enemy.way * PATROL * seconds, 0)) enemy.way *= -1;
      this.play(enemy, '', enemy.way > 0 ? 'east' : 'west');
    }
    if (this.hearts === 0 || hero.y > map.heightInPixels + 32) {
      hero.setPosition(hero.home.x, hero.home.y);
      this.hearts = HEARTS;
    }
    hero.setDepth(hero.y).setVisible(this.mercy <= 0 || this.mercy % 0.2 < 0.1);
    this.score.setText(`x ${this.coins}`);
    this.icons.forEach((icon, i) => icon.play(i < this.hearts ? 'heart/full' : 'heart/empty', true));
  }

  onTop(object) {
    return object.setScrollFactor(0).setDepth(Number.MAX_SAFE_INTEGER);
  }

  group(name) {
    return this.things.filter(({ groups }) => groups.includes(name));
  }

  // The things of a group that overlap the hero, or another thing.
  touching(name, thing = this.hero) {
    const placed = ({ x, y, box }) => new Rectangle(x + box.x, y + box.y, box.width, box.height);
    return this.group(name).filter((other) => Rectangle.Overlaps(placed(thing), placed(other)));
  }

  // Arcade physics has no slopes, so this reads the tiles' own shapes. A one-way platform
  // stops only feet that land on its top.
  isGround(x, y, lands) {
    return this.walls.some(({ tilemapLayer }) => {
      const tile = tilemapLayer.getTileAtWorldXY(x, y);
      const shape = tile?.getCollisionGroup()?.objects[0];
      const holds = (at) => Polygon.Contains({ points: shape.polygon }, x - tile.pixelX, at - tile.pixelY);
      return shape && holds(y) && (!shape.properties || (lands && !holds(y - 1)));
    });
  }

  fits(thing, falls) {
    const { x, y, box } = thing;
    const feet = box.bottom - 0.01;
    return !this.touching('solid', thing).length && [box.left, box.right - 0.01].every((across) =>
      [box.top, box.centerY, feet].every((down) => !this.isGround(x + across, y + down, falls && down === feet)));
  }

  // Moves along one axis, a pixel at a time and up any slope. False if something stops it.
  move(thing, dx, dy) {
    const steps = Math.ceil(Math.abs(dx + dy));
    for (let i = 0; i < steps; i++) {
      const { x, y } = thing;
      const rises = dx ? [0, 1, 2] : [0];
      if (!rises.some((rise) => this.fits(thing.setPosition(x + dx / steps, y + dy / steps - rise), dy > 0))) {
        thing.setPosition(x, y);
        return false;
      }
    }
    return true;
  }

  // Animations are named as "level.tiles/hero/walk_east". An empty move or direction stays as it is.
  play(actor, move, direction) {
    const [, kind, oldMove, oldDirection] = actor.anims.getName().split(/[/_]/);
    const next = `level.tiles/${kind}/${move || oldMove}_${direction || oldDirection}`;
    if (next !== actor.anims.getName()) actor.play(next);
  }

  // Replaces a thing with an effect.
  burst(thing, effect) {
    const sprite = this.add.sprite(thing.x, thing.y + thing.box.centerY, 'effects').setDepth(this.map.heightInPixels);
    sprite.play(`effects/${effect}`).once('animationcomplete', () => sprite.destroy());
    Phaser.Utils.Array.Remove(this.things, thing);
    thing.destroy();
  }
}
