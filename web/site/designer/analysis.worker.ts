import { type CheckReport, Dungeon, type DungeonFile, type FloorDef, Pathfinder } from 'denizen';
import { messageOf } from '../dom';
import type { FloorFacts, Question, Reply } from './analysis';
import { litSquares, viewsOn } from './senses';

let last: { text: string; dungeon: Dungeon; file: DungeonFile; report?: CheckReport } | undefined;

const reply = (message: Reply): void => postMessage(message);

function fitOf(dungeon: Dungeon, kind: string, floor: string): FloorFacts['fit'] {
  using pathfinder = new Pathfinder(dungeon);
  const places = pathfinder.fitGrid(kind, floor);
  const size = dungeon.kinds().find(({ id }) => id === kind)?.size ?? [1, 1];
  const covered = new Uint8Array(places.values.length);
  places.values.forEach((fits, i) => {
    if (!fits) return;
    for (let row = 0; row < size[1]; row++) {
      const start = i + row * places.width;
      covered.fill(1, start, start + size[0]);
    }
  });
  return { places, covered, size };
}

function factsOf(dungeon: Dungeon, file: DungeonFile, { floor, kind, rooms, watcher }: Question): FloorFacts {
  const def = file.floors.find(({ id }) => id === floor) as FloorDef;
  const walk = dungeon.walkFromWaysIn(floor);
  return {
    walk,
    farthest: walk.values.reduce(
      (most, steps) => (steps < Infinity ? Math.max(most, steps) : most),
      0,
    ),
    spawn: dungeon.findSpawnPoints(floor),
    rooms: rooms ? dungeon.findRooms(floor) : [],
    fit: kind === undefined ? undefined : fitOf(dungeon, kind, floor),
    lit: def.dark ? litSquares(dungeon, def) : undefined,
    views: viewsOn(dungeon, file, def, watcher),
  };
}

onmessage = ({ data: question }: MessageEvent<Question>) => {
  try {
    if (last?.text !== question.text) {
      last?.dungeon.free();
      last = undefined;
      const dungeon = Dungeon.parse(question.text);
      last = { text: question.text, dungeon, file: dungeon.toFile() };
    }
    reply({ facts: factsOf(last.dungeon, last.file, question) });
    reply({ report: (last.report ??= last.dungeon.check()) });
  } catch (error) {
    last = undefined;
    reply({ failure: messageOf(error) });
  }
};

// Questions that came while the WebAssembly loaded would have been lost, so none is sent until now.
reply({});
