import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { click, describe, drag, keys, pixelOf, press, saved } from './designer-helpers.js';
import { section, setField, settled } from './designer-helpers.js';
import { NARROW, openDungeon, program, save, useSite } from './harness.js';

const openPage = useSite();
const native = (...args) => execFileSync(program, [...args, '--json'], { encoding: 'utf8' });

const TWO_ROOMS = {
  kinds: { rat: {}, ogre: { size: [2, 2] } },
  floors: [
    {
      id: 'hall',
      rows: ['#########', '#...#...#', '#.......#', '#...#...#', '#########'],
      pool: ['rat'],
      monsters: [{ id: 'gnash', kind: 'ogre', at: [1, 1] }],
    },
    { id: 'pit', rows: ['###', '#.#', '###'] },
  ],
  ways: [
    {
      id: 'down',
      kind: 'ladder',
      ends: [
        ['hall', 7, 3],
        ['pit', 1, 1],
      ],
    },
  ],
  entrance: ['hall', 7, 1],
};

async function twoRooms(t, options) {
  const page = await openPage(t, options);
  await openDungeon(page, TWO_ROOMS);
  return page;
}

test('a dungeon drawn from nothing passes check, and its monster follows', async (t) => {
  const page = await openPage(t);
  await press(page, 'New');
  await press(page, 'Create');
  await press(page, 'Room');
  await drag(page, [2, 2], [8, 6]);
  await press(page, 'Entrance');
  await click(page, [3, 4]);
  await press(page, 'Add a floor');
  await press(page, 'Room');
  await drag(page, [2, 2], [10, 6]);
  await drag(page, [11, 4], [24, 4]);
  await press(page, 'Door');
  await click(page, [11, 4]);
  await press(page, 'goblin');
  await click(page, [9, 5]);
  await press(page, 'Spawn');
  await click(page, [23, 4]);
  await press(page, 'ladder');
  await click(page, [4, 4]);
  await click(page, [4, 4]);
  await settled(page);
  await section(page, 'Check').getByText('No problems').waitFor();

  const file = await save(page);
  const report = JSON.parse(native('check', file));
  assert.deepEqual(report.problems, []);
  assert.deepEqual(
    report.floors.map((floor) => floor.open_squares),
    [35, 59],
  );
  assert.deepEqual(JSON.parse(native('spawn-points', file)).floors[1].points, [[23, 4]]);

  const take = { do: 'take', way: 'ladder_1' };
  const script = [take, { do: 'wait', s: 1 }, take, { do: 'wait', s: 20 }];
  writeFileSync(`${file}.scenario.json`, JSON.stringify({ dungeon: file, script }));
  const events = native('simulate', `${file}.scenario.json`).trim().split('\n').map(JSON.parse);
  const climb = events.find(({ event }) => event === 'climb_end');
  assert.deepEqual([climb?.who, climb?.to], ['goblin_1', 'floor_1']);
});

test('the starting dungeon is sound, and its spider cannot take the ladder', async (t) => {
  const { problems, reach } = JSON.parse(native('check', await save(await openPage(t))));
  assert.deepEqual(problems, []);
  const barred = reach.filter(({ kind }) => kind === 'spider').map(({ way }) => way);
  assert(barred.includes('ladder') && !barred.includes('great_stair'), String(barred));
});

test('generating and laying spawn points give what the command line gives', async (t) => {
  const page = await openPage(t);
  await press(page, 'Generate');
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('textbox', { name: 'Seed' }).fill('twelve');
  await keys(page, 'Enter');
  await dialog.getByText('A seed is a whole number').waitFor();
  await dialog.getByRole('textbox', { name: 'Seed' }).fill('18446744073709551615');
  await keys(page, 'Enter');
  const expected = native('generate', '--seed', '18446744073709551615', '--size', '56x34');
  assert.deepEqual(await saved(page), JSON.parse(expected));

  await press(page, 'New');
  await press(page, 'Open the example');
  const { points } = JSON.parse(native('spawn-points', await save(page))).floors[0];
  await keys(page, 's');
  await click(page, [3, 10]);
  await press(page, 'Lay automatically');
  assert.deepEqual((await saved(page)).floors[0].spawn_points, points);
});

test('overlays follow the edits: fit, distance and problems', async (t) => {
  const page = await twoRooms(t);
  await press(page, 'Fit');
  assert.equal(await describe(page, [5, 2]), '5, 2 · floor · 2 steps in · ogre fits');
  assert.equal(await describe(page, [4, 2]), '4, 2 · floor · spawn point · 3 steps in · ogre does not fit');
  await section(page, 'What stops ogre').getByRole('button').first().waitFor();
  await press(page, 'floor');
  await click(page, [4, 3]);
  assert.match(await describe(page, [4, 2]), /ogre fits/);

  await press(page, 'wall');
  await click(page, [2, 2]);
  const checked = spawnSync(program, ['check', await save(page), '--json'], { encoding: 'utf8' });
  const [problem] = JSON.parse(checked.stdout).problems;
  await press(page.locator('.floors'), 'pit');
  await press(page, problem.message);
  await page.getByRole('button', { name: 'hall', exact: true, pressed: true }).waitFor();
});

