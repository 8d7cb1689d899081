// Draws one job in PixiJS or Phaser, with the clock in the test's hands.
const BACKGROUND = 0x336699;
const TICK = 1; // milliseconds
const AsyncFunction = (async () => {}).constructor;

async function pixiShots(app, job) {
  const first = await PIXI.Assets.load(`${job.name}.sheet.json`);
  const pages = [first, ...first.linkedSheets];
  for (const shot of job.shots) {
    const { data, textures } = pages[shot.page];
    const key = `${job.name}/${shot.still ?? shot.animation}`;
    const sprite = shot.still !== undefined ? new PIXI.Sprite(textures[key])
      : new PIXI.AnimatedSprite({
        textures: data.animations[key].map((name) => (
          { texture: textures[name], time: data.frames[name].duration })),
        loop: data.meta.pixloom.loops.includes(key),
        updateAnchor: true,
        autoUpdate: false,
        autoPlay: true,
      });
    for (let ms = 0; ms < shot.ms; ms += TICK) sprite.update({ deltaTime: TICK * 0.06 });
    app.stage.addChild(sprite).position.set(shot.x, shot.y);
  }
}

let pixiApp;

async function drawInPixi(job) {
  if (!pixiApp) {
    pixiApp = new PIXI.Application();
    await pixiApp.init({ background: BACKGROUND, preference: 'webgl', autoStart: false });
  }
  const app = pixiApp;
  app.stage.removeChildren();
  app.renderer.resize(job.width, job.height);
  if (job.example) {
    const names = 'const { Assets, AnimatedSprite, TextureSource } = PIXI;';
    const sprite = await new AsyncFunction('app', `${names}${job.example} return sprite;`)(app);
    sprite?.gotoAndStop(0);
    sprite?.position.set(40, 60);
  } else {
    PIXI.TextureSource.defaultOptions.scaleMode = 'nearest';
    await pixiShots(app, job);
  }
  app.render();
  return app.canvas.toDataURL();
}

function playInPhaser(scene, shot, texture, animation) {
  const sprite = scene.add.sprite(shot.x, shot.y, texture).play(animation);
  for (let ms = 0; ms < shot.ms; ms += TICK) sprite.anims.update(ms, TICK);
}

const phaserScenes = {
  atlas: (job) => class extends Phaser.Scene {
    preload() {
      for (const page of job.pages) {
        this.load.atlas(page, `./${page}.png`, `./${page}.sheet.json`);
        this.load.animation(`${page}.anims`, `./${page}.sheet.json`);
      }
    }

    create() {
      for (const shot of job.shots) {
        const [page, key] = [job.pages[shot.page], `${job.name}/${shot.still ?? shot.animation}`];
        if (shot.still !== undefined) this.add.image(shot.x, shot.y, page, key);
        else playInPhaser(this, shot, page, key);
      }
    }
  },

  aseprite: (job) => class extends Phaser.Scene {
    preload() {
      for (const page of job.pages) {
        this.load.aseprite(page, `./${page}.png`, `./${page}.aseprite.json`);
      }
    }

    create() {
      for (const page of job.pages) this.anims.createFromAseprite(page);
      for (const shot of job.shots) {
        const page = job.pages[shot.page];
        const { frames, meta } = this.cache.json.get(page);
        if (shot.still !== undefined) {
          const { filename } = frames.find((each) => each.name === shot.still);
          this.add.image(shot.x, shot.y, page, filename);
        } else {
          const tag = meta.frameTags.find((each) => each.name === shot.animation);
          playInPhaser(this, shot, page, { key: tag.name, repeat: tag.repeat ? 0 : -1 });
        }
      }
    }
  },

  // The XML has no timing, so each shot names its frame and gives that frame's corner.
  xml: (job) => class extends Phaser.Scene {
    preload() {
      for (const page of job.pages) this.load.atlasXML(page, `./${page}.png`, `./${page}.xml`);
    }

    create() {
      for (const shot of job.shots) {
        this.add.image(shot.left, shot.top, job.pages[shot.page], shot.frame).setOrigin(0);
      }
    }
  },

  example: (job) => new Function(`return class extends Phaser.Scene { ${job.example} }`)(),
};

// Stops the game when its scene is made, and steps it once by `job.ms`.
function drawInPhaser(job) {
  return new Promise((resolve, reject) => {
    class Scene extends phaserScenes[job.scene](job) {
      create() {
        try {
          super.create();
        } catch (error) {
          reject(error);
        }
        const { game } = this;
        this.anims.pauseAll();
        for (const child of this.children.list) child.anims?.pause();
        game.loop.stop();
        setTimeout(() => {
          for (const child of this.children.list) child.timeElapsed = job.ms ?? 0;
          game.step(0, 0);
          resolve(game.canvas.toDataURL());
          game.destroy(true);
          game.step(0, 0);
        });
      }
    }
    new Phaser.Game({ type: Phaser.WEBGL, width: job.width, height: job.height, pixelArt: true,
      backgroundColor: BACKGROUND, banner: false, audio: { noAudio: true }, scene: Scene });
  });
}

async function runJob(job) {
  const log = [];
  console.warn = console.error = (...words) => log.push(words.join(' '));
  try {
    return { picture: await (job.library === 'pixi' ? drawInPixi : drawInPhaser)(job), log };
  } catch (error) {
    return { picture: ',', log: [...log, String(error.stack)] };
  }
}
