import { bodyWords, type Body } from './generated/calls.js';

/** The bodies of a floor, by id. Each array holds that part of every `Body`. */
export interface BodyArrays {
  /** It is the same array for as long as the floor has the same bodies. */
  id: readonly string[];
  /** An index into `kinds()`, or -1. */
  kind: Int32Array;
  role: Body['role'][];
  state: Body['state'][];
  pose: Body['pose'][];
  /** x, y, x, y and so on, as are `size` and `facing`. */
  at: Int32Array;
  size: Int32Array;
  facing: Int32Array;
  /** x, y, z, x, y, z and so on. */
  position: Float64Array;
  inReach: Uint8Array;
}

// To split the names costs as much as all the rest, and they seldom change.
let names = '';
let id: readonly string[] = Object.freeze([]);

/** @internal The reply is as `body_arrays` in glue/world_operations.cpp writes it. */
export function bodyArraysOf([count, reply, given]: [number, ArrayBuffer, string]): BodyArrays {
  const whole = (start: number, each: number) => new Int32Array(reply, start * count, each * count);
  const small = (start: number) => new Uint8Array(reply, start * count, count);
  function spelt<Word>(start: number, words: readonly Word[]): Word[] {
    const [numbers, all] = [small(start), new Array<Word>(count)];
    for (let i = 0; i < count; i++) all[i] = words[numbers[i]];
    return all;
  }
  if (given !== names) [names, id] = [given, Object.freeze(given.split('\n', count))];
  return {
    id,
    position: new Float64Array(reply, 0, 3 * count),
    at: whole(24, 2),
    size: whole(32, 2),
    facing: whole(40, 2),
    kind: whole(48, 1),
    inReach: small(52),
    role: spelt(53, bodyWords.Role),
    state: spelt(54, bodyWords.BodyState),
    pose: spelt(55, bodyWords.Pose),
  };
}
