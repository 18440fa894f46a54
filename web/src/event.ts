// Events have the form of the lines of `denizen simulate --json`. Later versions may add more.
import type { Place, Size } from './file.js';
import type { Activity, BodyState, Change, Refusal, Unnoticed } from './generated/calls.js';
import type { PathStatus } from './pathfinder.js';

/** `t` is in game seconds, and `from`, `to` and `floor` are floors. */
type SharedEvent = {
  t: number;
  /** That of `who`, if `setHandle` gave it one. */
  handle?: number | bigint;
} & (
  | { event: 'party_crossed'; way: string | null; from: string; to: string }
  | { event: 'noticed' | 'gave_up' | 'home'; who: string; quarry?: string }
  | { event: 'suspicious' | 'calmed'; who: string; quarry?: string }
  | { event: 'fleeing' | 'cornered'; who: string; threat?: string; at: Place }
  | { event: 'climb_start'; who: string; way: string; from: string; to: string }
  | { event: 'climb_end'; who: string; way: string | null; from: string; to: string }
  | { event: 'stayed_behind'; who: string; way: string | null; refusal: Refusal; excess: number }
  | { event: 'step' | 'door_opened'; who: string; at: Place }
  | { event: 'edge_opened'; who: string; from: Place; at: Place }
  | { event: 'pack_spawned'; pack: string; floor: string; members: Member[] }
  | { event: 'pack_arrived' | 'pack_cleared'; pack: string }
);

interface Member {
  id: string;
  kind: string;
  at: Place;
}

/** What does not apply is left out. */
type AdaptedChange = Pick<Change, 'type' | 'text'> & { id: string; was?: string; from?: Place; at?: Place };

export type WorldEvent =
  | SharedEvent
  | { t: number; event: 'arrived'; who: string; at: Place; status: PathStatus; handle?: number | bigint }
  | { t: number; event: 'roll_lost'; floor: string; loss: string }
  | { t: number; event: 'removed'; who: string; handle?: number | bigint };

export type ScenarioEvent =
  | SharedEvent
  | { t: number; event: 'moved'; who: string; at: Place; status: PathStatus }
  | { t: number; event: 'arrived'; who: string; at: Place; status: PathStatus }
  | { t: number; event: 'adapted'; changes: AdaptedChange[] }
  | { t: number; event: 'picked'; who: string | null }
  | {
      t: number;
      event: 'why';
      who: string;
      activity: Activity;
      way: string | null;
      refusal: Refusal;
      excess: number;
      unnoticed: Unnoticed;
      text: string;
    }
  | {
      t: number;
      event: 'snapshot';
      hash: string;
      party: Place | null;
      bodies: (Member & {
        size: Size;
        pack: string | null;
        state: BodyState;
        progress?: number;
        /** These are left out where they are the usual. */
        faction?: string;
        quarry?: string;
        leader?: string;
        threat?: string;
        asleep?: true;
        suspicion?: number;
      })[];
    };
