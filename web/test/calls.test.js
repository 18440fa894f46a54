import assert from 'node:assert/strict';
import { test } from 'node:test';
import { builtinTerrains, Dungeon, inspectSave, Pathfinder, World } from 'denizen';
import { cellar } from './support.js';

const create = (options) => new World(Dungeon.parse(cellar()), options);

test('bodies are pushed, reshaped and given quarries', () => {
  const world = create();
  const crate = world.addFurniture('cellar', { id: 'crate', at: [2, 1] });
  assert.equal(world.push('goblin', [-5, 0]).blocker, crate);
  world.resize('goblin', [2, 1]);
  world.turn('goblin');
  assert.deepEqual(world.body('goblin').size, [1, 2]);
  assert.deepEqual(world.bodiesIn({ at: ['cellar', 2, 1], size: [2, 1] }), ['goblin', 'crate']);
  world.setKind('spider', 'goblin');
  world.setPace('spider', 2);
  world.setQuarry('spider', 'goblin', true);
  world.advance(0.1);
  assert.deepEqual([world.body('spider').kind, world.body('spider').quarry], ['goblin', 'goblin']);
  world.setQuarry('spider', null);
  assert.deepEqual([world.findBody('spider'), world.findBody('nobody')], ['spider', null]);
  assert.equal(world.lineOfFire(['cellar', 1, 3], ['cellar', 5, 3]), true);
  assert.throws(() => world.fits(null, ['hall', 1, 1]), /who: expected/);
});

test('a handle keeps its 64 bits, in bodies and events', () => {
  const world = create();
  world.setHandle('goblin', 2n ** 64n - 1n);
  world.setHandle('spider', 7);
  world.setParty(['cellar', 1, 1]);
  assert.deepEqual(world.bodies().map(({ handle }) => handle), [2n ** 64n - 1n, 7, 0]);
  assert.deepEqual(world.advance(0).map(({ handle }) => handle), [2n ** 64n - 1n, 7]);
});

test('an advance stops at an event, and gives the same again', () => {
  const world = create();
  world.setParty(['cellar', 1, 1]);
  world.advance(0.5);
  world.setParty(['hall', 6, 2], 'ladder');
  const events = world.advance(60, ['climb_start']);
  assert.deepEqual([events.at(-1).event, events.at(-1).t], ['climb_start', world.now]);
  assert.deepEqual(world.events(), events);
  assert.throws(() => world.advance(1, ['climb']), /stopAt.*did you mean "climb_start"/);
  world.setStepEvents(true);
  assert(world.advance(10).some(({ event }) => event === 'step'));
  assert.throws(() => world.rest(-1), /hours/);
});

test('the host’s own sight hides the party until it is cleared', () => {
  const world = create();
  const hero = world.addPartyMember({ at: ['hall', 1, 1] });
  world.setSeen(hero, [[1, 1]]);
  world.addMonster('hall', { id: 'rat', kind: 'goblin', at: [6, 2] });
  assert.deepEqual(world.advance(1), []);
  world.clearSeen(hero);
  assert.deepEqual(world.advance(1).map(({ event }) => event), ['noticed']);
  assert.throws(() => world.addPartyMember({ at: ['hall', 2, 1], sped: 1 }), /unknown key "sped"/);
  assert.throws(() => world.addPartyMember({ at: ['hal', 2, 1] }), { pointer: '/at/0' });
});

test('a path and a move head for the cheapest of several goals', () => {
  const goals = [['cellar', 1, 3], { type: 'next_to', target: ['cellar', 7, 1] }];
  const path = new Pathfinder(Dungeon.parse(cellar())).path({}, ['cellar', 5, 1], goals);
  assert.deepEqual([path.goal, path.places.at(-1)], [1, ['cellar', 6, 1]]);
  assert.deepEqual(create({ driver: 'turn' }).move('goblin', goals, Infinity).path, path);
});

test('floors and ways come and go', () => {
  const world = create();
  const source = Dungeon.generate({ seed: 1, floors: 1 });
  assert.deepEqual([world.addFloorOf(source), world.addFloor(source.toFile().floors[0])], ['floor_1', 'floor_2']);
  world.addWay({ id: 'down', kind: 'stair', ends: [['floor_1', 1, 1], ['floor_2', 1, 1]] });
  world.removeFloor('cellar');
  assert.ok(world.advance(0).some(({ event, who }) => event === 'removed' && who === 'goblin'));
  assert.deepEqual([world.floorId(1), world.ways().map((way) => way.id)], ['', ['down']]);
  world.removeWay('down');
  assert.throws(() => world.removeWay('down'), /down/);
  assert.throws(() => world.bodiesOn('cellar'), /cellar/);
});

