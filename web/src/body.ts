// What a World says about its bodies. Bodies, packs, ways and floors go by their ids in files.
import type { Place, Point, Position, Size } from './file.js';
import type { Goal, Path } from './pathfinder.js';

/** Who moves a body: `advance`, the host's turn moves, or the host's own physics. */
export type Driver = 'library' | 'turn' | 'host';
export type BodyState = 'idle' | 'walking' | 'hunting' | 'climbing' | 'dead';
/** Which animation suits the body now. */
export type Pose = 'stand' | 'walk' | 'crawl' | 'ladder' | 'stair' | 'ride' | 'dead';

export type Activity =
  | 'resting' | 'roaming' | 'chasing' | 'engaged' | 'searching' | 'following' | 'routing'
  | 'queueing' | 'giving_way' | 'climbing' | 'going_home' | 'ordered' | 'stunned' | 'held' | 'dead';

/** Why a body cannot, or did not, take a way. */
export type Refusal =
  | 'none' | 'too_wide' | 'too_tall' | 'too_large' | 'no_landing' | 'flyer' | 'party_only'
  | 'one_way' | 'closed' | 'too_late' | 'unreachable' | 'no_trail';

/** A snapshot. */
export interface Body {
  id: string;
  role: 'monster' | 'party' | 'furniture';
  kind: string | null;
  driver: Driver;
  state: BodyState;
  /** For a climber, the place that it left. */
  at: Place;
  size: Size;
  /** Its centre at this instant, in mid-step and mid-climb too. */
  position: Position;
  /** The direction of its present or last step; each part is -1, 0 or 1. */
  facing: Point;
  pose: Pose;
  climb: { way: string; to: Place; progress: number; waiting: boolean } | null;
  home: Place;
  pack: string | null;
  /** Whom it is hunting. */
  quarry: string | null;
  provoked: boolean;
  stunned: boolean;
  held: boolean;
  looted: boolean;
}

/** What a body is doing, and why it stayed behind the last time that its quarry left. */
export interface Explanation {
  activity: Activity;
  refusal: Refusal;
  /** The way that it is heading for, is in or was refused. */
  way: string | null;
  /** Metres too wide or tall, or seconds too late. */
  excess: number;
  /** For a follower, the game time at which its window shuts. */
  deadline: number | null;
  blocker: string | null;
  /** All this as English. */
  text: string;
}

/** Where a body wants to go. */
export interface Steering {
  /** On its own floor. Null when it wants to stay. */
  goal: Goal | null;
  /** The next place on its route, or its own if there is none. */
  next: Place;
  /** Its centre at `next`. */
  position: Position;
  speedMps: number;
}

/** A turn move, made or previewed. */
export interface Move {
  path: Path;
  /** For a partial path, who was in the way, if anybody. */
  blocker: string | null;
}

export interface Pack {
  id: string;
  /** Where it came in. */
  floor: string;
  wanderer: boolean;
  /** The dead too. */
  members: string[];
  /** What is left of its present walk. */
  route: Place[];
}

/** One change of floor in a quarry's trail. */
export interface Crossing {
  way: string | null;
  from: Place;
  to: Place;
  arrived: number;
}
