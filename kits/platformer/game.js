// The arrows run and climb, and space jumps and swims. Land on enemies, and reach the flag.
const [RUN, CLIMB, SINK, JUMP, SPRING, GRAVITY] = [120, 60, 30, 290, 430, 700]; // in pixels and seconds

class Game extends Stage {
  preload() {
    super.preload('backdrop');
  }

  create() {
    const { parallax } = this.textures.get('backdrop').customData.meta.pixloom;
    this.layers = Object.entries(parallax).map(([name, rate]) =>
      [this.add.tileSprite(0, 0, 384, 240, 'backdrop', `backdrop/${name}`).setOrigin(0).setScrollFactor(0), rate]);
    super.create();
    Object.assign(this, { fall: 0, stands: false });
  }

  update(time, delta) {
    const { hero, keys } = this;
    const seconds = delta / 1000;
    const way = keys.right.isDown - keys.left.isDown;
    const climbs = keys.up.isDown && this.touching('ladder').length;
    const swims = this.touching('water').length;
    let fall = climbs ? -CLIMB : this.fall + GRAVITY * seconds;
    if (swims) fall = Math.min(fall, SINK);
    if (keys.space.isDown && (this.stands || swims)) fall = -JUMP;
    if (this.fall > 0) {
      for (const enemy of this.touching('enemy')) {
        this.burst(enemy, 'hit/play');
        fall = -JUMP / 2;
      }
      for (const spring of this.touching('spring')) {
        spring.play('level.tiles/spring/bounce');
        fall = -SPRING;
      }
    }
    this.move(hero, way * RUN * seconds, 0);
    // Feet that stand reach further down, to keep to a slope.
    const isStopped = !this.move(hero, 0, this.stands && fall > 0 ? 3 : fall * seconds);
    this.stands = isStopped && fall > 0;
    this.fall = isStopped ? 0 : fall;
    const inAir = climbs ? 'climb' : swims ? 'swim' : fall < 0 ? 'jump' : 'fall';
    this.play(hero, !this.stands ? inAir : way ? 'run' : 'idle', ['west', '', 'east'][way + 1]);
    if (this.touching('goal').length) this.won = this.title.visible = true;
    for (const [layer, rate] of this.layers) layer.tilePositionX = Math.round(this.cameras.main.scrollX * rate);
    super.update(seconds);
  }
}
