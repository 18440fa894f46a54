import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { DenizenError, Dungeon, Pathfinder, ruleTable, simulate, World } from 'denizen';
import { cellar, root } from './support.js';

const ROWS = ['.....#.', '.#.....', '...~...'];

test('a 7x3 map keeps its axes', () => {
  const object = { floors: [{ id: 'main', rows: ROWS }] };
  for (const source of [ROWS.join('\n'), Buffer.from(ROWS.join('\r\n')), object, JSON.stringify(object)]) {
    const dungeon = Dungeon.parse(source);
    const pathfinder = new Pathfinder(dungeon);
    assert.deepEqual(dungeon.toFile().floors[0].rows, ROWS);
    assert.deepEqual(dungeon.floors(), [{ id: 'main', width: 7, height: 3, elevationM: 0 }]);
    const terrain = dungeon.terrainGrid('main');
    const fit = pathfinder.fitGrid({}, 'main');
    const field = pathfinder.field({}, [['main', 6, 0]]);
    for (const { width, height, values } of [terrain, fit, field, dungeon.walkFromWaysIn('main')]) {
      assert.deepEqual([width, height, values.length], [7, 3, 21]);
    }
    assert.equal([...terrain.values].map((i) => dungeon.terrains()[i].glyph).join(''), ROWS.join(''));
    assert.deepEqual([...fit.values], [...ROWS.join('')].map((glyph) => Number(glyph !== '#')));
    assert.deepEqual([field.values[6], field.values[13], field.values[5]], [0, 1, Infinity]);
    assert.deepEqual(pathfinder.path({}, ['main', 6, 0], ['main', 6, 2]).places, [0, 1, 2].map((y) => ['main', 6, y]));
    assert.deepEqual([...pathfinder.visible(['main', 6, 2], 1)], [6, 1, 5, 2, 6, 2]);
    assert.equal(pathfinder.fits({ size: [3, 1] }, ['main', 2, 1]), true);
    assert.equal(pathfinder.fits({ size: [1, 3] }, ['main', 2, 1]), false);
    assert.equal(new World(dungeon).terrain(['main', 3, 2]).name, 'water');
  }
});

test('an error has a code, a message and a pointer', () => {
  const file = cellar();
  file.floors[1].monsters[0].kind = 'gobln';
  const cause = 'floors[1].monsters[0].kind: unknown kind "gobln"; did you mean "goblin"?';
  assert.throws(() => Dungeon.parse(file), DenizenError);
  assert.throws(() => Dungeon.parse(file), { code: 'not_found', message: cause, pointer: '/floors/1/monsters/0/kind' });
  assert.throws(
    () => Dungeon.parse(JSON.stringify(file, null, 1), { name: 'é.json' }),
    ({ message }) => /^é\.json:\d\d:\d+: /.test(message) && message.endsWith(cause),
  );
});

test('what is no dungeon is refused', async () => {
  for (const source of [undefined, null, 7, [], {}, '', '{', new Uint8Array([0, 255]), { floors: [], seed: NaN }]) {
    assert.throws(() => Dungeon.parse(source), DenizenError);
    await assert.rejects(simulate(source), DenizenError);
  }
  assert.throws(() => Dungeon.generate({ size: [1e6, 1e6] }), DenizenError);
  assert.throws(() => Dungeon.generate({ flors: 2 }), /did you mean "floors"/);
});

test('64-bit integers, odd text and user data survive as objects', () => {
  const user = { id: -(2n ** 63n), text: '12345678901234567890 "\\" 😀', ratio: 0.12345678901234566, big: 1e300 };
  const file = Dungeon.parse({ ...cellar(), seed: 2n ** 64n - 1n, user }).toFile();
  assert.equal(file.seed, 2n ** 64n - 1n);
  assert.deepEqual(file.user, user);
});

