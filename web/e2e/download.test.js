// What a page that imports the package really fetches.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { after, before, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { launchBrowser } from './harness.js';

const read = (path) => readFileSync(new URL(path, import.meta.url));
const cellar = read('../../examples/data/cellar.json').toString();
const TYPES = { js: 'text/javascript', wasm: 'application/wasm', html: 'text/html' };
const TOOLS = 'denizen-tools.wasm';

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser?.close());

/** A page with the package as `denizen`. `fetched` has each file's size gzipped. */
async function openPackage() {
  const page = await browser.newPage();
  const site = { page, fetched: new Map(), missing: new Set() };
  await page.route('**/*', (route) => {
    const name = new URL(route.request().url()).pathname.slice(1);
    // A request that got no answer, as after a throw here, would hold the page up for ever.
    const exists = name === 'index.html' || existsSync(new URL(`../dist/${name}`, import.meta.url));
    if (!exists || site.missing.has(name)) return route.fulfill({ status: 404 });
    const body = name === 'index.html' ? '<link rel="icon" href="data:,">' : read(`../dist/${name}`);
    site.fetched.set(name, gzipSync(body).length);
    return route.fulfill({ body, contentType: TYPES[name.split('.').at(-1)] });
  });
  await page.goto('http://localhost/index.html');
  await page.evaluate(async () => void (globalThis.denizen = await import('/index.js')));
  return site;
}

function play(text) {
  const { Dungeon, Pathfinder, World } = globalThis.denizen;
  const dungeon = Dungeon.parse(text);
  new Pathfinder(dungeon).path({}, ['hall', 1, 1], ['cellar', 1, 1]);
  const world = (globalThis.world = new World(dungeon));
  world.setParty(['cellar', 3, 4]);
  world.alert('goblin');
  world.advance(1);
  world.setParty(['hall', 3, 4]);
  world.spawnPack('cellar', ['goblin']);
  world.advance(20);
  for (const { id } of world.bodies()) world.explain(id);
  world.load(world.clone().save());
  return world.now;
}

const generate = () => globalThis.denizen.Dungeon.generate({ seed: 1 }).check().problems.length;

test('what a page loads to read a dungeon, play it and save is under 400 KB gzipped', async (t) => {
  const { page, fetched } = await openPackage();
  const bytes = () => [...fetched.values()].reduce((sum, size) => sum + size);
  assert.equal(await page.evaluate(play, cellar), 21);
  t.diagnostic(`${bytes()} bytes`);
  assert(bytes() < 400_000, [...fetched].join(' '));
  assert.equal(await page.evaluate(generate), 0);
  await page.evaluate(() => globalThis.denizen.loadTools());
  t.diagnostic(`${bytes()} bytes with the tools`);
});

test('the readers of XML come only with loadTools, and a page that forgets it is told', async () => {
  const { page, fetched } = await openPackage();
  const layer = '<layer name="Walls" width="2" height="1"><data encoding="csv">1,0</data></layer>';
  const tmx = `<map width="2" height="1" tilewidth="8" tileheight="8">${layer}</map>`;
  const rows = (text) => globalThis.denizen.Dungeon.parse(text).toFile().floors[0].rows;
  await assert.rejects(page.evaluate(rows, tmx), /need `await loadTools\(\)` first/);
  assert(!fetched.has('readers.js'));
  await page.evaluate(() => globalThis.denizen.loadTools());
  assert.deepEqual(await page.evaluate(rows, tmx), ['#.']);
});

test('tools that cannot be had are an error that loses nothing, and loadTools tries again', async () => {
  const { page, missing } = await openPackage();
  await page.evaluate(play, cellar);
  missing.add(TOOLS);
  await assert.rejects(page.evaluate(generate), /cannot load .*denizen-tools.wasm.*404/);
  assert.equal(await page.evaluate(() => globalThis.world.now), 21);
  missing.clear();
  await page.evaluate(() => globalThis.denizen.loadTools());
  missing.add(TOOLS);
  assert.equal(await page.evaluate(generate), 0);
});

test('everyday calls need no tools', async () => {
  const { page, fetched } = await openPackage();
  await page.evaluate(play, cellar);
  await page.evaluate(() => {
    const { world } = globalThis;
    world.order('goblin', ['cellar', 2, 2]);
    world.makeNoise(['cellar', 3, 4], 20);
    world.setTerrain(['cellar', 3, 4], '.');
    world.setTraits('goblin', world.traits('goblin'));
    world.advance(5);
    world.load(world.save());
    world.kill('goblin');
    world.rest(1);
  });
  assert(!fetched.has(TOOLS));
});

test('a call that starts steering asks for the tools before it changes anything', async () => {
  const steeredSave = (text) => {
    const { Dungeon, World } = globalThis.denizen;
    return [...new Uint8Array(new World(Dungeon.parse(text), { driver: 'host' }).save())];
  };
  const save = await (await openPackage()).page.evaluate(steeredSave, cellar);
  const { page, missing } = await openPackage();
  await page.evaluate(play, cellar);
  missing.add(TOOLS);
  const hash = () => page.evaluate(() => globalThis.world.hash());
  const before = await hash();
  for (const [call, argument] of [
    [steeredSave, cellar],
    [(bytes) => globalThis.world.load(new Uint8Array(bytes)), save],
    [() => globalThis.world.setDriver('goblin', 'host')],
    [() => globalThis.world.order('party', ['hall', 1, 1])],
    [() => globalThis.world.removeFloor('cellar')],
  ]) {
    await assert.rejects(page.evaluate(call, argument), /cannot load .*denizen-tools.wasm/);
    assert.equal(await hash(), before);
  }
});
