// Packs a folder with free-tex-packer-core: node free_tex_packer.cjs FOLDER OUT
const fs = require("fs");
const [folder, out] = process.argv.slice(2);
const images = fs.readdirSync(folder).map((path) => ({ path, contents: fs.readFileSync(`${folder}/${path}`) }));
const options = { width: 4096, height: 4096, allowRotation: false, padding: 0 };
require("free-tex-packer-core").packAsync(images, options).then((files) => {
  for (const file of files) fs.writeFileSync(`${out}/${file.name}`, file.buffer);
});
