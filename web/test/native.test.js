// The same seed and inputs give the same events and hashes in WebAssembly as in the native program.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Dungeon, Pathfinder, simulate, World } from 'denizen';
import { cellar, lines, native, root, scratch } from './support.js';

function write(name, content) {
  const path = join(scratch, name);
  writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content));
  return path;
}

async function compare(name, seed) {
  const events = await simulate(readFileSync(name), { name, stepEvents: true, seed });
  const seeding = seed === undefined ? [] : ['--seed', seed];
  assert.deepEqual(events, lines(native('simulate', name, '--json', '--steps', ...seeding)));
  return events;
}

test('the demo plays as it does natively, for small and 64-bit seeds', async () => {
  const demo = write('demo.json', native('demo', '--scenario'));
  const hashes = new Set();
  for (const seed of [undefined, 2, 2n ** 64n - 1n]) hashes.add((await compare(demo, seed)).at(-1).hash);
  assert.equal(hashes.size, 3);
});

const cases = join(root, '../shared/cases');
test('the shared cases play as they do natively', { skip: !existsSync(cases) && 'no ../shared' }, async () => {
  const names = readdirSync(cases).filter((name) => name.endsWith('.scenario.json'));
  assert(names.length > 0);
  for (const name of names) await compare(join(cases, name));
});

for (const seed of [1, 2, 3, 4, 5, 6]) {
  test(`generated dungeon ${seed} is the same, and so is a game in it`, async () => {
    const dungeon = Dungeon.generate({ seed, floors: 3, size: [60, 36] });
    const path = write('generated.json', native('generate', '--seed', seed, '--floors', 3, '--size', '60x36'));
    assert.equal(dungeon.format(), readFileSync(path, 'utf8'));
    for (const { id, points } of JSON.parse(native('spawn-points', path, '--json')).floors) {
      assert.deepEqual(dungeon.findSpawnPoints(id).points, points);
    }

    const file = dungeon.toFile();
    const far = dungeon.ways().at(-1).ends[1];
    const { cost, places, ways } = new Pathfinder(dungeon).path({}, file.entrance, far);
    const place = ([floor, x, y]) => `${floor}:${x},${y}`;
    const wanted = JSON.parse(native('path', path, '--from', place(file.entrance), '--to', place(far), '--json'));
    assert.deepEqual(places, wanted.path);
    assert(Math.abs(cost - wanted.cost) < 1e-6);

    const script = [
      ...ways.flatMap((way) => [{ do: 'noise', radius_m: 60 }, { do: 'take', way }, { do: 'wait', s: 4 }, { do: 'look' }]),
      { do: 'save', file: 'game.save' },
      { do: 'rest', hours: 2 },
      { do: 'load', file: 'game.save', exact: true },
      { do: 'rest', hours: 3 },
      { do: 'look' },
    ];
    const movement = ['octile', 'cardinal', 'chebyshev'][seed % 3];
    const events = await compare(write('game.json', { dungeon: file, rules: { movement, wandering: 'high' }, script }));
    assert(events.some(({ event }) => event === 'party_crossed'));
    assert(events.some(({ event }) => event === 'pack_spawned'));
  });
}

test('a World gives the native hash and save at any frame rate', () => {
  const script = [{ do: 'alert', who: '*' }, { do: 'teleport', to: ['hall', 1, 1] }, { do: 'wait', s: 4 }];
  const path = write('frames.json', {
    dungeon: cellar(),
    party: { at: ['cellar', 1, 1] },
    script: [...script, { do: 'save', file: 'frames.save' }, { do: 'look' }],
  });
  const events = lines(native('simulate', path, '--json'));
  const { hash, bodies } = events.pop();
  assert.equal(bodies[0].state, 'climbing');
  for (const frames of [1, 32, 250]) {
    const world = new World(Dungeon.parse(cellar()));
    world.addPartyMember({ id: 'party', at: ['cellar', 1, 1], driver: 'library' });
    world.alert('goblin');
    world.alert('spider');
    const seen = world.advance(0);
    world.setParty(['hall', 1, 1]);
    for (let i = 0; i < frames; i++) seen.push(...world.advance(4 / frames));
    assert.deepEqual(seen, events);
    assert.equal(world.hash(), hash);
    assert.deepEqual(Buffer.from(world.save()), readFileSync(join(scratch, 'frames.save')));
  }
});
