// Dungeon and scenario files as objects. Their keys are the files' own, so they are not camelCase.

/** `[x, y]`. x grows right and y grows down, from 0. */
export type Point = [x: number, y: number];
/** A square of the dungeon. A body's place is its lowest x and y. */
export type Place = [floor: string, x: number, y: number];
/** Squares across and down. */
export type Size = [w: number, h: number];
/** Metres. x and y run with the grid from the corner of square 0,0, and z is up. */
export type Position = [x: number, y: number, z: number];
/** From 0 to 2^64 - 1. */
export type Seed = number | bigint;

export type Movement = 'cardinal' | 'octile' | 'chebyshev';
export type Wandering = 'none' | 'low' | 'mid' | 'high' | number;
export type WayKind = 'ladder' | 'duct' | 'vent' | 'spiral' | 'stair' | 'lift';
export type RuleValue = number | boolean | string;
/** Values by the names in `ruleTable()`. */
export type Rules = Record<string, RuleValue>;

export interface KindDef {
  size?: Size;
  width_m?: number;
  height_m?: number;
  speed_mps?: number;
  sight_m?: number;
  flies?: boolean;
  boss?: boolean;
  opens_doors?: boolean;
  user?: unknown;
}

export interface TerrainDef {
  name?: string;
  walkable?: boolean;
  flyable?: boolean;
  blocks_sight?: boolean;
  cost?: number;
  max_width_m?: number;
  max_height_m?: number;
  opens_to?: string;
  user?: unknown;
}

export interface RoomDef {
  id?: string;
  rect: [x: number, y: number, w: number, h: number];
  user?: unknown;
}

export interface FurnitureDef {
  id?: string;
  at: Point;
  size?: Size;
  blocks_movement?: boolean;
  blocks_sight?: boolean;
  user?: unknown;
}

export interface MonsterDef {
  id?: string;
  kind: string;
  at: Point;
  pack?: string;
  user?: unknown;
}

export interface FloorDef {
  id: string;
  rows?: string[];
  /** A map file, in place of `rows`. */
  map?: string;
  level?: string;
  blocked?: string | string[];
  legend?: string | string[];
  elevation_m?: number;
  wandering?: Wandering;
  pool?: string[];
  rooms?: RoomDef[];
  spawn_points?: Point[];
  furniture?: FurnitureDef[];
  monsters?: MonsterDef[];
  user?: unknown;
}

export interface WayDef {
  id?: string;
  kind: WayKind;
  ends: [Place, Place];
  length_m?: number;
  size?: Size;
  line?: Position[];
  max_width_m?: number;
  max_height_m?: number;
  speed_mps?: number;
  monsters?: boolean;
  flyers?: boolean;
  one_way?: boolean;
  closed?: boolean;
  user?: unknown;
}

export interface DungeonFile {
  $schema?: string;
  format?: number;
  name?: string;
  seed?: Seed;
  square_m?: number;
  movement?: Movement;
  wandering?: Wandering;
  pursuit?: 'trail' | 'route';
  rules?: Record<string, unknown>;
  kinds?: Record<string, KindDef>;
  legend?: Record<string, string | TerrainDef>;
  floors: FloorDef[];
  ways?: WayDef[];
  entrance?: Place;
  user?: unknown;
}

export type ScriptStep = { user?: unknown } & (
  | { do: 'walk'; to: Point }
  | { do: 'take' | 'close' | 'open'; way: string }
  | { do: 'teleport'; to: Place }
  | { do: 'wait'; s: number }
  | { do: 'rest'; hours: number; wake?: boolean }
  | { do: 'clock'; running: boolean }
  | { do: 'alert' | 'kill' | 'loot' | 'remove' | 'why'; who: string }
  | { do: 'stun'; who: string; s: number }
  | { do: 'hold'; who: string; held?: boolean }
  | { do: 'noise'; radius_m: number; at?: Place }
  | { do: 'move'; who: string; to: Point; range?: number }
  | { do: 'set'; at: Place; glyph: string }
  | { do: 'save'; file: string }
  | { do: 'load'; file: string; exact?: boolean }
  | { do: 'pick'; at: Place }
  | { do: 'look' }
);

export interface ScenarioFile {
  $schema?: string;
  format?: number;
  /** The dungeon itself, or the name of its file. */
  dungeon: DungeonFile | string;
  seed?: Seed;
  rules?: Record<string, unknown>;
  party?: { at?: Place; speed_mps?: number; size?: Size; user?: unknown };
  save?: string;
  exact?: boolean;
  script: ScriptStep[];
  user?: unknown;
}
