// Which end of a way is meant. Both may be on one floor, and some ways lead only from the first.
import type { Place, Way } from 'denizen';

/** In squares, and endless between floors. */
export const apart = (a: Place, b: Place): number => (a[0] === b[0] ? Math.hypot(a[1] - b[1], a[2] - b[2]) : Infinity);

/** The ends at which a body may go in. */
export function entriesOf({ ends, kind, oneWay, closed }: Way): Place[] {
  if (closed) return [];
  return oneWay || kind === 'pit' ? [ends[0]] : ends;
}

/** Of those on the same floor. */
export function nearestTo(at: Place, places: Place[]): Place | undefined {
  return places.filter(([floor]) => floor === at[0]).sort((a, b) => apart(a, at) - apart(b, at)).at(0);
}