test('a world grows kinds, floors and ways', () => {
  const world = create();
  assert.equal(world.addKind('bat', { flies: true, was: ['moth'] }), 'bat');
  const monsters = [{ id: 'flit', kind: 'bat', at: [1, 0] }];
  assert.equal(world.addFloor({ id: 'deep', rows: ['.'.repeat(30)], monsters, spawn_points: [[9, 0], [29, 0]] }), 'deep');
  assert.equal(world.addWay({ id: 'down', kind: 'stair', ends: [['cellar', 2, 2], ['deep', 0, 0]], closed: true }), 'down');
  assert.deepEqual([world.floorCount, world.floorId(2)], [3, 'deep']);
  assert.deepEqual([world.floorSize('deep'), world.body('flit').kind], [[30, 1], 'bat']);
  assert.deepEqual([world.kinds().at(-1).was, world.ways().at(-1).closed], [['moth'], true]);
  assert.equal(world.dungeon().floors().length, 2);
  world.setForbiddenZones([{ at: ['deep', 0, 0], size: [20, 1] }]);
  const { members } = world.pack(world.spawnPack('deep', ['goblin']));
  assert.deepEqual(world.body(members[0]).at, ['deep', 29, 0]);
  const hash = world.hash();
  assert.throws(() => world.addFloor({ id: 'x', map: 'x.txt' }), /needs "rows"/);
  assert.throws(() => world.addFloor({ id: 'deep', rows: ['.'] }), /deep/);
  assert.throws(() => world.floorId(3), { code: 'not_found' });
  assert.throws(() => world.pack('nobody'), { code: 'not_found' });
  assert.equal(world.hash(), hash);
});

test('a save is inspected, and adapted to an update', () => {
  const save = create({ seed: 2n ** 63n }).save();
  const { seed, floors, monsters } = inspectSave(save);
  assert.deepEqual([seed, floors, monsters], [2n ** 63n, ['hall', 'cellar'], 2]);
  const file = cellar();
  file.floors[1].rows[1] = '#....#...#';
  file.floors[1].monsters[0].at = [2, 2];
  const world = new World(Dungeon.parse(file));
  assert.throws(() => world.load(save), { code: 'mismatch' });
  const moved = world.load(save, 'adapt').find(({ type }) => type === 'body_moved');
  assert.deepEqual([moved.who, moved.from, moved.at], ['goblin', ['cellar', 5, 1], world.body('goblin').at]);
});

test('a Dungeon answers about its floors, and the library about its terrains', () => {
  const dungeon = Dungeon.parse(cellar());
  assert.deepEqual([dungeon.floorSize('cellar'), dungeon.elevationM('cellar')], [[10, 5], -4]);
  assert.deepEqual(dungeon.terrain(['hall', 0, 0]), builtinTerrains().find(({ glyph }) => glyph === '#'));
  assert.equal(dungeon.walkFromWaysIn('cellar', [[8, 1]]).values[18], 0);
});

test('a file name with backslashes keeps its folder', () => {
  const file = { floors: [{ id: 'a', map: 'a.txt' }] };
  for (const path of ['levels/a.txt', 'levels\\a.txt']) {
    const dungeon = Dungeon.parse(file, { name: 'levels\\one.json', files: { [path]: '..', 'a.txt': '#' } });
    assert.deepEqual(dungeon.toFile().floors[0].rows, ['..']);
  }
});

test('a clone goes on like its World, and restores it', () => {
  const world = create();
  world.setParty(['cellar', 1, 1]);
  world.advance(0.5);
  world.remove('spider');
  const twin = world.clone();
  assert(twin instanceof World);
  assert.deepEqual(twin.events(), world.events());
  const events = world.advance(2);
  assert.equal(events[0].who, 'spider');
  const hash = world.hash();
  world.restore(twin);
  assert.equal(world.now, 0.5);
  for (const each of [world, twin]) assert.deepEqual([each.advance(2), each.hash()], [events, hash]);
  assert.throws(() => world.restore(world.dungeon()), /expected a World/);
  twin.free();
  assert.throws(() => world.restore(twin), { code: 'not_found' });
});

