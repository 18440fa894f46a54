import type { Point, Size } from 'denizen';
import { clamp, type Rect } from './squares';

const SCALE = { min: 0.05, max: 96, fitted: 44 };
/** Room for the bars that float over the canvas. */
const MARGIN = { x: 8, y: 48 };

/** Square x, y has its corner at `left + x * scale`, `top + y * scale`, in CSS pixels. */
export class Camera {
  left = 0;
  top = 0;
  scale = 24;
  width = 0;
  height = 0;
  /** Until the user moves it, it keeps the whole floor in view. */
  isFitted = true;

  squareAt(px: number, py: number): Point {
    return [Math.floor((px - this.left) / this.scale), Math.floor((py - this.top) / this.scale)];
  }

  /** How far the pixel is from the middle of its square, in squares. */
  leanAt(px: number, py: number): Point {
    const [x, y] = this.squareAt(px, py);
    return [(px - this.left) / this.scale - x - 0.5, (py - this.top) / this.scale - y - 0.5];
  }

  /** The squares of a floor that are in view. */
  visible([w, h]: Size): Rect {
    const [x0, y0] = this.squareAt(0, 0);
    const [x1, y1] = this.squareAt(this.width, this.height);
    const [x, y] = [clamp(x0, 0, w), clamp(y0, 0, h)];
    return { x, y, w: clamp(x1 + 1, x, w) - x, h: clamp(y1 + 1, y, h) - y };
  }

  fit([w, h]: Size): void {
    const scale = Math.min((this.width - 2 * MARGIN.x) / w, (this.height - 2 * MARGIN.y) / h);
    this.scale = clamp(scale > 4 ? Math.floor(scale) : scale, SCALE.min, SCALE.fitted);
    this.centreOn(w / 2, h / 2);
    this.isFitted = true;
  }

  pan(dx: number, dy: number): void {
    this.left += dx;
    this.top += dy;
    this.isFitted = false;
  }

  /** What is under the pixel stays under it. */
  zoom(factor: number, px = this.width / 2, py = this.height / 2): void {
    const change = clamp(this.scale * factor, SCALE.min, SCALE.max) / this.scale;
    this.scale *= change;
    this.pan((px - this.left) * (1 - change), (py - this.top) * (1 - change));
  }

  /** Pans as little as it can to bring a square well into view. False if it was there. */
  reveal([x, y]: Point): boolean {
    const [px, py] = [this.left + x * this.scale, this.top + y * this.scale];
    const dx = clamp(px, MARGIN.x, this.width - MARGIN.x - this.scale) - px;
    const dy = clamp(py, MARGIN.y, this.height - MARGIN.y - this.scale) - py;
    if (Math.abs(dx) + Math.abs(dy) <= 1) return false;
    this.pan(dx, dy);
    return true;
  }

  centreOn(x: number, y: number): void {
    this.left = Math.round(this.width / 2 - x * this.scale);
    this.top = Math.round(this.height / 2 - y * this.scale);
    this.isFitted = false;
  }
}
