import { gridOf, type Dungeon, type Grid } from './dungeon.js';
import type { KindDef, Place, Size } from './file.js';
import { Resource } from './resource.js';
import { call, newHandle } from './wasm.js';

/** One square, or a rectangle from its lowest x and y. A Body is one too. */
export type Area = Place | { at: Place; size: Size };

/** Where a body wants to be: at a place, or so many steps from a target, edge to edge. */
export type Goal =
  | Place
  | { type: 'cover' | 'next_to'; target: Area }
  | { type: 'within'; target: Area; distance: number }
  | { type: 'in_sight' | 'away'; target: Area; distance?: number };

export type PathStatus = 'reached' | 'partial' | 'out_of_range' | 'no_fit';

export interface Path {
  status: PathStatus;
  /** In squares of plain floor. */
  cost: number;
  /** The start first. */
  places: Place[];
  /** The ways climbed, in order. */
  ways: string[];
}

export interface Reachable {
  at: Place;
  cost: number;
}

/** @internal JSON has no Infinity, so no limit is sent as nothing. */
export function limit(value: number): number | undefined {
  return value === Infinity ? undefined : value;
}

/**
 * Fit, paths and sight for bodies of any size. Furniture blocks, and monsters do not. A kind is the
 * id of one of the dungeon's, or a definition such as `{size: [2, 2]}`.
 */
export class Pathfinder extends Resource {
  constructor(dungeon: Dungeon) {
    const self = newHandle();
    call('Pathfinder.create', { self, dungeon: dungeon?.handle });
    super(self);
  }

  fits(kind: string | KindDef, place: Place): boolean {
    return this.call('Pathfinder.fits', { kind, place });
  }

  /** 1 at each place of the floor where the kind fits, and 0 elsewhere. */
  fitGrid(kind: string | KindDef, floor: string): Grid<Uint8Array> {
    return gridOf(this.bytes('Pathfinder.fitGrid', { kind, floor }), Uint8Array);
  }

  /** The cheapest path, over other floors too, by the ways that the body fits. */
  path(kind: string | KindDef, from: Place, goal: Goal, range = Infinity): Path {
    return this.call('Pathfinder.path', { kind, from, goal, range: limit(range) });
  }

  /** The places within `range`, cheapest first. */
  reachable(kind: string | KindDef, from: Place, range: number): Reachable[] {
    return this.call('Pathfinder.reachable', { kind, from, range: limit(range) });
  }

  /** The cost from each place to the nearest of the goals, which share a floor, or Infinity. */
  field(kind: string | KindDef, goals: Goal[]): Grid<Float64Array> {
    return gridOf(this.bytes('Pathfinder.field', { kind, goals }), Float64Array);
  }

  /** The squares seen within `radius` squares, as x, y, x, y and so on. */
  visible(viewer: Area, radius = Infinity): Int32Array {
    return new Int32Array(this.bytes('Pathfinder.visible', { viewer, radius: limit(radius) }));
  }

  sees(a: Area, b: Area): boolean {
    return this.call('Pathfinder.sees', { a, b });
  }

  lineOfFire(a: Area, b: Area): boolean {
    return this.call('Pathfinder.lineOfFire', { a, b });
  }

  /** Changes this Pathfinder's own view of the dungeon. */
  setTerrain(place: Place, glyph: string): void {
    this.call('Pathfinder.setTerrain', { place, glyph });
  }

  setWayClosed(way: string, closed: boolean): void {
    this.call('Pathfinder.setWayClosed', { way, closed });
  }
}