test('swimmers, thin walls and portals are as in files', () => {
  const eel = { costs: { water: 1, '*': 'never' } };
  const edges = [{ at: [1, 0], side: 'east', glyph: '+' }];
  const monsters = [{ id: 'rat', kind: 'rat', at: [0, 0] }];
  const dungeon = Dungeon.parse({ kinds: { eel, rat: {} }, floors: [{ id: 'a', rows: ['....~~'], edges, monsters }] });
  assert.deepEqual(dungeon.kinds().map(({ costs }) => costs), [eel.costs, undefined]);
  assert.deepEqual(dungeon.edge(['a', 1, 0], 'east'), { ...edges[0], oneWay: false });
  const pathfinder = new Pathfinder(dungeon);
  assert.deepEqual([...pathfinder.fitGrid(eel, 'a').values], [0, 0, 0, 0, 1, 1]);
  pathfinder.setEdge('a', { at: [4, 0], side: 'east' });
  assert.equal(pathfinder.path('eel', ['a', 4, 0], ['a', 5, 0]).status, 'partial');

  const world = new World(dungeon);
  world.order('rat', ['a', 3, 0]);
  const opened = world.advance(5).find(({ event }) => event === 'edge_opened');
  assert.deepEqual([opened.who, opened.from, opened.at], ['rat', ['a', 1, 0], ['a', 2, 0]]);
  world.setEdge('a', { at: [2, 0], side: 'west', glyph: '.' });
  assert.equal(world.edge(['a', 1, 0], 'east'), null);
  assert.throws(() => world.edge(['a', 1, 0], 'up'), /side: unknown/);
  const kinds = Dungeon.generate({ seed: 1, portals: true, pits: true }).ways().map(({ kind }) => kind);
  assert(kinds.includes('portal') && kinds.includes('pit'));
});

const corridor = (driver) => {
  const kinds = { rat: { reach_m: 1 }, ogre: { size: [2, 2] } };
  return new World(Dungeon.parse({ kinds, floors: [{ id: 'a', rows: ['..~.....', '#####...'] }] }), { driver });
};

test('turns too short for a step add up', () => {
  const world = corridor('turn');
  world.setParty(['a', 7, 0]);
  const rat = world.addMonster('a', { kind: 'rat', at: [0, 0] });
  assert.deepEqual(world.takeTurn(rat, 0.6).path.places, [['a', 0, 0]]);
  for (let turn = 0; turn < 8; turn++) {
    world.advance(0.6);
    world.takeTurn(rat, 0.6);
  }
  assert.equal(world.explain(rat).activity, 'engaged');
  for (const seconds of [-1, NaN]) assert.throws(() => world.takeTurn(rat, seconds), /turn|seconds/);
});

test('a turn is previewed, cut and gone on with', () => {
  const world = corridor('turn');
  const hero = world.addPartyMember({ at: ['a', 7, 0], kind: 'rat' });
  const rat = world.addMonster('a', { kind: 'rat', at: [0, 0] });
  const { path } = world.previewTurn(rat, 10);
  assert.deepEqual([world.body(hero).kind, path.costs], ['rat', [0, 1, 3, 4, 5, 6, 7]]);
  const { timeLeft } = world.takeTurn(rat, 10, { steps: 2 });
  assert.deepEqual(world.takeTurn(rat, timeLeft).path.places, path.places.slice(2));
  assert.throws(() => world.takeTurn(rat, 1, { steps: -1 }), /steps/);
});

test('a move passes allies, and stops at what it ignored', () => {
  const world = corridor('turn');
  const hero = world.addPartyMember({ at: ['a', 0, 0] });
  const [pet, hidden] = [1, 4].map((x) => world.addMonster('a', { kind: 'rat', at: [x, 0] }));
  world.setQuarry(pet, hero, true);
  assert.deepEqual(world.move(hero, ['a', 1, 0], Infinity, { passAllies: true }).swapped, [pet]);
  const { blocker, unwalked } = world.move(hero, ['a', 5, 0], 9, { ignore: [hidden], stopWhenSeen: true });
  assert.deepEqual([blocker, unwalked.length], [hidden, 2]);
});

test('a World answers as a Pathfinder does after its edits', () => {
  const world = corridor('library');
  const ogre = world.addMonster('a', { kind: 'ogre', at: [5, 0] });
  assert.deepEqual([world.reachable(ogre, 1).length, world.reachable(ogre, 1, { covered: true }).length], [2, 6]);
  world.setTerrain(['a', 2, 0], '.');
  assert.equal(world.path('rat', ['a', 0, 0], ['a', 7, 0]).cost, 7);
  assert.equal(world.field({}, [['a', 7, 0]]).values[0], 7);
});

test('a host-driven hunter is steered to within its reach', () => {
  const world = corridor('host');
  world.setParty(['a', 7, 0]);
  const rat = world.addMonster('a', { kind: 'rat', at: [3, 0] });
  for (let frame = 0; frame < 3; frame++) {
    world.advance(0.1);
    world.reportPosition(rat, 'a', world.steering(rat).aim);
  }
  assert(Math.abs(world.body(rat).position[0] - 14) < 0.01);
  world.setFacing(rat, [0, -1]);
  assert.deepEqual(world.body(rat).facing, [0, -1]);
});

