import type { Dungeon, Size } from 'denizen';
import { canvasOf, Pen } from './draw/pen';
import { drawEdges, drawTerrain } from './draw/terrain';
import { drawThings } from './draw/things';
import { Plan } from './plan';
import { rectAt } from './squares';

const LARGEST_SQUARE_PX = 32;

/** A picture of one floor that fits within so many pixels. */
export function preview(dungeon: Dungeon, floor: number, [width, height]: Size): HTMLCanvasElement {
  const plan = new Plan();
  plan.readDungeon(dungeon.toFile(), dungeon);
  plan.readFloor(floor);
  const area = rectAt([0, 0], [plan.squares.width, plan.squares.height]);
  const scale = Math.min(width / area.w, height / area.h, LARGEST_SQUARE_PX);
  const canvas = Object.assign(canvasOf(width, height), { role: 'img', ariaLabel: `Preview of ${plan.floor.id}` });
  const pen = new Pen(canvas.getContext('2d') as CanvasRenderingContext2D, scale, (width - area.w * scale) / 2, (height - area.h * scale) / 2);
  for (const layer of [drawTerrain, drawEdges, drawThings]) layer(pen, plan, area);
  return canvas;
}
