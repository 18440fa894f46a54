import type { Body, Crossing, Driver, Explanation, Move, Pack, Steering } from './body.js';
import type { Dungeon, Terrain } from './dungeon.js';
import { parseLines, type WorldEvent } from './event.js';
import type { FurnitureDef, MonsterDef, Place, Point, Position, Rules } from './file.js';
import type { Seed, Size, Wandering } from './file.js';
import { limit, type Area, type Goal, type Reachable } from './pathfinder.js';
import { Resource } from './resource.js';
import { call, callForText, newHandle } from './wasm.js';

export interface WorldOptions {
  /** By default the dungeon's. */
  seed?: Seed;
  /** For every monster, wanderers included. By default `library`. */
  driver?: Driver;
  stepEvents?: boolean;
}

export interface PartyMemberDef {
  id?: string;
  at: Place;
  size?: Size;
  speedMps?: number;
  /** By default `host`. */
  driver?: Driver;
}

/**
 * Bodies on game time, which is in seconds. Where a change of floor takes a `way`, null says that
 * there was none.
 */
export class World extends Resource {
  /** There is no party until `setParty` or `addPartyMember`. */
  constructor(dungeon: Dungeon, options: WorldOptions = {}) {
    const self = newHandle();
    call('World.create', { ...options, self, dungeon: dungeon?.handle });
    super(self);
  }

  /** Lets game time pass, and gives all that has happened since the last advance or rest. */
  advance(seconds: number): WorldEvent[] {
    return parseLines(callForText('World.advance', { self: this.handle, seconds }));
  }

  /** The same for game hours. With `wake`, the rest ends when a monster notices the party. */
  rest(hours: number, wake = false): WorldEvent[] {
    return parseLines(callForText('World.rest', { self: this.handle, hours, wake }));
  }

  get now(): number {
    return this.call('World.now');
  }

  /** Game hours gone by. They stand still while the clock is stopped, though bodies move on. */
  get hours(): number {
    return this.call('World.hours');
  }

  get clockRunning(): boolean {
    return this.call('World.clockRunning');
  }

  setClockRunning(running: boolean): void {
    this.call('World.setClockRunning', { running });
  }

  /** Reports where the first member is, and adds it if there is none. By default the nearest way. */
  setParty(at: Place, way?: string | null): void {
    this.call('World.setParty', { at, way });
  }

  /** Gives its id. */
  addPartyMember(def: PartyMemberDef): string {
    return this.call('World.addPartyMember', def);
  }

  party(): string[] {
    return this.call('World.party');
  }

  /** The last crossings of a party member or other quarry, oldest first. */
  trail(who: string): Crossing[] {
    return this.call('World.trail', { who });
  }

  body(who: string): Body {
    return this.call('World.body', { who });
  }

  bodies(): Body[] {
    return this.call('World.bodies');
  }

  /** A climber is listed on the floor that it left. */
  bodiesOn(floor: string): Body[] {
    return this.call('World.bodiesOn', { floor });
  }

  /** The first of the bodies on a square: monsters, furniture, the party, then the dead. */
  pick(place: Place): string | null {
    return this.call('World.pick', { place });
  }

  explain(who: string): Explanation {
    return this.call('World.explain', { who });
  }

  steering(who: string): Steering {
    return this.call('World.steering', { who });
  }

  /** Whether the body could stand there now, other bodies considered. */
  fits(who: string, place: Place): boolean {
    return this.call('World.fits', { who, place });
  }

  /** The squares seen within `radius` squares, as x, y, x, y and so on. */
  visible(viewer: Area, radius = Infinity): Int32Array {
    return new Int32Array(this.bytes('World.visible', { viewer, radius: limit(radius) }));
  }

  sees(a: Area, b: Area): boolean {
    return this.call('World.sees', { a, b });
  }

  /** A turn move on its own floor: instant, with every blocking body as an obstacle. */
  move(who: string, goal: Goal, range = Infinity): Move {
    return this.call('World.move', { who, goal, range: limit(range) });
  }

  /** What `move` would give. It changes nothing. */
  preview(who: string, goal: Goal, range = Infinity): Move {
    return this.call('World.preview', { who, goal, range: limit(range) });
  }

