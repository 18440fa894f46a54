// What stands on a floor and can be picked: bodies, the ends of ways and the entrance.
import type { DungeonFile, Point } from 'denizen';
import { covers, type Rect, rectAt } from './squares';

/** Where a thing is in the file. */
export interface ThingRef {
  type: 'monster' | 'furniture' | 'way' | 'entrance';
  index: number;
  /** Which end of a way. */
  end?: number;
}

export interface Thing extends ThingRef, Rect {
  name: string;
}

export const sameThing = (a: ThingRef | undefined, b: ThingRef): boolean =>
  a?.type === b.type && a.index === b.index && a.end === b.end;

/** In the order that they are drawn. */
export function thingsOn(file: DungeonFile, floor: number): Thing[] {
  const { id, furniture = [], monsters = [] } = file.floors[floor];
  const things: Thing[] = [];
  file.ways?.forEach((way, index) => {
    way.ends.forEach(([on, x, y], end) => {
      if (on === id)
        things.push({
          type: 'way',
          index,
          end,
          name: way.id || way.kind,
          ...rectAt([x, y], way.size),
        });
    });
  });
  furniture.forEach(({ id, at, size }, index) => {
    things.push({ type: 'furniture', index, name: id || 'furniture', ...rectAt(at, size) });
  });
  if (file.entrance?.[0] === id) {
    const [, x, y] = file.entrance;
    things.push({ type: 'entrance', index: 0, name: 'entrance', ...rectAt([x, y]) });
  }
  monsters.forEach(({ id, kind, at }, index) => {
    const name = id ? `${id} (${kind})` : kind;
    things.push({ type: 'monster', index, name, ...rectAt(at, file.kinds?.[kind].size) });
  });
  return things;
}

export const thingAt = (things: Thing[], at: Point): Thing | undefined =>
  things.findLast((thing) => covers(thing, at));

export function moveThing(file: DungeonFile, floor: number, thing: ThingRef, to: Point): void {
  const { id, monsters = [], furniture = [] } = file.floors[floor];
  if (thing.type === 'entrance') file.entrance = [id, ...to];
  else if (thing.type === 'way') (file.ways ?? [])[thing.index].ends[thing.end ?? 0] = [id, ...to];
  else (thing.type === 'monster' ? monsters : furniture)[thing.index].at = to;
}

export function removeThings(file: DungeonFile, floor: number, things: ThingRef[]): void {
  const { monsters, furniture } = file.floors[floor];
  const lists = { monster: monsters, furniture, way: file.ways };
  for (const { type, index } of things.toSorted((a, b) => b.index - a.index)) {
    if (type === 'entrance') delete file.entrance;
    else lists[type]?.splice(index, 1);
  }
}
