// What the designer is looking at and holding. None of it is saved.
import { DenizenError, type DungeonFile, type FloorDef, type Kind, type Place } from 'denizen';
import type { Point, Size, Terrain, WayKind } from 'denizen';
import type { DocumentStore } from '../document/store';
import type { Toasts } from '../shell/toasts';
import { Analysis } from './analysis';
import { clamp, codeOf, NOTHING, type Rect, Squares } from './squares';
import { sameThing, type Thing, type ThingRef, thingsOn } from './things';

export type ToolName =
  | 'select'
  | 'brush'
  | 'room'
  | 'box'
  | 'fill'
  | 'door'
  | 'monster'
  | 'furniture'
  | 'way'
  | 'entrance'
  | 'spawn'
  | 'erase';

export interface Choices {
  floorIndex: number;
  tool: ToolName;
  glyph: string;
  brush: number;
  kind: string | undefined;
  wayKind: WayKind;
  mouth: Size;
  selection: ThingRef | undefined;
  /** The first end of a way that is being placed. */
  firstEnd: Place | undefined;
  showFit: boolean;
  showWalk: boolean;
  showRooms: boolean;
  showProblems: boolean;
}

/** From the cheapest to show to the dearest. `opened` is another dungeon. */
export type Change = 'cursor' | 'stroke' | 'analysis' | 'choice' | 'opened';

export class Session {
  readonly choices: Readonly<Choices> = {
    floorIndex: 0,
    tool: 'select',
    glyph: '.',
    brush: 1,
    kind: undefined,
    wayKind: 'ladder',
    mouth: [1, 1],
    selection: undefined,
    firstEnd: undefined,
    showFit: false,
    showWalk: false,
    showRooms: false,
    showProblems: true,
  };
  readonly analysis = new Analysis(() => this.announce('analysis'));
  /** The square under the pointer, or where the arrow keys have gone. */
  cursor: Point | undefined;
  /** The outline of what a drag will do. */
  outline: Rect | undefined;
  squares!: Squares;
  things: Thing[] = [];
  kinds: Kind[] = [];
  terrains = new Map<number, Terrain>();
  private readonly listeners: ((change: Change) => void)[] = [];

  constructor(
    readonly store: DocumentStore,
    readonly toasts: Toasts,
  ) {
    this.readDocument({});
    store.subscribe((cause, { floor, replaces }) => {
      const dropped = { selection: undefined, firstEnd: undefined };
      if (replaces) {
        this.analysis.forget();
        this.cursor = undefined;
        this.readDocument({ ...dropped, floorIndex: 0 });
        this.announce('opened');
      } else if (cause === 'history') {
        this.readDocument({ ...dropped, floorIndex: floor ?? this.choices.floorIndex });
      } else this.readDocument({});
    });
  }

  get file(): DungeonFile {
    return this.store.file;
  }

  get floor(): FloorDef {
    return this.file.floors[this.choices.floorIndex];
  }

  get kind(): Kind | undefined {
    return this.kinds.find(({ id }) => id === this.choices.kind);
  }

  get selected(): Thing | undefined {
    return this.things.find((thing) => sameThing(this.choices.selection, thing));
  }

  /** Undefined beyond the end of a short row, which is wall. */
  terrainAt(x: number, y: number): Terrain | undefined {
    const code = this.squares.at(x, y);
    return code === NOTHING ? undefined : this.terrains.get(code);
  }

  /** By name, since a legend may give the usual glyph another meaning. */
  glyphOf(name: 'wall' | 'floor' | 'closed_door' | 'open_door' | 'locked_door'): string {
    const usual = { wall: '#', floor: '.', closed_door: '+', open_door: "'", locked_door: '±' }[
      name
    ];
    const own = [this.terrains.get(codeOf(usual)), ...this.terrains.values()];
    const names = [name, name === 'wall' && 'rock'];
    return own.find((terrain) => terrain && names.includes(terrain.name))?.glyph ?? usual;
  }

  subscribe(listener: (change: Change) => void): void {
    this.listeners.push(listener);
  }

  announce(change: Change): void {
    for (const listener of this.listeners) listener(change);
  }

  choose(choices: Partial<Choices>): void {
    const { floorIndex = this.choices.floorIndex, tool = this.choices.tool } = choices;
    const isOtherFloor = floorIndex !== this.choices.floorIndex;
    if (floorIndex < 0 || floorIndex >= this.file.floors.length) return;
    if (tool !== this.choices.tool)
      Object.assign(this.choices, { firstEnd: undefined, selection: undefined });
    Object.assign(this.choices, isOtherFloor && { selection: undefined }, choices);
    if (isOtherFloor) this.readFloor();
    this.analyse();
    this.announce('choice');
  }

  /** One step of undo. If the library refuses the result, says why and returns false. */
  edit(label: string, change: (file: DungeonFile, floor: FloorDef) => unknown): boolean {
    const floor = this.choices.floorIndex;
    try {
      this.store.edit({ label, floor }, (file) => change(file, file.floors[floor]));
      return true;
    } catch (error) {
      // The line and column are those of a text that nobody has seen.
      const isPlaced = error instanceof DenizenError;
      this.toasts.error(
        isPlaced ? `Not changed: ${error.message.replace(/^.*?:\d+:\d+: /, '')}` : error,
      );
      this.abandon();
      return false;
    }
  }

  /** Writes what was painted on `squares` into the file. */
  commitSquares(label: string): void {
    this.edit(label, (_, floor) => (floor.rows = this.squares.rows()));
  }

  /** Forgets what was painted or dragged since the last edit. */
  abandon(): void {
    this.readFloor();
    this.announce('choice');
  }

  private readDocument(choices: Partial<Choices>): void {
    const { dungeon } = this.store;
    this.kinds = dungeon.kinds();
    this.terrains = new Map(dungeon.terrains().map((terrain) => [codeOf(terrain.glyph), terrain]));
    const { floorIndex, glyph, firstEnd } = Object.assign(this.choices, choices);
    const area = ({ size }: Kind): number => size[0] * size[1];
    Object.assign(this.choices, {
      floorIndex: clamp(floorIndex, 0, this.file.floors.length - 1),
      glyph: this.terrains.has(codeOf(glyph)) ? glyph : '.',
      // The largest is the one whose fit is most in doubt.
      kind: (this.kind ?? this.kinds.toSorted((a, b) => area(b) - area(a)).at(0))?.id,
      firstEnd: this.file.floors.some(({ id }) => id === firstEnd?.[0]) ? firstEnd : undefined,
    });
    this.readFloor();
    this.analyse();
    this.announce('choice');
  }

  private readFloor(): void {
    const { floorIndex } = this.choices;
    const { width } = this.store.dungeon.floors()[floorIndex];
    this.squares = new Squares(this.floor.rows ?? [], width, this.glyphOf('wall'));
    this.things = thingsOn(this.file, floorIndex);
    this.outline = undefined;
  }

  private analyse(): void {
    const { showFit, showRooms, kind } = this.choices;
    this.analysis.ask({
      text: this.store.text,
      floor: this.floor.id,
      kind: showFit ? kind : undefined,
      rooms: showRooms,
    });
  }
}