  /** The places that a turn move could reach, cheapest first. */
  reachable(who: string, range: number): Reachable[] {
    return this.call('World.reachable', { who, range: limit(range) });
  }

  /** Where a host-driven body's centre really is; z is ignored. By default the nearest way. */
  reportPosition(who: string, floor: string, position: Position, way?: string | null): void {
    this.call('World.reportPosition', { who, floor, position, way });
  }

  /** Puts a body there at once, out of a shaft too. Its home stays. */
  teleport(who: string, to: Place, way: string | null = null): void {
    this.call('World.teleport', { who, to, way });
  }

  setDriver(who: string, driver: Driver): void {
    this.call('World.setDriver', { who, driver });
  }

  /** Provokes a monster, and tells it once where its quarry is: by default the party. */
  alert(who: string, quarry?: string): void {
    this.call('World.alert', { who, quarry });
  }

  /** Draws the monsters that hear it, and gives them. */
  makeNoise(at: Place, radiusM: number): string[] {
    return this.call('World.makeNoise', { at, radiusM });
  }

  setHome(who: string, home: Place): void {
    this.call('World.setHome', { who, home });
  }

  /** Gives a body a goal on any floor in place of its own mind, until `clearOrder`. */
  order(who: string, goal: Goal): void {
    this.call('World.order', { who, goal });
  }

  /** Orders a body to walk to a way on its floor and climb it. */
  orderClimb(who: string, way: string): void {
    this.call('World.orderClimb', { who, way });
  }

  clearOrder(who: string): void {
    this.call('World.clearOrder', { who });
  }

  /** Gives its id. */
  addMonster(floor: string, def: MonsterDef): string {
    return this.call('World.addMonster', { floor, def });
  }

  /** Gives its id. */
  addFurniture(floor: string, def: FurnitureDef): string {
    return this.call('World.addFurniture', { floor, def });
  }

  /** It neither moves nor senses for a while. Zero ends a stun. */
  stun(who: string, seconds: number): void {
    this.call('World.stun', { who, seconds });
  }

  /** It senses but does not move until it is let go. */
  setHeld(who: string, held: boolean): void {
    this.call('World.setHeld', { who, held });
  }

  /** Leaves a corpse. */
  kill(who: string): void {
    this.call('World.kill', { who });
  }

  loot(who: string): void {
    this.call('World.loot', { who });
  }

  remove(who: string): void {
    this.call('World.remove', { who });
  }

  packs(): Pack[] {
    return this.call('World.packs');
  }

  /** Brings in wanderers of these kinds now, at an unseen spawn point, and gives the pack's id. */
  spawnPack(floor: string, kinds: string[]): string {
    return this.call('World.spawnPack', { floor, kinds });
  }

  setWandering(floor: string, chance: Wandering): void {
    this.call('World.setWandering', { floor, chance });
  }

  spawnPoints(floor: string): Point[] {
    return this.call('World.spawnPoints', { floor });
  }

  rules(): Rules {
    return this.call('World.rules');
  }

  /** Changes the rules that are named, and keeps the rest. */
  setRules(rules: Rules): void {
    this.call('World.setRules', { rules });
  }

  /** As it is now. */
  terrain(place: Place): Terrain {
    return this.call('World.terrain', { place });
  }

  setTerrain(place: Place, glyph: string): void {
    this.call('World.setTerrain', { place, glyph });
  }

  setWayClosed(way: string, closed: boolean): void {
    this.call('World.setWayClosed', { way, closed });
  }

  /** The same bytes as on every other platform. */
  save(): Uint8Array {
    return new Uint8Array(this.bytes('World.save'));
  }

  /** An `ordinary` load forgets trails and drops climbs. An `exact` one goes on as if never saved. */
  load(save: Uint8Array, mode: 'ordinary' | 'exact' = 'ordinary'): void {
    this.call('World.load', { mode }, { payload: save });
  }

  /** 16 hex digits, equal on every platform for equal seeds and calls. */
  hash(): string {
    return this.call('World.hash');
  }
}