test('senses, factions and companions are as in files, and traits go back in', () => {
  const kinds = { guard: { fov_deg: 90, dark_sight_m: 0, keep_range: [2, 3] }, rat: { faction: 'vermin' } };
  const floors = [{ id: 'a', rows: ['.........', '.........'], dark: true }];
  const world = new World(Dungeon.parse({ kinds, floors, factions: { vermin: { hunts: [], flees: 'party' } } }));
  assert.deepEqual(world.kinds().map(({ keepRange, faction }) => keepRange ?? faction), [[2, 3], 'vermin']);
  const guard = world.addMonster('a', { kind: 'guard', at: [3, 1], facing: [1, 0], hearing: 0 });
  const hero = world.addPartyMember({ at: ['a', 6, 1], lightM: 0 });
  assert.equal(world.explain(guard).unnoticed, 'dark');
  world.setLights('a', [{ at: [6, 1], radius_m: 1 }]);
  assert(world.lit(['a', 6, 1]) && world.view(guard).some(([x]) => x === 6));
  world.setTraits(guard, { ...world.traits(guard), keepRange: [1, 4] });
  assert.deepEqual(world.traits(guard), { hearing: 0, keepRange: [1, 4] });
  world.setFaction({ ...world.factions()[2], id: 'hares' });
  assert.deepEqual(world.factions()[3], { id: 'hares', hunts: [], flees: ['party'] });
  world.setLeader(guard, hero);
  assert.deepEqual([world.body(guard).leader, world.body(guard).faction], [hero, 'party']);
  world.setLeader(guard, null);
  world.flee(guard, hero);
  assert.equal(world.advance(1).find(({ event }) => event === 'fleeing').who, guard);
});

test('layers go in and come out, and monsters avoid them and go to them', () => {
  const kinds = { orc: { avoids: { fire: 'never' }, stance: 'passive' } };
  const floors = [{ id: 'a', rows: ['.....', '.....'], layers: { den: [{ at: [4, 0], value: 2 }] } }];
  const world = new World(Dungeon.parse({ kinds, floors }));
  assert.deepEqual(world.kinds()[0].avoids, { fire: 'never' });
  for (const wrong of [undefined, [1], Array(10).fill(null), Array(10).fill('1')]) {
    assert.throws(() => world.setLayer('fire', 'a', wrong), { code: 'invalid' });
  }
  world.setLayer('fire', 'a', new Float64Array([0, 0, 1, 0, 0, 0, 0, 0, 0, 0]));
  world.patchLayer('fire', 'a', [{ at: [1, 0], value: 3 }]);
  assert.deepEqual([...world.layer('fire', 'a').values.slice(0, 3)], [0, 3, 1]);
  const orc = world.addMonster('a', { kind: 'orc', at: [0, 0] });
  const den = { type: 'on', layer: 'den' };
  assert.equal(world.preview(orc, den, 9, { avoids: { fire: 0 } }).path.cost, 4);
  assert(world.preview(orc, den).path.cost > 4);
  world.setGoal(orc, den);
  world.advance(5);
  assert.deepEqual(world.body(orc).at, ['a', 4, 0]);
  assert.throws(() => world.layer('fier', 'a'), /fier/);
});

test('any name goes in and comes out as it is', () => {
  const ids = ['a', 'b"\\', 'żółw', '🐀', 'x'.repeat(33), 'Aa', 'BB', 'Aaa'];
  const floors = [{ id: 'łąka', rows: ['.'.repeat(ids.length)], monsters: ids.map((id, x) => ({ id, kind: 'rat', at: [x, 0] })) }];
  const world = new World(Dungeon.parse({ kinds: { rat: {} }, floors }));
  assert.deepEqual(world.bodiesOn('łąka').map(({ id }) => id), ids);
  assert.deepEqual(world.bodyArrays('łąka').id, ids);
  ids.forEach((id, x) => assert.deepEqual(world.body(id).at, ['łąka', x, 0]));
  const avoids = { ['__proto__']: 2 };
  world.setTraits('a', { avoids });
  assert.deepEqual(world.traits('a').avoids, avoids);
});

test('arguments mean what their JSON does, and are refused in the same words', () => {
  const world = create();
  const goblin = world.body('goblin');
  const lazy = { get at() { return world.body('goblin').at; }, size: Int32Array.of(1, 1) };
  const asking = { get at() { return world.body('goblin').at; }, size: [1, 1] };
  for (const area of [goblin, lazy, asking, { toJSON: () => goblin.at }]) assert.deepEqual(world.bodiesIn(area), ['goblin']);
  for (const at of [['cellar', 1.5, 1], ['cellar', 1e21, 1], ['cellar', true, 1], ['attic', 1, 1], [], null]) {
    const refusal = (given) => {
      try {
        return world.setParty(given);
      } catch ({ code, message, pointer }) {
        return { code, message, pointer };
      }
    };
    assert.match(refusal(at).message, /^at/);
    assert.deepEqual(refusal(at), refusal({ toJSON: () => at }));
  }
});
