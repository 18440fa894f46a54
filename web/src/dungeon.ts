import type { DungeonFile, Place, Point, Position, RoomDef, Rules } from './file.js';
import type { RuleValue, Seed, Size, WayKind } from './file.js';
import { parseExactly } from './json.js';
import { Resource } from './resource.js';
import type { ReadOptions, Source } from './source.js';
import { call, callForText, newHandle, read } from './wasm.js';

/** A value for every square of a floor: that of x, y is `values[y * width + x]`. */
export interface Grid<Values> {
  width: number;
  height: number;
  values: Values;
}

export interface Floor {
  id: string;
  width: number;
  height: number;
  elevationM: number;
}

export interface Terrain {
  glyph: string;
  name: string;
  walkable: boolean;
  flyable: boolean;
  blocksSight: boolean;
  cost: number;
  maxWidthM: number | null;
  maxHeightM: number | null;
  /** For a closed door, the glyph that it becomes. */
  opensTo: string | null;
}

/** A kind with its defaults worked out. */
export interface Kind {
  id: string;
  size: Size;
  widthM: number;
  heightM: number;
  speedMps: number;
  sightM: number;
  flies: boolean;
  boss: boolean;
  opensDoors: boolean;
}

export interface Way {
  id: string;
  kind: WayKind;
  ends: [Place, Place];
  size: Size;
  lengthM: number;
  /** Points that a climber passes at even steps of progress, from the first end to the second. */
  line: Position[];
}

export interface RuleInfo {
  name: string;
  type: 'number' | 'count' | 'toggle' | 'choice';
  min: number;
  max: number;
  unit: string;
  summary: string;
  choices: string[];
  default: RuleValue;
}

export interface SpawnPoints {
  points: Point[];
  minWalk: number;
  /** The floor lists or marks them, so the rule laid none. */
  marked: boolean;
}

/** A fault of design. */
export interface Problem {
  type: string;
  message: string;
  at: Place;
  body: string | null;
  kind: string | null;
  way: string | null;
}

/** A room, way or floor that a kind cannot reach. That is often meant, so it is no problem. */
export interface ReachNote {
  /** Null for the party. */
  kind: string | null;
  floor: string;
  room: string | null;
  way: string | null;
  /** The square that stops it, if anything leads there at all. */
  at: Place | null;
  cause: string;
}

export interface CheckReport {
  floors: { id: string; width: number; height: number; openSquares: number }[];
  problems: Problem[];
  reach: ReachNote[];
  problemsLeftOut: number;
  kindsLeftOut: number;
}

export interface GenerateOptions {
  seed?: Seed;
  floors?: number;
  size?: Size;
}

/** Every rule described, for editors and tuning panels. */
export function ruleTable(): RuleInfo[] {
  return call('ruleTable');
}

/** @internal The reply is the width and the height as 32-bit integers, and then the values. */
export function gridOf<Values>(
  reply: ArrayBuffer,
  Values: new (buffer: ArrayBuffer) => Values,
): Grid<Values> {
  const [width, height] = new Int32Array(reply, 0, 2);
  return { width, height, values: new Values(reply.slice(8)) };
}

/** A dungeon that makes sense. It never changes. */
export class Dungeon extends Resource {
  private constructor(handle: number) {
    super(handle);
  }

  /** Reads a dungeon file, or a bare map as one floor with the id `main`. */
  static parse(source: Source<DungeonFile>, options: ReadOptions = {}): Dungeon {
    const self = newHandle();
    read('Dungeon.parse', { self }, source, options);
    return new Dungeon(self);
  }

  /** The same options give the same dungeon on every platform. */
  static generate(options: GenerateOptions = {}): Dungeon {
    const self = newHandle();
    call('Dungeon.generate', { ...options, self });
    return new Dungeon(self);
  }

  /** The text of its file, with maps as `rows`, ids filled in and defaults left out. */
  format(): string {
    return callForText('Dungeon.format', { self: this.handle });
  }

  /** The same as an object. An integer too large for a number is a bigint. */
  toFile(): DungeonFile {
    return parseExactly(this.format()) as DungeonFile;
  }

  /** The side of a square. */
  get squareM(): number {
    return this.call('Dungeon.squareM');
  }

  /** Top first. */
  floors(): Floor[] {
    return this.call('Dungeon.floors');
  }

  kinds(): Kind[] {
    return this.call('Dungeon.kinds');
  }

  ways(): Way[] {
    return this.call('Dungeon.ways');
  }

  /** Every rule, defaults included. */
  rules(): Rules {
    return this.call('Dungeon.rules');
  }

  /** The built-in terrains, with the legend laid over them. */
  terrains(): Terrain[] {
    return this.call('Dungeon.terrains');
  }

  /** Each square's index in `terrains()`. */
  terrainGrid(floor: string): Grid<Uint8Array> {
    return gridOf(this.bytes('Dungeon.terrainGrid', { floor }), Uint8Array);
  }

  check(): CheckReport {
    return this.call('Dungeon.check');
  }

  /** The rooms that the floor names, or else those found from its map. */
  findRooms(floor: string): Required<Omit<RoomDef, 'user'>>[] {
    return this.call('Dungeon.findRooms', { floor });
  }

  /** The points that a World uses. */
  findSpawnPoints(floor: string): SpawnPoints {
    return this.call('Dungeon.findSpawnPoints', { floor });
  }

  /** The steps from the nearest way in to each square, or Infinity. */
  walkFromWaysIn(floor: string): Grid<Float64Array> {
    return gridOf(this.bytes('Dungeon.walkFromWaysIn', { floor }), Float64Array);
  }
}
