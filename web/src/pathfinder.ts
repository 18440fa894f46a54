import type { Dungeon, Grid } from './dungeon.js';
import type { Place, Size } from './file.js';
import { pathfinderCalls, type KindDef } from './generated/calls.js';
import { define, gridOf, Resource } from './resource.js';
import { call, newHandle } from './wasm.js';

export type { Path, PathStatus } from './generated/calls.js';

/** One square, or a rectangle from its lowest x and y. A Body is one too. */
export type Area = Place | { at: Place; size: Size };

/** Where a body wants to be: at a place, so many steps from a target's edge, or on a layer. */
export type Goal =
  | Place
  | { type: 'cover' | 'next_to'; target: Area }
  | { type: 'within'; target: Area; distance: number }
  | { type: 'in_sight' | 'away'; target: Area; distance?: number }
  | { type: 'on'; layer: string };

export interface Reachable {
  at: Place;
  cost: number;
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

  /** 1 at each place of the floor where the kind fits, and 0 elsewhere. */
  fitGrid(kind: string | KindDef, floor: string): Grid<Uint8Array> {
    return gridOf(this.call('Pathfinder.fitGrid', { kind, floor }), Uint8Array);
  }

  /** The squares seen within `radius` squares, as x, y, x, y and so on. */
  visible(viewer: Area, radius = Infinity): Int32Array {
    return new Int32Array(this.call<ArrayBuffer>('Pathfinder.visible', { viewer, radius }));
  }
}

define(Pathfinder.prototype, 'Pathfinder', pathfinderCalls);
