// Asks the library about the dungeon in a worker, so that a large one never holds up the brush.
import type { CheckReport, Grid, Point, RoomDef, Size, SpawnPoints } from 'denizen';

export interface Question {
  text: string;
  floor: string;
  /** The kind whose fit is wanted. */
  kind: string | undefined;
  rooms: boolean;
  /** The index of a monster whose view is wanted, even if it sees all round. */
  watcher: number | undefined;
}

export interface FloorFacts {
  spawn: SpawnPoints;
  walk: Grid<Float64Array>;
  farthest: number;
  rooms: RoomDef[];
  /** The places where the kind fits, and the squares that it covers at any of them. */
  fit: { places: Grid<Uint8Array>; covered: Uint8Array; size: Size } | undefined;
  /** On a dark floor, 1 for each square that a light reaches. */
  lit: Uint8Array | undefined;
  /** The squares where monsters with a cone, and the watcher, would see a body as the game starts. */
  views: { who: string; squares: Point[] }[];
}

/** The facts come first, as the report may take much longer. A reply with no facts is the last. */
export interface Reply {
  facts?: FloorFacts;
  report?: CheckReport;
  failure?: string;
}

export class Analysis {
  /** These may be an edit behind, but are never about another floor or dungeon. */
  facts: FloorFacts | undefined;
  report: CheckReport | undefined;
  failure: string | undefined;
  private readonly worker = new Worker(new URL('./analysis.worker.ts', import.meta.url), {
    type: 'module',
  });
  private wanted: Question | undefined;
  private asked: Question | undefined;
  private isWorking = true;
  private isObsolete = false;

  constructor(changed: () => void) {
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (!this.isObsolete) {
        if (data.facts && this.asked?.floor === this.wanted?.floor) this.facts = data.facts;
        this.report = data.report ?? this.report;
        this.failure = data.failure;
      }
      this.isWorking = data.facts !== undefined;
      this.send();
      changed();
    };
    this.worker.onerror = (event) => {
      this.failure = event.message || 'the checker did not load';
      changed();
    };
  }

  get isCurrent(): boolean {
    return !this.isWorking;
  }

  ask(question: Question): void {
    const { wanted } = this;
    const keys = Object.keys(question) as (keyof Question)[];
    if (wanted && keys.every((key) => question[key] === wanted[key])) return;
    if (question.floor !== wanted?.floor) this.facts = undefined;
    this.wanted = question;
    this.send();
  }

  /** For when another dungeon is opened. */
  forget(): void {
    this.facts = this.report = this.wanted = undefined;
    this.isObsolete = true;
  }

  private send(): void {
    if (this.isWorking || !this.wanted || this.asked === this.wanted) return;
    this.worker.postMessage((this.asked = this.wanted));
    this.isWorking = true;
    this.isObsolete = false;
  }
}
