import { bodyArraysOf, type BodyArrays } from './body-arrays.js';
import { Dungeon } from './dungeon.js';
import type { WorldEvent } from './event.js';
import { worldCalls } from './generated/calls.js';
import type { Change, EventType, KindDef, SaveInfo, WorldOptions } from './generated/calls.js';
import type { Area } from './pathfinder.js';
import { define, Resource } from './resource.js';
import { call, newHandle } from './wasm.js';

export type { WorldOptions };
export type { PartyMemberDef } from './generated/calls.js';

/** What a save holds, read without its dungeon. */
export function inspectSave(save: Uint8Array): SaveInfo {
  return call('inspectSave', {}, { payload: save });
}

/**
 * Bodies on game time, which is in seconds. Where a change of floor takes a `way`, null says that
 * there was none.
 */
export class World extends Resource {
  /** There is no party until `setParty` or `addPartyMember`. */
  constructor(dungeon: Dungeon, options: WorldOptions = {}) {
    const self = newHandle();
    call('World.create', { options: { ...options }, self, dungeon: dungeon?.handle });
    super(self);
  }

  /**
   * Lets game time pass, and gives all that has happened since the last advance or rest. It ends
   * early at an event of a type in `stopAt`.
   */
  advance(seconds: number, stopAt: EventType[] = []): WorldEvent[] {
    return this.call('World.advance', { seconds, stopAt });
  }

  /** The same for game hours. With `wake`, the rest ends when a monster notices the party. */
  rest(hours: number, wake = false): WorldEvent[] {
    return this.call('World.rest', { hours, wake });
  }

  /** What the last `advance` or `rest` gave. */
  events(): WorldEvent[] {
    return this.call('World.events');
  }

  /** The squares seen within `radius` squares, as x, y, x, y and so on. */
  visible(viewer: Area, radius = Infinity): Int32Array {
    return new Int32Array(this.call<ArrayBuffer>('World.visible', { viewer, radius }));
  }

  /** The bodies on a floor as arrays. It is far quicker than `bodiesOn`. */
  bodyArrays(floor: string): BodyArrays {
    return bodyArraysOf(this.call('World.bodyArrays', { floor }));
  }

  /** The one that it was created from, without the changes since, as a new object. */
  dungeon(): Dungeon {
    return Dungeon.of(this);
  }

  /** The id of the floor with this index. The top one has 0. */
  floorId(index: number): string {
    return this.call('World.floorId', { index });
  }

  /** Gives its id. */
  addKind(id: string, def: KindDef = {}): string {
    return this.call('World.addKind', { id, def });
  }

  /** The same bytes as on every other platform. */
  save(): Uint8Array {
    return new Uint8Array(this.call<ArrayBuffer>('World.save'));
  }

  /** An `ordinary` load forgets trails and drops climbs. An `exact` one goes on as if never saved. */
  load(save: Uint8Array, mode?: 'ordinary' | 'exact'): void;
  /** Takes a save of an earlier edition of the dungeon, and lists what it had to change. */
  load(save: Uint8Array, mode: 'adapt', exact?: boolean): Change[];
  load(save: Uint8Array, mode = 'ordinary', exact = false): Change[] | void {
    const extras = { payload: save };
    if (mode === 'adapt') return this.call<Change[]>('World.loadAdapting', { exact }, extras);
    this.call('World.load', { mode }, extras);
  }

  /** A World that goes on bit for bit like this one, for undo, look-ahead and rollback. */
  clone(): World {
    const self = newHandle();
    call('World.clone', { self, other: this.handle });
    return Reflect.construct(Resource, [self], World);
  }

  /**
   * Adds the floor of that id in another dungeon, or its top floor, with the kinds that it needs
   * but not its ways, and gives the id that it has here.
   */
  addFloorOf(source: Dungeon, id?: string): string {
    return this.call('World.addFloorOf', { source: source?.handle, id });
  }

  /** Makes this World the same as another, usually an earlier clone. */
  restore(other: World): void {
    this.call('World.restore', { other: other?.handle });
  }

  /** 16 hex digits, equal on every platform for equal seeds and calls. */
  hash(): string {
    return this.call('World.hash');
  }
}

define(World.prototype, 'World', worldCalls);
