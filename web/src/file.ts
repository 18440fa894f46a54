// Dungeon and scenario files as objects. Their keys are the files' own, so they are not camelCase.
// Those of a dungeon file are generated from its schema.
import type { DungeonFile, Side } from './generated/calls.js';

export type { DungeonFile };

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

export type Wandering = 'none' | 'low' | 'mid' | 'high' | number;
export type RuleValue = number | boolean | string;
/** Values by the names in `ruleTable()`. */
export type Rules = Record<string, RuleValue>;

export type ScriptStep = { user?: unknown } & (
  | { do: 'walk'; to: Point }
  | { do: 'take' | 'close' | 'open'; way: string }
  | { do: 'remove_way'; way: string }
  | { do: 'remove_floor'; floor: string }
  | { do: 'teleport'; to: Place }
  | { do: 'wait'; s: number }
  | { do: 'rest'; hours: number; wake?: boolean }
  | { do: 'clock'; running: boolean }
  | { do: 'alert' | 'kill' | 'loot' | 'remove' | 'why' | 'flee'; who: string }
  | { do: 'stun'; who: string; s: number }
  | { do: 'hold'; who: string; held?: boolean }
  | { do: 'noise'; radius_m: number; at?: Place }
  | ({
      do: 'move';
      who: string;
      range?: number;
      pass_allies?: boolean;
      ignore?: string | string[];
      stop_when_seen?: boolean;
      avoids?: Record<string, number | 'never'>;
      seeks?: Record<string, number>;
    } & ({ to: Point } | { on: string }))
  | ({ do: 'order'; who: string } & ({ to: Place } | { on: string }))
  | { do: 'goal'; who: string; to?: Place; on?: string }
  | { do: 'layer'; name: string; at: Place; size?: Size; value?: number }
  | { do: 'set'; at: Place; glyph: string }
  | { do: 'set'; at: Place; side: Side; glyph?: string; one_way?: boolean }
  | { do: 'save'; file: string }
  | { do: 'load'; file: string; exact?: boolean; adapt?: boolean }
  | { do: 'pick'; at: Place }
  | { do: 'look' }
  | { do: 'sleep'; who: string; asleep?: boolean }
  | { do: 'lead'; who: string; leader?: string }
  | { do: 'light'; radius_m: number }
  | { do: 'dark'; dark?: boolean }
);

export interface ScenarioFile {
  $schema?: string;
  format?: number;
  /** The dungeon itself, or the name of its file. */
  dungeon: DungeonFile | string;
  seed?: Seed;
  rules?: Record<string, unknown>;
  party?: { at?: Place; kind?: string; speed_mps?: number; size?: Size; light_m?: number; visibility?: number; user?: unknown };
  save?: string;
  exact?: boolean;
  adapt?: boolean;
  script: ScriptStep[];
  user?: unknown;
}
