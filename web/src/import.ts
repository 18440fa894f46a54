// Level editors' maps, several at once and with the reader's notes, as `denizen import` reads them.
import { Dungeon } from './dungeon.js';
import type { ReadOptions } from './source.js';
import { call, fetchTools, newHandle } from './wasm.js';

export type ImportOptions = Omit<ReadOptions, 'name'>;

/** A row of the table: what became of the things that one mark stands for. */
export interface Guess {
  /** Such as `layer:Walls`. It is a `blocked` rule, and with `=MEANING` a legend entry. */
  mark: string;
  /** Such as `wall` or `monster`. It is empty if they were not used. */
  meaning: string;
  count: number;
  /** `tile`, `object`, `square` or `value`. */
  unit: string;
  remark: string;
  /** Legend entries that would use them, to be given together. */
  advice: string[];
}

export interface Imported {
  dungeon: Dungeon;
  /** What the reader chose by itself or left out, a line each. */
  notes: string[];
  /** The table that ends the notes. */
  guesses: Guess[];
}

export interface WallRules {
  /** Those that the reader takes when it is given none. A map on which it will not guess adds none. */
  usual: string[];
  /** Those to offer a user, the likeliest first. */
  possible: string[];
}

async function ask<Reply>(op: string, paths: string[], args: object, options: ImportOptions): Promise<Reply> {
  await fetchTools();
  const { files, readFile } = options;
  return call(op, { ...args, paths: paths.map((path) => path.replaceAll('\\', '/')) }, { files, readFile });
}

/** Reads maps as the floors of one dungeon, top first, each named after its file. A Tiled project among them gives them its classes. */
export async function importMaps(paths: string[], options: ImportOptions = {}): Promise<Imported> {
  const { blocked = [], legend = [] } = options;
  const self = newHandle();
  const { notes, guesses } = await ask<Omit<Imported, 'dungeon'>>('importMaps', paths, { self, blocked, legend }, options);
  return { dungeon: Dungeon.adopt(self), notes, guesses };
}

/** The `blocked` rules that suit these maps. */
export function wallRules(paths: string[], options: ImportOptions = {}): Promise<WallRules> {
  return ask('wallRules', paths, {}, options);
}

/** The maps of a folder, in order, given the paths from it to all its files. */
export function mapsAmong(folder: string, paths: string[], options: ImportOptions = {}): Promise<string[]> {
  return ask('mapsAmong', paths, { folder: folder.replaceAll('\\', '/') }, options);
}
