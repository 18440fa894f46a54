// Changes to a file that touch more than one key, and keep its names in step.
import type { DungeonFile, FloorDef, KindDef, MonsterDef, Place, RoomDef, Size } from 'denizen';
import { dictionary } from '../document/json-text';
import type { Rect } from './squares';

const NARROWEST_ROOM = 3;

/** `stem_1`, or the first such name that is free. */
export function freeName(stem: string, taken: Iterable<string | undefined>): string {
  const names = new Set(taken);
  let number = 1;
  while (names.has(`${stem}_${number}`)) number++;
  return `${stem}_${number}`;
}

export const freeBodyId = (file: DungeonFile, stem: string): string =>
  freeName(
    stem,
    file.floors.flatMap(({ monsters = [], furniture = [] }) =>
      [...monsters, ...furniture].map(({ id }) => id),
    ),
  );

/** Leaves a size of 1×1 out, as that is the default. */
export const sizeKey = (size: Size): Size | undefined => (size[0] * size[1] > 1 ? size : undefined);

function placesIn(file: DungeonFile): Place[] {
  return [
    ...(file.ways ?? []).flatMap(({ ends }) => ends),
    ...(file.entrance ? [file.entrance] : []),
  ];
}

export function addFloor(file: DungeonFile, index: number, [w, h]: Size, wall: string): void {
  const id = freeName(
    'floor',
    file.floors.map(({ id }) => id),
  );
  file.floors.splice(index, 0, { id, rows: Array<string>(h).fill(wall.repeat(w)) });
}

export function renameFloor(file: DungeonFile, index: number, id: string): void {
  const floor = file.floors[index];
  for (const place of placesIn(file)) if (place[0] === floor.id) place[0] = id;
  floor.id = id;
}

/** Its ways and the entrance go with it. */
export function removeFloor(file: DungeonFile, index: number): void {
  const [{ id }] = file.floors.splice(index, 1);
  file.ways &&= file.ways.filter(({ ends }) => ends.every(([floor]) => floor !== id));
  if (file.entrance?.[0] === id) delete file.entrance;
}

export function resizeFloor(floor: FloorDef, [w, h]: Size, wall: string): void {
  const rows = floor.rows ?? [];
  floor.rows = Array.from({ length: h }, (_, y) => {
    const kept = Array.from(rows[y] ?? '').slice(0, w);
    return kept.join('') + wall.repeat(w - kept.length);
  });
  floor.edges &&= floor.edges.filter(({ at: [x, y] }) => x < w && y < h);
  floor.lights &&= floor.lights.filter(({ at: [x, y] }) => x < w && y < h);
  for (const monster of floor.monsters ?? []) monster.patrol &&= monster.patrol.filter(([x, y]) => x < w && y < h);
  floor.spawn_points &&= floor.spawn_points.filter(([x, y]) => x < w && y < h);
  floor.rooms &&= floor.rooms.filter(({ rect: [x, y] }) => x < w && y < h);
  for (const { rect } of floor.rooms ?? []) {
    rect[2] = Math.min(rect[2], w - rect[0]);
    rect[3] = Math.min(rect[3], h - rect[1]);
  }
}

/** A floor that lists its rooms takes all else for corridor, so a new room joins the list. */
export function listRoom({ rooms = [] }: FloorDef, { x, y, w, h }: Rect): void {
  const meets = ({ rect }: RoomDef): boolean =>
    x < rect[0] + rect[2] && rect[0] < x + w && y < rect[1] + rect[3] && rect[1] < y + h;
  if (!rooms.length || Math.min(w, h) < NARROWEST_ROOM || rooms.some(meets)) return;
  rooms.push({ id: freeName('room', rooms.map(({ id }) => id)), rect: [x, y, w, h] });
}

export const monstersIn = (file: DungeonFile): MonsterDef[] => file.floors.flatMap(({ monsters = [] }) => monsters);

export function renameMonster(file: DungeonFile, monster: MonsterDef, id: string | undefined): void {
  for (const other of monstersIn(file)) if (monster.id && other.leader === monster.id) other.leader = id;
  monster.id = id;
}

/** Makes a change, after which those whose leader it removed have none. */
export function freeingFollowers(file: DungeonFile, change: () => unknown): void {
  const removed = new Set(monstersIn(file).map(({ id }) => id));
  change();
  const monsters = monstersIn(file);
  for (const { id } of monsters) removed.delete(id);
  for (const monster of monsters) if (monster.leader !== 'party' && removed.has(monster.leader)) delete monster.leader;
}

export function addKind(file: DungeonFile, id: string): void {
  (file.kinds ??= dictionary<KindDef>())[id] = {};
}

export function renameKind(file: DungeonFile, old: string, id: string): void {
  const kinds = file.kinds ?? {};
  if (id in kinds) throw new Error(`There is already a kind called "${id}".`);
  kinds[id] = kinds[old];
  delete kinds[old];
  for (const floor of file.floors) {
    floor.pool &&= floor.pool.map((kind) => (kind === old ? id : kind));
    for (const monster of floor.monsters ?? []) if (monster.kind === old) monster.kind = id;
  }
}

/** Its monsters go with it. */
export function removeKind(file: DungeonFile, id: string): void {
  delete file.kinds?.[id];
  for (const floor of file.floors) {
    floor.pool &&= floor.pool.filter((kind) => kind !== id);
    floor.monsters &&= floor.monsters.filter(({ kind }) => kind !== id);
  }
}
