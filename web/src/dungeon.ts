import type { DungeonFile, Rules, RuleValue } from './file.js';
import { dungeonCalls } from './generated/calls.js';
import type { GenerateOptions, Kind, Terrain, Way } from './generated/calls.js';
import { parseExactly } from './json.js';
import { define, gridOf, Resource } from './resource.js';
import type { ReadOptions, Source } from './source.js';
import { call, newHandle, read } from './wasm.js';

export type { GenerateOptions, Kind, Terrain, Way };
export type { CheckReport, Problem, ReachNote, SpawnPoints } from './generated/calls.js';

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

/** Every rule described, for editors and tuning panels. */
export function ruleTable(): RuleInfo[] {
  return call('ruleTable');
}

/** The terrains that need no legend. */
export function builtinTerrains(): Terrain[] {
  return call('builtinTerrains');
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
    call('Dungeon.generate', { options: { ...options }, self });
    return new Dungeon(self);
  }

  /** @internal Takes over one that an operation has made. */
  static adopt(handle: number): Dungeon {
    return new Dungeon(handle);
  }

  /** @internal The one that another object was made from. */
  static of(owner: Resource): Dungeon {
    const self = newHandle();
    call('Dungeon.of', { self, owner: owner.handle });
    return new Dungeon(self);
  }

  /** The text of its file, with maps as `rows`, ids filled in and defaults left out. */
  format(): string {
    return this.call('Dungeon.format');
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

  /** With their widths, speeds and sight worked out. */
  kinds(): Kind[] {
    return this.call('Dungeon.kinds');
  }

  /** Each `line` has the points that a climber passes at even steps of progress. */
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
    return gridOf(this.call('Dungeon.terrainGrid', { floor }), Uint8Array);
  }
}

define(Dungeon.prototype, 'Dungeon', dungeonCalls);
