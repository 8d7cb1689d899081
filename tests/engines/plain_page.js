// Shows one job with the browser's own means, with the clock stopped at each shot's time.

async function loadStyles(links) {
  await Promise.all(links.map((link) => new Promise((resolve, reject) => {
    Object.assign(link, { onload: resolve, onerror: reject });
  })));
}

async function loadBackgrounds() {
  const urls = new Set([...document.body.children].map((each) => (
    getComputedStyle(each).backgroundImage.match(/"(.*)"/)?.[1])));
  urls.delete(undefined);
  await Promise.all([...urls].map((src) => Object.assign(new Image(), { src }).decode()));
}

function place(element, x, y) {
  Object.assign(element.style, { position: 'absolute', left: `${x}px`, top: `${y}px` });
}

function stopAt(element, ms) {
  for (const animation of element.getAnimations()) {
    animation.pause();
    animation.currentTime = ms;
  }
}

// The frame of an animated picture that shows at a time, by Chromium's own decoder.
async function frameAt(file, ms) {
  const data = await (await fetch(file)).arrayBuffer();
  const decoder = new ImageDecoder({ data, type: 'image/png' });
  await decoder.tracks.ready;
  const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
  for (let step = 0; ; step += 1) {
    const { image } = await decoder.decode({ frameIndex: step % frameCount });
    ms -= image.duration / 1000;
    if (ms < 0 || step + 1 === frameCount * (repetitionCount + 1)) return image;
  }
}

const scenes = {
  async css(job) {
    const link = Object.assign(document.createElement('link'),
      { rel: 'stylesheet', href: encodeURIComponent(`${job.name}.css`) });
    await loadStyles([document.head.appendChild(link)]);
    const sprites = job.shots.map((shot) => document.body.appendChild(
      Object.assign(document.createElement('span'), { className: shot.name })));
    const pivots = sprites.map((each) => (
      getComputedStyle(each).transformOrigin.split(' ').map(parseFloat)));
    sprites.forEach((sprite, i) => stopAt(sprite, job.shots[i].ms));
    job.shots.forEach(({ x, y }, i) => place(sprites[i], x - pivots[i][0], y - pivots[i][1]));
  },

  async apng(job) {
    for (const shot of job.shots) {
      const image = await frameAt(`${job.name}.${shot.animation}.apng`, shot.ms);
      const canvas = Object.assign(document.createElement('canvas'),
        { width: image.displayWidth, height: image.displayHeight });
      canvas.getContext('2d').drawImage(image, 0, 0);
      place(document.body.appendChild(canvas), shot.left, shot.top);
    }
  },

  async example(job) {
    document.body.innerHTML = job.example;
    await loadStyles([...document.body.querySelectorAll('link')]);
    stopAt(document.querySelector('span'), 0);
  },
};

async function showJob(job) {
  document.body.style = 'margin: 0; background: #336699; overflow: hidden';
  await scenes[job.scene](job);
  await loadBackgrounds();
}
