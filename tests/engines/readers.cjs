// Usage: node readers.cjs READER FILE OUTPUT. Writes what a parser from npm makes of FILE, as JSON.
const fs = require('node:fs');
const { createRequire } = require('node:module');
const path = require('node:path');
const { pathToFileURL } = require('node:url');

const installed = createRequire(path.join(process.env.ENGINE_CACHE, 'npm/index.js'));

const readers = {
  aseprite(file) {
    const sprite = new (installed('ase-parser'))(fs.readFileSync(file), file);
    sprite.parse();
    const { width, height, colorDepth, layers, tags, slices, palette } = sprite;
    const frames = sprite.frames.map(({ frameDuration, cels }) => ({
      frameDuration,
      cels: cels.map((cel) => ({ ...cel, rawCelData: cel.rawCelData.toString('base64') })),
    }));
    return { width, height, colorDepth, layers, tags, slices, palette, frames };
  },

  async atlas(file) {
    const spine = await import(pathToFileURL(installed.resolve('@esotericsoftware/spine-core')));
    const { regions } = new spine.TextureAtlas(fs.readFileSync(file, 'utf8'));
    return regions.map((region) => ({ ...region, page: { ...region.page, regions: null } }));
  },

  // FILE has a schema and some texts. Gives the keys that VS Code offers at the | in each.
  completions(file) {
    const { getLanguageService, TextDocument } = installed('vscode-json-languageservice');
    const { schema, texts } = JSON.parse(fs.readFileSync(file));
    const service = getLanguageService({});
    service.configure({ schemas: [{ uri: 'pixloom', fileMatch: ['*'], schema }] });
    return Promise.all(texts.map(async (text, i) => {
      const document = TextDocument.create(`${i}.json`, 'json', 1, text.replace('|', ''));
      const { items } = await service.doComplete(document, document.positionAt(text.indexOf('|')),
        service.parseJSONDocument(document));
      return items.map((item) => item.label);
    }));
  },
};

const [reader, file, output] = process.argv.slice(2);
Promise.resolve(readers[reader](file)).then((found) => (
  fs.writeFileSync(output, JSON.stringify(found))));
