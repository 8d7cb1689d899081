// An extension of Tiled. F9 saves the open map, and opens the next with the Terrain Brush in hand,
// on its first terrain; after the last it quits. MAPS comes before this.
const waiting = MAPS.slice();

const next = tiled.registerAction('NextMap', () => {
  if (waiting.length < MAPS.length) {
    tiled.trigger('Save');
    tiled.close(tiled.activeAsset);
  }
  if (waiting.length === 0) {
    tiled.trigger('Quit');
    return;
  }
  const map = tiled.open(waiting.shift());
  tiled.mapEditor.currentMapView.scale = 1;
  tiled.mapEditor.currentMapView.centerOn(map.width * 8, map.height * 8);
  tiled.trigger('WangTool');
  console.log(`brush on ${tiled.mapEditor.currentWangColorIndex}`);
});
next.text = 'Next Map';
next.shortcut = 'F9';
tiled.extendMenu('File', [{ action: 'NextMap' }]);
