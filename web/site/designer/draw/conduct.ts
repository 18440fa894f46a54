// How monsters will behave: their rounds, leaders, factions, facing and sleep.
import type { Kind, Point } from 'denizen';
import { colour, factionColour, kindColour } from '../../theme';
import type { Plan } from '../plan';
import type { Rect } from '../squares';
import type { Thing } from '../things';
import { faded, type Pen } from './pen';

const centreOf = ({ x, y, w, h }: Rect): Point => [x + w / 2, y + h / 2];

function dashes(pen: Pen, ink: string, dash: number[], points: Point[]): void {
  pen.context.beginPath();
  for (const point of points) pen.context.lineTo(...point);
  pen.finish({ stroke: faded(ink, 0.8), width: 0.07, dash });
}

/** Patrols, and a line from each companion to its leader. The party starts at the entrance. */
export function drawTies(pen: Pen, { floor: { monsters = [] }, things, kinds }: Plan): void {
  const bodies = things.filter(({ type }) => type === 'monster');
  const leaders = new Map(bodies.map((thing) => [monsters[thing.index].id, thing as Thing | undefined]));
  leaders.set('party', things.find(({ type }) => type === 'entrance'));
  for (const thing of bodies) {
    const { kind, leader, patrol = [] } = monsters[thing.index];
    const followed = leader && leaders.get(leader);
    if (followed) dashes(pen, colour('party'), [0.01, 0.18], [thing, followed].map(centreOf));
    if (!patrol.length) continue;
    const ink = kindColour(kinds.findIndex(({ id }) => id === kind));
    const points = patrol.map(([x, y]) => centreOf({ ...thing, x, y }));
    // Two points make one line, whose dashes would fill in if it were drawn back again.
    dashes(pen, ink, [0.2, 0.22], points.length > 2 ? [...points, points[0]] : points);
    points.forEach(([x, y], i) => {
      pen.circle(x, y, 0.27, { fill: colour('bg'), stroke: ink, width: 0.05 });
      pen.text(String(i + 1), x, y, 0.36, ink);
    });
  }
}

/** Over a monster's token. */
export function drawManner(pen: Pen, { file, floor: { monsters = [] } }: Plan, thing: Thing, kind: Kind): void {
  const { facing, fov_deg: cone = kind.fovDeg, faction = kind.faction, leader, asleep } = monsters[thing.index];
  const side = Math.min(thing.w, thing.h);
  const ring = leader === 'party' ? colour('party') : !leader && factionColour(file, faction);
  if (ring) pen.box(thing, -0.03, side, { stroke: ring, width: 0.09 });
  const [dx, dy] = facing ?? (cone === undefined ? [0, 0] : [0, 1]);
  const nose = (): void => {
    pen.line(colour('bg'), 0.05, 0.45, -0.17, 0.7, 0, 0.45, 0.17);
    pen.finish({ fill: colour('text') });
  };
  if (dx || dy) pen.within(thing, nose, side, Math.atan2(dy, dx));
  if (asleep) pen.text('z', thing.x + thing.w, thing.y, 0.6, colour('text'), 800);
}
