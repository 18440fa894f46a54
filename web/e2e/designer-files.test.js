import assert from 'node:assert/strict';
import { test } from 'node:test';
import { click, describe, keys, press, saved, savedText } from './designer-helpers.js';
import { section, setField } from './designer-helpers.js';
import { choose, dropFiles, openDungeon, useSite, writeScratch } from './harness.js';

const openPage = useSite();
const expectAlert = (page, text) => page.getByRole('alert').getByText(text).waitFor();

const FULL = `// Every key, and some that the page has no field for.
{
  "$schema": "../schema/dungeon.schema.json",
  "seed": 18446744073709551615, /* the largest */
  "user": {"2": 1.0, "1": [9007199254740993, 1e-7, 0.12345678901234567890], "__proto__": null},
  "rules": {"give_up_s": 10.0, "movement": "cardinal", "user": 12345678901234567890123},
  "kinds": {"rat": {"user": "\\u00e9"}},
  "legend": {"🌲": {"name": "tree", "walkable": false, "user": [1]}, "T": "wall"},
  "floors": [
    {"id": "top", "user": 1E3, "rooms": [{"rect": [0, 0, 2, 2], "user": true}],
     "rows": ["🌲...T", // ragged
              "..*"],
     "monsters": [{"kind": "rat", "at": [1, 0], "user": 0.10},
                  {"kind": "rat", "at": [2, 0], "user": 0.1000000000000000001}]},
    {"id": "low", "rows": ["..."], "elevation_m": -3.50}
  ],
  "ways": [{"kind": "spiral", "ends": [["top", 0, 1], ["low", 0, 0]],
            "line": [[1.0, 3, 0], [1, 1, -3.5]], "user": {}}]
}
`.replaceAll('\n', '\r\n');

test('opening, editing and saving changes only what was edited', async (t) => {
  const page = await openPage(t);
  await openDungeon(page, `\ufeff${FULL}`);
  assert.equal(await savedText(page), FULL);

  await press(page, '🌲 tree');
  await click(page, [4, 1]);
  await keys(page, 's');
  await click(page, [2, 1]);
  await keys(page, 'x');
  await click(page, [1, 0]);
  await section(page, 'Dungeon').getByRole('combobox', { name: 'Movement' }).selectOption('octile');
  const expected = FULL.replace('"..*"', '"...#🌲"')
    .replace(/\{"kind": "rat", "at": \[1, 0\], "user": 0.10\},\s*/, '')
    .replace('cardinal', 'octile');
  assert.equal(await savedText(page), expected);
});

test('a bad file gives a message and loses no work', async (t) => {
  const page = await openPage(t);
  await setField(page, 'Dungeon', 'Name', 'Mine');
  const work = await savedText(page);
  const bad = [
    ['cut.json', '{"floors": [{"id": "a", "rows": ["..', /cut\.json:1:/],
    ['key.json', '{"floors": [{"id": "a", "rows": ["."]}],\n"sead": 1}', /key\.json:2:.*sead/],
    ['empty.json', '', /empty\.json/],
    ['deep.json', `{"user": ${'['.repeat(100_000)}`, /deep\.json/],
    ['latin.json', Buffer.from('{"name": "é", "floors": []}', 'latin1'), /latin\.json.*UTF-8/],
    ['photo.png', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0xff]), /photo\.png/],
  ];
  for (const [name, content, message] of bad) {
    await dropFiles(page, { [name]: content });
    await expectAlert(page, message);
  }
  await dropFiles(page, { 'a.json': work, 'b.json': work });
  await expectAlert(page, 'more than one dungeon file');
  await page.reload();
  assert.equal(await savedText(page), work);
});

test('the picker opens a bare map, and undo brings the last dungeon back', async (t) => {
  const page = await openPage(t);
  const before = await savedText(page);
  await choose(page, 'Open', writeScratch('cell.txt', '###\r\n#.#\r\n'));
  await page.getByText('Opened cell.txt, which saves as cell.dungeon.json').waitFor();
  assert.deepEqual((await saved(page)).floors, [{ id: 'main', rows: ['###', '#.#'] }]);
  await press(page, 'Undo');
  assert.equal(await savedText(page), before);
});

test('map files come with the dungeon or after it, and a missing one is named', async (t) => {
  const page = await openPage(t);
  const dungeon = `{"floors": [ // two maps
    {"id": "a", "map": "./a.txt", "user": 1.0}, {"id": "b", "map": "../maps/b.txt"}]}`;
  await dropFiles(page, { 'a.txt': '.#', 'keep.json': dungeon });
  await expectAlert(page, 'keep.json needs b.txt');
  await dropFiles(page, { 'b.txt': '\ufeff#.\r\n' });
  await page.getByText(/Opened keep.json.*saves as keep.dungeon.json/).waitFor();
  assert.equal(
    (await savedText(page)).replace(/\s/g, ''),
    '{"floors":[//twomaps{"id":"a","user":1.0,"rows":[".#"]},{"id":"b","rows":["#."]}]}',
  );
});

test('a name that looks like markup shows as text', async (t) => {
  const page = await openPage(t);
  const name = '<img src=x>';
  const floor = { id: name, rows: ['#.'], monsters: [{ id: name, kind: name, at: [0, 0] }] };
  await openDungeon(page, { name, kinds: { [name]: {} }, floors: [floor] }, `${name}.json`);
  assert((await describe(page, [0, 0])).includes(`${name} (${name})`));
  for (const part of ['.top', '.floors', '.palettes', '.problems']) {
    await page.locator(part).getByText(name).first().waitFor();
  }
  await dropFiles(page, { 'bad.json': `{"floors": [], "${name}": 1}` });
  await expectAlert(page, name);
  assert.equal(await page.locator('img[src=x]').count(), 0);
});

test('a browser with no room for the work says so, and goes on', async (t) => {
  const page = await openPage(t);
  await dropFiles(page, {
    'heavy.json': JSON.stringify({ floors: [{ id: 'a', rows: ['.'] }], user: 'x'.repeat(6e6) }),
  });
  await expectAlert(page, 'no room to keep this dungeon');
  assert.equal((await saved(page)).user.length, 6e6);
});

test('thin walls, costs and earlier names outlast edits, and a portal joins one floor', async (t) => {
  const page = await openPage(t);
  const kinds = { eel: { costs: { water: 1, '*': 'never' }, was: ['fish'], reach_m: 1.5 } };
  const edges = [{ at: [1, 0], side: 'east', glyph: '+' }, { at: [5, 1], side: 'north', one_way: true }];
  const floor = { id: 'pond', was: ['pool'], rows: ['......', '~~....'], edges };
  await openDungeon(page, { cut_corners: 'one', kinds, floors: [floor] });
  await keys(page, 'w');
  await press(page, 'portal');
  await click(page, [0, 0]);
  await click(page, [3, 1]);
  await keys(page, 'Escape', 'Escape');
  await setField(page, 'Floor', 'Size width', '5');
  const ways = [{ id: 'portal_1', kind: 'portal', ends: [['pond', 0, 0], ['pond', 3, 1]] }];
  const floors = [{ ...floor, rows: ['.....', '~~...'], edges: edges.slice(0, 1) }];
  assert.deepEqual(await saved(page), { cut_corners: 'one', kinds, floors, ways });
});
