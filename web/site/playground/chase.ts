// Stages a chase through one way, with nothing but calls that a game would make.
import { Pathfinder, type Body, type Place, type Way } from 'denizen';
import { Game } from './game';

const MOST_HUNTERS = 4;
const RUN_UP = 3;
const BACK_OFF = 3;

const apart = (a: Place, b: Place): number => Math.hypot(a[1] - b[1], a[2] - b[2]);

function huntersNear(game: Game, mouth: Place): Body[] {
  return game.world
    .bodiesOn(mouth[0])
    .filter((body) => body.role === 'monster')
    .sort((a, b) => apart(a.at, mouth) - apart(b.at, mouth))
    .filter((body, rank) => rank === 0 || (rank < MOST_HUNTERS && apart(body.at, mouth) < 16));
}

/** The end with more monsters about it first. */
function endsOf(game: Game, way: Way): Place[] {
  if (game.file.ways?.find(({ id }) => id === way.id)?.one_way) return way.ends;
  const crowd = (end: Place): number =>
    huntersNear(game, end).reduce((sum, body) => sum + 1 / (8 + apart(body.at, end)), 0);
  return way.ends.toSorted((a, b) => crowd(b) - crowd(a));
}

/** The free place within a short walk of the mouth that scores best. */
function placeNear(game: Game, mouth: Place, range: number, score: (at: Place) => number): Place {
  const pathfinder = new Pathfinder(game.dungeon);
  const places = pathfinder.reachable({}, mouth, range).map(({ at }) => at);
  pathfinder.free();
  return places.filter((at) => !game.world.pick(at)).sort((a, b) => score(b) - score(a))[0] ?? mouth;
}

export function stageChase(text: string, wayId: string): Game {
  const wayOf = (game: Game): Way => game.way(wayId) ?? game.ways[0];
  const game = new Game(text, (fresh) => {
    const [mouth] = endsOf(fresh, wayOf(fresh));
    const nearest = huntersNear(fresh, mouth).at(0)?.at ?? mouth;
    return placeNear(fresh, mouth, RUN_UP, (at) => -Math.abs(apart(at, nearest) - 6));
  });
  const [from, to] = endsOf(game, wayOf(game));
  for (const hunter of huntersNear(game, from)) game.world.alert(hunter.id);
  // To one side, where it does not hide the way from the camera.
  const stand = placeNear(game, to, BACK_OFF, (at) => Math.abs(at[1] - to[1]) - Math.abs(at[2] - to[2]));
  game.follow(() => game.climb(wayOf(game)), () => game.walk(stand));
  return game;
}
