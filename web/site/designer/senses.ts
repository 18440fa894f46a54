// What is lit and what is watched on a floor as the game starts, as the library tells it.
import { DenizenError, type Dungeon, type DungeonFile, type FloorDef, type MonsterDef, Pathfinder, World } from 'denizen';
import type { FloorFacts } from './analysis';

const MOST_CONES = 200;

export function litSquares(dungeon: Dungeon, { id, lights = [] }: FloorDef): Uint8Array {
  using pathfinder = new Pathfinder(dungeon);
  const [width, height] = dungeon.floorSize(id);
  const lit = new Uint8Array(width * height);
  for (const { at, radius_m: radius } of lights) {
    const squares = pathfinder.visible([id, ...at], radius / dungeon.squareM);
    for (let i = 0; i < squares.length; i += 2) lit[squares[i + 1] * width + squares[i]] = 1;
  }
  return lit;
}

/** `file` has its ids filled in. */
export function viewsOn(dungeon: Dungeon, file: DungeonFile, { monsters = [] }: FloorDef, watcher?: number): FloorFacts['views'] {
  const hasCone = (monster: MonsterDef): boolean => (monster.fov_deg ?? file.kinds?.[monster.kind].fov_deg ?? 360) < 360;
  const chosen = monsters.filter((_, index) => index === watcher);
  const watchers = new Set([...chosen, ...monsters.filter(hasCone).slice(0, MOST_CONES)]);
  if (!watchers.size) return [];
  try {
    using world = new World(dungeon);
    return [...watchers].map(({ id: who = '' }) => ({ who, squares: world.view(who) }));
  } catch (error) {
    // No game starts while a body does not fit, and the check says which.
    if (error instanceof DenizenError && error.code === 'no_fit') return [];
    throw error;
  }
}
