// Level editors' files, picked from the disk, give what `denizen import` gives.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { deflateSync } from 'node:zlib';
import { press, savedText, typeOver } from './designer-helpers.js';
import { choose, isFirefox, NARROW, program, scratch, useSite, writeScratch } from './harness.js';

const openPage = useSite();
const native = (...args) => spawnSync(program, ['import', ...args], { encoding: 'utf8', maxBuffer: 2 ** 26, timeout: 60_000 });

const dialogOf = (page) => page.locator('dialog[aria-label=Import][aria-busy=false]');

/** Gives the text that Save then writes. */
async function finish(page) {
  await press(dialogOf(page), 'Import');
  await page.locator('dialog').waitFor({ state: 'detached' });
  return savedText(page);
}

function layer(name, ...tiles) {
  const data = deflateSync(new Uint32Array(tiles)).toString('base64');
  return `<layer name="${name}" width="4" height="1"><data encoding="base64" compression="zlib">${data}</data></layer>`;
}
const tmx = (...parts) =>
  `<map width="4" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" source="../tile sets/stone.tsx"/>${parts.join('')}</map>`;
const object = (attributes) => `<objectgroup name="Things"><object ${attributes} x="20" y="4"/></objectgroup>`;

const tileset = writeScratch(
  'game/tile sets/stone.tsx',
  '<tileset name="stone" tilecount="2"><tile id="1"><properties><property name="collides" type="bool" value="true"/></properties></tile></tileset>',
);
const upper = writeScratch('game/maps/level2.tmx', tmx(layer('Ground', 2, 1, 1, 1), layer('Rocks', 0, 0, 0, 1), object('type="ladder" name="well"')));
const lower = writeScratch('game/maps/level10.tmx', tmx(layer('Ground', 1, 1, 1, 2), object('type="ladder" name="well"'), object('type="Slime"')));
writeScratch('game/maps/backup/level1.tmx', 'broken');

test('a folder is linked floors, with notes and a preview, and saves under a new name', { skip: isFirefox && 'WebDriver cannot pick a folder in Firefox' }, async (t) => {
  const page = await openPage(t);
  await choose(page, 'Open a folder', join(scratch, 'game'));
  await dialogOf(page).getByText('walls are taken as "property:collides"').waitFor();
  await page.getByLabel('Floor in the preview').selectOption('1');
  await page.getByRole('img', { name: 'Preview of level10' }).waitFor();
  const text = await finish(page);
  assert.equal(text, native(join(scratch, 'game')).stdout);
  assert.equal(JSON.parse(text).ways.length, 1);
  const download = page.waitForEvent('download');
  await press(page, 'Save');
  assert.equal((await download).suggestedFilename(), 'game.dungeon.json');
});

test('a missing tileset is named and can be added, and Cancel changes nothing', async (t) => {
  const page = await openPage(t, { viewport: NARROW });
  const before = await savedText(page);
  await choose(page, 'Open', upper);
  await dialogOf(page).getByText('Not among the files: stone.tsx').waitFor();
  assert.match(await dialogOf(page).getByRole('alert').textContent(), /choose under Walls/);
  assert(await page.getByRole('button', { name: 'Import' }).isDisabled());
  await choose(page, 'Add files', tileset);
  await page.getByRole('img', { name: 'Preview of main' }).waitFor();
  assert(await dialogOf(page).evaluate((dialog) => dialog.scrollWidth <= dialog.clientWidth));
  await press(page, 'Cancel');
  assert.equal(await savedText(page), before);
});

test('the user chooses the order of floors, the wall rules and a legend', async (t) => {
  const page = await openPage(t);
  await choose(page, 'Open', [upper, lower, tileset]);
  await press(dialogOf(page), 'Move level10.tmx up');
  await dialogOf(page).getByRole('checkbox', { name: 'layer:Rocks' }).click();
  await typeOver(dialogOf(page).getByLabel('Another rule'), 'layer:Nowhere');
  await page.keyboard.press('Enter');
  await dialogOf(page).getByRole('alert').getByText('Nowhere').waitFor();
  await dialogOf(page).getByRole('checkbox', { name: 'layer:Nowhere' }).click();
  await typeOver(dialogOf(page).getByRole('textbox', { name: 'Legend' }), 'Slime=monster');
  const expected = native(lower, upper, '--blocked', 'property:collides', '--blocked', 'layer:Rocks', '--legend', 'Slime=monster');
  assert.match(expected.stdout, /"#\.\.#"/);
  assert.equal(await finish(page), expected.stdout);
});

const levels = fileURLToPath(new URL('../../../shared/levels', import.meta.url));

test('every shared sample opens as it does on the command line', { skip: !existsSync(levels) && 'no ../shared' }, async (t) => {
  const page = await openPage(t, { viewport: { width: 1000, height: 640 } });
  const files = readdirSync(levels, { recursive: true }).map((path) => join(levels, path));
  const isPart = (path) => /\.tsx$|\.ldtkl$|\/tilesets\//.test(path);
  const samples = files.filter((path) => /\.(json|tmx|ldtk|txt)$/.test(path) && !isPart(path));
  assert(samples.length >= 27);
  const folders = isFirefox ? [] : ['tiled/community-rpg', 'ascii/skirm'].map((path) => join(levels, path));
  for (const sample of [...samples, ...folders]) {
    const home = sample.endsWith('.ldtk') ? sample.replace('.ldtk', '') : dirname(sample).replace(/\/maps$/, '');
    const parts = files.filter((path) => isPart(path) && path.startsWith(`${home}/`));
    if (samples.includes(sample)) await choose(page, 'Open', [sample, ...parts]);
    else await choose(page, 'Open a folder', sample);
    await dialogOf(page).or(page.getByText(`Opened ${basename(sample)}`)).waitFor();

    let expected = native(sample);
    if (expected.status !== 0) {
      await dialogOf(page).getByRole('alert').getByText('choose under Walls').waitFor();
      const [, rule] = /--blocked from "([^"]+)"/.exec(expected.stderr);
      await dialogOf(page).getByRole('checkbox', { name: rule, exact: true }).click();
      expected = native(sample, '--blocked', rule);
    }
    const isAsked = (await page.locator('dialog').count()) > 0;
    const notes = isAsked && (await dialogOf(page).evaluate((dialog) => dialog.querySelectorAll('[aria-label=Notes] li').length));
    assert.equal(Number(notes), expected.stderr.split('\n').length - 1, sample);
    assert.equal(isAsked ? await finish(page) : await savedText(page), expected.stdout, sample);
  }
  t.diagnostic(`${samples.length} files and ${folders.length} folders`);
});
