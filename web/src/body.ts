// What a World says about its bodies. Bodies, packs, ways and floors go by their ids in files.
export type { Activity, Body, BodyState, Crossing, Driver } from './generated/calls.js';
export type { Explanation, Move, Pack, Pose, Refusal, Steering } from './generated/calls.js';
