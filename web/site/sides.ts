import type { Point, Side } from 'denizen';

/** The step out of a square through each of its sides. */
export const ACROSS: Record<Side, Point> = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };

export const SIDES = Object.keys(ACROSS) as Side[];
export const opposite = (side: Side): Side => SIDES[(SIDES.indexOf(side) + 2) % SIDES.length];