test('named files come from `files`, or else from disk', async () => {
  const file = { floors: [{ id: 'a', map: '../maps/a.txt' }] };
  const dungeon = Dungeon.parse(file, { name: 'levels/one.json', files: { 'maps/a.txt': '\ufeff...\r\n' } });
  assert.deepEqual(dungeon.toFile().floors[0].rows, ['...']);
  const spelt = Dungeon.parse(file, { name: 'levels/one.json', files: { './x/../maps/a.txt': '.' } });
  assert.deepEqual(spelt.toFile().floors[0].rows, ['.']);
  assert.throws(() => Dungeon.parse(file, { files: {} }), /a\.txt: cannot read: it is not among the files given/);
  assert.throws(() => Dungeon.parse(file), /a\.txt: cannot read: no such file or directory$/);
  const scenario = { dungeon: join(root, 'examples/data/cellar.json'), script: [{ do: 'look' }] };
  assert.deepEqual((await simulate(scenario))[0].party, ['hall', 1, 1]);
  await assert.rejects(simulate({ ...scenario, dungeon: root }), /not an ordinary file/);
});

test('other tools’ maps take `blocked` and `legend`', () => {
  const rows = (...args) => Dungeon.parse(...args).toFile().floors[0].rows;
  const tiled = { width: 2, height: 1, tilewidth: 8, tileheight: 8, layers: [{ type: 'tilelayer', name: 'a', data: [0, 1] }] };
  assert.deepEqual(rows(tiled, { blocked: ['layer:a'] }), ['.#']);
  assert.deepEqual(rows('xo', { legend: ['x=wall', 'o=water'] }), ['#~']);
});

test('it describes kinds, ways, rules and faults', () => {
  const file = { ...cellar(), rules: { speed_mps: 2, pursuit: 'route' } };
  const dungeon = Dungeon.parse(file);
  assert.deepEqual(dungeon.kinds()[1], {
    id: 'spider', size: [2, 2], widthM: 3.2, heightM: 1.8, speedMps: 2, sightM: 16, flies: false, boss: false, opensDoors: true,
  });
  const { line } = dungeon.ways()[0];
  assert.deepEqual([line[0], line.at(-1), dungeon.squareM], [[3, 3, 0], [3, 3, -4], 2]);
  const defaults = Object.fromEntries(ruleTable().map((rule) => [rule.name, rule.default]));
  assert.deepEqual(dungeon.rules(), { ...defaults, ...file.rules });
  assert.deepEqual(dungeon.findRooms('cellar').map(({ rect }) => rect), [[1, 1, 8, 3]]);
  assert.equal(dungeon.walkFromWaysIn('cellar').values[18], 7);
  assert(dungeon.check().reach.some(({ kind, way }) => kind === 'spider' && way === 'ladder'));
  file.floors[1].monsters[0].at = [0, 0];
  const [{ type, at, body, way }] = Dungeon.parse(file).check().problems;
  assert.deepEqual([type, at, body, way], ['no_fit', ['cellar', 0, 0], 'goblin', null]);
});

test('a Pathfinder takes every goal, and its own edits', () => {
  const pathfinder = new Pathfinder(Dungeon.parse(cellar()));
  const [from, target] = [['cellar', 1, 2], { at: ['cellar', 7, 2], size: [2, 2] }];
  const end = (goal, range) => pathfinder.path('goblin', from, goal, range).places.at(-1)[1];
  assert.deepEqual(['cover', 'next_to', 'in_sight'].map((type) => end({ type, target })), [7, 6, 1]);
  assert.equal(end({ type: 'within', target, distance: 3 }), 4);
  assert.equal(end({ type: 'away', target: from, distance: 4 }), 5);
  assert.equal(end(target.at, 2), 3);
  assert.equal(pathfinder.reachable('goblin', from, 1).length, 4);
  assert.deepEqual(pathfinder.path('goblin', from, ['hall', 3, 1]).ways, ['ladder']);
  pathfinder.setWayClosed('ladder', true);
  assert.equal(pathfinder.path('goblin', from, ['hall', 3, 1]).status, 'partial');
  pathfinder.setTerrain(['cellar', 2, 2], '"');
  assert.deepEqual([pathfinder.sees(from, ['cellar', 3, 2]), pathfinder.lineOfFire(from, ['cellar', 3, 2])], [false, true]);
});
