// The package reads XML and compressed layers with other libraries than the native program does.
import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { deflateSync, gzipSync } from 'node:zlib';
import { DenizenError, Dungeon, importMaps, mapsAmong, wallRules } from 'denizen';
import { native, scratch } from './support.js';

const tiles = (...ids) => Buffer.from(new Uint32Array(ids).buffer);
/** A frame of one block that is stored as it is. */
const zstd = (bytes) => Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x20, bytes.length, (bytes.length << 3) | 1, 0, 0, ...bytes]);
const PACKERS = { zlib: deflateSync, gzip: gzipSync, zstd };

const csv = (ids) => `<data encoding="csv">\n${ids}\n</data>`;
const packed = (method, bytes) => `<data encoding="base64" compression="${method}">${bytes.toString('base64')}</data>`;
const layer = (name, data) => `<layer name="${name}" width="3" height="1">${data}</layer>`;
const tmx = (...parts) =>
  `<?xml version="1.0"?>\n<!-- é😀 -->\n<map width="3" height="1" tilewidth="8" tileheight="8">\n${parts.join('\n')}\n</map>\n`;
const rows = (text) => Dungeon.parse(text, { name: 'a.tmx' }).toFile().floors[0].rows;

function write(path, text) {
  mkdirSync(dirname(join(scratch, path)), { recursive: true });
  writeFileSync(join(scratch, path), text);
  return join(scratch, path);
}

for (const [method, pack] of Object.entries(PACKERS)) {
  test(`${method} data must be whole, and fill its layer exactly`, () => {
    const read = (bytes) => rows(tmx(layer('Walls', packed(method, bytes))));
    const whole = pack(tiles(1, 0, 1));
    assert.deepEqual(read(whole), ['#.#']);
    assert.throws(() => read(pack(tiles(1, 0))), /a\.tmx:4:.*fewer tiles/);
    assert.throws(() => read(pack(tiles(1, 0, 1, 1))), /more tiles/);
    for (let length = 0; length < whole.length; length++) {
      assert.throws(() => read(whole.subarray(0, length)), { code: 'invalid' }, `${length} bytes`);
    }
  });
}

test('XML gives what it gives natively: entities, CDATA, line ends and text beyond ASCII', () => {
  const properties = '<properties><property name="says">a &lt; b\r\nç</property><property name="raw"><![CDATA[<&>]]></property></properties>';
  const objects = `<objectgroup name="Monsters"><object name="r&#233;d\nrat" type="monster" x="12" y="4">${properties}</object></objectgroup>`;
  const text = tmx(layer('Walls', csv('1,0,1')), objects);
  assert.equal(Dungeon.parse(text, { name: 'rich.tmx' }).format(), native('import', write('rich.tmx', text)));
});

test('a fault in XML has its line and column, and no damage frees the objects', () => {
  assert.throws(() => rows(tmx('<!-- 😀 --><layer name="Walls" width="x"/>')), /a\.tmx:4:11: /);
  assert.throws(() => rows(tmx('<layer>')), /a\.tmx:5:\d+: not valid XML/);
  assert.throws(() => rows(tmx('<group>'.repeat(200) + '</group>'.repeat(200))), /nested deeper/);
  const kept = Dungeon.parse('.');
  const text = tmx(layer('Walls', csv('1,0,1'))).trim();
  for (let length = 5; length < text.length; length++) assert.throws(() => rows(text.slice(0, length)), DenizenError);
  assert.throws(() => rows(`${text}words`), /not valid XML/);
  assert.equal(kept.floors().length, 1);
});

test('a folder gives the floors that it gives natively, with notes', async () => {
  const names = ['b/cave.tmx', 'a/cave.tmx', 'level10.tmx', 'level2.tmx', 'backup/old.tmx', '.hidden.tmx'];
  for (const name of names) write(`game/${name}`, tmx(layer('Walls', csv('1,0,1'))));
  write('game/data.json', '{"layers": 3}');
  const folder = join(scratch, 'game');
  const maps = await mapsAmong(folder, readdirSync(folder, { recursive: true }).reverse());
  const { dungeon, notes } = await importMaps(maps);
  assert.deepEqual(dungeon.floors().map(({ id }) => id), ['a/cave', 'b/cave', 'level2', 'level10']);
  assert.equal(dungeon.format(), native('import', folder));
  assert.match(notes[0], /and 3 more: walls are taken as --blocked "layer:Walls"/);
  await assert.rejects(importMaps([]), /at least one map/);
});

test('the table of guesses is data too, and a project may be among the paths', async () => {
  const files = {
    'a.tmx': tmx(layer('Walls', csv('1,0,1')), '<objectgroup name="Things"><object type="Cave Bat" x="12" y="4"/></objectgroup>'),
    'game.tiled-project': '{"propertyTypes": [{"name": "Cave Bat", "members": [{"name": "flies", "value": true}]}]}',
  };
  const { guesses } = await importMaps(['a.tmx'], { files });
  assert.deepEqual(guesses, [
    { mark: 'class:Cave Bat', meaning: '', count: 1, unit: 'object', remark: '', advice: ['class:Cave Bat=monster'] },
    { mark: 'layer:Walls', meaning: 'wall', count: 2, unit: 'tile', remark: '', advice: [] },
  ]);
  const { dungeon } = await importMaps(Object.keys(files), { files, legend: guesses[0].advice });
  assert.deepEqual(dungeon.toFile().kinds, { 'Cave Bat': { flies: true } });
});

test('a guess has the same advice for a map and for a dungeon file that names it', async () => {
  const files = {
    'a.tmx': tmx(layer('Walls', csv('1,0,1')), '<objectgroup><object type="Cave Bat" x="12" y="4"/></objectgroup>'),
    'game.json': '{"floors": [{"id": "a", "map": "a.tmx"}]}',
  };
  for (const path of Object.keys(files)) {
    const [{ mark, advice }] = (await importMaps([path], { files })).guesses;
    assert.deepEqual([mark, advice], ['class:Cave Bat', ['class:Cave Bat=monster']]);
  }
});

test('wallRules lists the choices, even where the reader will not guess', async () => {
  const files = {
    'plain.tmx': tmx(layer('Ground', csv('1,1,1')), layer('Walls', csv('1,0,0'))),
    'vague.tmx': tmx(layer('Ground', csv('1,1,1')), layer('Rocks', csv('0,0,1'))),
    'text.txt': '#.#',
  };
  const options = { readFile: (path) => files[path] };
  assert.deepEqual(await wallRules(['plain.tmx'], options), { usual: ['layer:Walls'], possible: ['layer:Walls', 'layer:Ground', 'empty'] });
  assert.deepEqual(await wallRules(['vague.tmx'], options), { usual: [], possible: ['layer:Ground', 'layer:Rocks', 'empty'] });
  assert.deepEqual(await wallRules(['text.txt'], options), { usual: [], possible: [] });
  await assert.rejects(importMaps(['vague.tmx'], options), /choose with/);
  const { dungeon } = await importMaps(['vague.tmx'], { ...options, blocked: ['layer:Rocks'] });
  assert.deepEqual(dungeon.toFile().floors[0].rows, ['..#']);
  await assert.rejects(importMaps(['lost.tmx'], options), /lost\.tmx: cannot read/);
});
