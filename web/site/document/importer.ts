// Maps on their way to being a dungeon: the user's choices, and what the library makes of them.
import { type Dungeon, importMaps, wallRules, type WallRules } from 'denizen';
import { messageOf } from '../dom';
import type { FileSet } from './file-set';

/** The library advises in the words of the command line. */
const inPageWords = (text: string): string =>
  text.replaceAll('with --blocked', 'under Walls').replaceAll('--blocked ', '').replaceAll('--legend', 'Legend');

export class Importer {
  /** Of `maps`, which are in the order of the floors. */
  readonly leftOut = new Set<string>();
  /** Undefined leaves the choice to the reader. */
  blocked: string[] | undefined;
  legend: string[] = [];

  rules: WallRules = { usual: [], possible: [] };
  dungeon: Dungeon | undefined;
  notes: string[] = [];
  failure: string | undefined;
  /** The maps for which `rules` were found. */
  private ruled = '';

  constructor(
    readonly files: FileSet,
    public maps: string[],
  ) {}

  get taken(): string[] {
    return this.maps.filter((path) => !this.leftOut.has(path));
  }

  /** A path or a message, less the folder that all the maps share. */
  shorten(text: string): string {
    const parts = this.maps[0].split('/');
    const folders = parts.slice(1).map((_, depth) => `${parts.slice(0, depth + 1).join('/')}/`);
    const shared = folders.findLast((folder) => this.maps.every((path) => path.startsWith(folder)));
    return shared && text.startsWith(shared) ? text.slice(shared.length) : text;
  }

  /** Whether the user has anything to be told or to decide, beyond that it opened or did not. */
  get needsUser(): boolean {
    const { maps, notes, rules, files, failure } = this;
    return maps.length > 1 || notes.length + rules.possible.length + files.missing.size > 0 || Boolean(failure?.includes('Legend'));
  }

  async read(): Promise<void> {
    const { taken, blocked, legend, files: { readFile, paths } } = this;
    const subject = JSON.stringify([taken, paths]);
    let outcome: Partial<Importer>;
    try {
      if (subject !== this.ruled) this.rules = await wallRules(taken, { readFile });
      this.ruled = subject;
      const { dungeon, notes } = await importMaps(taken, { blocked, legend, readFile });
      outcome = { dungeon, notes: notes.map((note) => this.shorten(inPageWords(note))), failure: undefined };
    } catch (error) {
      outcome = { dungeon: undefined, notes: [], failure: inPageWords(messageOf(error)) };
    }
    this.dungeon?.free();
    Object.assign(this, outcome);
  }
}