test('each tool is one step of undo, and work survives a reload', async (t) => {
  const page = await twoRooms(t);
  const versions = [await saved(page)];
  const uses = [
    ['3', [5, 1], [6, 1], ({ floors }) => floors[0].rows[1], '#...#~~.#'],
    ['c', [5, 2], [6, 3], ({ floors }) => floors[0].rows[3], '#...#~~.#'],
    ['d', [4, 2], [4, 2], ({ floors }) => floors[0].rows[2], '#...+~~.#'],
    ['g', [3, 3], [3, 3], ({ floors }) => floors[0].rows[2], '#~~~+~~.#'],
    ['u', [5, 1], [6, 1], ({ floors }) => floors[0].furniture[0].size, [2, 1]],
    ['v', [2, 2], [3, 3], ({ floors }) => floors[0].monsters[0].at, [2, 2]],
    ['m', [5, 2], [5, 2], ({ floors }) => floors[0].monsters[1].kind, 'ogre'],
    ['x', [7, 1], [7, 3], ({ ways, entrance }) => [ways, entrance], [[], undefined]],
  ];
  for (const [key, from, to, part, expected] of uses) {
    await keys(page, key);
    await drag(page, from, to);
    versions.push(await saved(page));
    assert.deepEqual(part(versions.at(-1)), expected, key);
  }
  for (const version of versions.toReversed().slice(1, 4)) {
    await keys(page, 'Control+z');
    assert.deepEqual(await saved(page), version);
  }
  await keys(page, 'Control+Shift+z');
  await page.reload();
  assert.deepEqual(await saved(page), versions.at(-3));
});

test('renaming or removing a floor or a kind carries through the file', async (t) => {
  const page = await twoRooms(t);
  await setField(page, 'Floor', 'Id', 'pit');
  await page.getByRole('alert').getByText('Not changed').waitFor();
  assert.deepEqual(await saved(page), TWO_ROOMS);

  await setField(page, 'Floor', 'Id', 'lobby');
  await setField(page, 'Floor', 'Size width', '10');
  await press(page, 'rat');
  await setField(page, 'Kind', 'Name', '__proto__');
  await setField(page, 'Kind', 'Size height', '3');
  const renamed = await saved(page);
  assert.deepEqual([renamed.entrance[0], renamed.ways[0].ends[0][0]], ['lobby', 'lobby']);
  assert.deepEqual(Object.entries(renamed.kinds)[0], ['__proto__', { size: [1, 3] }]);
  assert.deepEqual(renamed.floors[0].pool, ['__proto__']);
  assert.equal(renamed.floors[0].rows[2], '#.......##');

  await press(page, 'Remove floor');
  const { floors, ways, entrance } = await saved(page);
  assert.deepEqual([floors, ways, entrance], [[TWO_ROOMS.floors[1]], [], undefined]);
});

test('the keyboard alone draws, and Escape drops a drag', async (t) => {
  const page = await twoRooms(t);
  await page.getByRole('application').focus();
  await keys(page, 'Control+ArrowLeft', 'Control+ArrowUp', 'ArrowDown', '3');
  await page.keyboard.down('Shift');
  await keys(page, 'ArrowRight', 'ArrowRight');
  await page.keyboard.up('Shift');
  await page.keyboard.down('Shift');
  await keys(page, 'ArrowRight', 'Escape');
  await page.keyboard.up('Shift');
  await keys(page, 'ArrowDown', 's', 'Enter', 'v', 'ArrowLeft', 'Enter', 'Delete');
  const [{ rows, spawn_points, monsters }] = (await saved(page)).floors;
  assert.deepEqual([rows[1], spawn_points, monsters], ['~~~.#...#', [[3, 2]], []]);
});

test('the wheel zooms about the pointer, and the right button pans', async (t) => {
  const page = await twoRooms(t);
  const [before, next] = [await pixelOf(page, [6, 2]), await pixelOf(page, [7, 2])];
  await page.mouse.move(...before);
  await page.mouse.wheel(0, 200);
  await page.mouse.down({ button: 'right' });
  await page.mouse.move(before[0] - 100, before[1] + 50);
  await page.mouse.up({ button: 'right' });
  const after = await pixelOf(page, [6, 2]);
  assert(Math.hypot(after[0] - before[0] + 100, after[1] - before[1] - 50) < 1);
  assert((await pixelOf(page, [7, 2]))[0] - after[0] < next[0] - before[0]);
  assert.deepEqual(await saved(page), TWO_ROOMS);
});

test('a phone shows it all within its width, and a tap paints', async (t) => {
  const page = await twoRooms(t, { viewport: NARROW, hasTouch: true });
  await press(page, 'Door');
  await page.touchscreen.tap(...(await pixelOf(page, [4, 2])));
  assert.equal((await saved(page)).floors[0].rows[2], '#...+...#');
  const widths = await page
    .locator('html, .designer')
    .evaluateAll((all) => all.map((one) => one.scrollWidth));
  assert(Math.max(...widths) <= NARROW.width, String(widths));
});

test('a floor of 512 by 512 can be zoomed into, painted and kept', async (t) => {
  const page = await openPage(t);
  const rows = Array(512).fill('.'.repeat(512));
  await openDungeon(page, { floors: [{ id: 'plain', rows }], entrance: ['plain', 0, 0] });
  await keys(page, 't', ...Array(7).fill('+'), '2');
  await drag(page, [250, 256], [260, 256]);
  assert.match(await describe(page, [250, 250]), /250 steps in/);
  await page.reload();
  const painted = rows.with(256, '.'.repeat(250) + '#'.repeat(11) + '.'.repeat(251));
  assert.deepEqual((await saved(page)).floors[0].rows, painted);
});
