// Thin walls, light, senses, patrols, factions, costs, the legend and rooms, with no text editor.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { click, describe, drag, keys, press, saved, setField, settled } from './designer-helpers.js';
import { openDungeon, useSite } from './harness.js';

const openPage = useSite();

async function yard(t, floor = {}) {
  const page = await openPage(t);
  const monsters = [{ id: 'ward', kind: 'guard', at: [4, 2] }, { id: 'pup', kind: 'guard', at: [8, 4] }];
  await openDungeon(page, { kinds: { guard: {} }, floors: [{ id: 'yard', rows: Array(5).fill('.........'), monsters, ...floor }] });
  return page;
}

async function pickFrom(page, where, name, label) {
  await settled(page);
  await where.getByRole('combobox', { name, exact: true }).selectOption({ label });
}

async function unfold(page, title) {
  await settled(page);
  await page.locator('summary', { hasText: title }).click();
}

test('thin walls are drawn, changed from either side and removed', async (t) => {
  const page = await yard(t, { edges: [{ at: [2, 1], side: 'north', user: 7 }] });
  await unfold(page, 'More tools');
  await press(page, 'Thin wall');
  await drag(page, [1, 0.4], [3, 0.4]);
  await press(page, 'closed door');
  await click(page, [3, 0.6]);
  await press(page, 'none');
  await click(page, [1, 0.6]);
  await page.getByRole('checkbox', { name: 'One-way' }).click();
  await click(page, [6, 1.6]);
  await keys(page, 'j', 'Enter');
  assert.deepEqual((await saved(page)).floors[0].edges, [
    { at: [2, 0], side: 'south', user: 7 },
    { at: [3, 1], side: 'north', glyph: '+' },
    { at: [6, 2], side: 'north', glyph: '.', one_way: true },
    { at: [6, 2], side: 'east', glyph: '.', one_way: true },
  ]);
  assert.match(await describe(page, [3, 0]), /closed door to the south/);
});

test('lights, darkness and a cone show what the library says is lit and seen', async (t) => {
  const page = await yard(t, { monsters: [{ id: 'ward', kind: 'guard', at: [4, 2] }] });
  await keys(page, 'l');
  await click(page, [1, 2]);
  await setField(page, 'light', 'Radius, m', '2');
  await page.getByRole('checkbox', { name: 'The floor is dark' }).click();
  await keys(page, 'v');
  await click(page, [4, 2]);
  await pickFrom(page, page, 'Facing', 'west');
  await unfold(page, 'Senses and tactics');
  await setField(page, 'monster', 'Cone, °', '90');
  await setField(page, 'monster', 'Sight in the dark, m', '2');
  await keys(page, 'Escape', 'Escape');
  assert.match(await describe(page, [0, 2]), /lit · seen by ward/);
  assert.match(await describe(page, [3, 2]), /dark · seen by ward/);
  for (const at of [[5, 2], [0, 1]]) assert.match(await describe(page, at), /dark(?! · seen)/);
  await drag(page, [1, 2], [7, 0]);
  assert.deepEqual((await saved(page)).floors[0].lights, [{ at: [7, 0], radius_m: 2 }]);
  await keys(page, 'Escape');
  await setField(page, 'Floor', 'Size width', '7');
  assert.deepEqual((await saved(page)).floors[0].lights, []);
});

test('a patrol is clicked out, and leaders and factions keep in step with their names', async (t) => {
  const page = await yard(t);
  const monsters = async () => (await saved(page)).floors[0].monsters;
  await unfold(page, 'Factions');
  await press(page, 'New faction');
  await pickFrom(page, page.getByRole('group', { name: 'monsters', exact: true }), 'toward faction_1', 'flees');
  await pickFrom(page, page.getByRole('group', { name: 'faction_1' }), 'toward monsters', 'hunts');
  await click(page, [8, 4]);
  await pickFrom(page, page, 'Leader', 'ward');
  await click(page, [4, 2]);
  await pickFrom(page, page, 'Faction', 'faction_1');
  await setField(page, 'monster', 'Id', 'chief');
  await press(page, 'Draw a patrol');
  for (const at of [[1, 1], [7, 1], [7, 3], [7, 1]]) await click(page, at);
  await keys(page, 'v');
  await setField(page, 'Dungeon', 'Name', 'watch');
  assert.deepEqual((await saved(page)).factions, { watch: { hunts: ['party', 'monsters'] }, monsters: { flees: ['watch'] } });
  assert.deepEqual(await monsters(), [
    { id: 'chief', kind: 'guard', at: [4, 2], faction: 'watch', patrol: [[4, 2], [1, 1], [7, 3]] },
    { id: 'pup', kind: 'guard', at: [8, 4], leader: 'chief' },
  ]);
  await press(page, 'Remove watch');
  await keys(page, 'x');
  await click(page, [4, 2]);
  assert.deepEqual(await monsters(), [{ id: 'pup', kind: 'guard', at: [8, 4] }]);
  assert.deepEqual((await saved(page)).factions, { monsters: { flees: [] } });
});

test("a terrain of one's own is painted, costed, renamed and removed", async (t) => {
  const page = await yard(t);
  await press(page, 'New terrain');
  await drag(page, [0, 0], [1, 0]);
  await setField(page, 'Legend', 'Cost', '3');
  await press(page, 'guard');
  await unfold(page, 'Terrain costs');
  await setField(page, 'Kind', 'terrain 1', 'dear');
  await page.getByRole('alert').getByText('A cost is a number').waitFor();
  await setField(page, 'Kind', 'terrain 1', 'never');
  await press(page, 'Fit');
  assert.match(await describe(page, [0, 0]), /guard does not fit/);
  await press(page, '% terrain 1');
  await setField(page, 'Legend', 'Name', 'mud');
  await setField(page, 'Legend', 'Glyph', '#');
  await page.getByRole('alert').getByText('A glyph is one character').waitFor();
  await setField(page, 'Legend', 'Glyph', '$');
  let file = await saved(page);
  assert.deepEqual([file.legend, file.kinds.guard, file.floors[0].rows[0]], [{ $: { name: 'mud', cost: 3 } }, { costs: { mud: 'never' } }, '$$.......']);
  await press(page, 'Remove terrain');
  file = await saved(page);
  assert.deepEqual([file.legend, file.kinds.guard, file.floors[0].rows[0]], [{}, { costs: {} }, '.........']);
});

test('a marked room joins those found from the map, and they can be found again', async (t) => {
  const page = await yard(t, { rows: ['...######', '.........', '...######'], monsters: [] });
  await keys(page, 'y');
  await drag(page, [5, 1], [7, 1]);
  await setField(page, 'room', 'Id', 'gallery');
  await click(page, [1, 1]);
  await setField(page, 'room', 'Size width', '2');
  assert.deepEqual((await saved(page)).floors[0].rooms, [{ id: 'room_1', rect: [0, 0, 2, 3] }, { id: 'gallery', rect: [5, 1, 3, 1] }]);
  await keys(page, 'Escape');
  await press(page, 'Find rooms from the map');
  assert.equal((await saved(page)).floors[0].rooms, undefined);
});
