import { type CheckReport, Dungeon, Pathfinder } from 'denizen';
import { messageOf } from '../dom';
import type { FloorFacts, Question, Reply } from './analysis';

let last: { text: string; dungeon: Dungeon; report?: CheckReport } | undefined;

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

function factsOf(dungeon: Dungeon, { floor, kind, rooms }: Question): FloorFacts {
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
  };
}

onmessage = ({ data: question }: MessageEvent<Question>) => {
  try {
    if (last?.text !== question.text) {
      last?.dungeon.free();
      last = undefined;
      last = { text: question.text, dungeon: Dungeon.parse(question.text) };
    }
    reply({ facts: factsOf(last.dungeon, question) });
    reply({ report: (last.report ??= last.dungeon.check()) });
  } catch (error) {
    last = undefined;
    reply({ failure: messageOf(error) });
  }
};

// Questions that came while the WebAssembly loaded would have been lost, so none is sent until now.
reply({});
