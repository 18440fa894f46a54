// What each terrain and piece of furniture is built of. One unit is one square, and y is up.
import type { Body, Point, Side, Terrain } from 'denizen';
import { Color } from 'three';
import { ACROSS } from '../../sides';
import { colour } from '../../theme';
import { Blocks, noise } from './blocks';

const SLAB = 0.34;
const WALL = 0.72;
/** Floors differ a little in their stone, so that one is not taken for the next. */
const STONES = ['#7d7873', '#69707f', '#637672', '#786d7c'];

export const isWall = (terrain: Terrain): boolean =>
  !terrain.walkable && !terrain.flyable && terrain.blocksSight && !isDoor(terrain);
export const isDoor = (terrain: Terrain): boolean =>
  terrain.opensTo !== null || terrain.name.endsWith('_door');

export class Scenery {
  readonly blocks = new Blocks();
  readonly leaves = new Blocks();
  readonly flames = new Blocks();
  private readonly stone: Color;

  constructor(
    index: number,
    private readonly terrainAt: (x: number, y: number) => Terrain | undefined,
  ) {
    this.stone = new Color(STONES[index % STONES.length]);
  }

  isOpen(x: number, y: number): boolean {
    const terrain = this.terrainAt(x, y);
    return terrain !== undefined && !isWall(terrain);
  }

  /** `hatch` leaves a hole for a way that goes down. */
  addSquare(x: number, y: number, terrain: Terrain, hatch: boolean): void {
    if (isWall(terrain)) return this.addWall(x, y);
    if (hatch || (!terrain.walkable && terrain.flyable)) return;
    if (terrain.walkable && terrain.cost > 1) return this.addPool(x, y, terrain);
    const shade = this.stone.clone().multiplyScalar(0.4 + 0.14 * noise(x, y) + 0.03 * ((x + y) % 2));
    this.blocks.add([x + 0.5, -SLAB / 2, y + 0.5], [0.97, SLAB, 0.97], shade);
    if (isDoor(terrain)) return this.addDoorway(x, y);
    if (!terrain.walkable) return this.addBars(x, y);
    if (terrain.blocksSight) this.addFoliage(x, y);
    if (terrain.maxHeightM !== null || terrain.maxWidthM !== null) this.addDuct(x, y);
  }

  /** Hangs a lamp on the wall behind the square, now and then, and says whether it did. */
  addLamp(x: number, y: number): boolean {
    if ((x + 2 * y) % 6 !== 1 || this.terrainAt(x, y)?.name !== 'floor') return false;
    if ([-1, 0, 1].some((dx) => this.isOpen(x + dx, y - 1))) return false;
    this.blocks.add([x + 0.5, 0.48, y + 0.06], [0.08, 0.24, 0.12], '#2a211b');
    this.flames.add([x + 0.5, 0.72, y + 0.09], [0.09, 0.16, 0.09], '#ffd28a');
    return true;
  }

  /** One of the file's lights, which hangs clear of whoever stands there. */
  addLight([x, y]: Point): void {
    this.blocks.add([x + 0.5, 1.3, y + 0.5], [0.22, 0.05, 0.22], '#2a211b');
    this.flames.add([x + 0.5, 1.5, y + 0.5], [0.14, 0.22, 0.14], '#ffd28a');
  }

  /** A thin wall, door, fence or hedge. It goes among `blocks`, since a door may open. */
  addEdge(blocks: Blocks, [x, y]: Point, side: Side, terrain: Terrain): void {
    if (terrain.walkable && !terrain.blocksSight && terrain.opensTo === null) return;
    const [dx, dy] = ACROSS[side];
    const paint = isWall(terrain) ? this.stone : colour(isDoor(terrain) ? 'door' : terrain.walkable ? 'foliage' : 'bars');
    const height = terrain.blocksSight ? WALL : WALL / 2;
    blocks.add([x + 0.5 + dx / 2, height / 2, y + 0.5 + dy / 2], [dx ? 0.1 : 1, height, dy ? 0.1 : 1], paint);
  }

  addFurniture({ at: [, x, y], size: [w, h] }: Body): void {
    const wood = new Color(colour('furniture'));
    for (let i = 0; i < w * h; i++) {
      const [dx, dy] = [i % w, Math.floor(i / w)];
      const inset = (first: boolean, last: boolean): [number, number] => [
        0.5 + 0.06 * (Number(first) - Number(last)),
        1 - 0.12 * (Number(first) + Number(last)),
      ];
      const [[cx, sx], [cy, sy]] = [inset(dx === 0, dx === w - 1), inset(dy === 0, dy === h - 1)];
      this.blocks.add([x + dx + cx, 0.17, y + dy + cy], [sx - 0.12, 0.34, sy - 0.12], wood.clone().multiplyScalar(0.5));
      this.blocks.add([x + dx + cx, 0.38, y + dy + cy], [sx, 0.09, sy], wood);
    }
  }

  /** The leaf alone, which is built again when it opens. */
  addDoor(into: Blocks, x: number, y: number, terrain: Terrain): void {
    const turn = this.crosswise(x, y);
    const paint = terrain.walkable ? colour('door') : colour('danger');
    if (terrain.blocksSight) return into.add([x + 0.5, 0.38, y + 0.5], [0.84, 0.76, 0.1], paint, turn);
    const [dx, dy] = turn === 0 ? [0.14, 0.2] : [0.2, 0.14];
    into.add([x + dx, 0.38, y + dy], [0.08, 0.76, 0.6], paint, turn);
  }

  /** The turn of something that stands across the passage. */
  private crosswise(x: number, y: number): number {
    const walled = (dx: number, dy: number): number =>
      Number(!this.isOpen(x + dx, y + dy)) + Number(!this.isOpen(x - dx, y - dy));
    const alike = (dx: number, dy: number): number =>
      Number([1, -1].some((side) => this.terrainAt(x + side * dx, y + side * dy) === this.terrainAt(x, y)));
    return walled(1, 0) * 2 + alike(1, 0) >= walled(0, 1) * 2 + alike(0, 1) ? 0 : Math.PI / 2;
  }

  private addWall(x: number, y: number): void {
    let open = 0;
    for (let i = 0; i < 9; i++) open += Number(this.isOpen(x - 1 + (i % 3), y - 1 + Math.floor(i / 3)));
    if (open === 0) return;
    const shade = (salt: number, base: number): Color =>
      this.stone.clone().multiplyScalar(base + 0.16 * noise(x, y, salt));
    const [cx, cy] = [x + 0.5, y + 0.5];
    if (open >= 4 && [-1, 1].every((side) => this.isOpen(x + side, y) && this.isOpen(x, y + side))) {
      this.blocks.add([cx, -SLAB / 2 + 0.05, cy], [0.97, SLAB + 0.1, 0.97], shade(1, 0.6));
      this.blocks.add([cx, 0.55, cy], [0.56, 1, 0.56], shade(2, 1));
      this.blocks.add([cx, 1.1, cy], [0.74, 0.12, 0.74], shade(3, 1.15));
      return;
    }
    // The side that faces the camera at the start is low, so that it hides nobody.
    const low = this.isOpen(x, y - 1) && !this.isOpen(x, y + 1);
    const height = (low ? 0.3 : WALL) + 0.07 * noise(x, y, 4);
    this.blocks.add([cx, -SLAB / 2 - 0.08, cy], [1, SLAB + 0.16, 1], shade(5, 0.4));
    this.blocks.add([cx, height * 0.28, cy], [0.98, height * 0.54, 0.98], shade(6, 0.85));
    this.blocks.add([cx, height * 0.78, cy], [0.95, height * 0.44, 0.95], shade(7, 1.15));
  }

  private addPool(x: number, y: number, terrain: Terrain): void {
    const paint = new Color(terrain.name === 'water' ? colour('water') : '#5a4a30');
    this.blocks.add([x + 0.5, -0.21, y + 0.5], [1, 0.26, 1], paint.multiplyScalar(1.5 + 0.4 * noise(x, y)));
  }

  private addDoorway(x: number, y: number): void {
    this.addPosts(x, y, this.crosswise(x, y), [-0.45, 0.45], [0.1, 0.9, 0.2], '#4b3526');
  }

  private addBars(x: number, y: number): void {
    const turn = this.crosswise(x, y);
    this.addPosts(x, y, turn, [-0.375, -0.125, 0.125, 0.375], [0.05, 0.85, 0.05], colour('bars'));
    this.blocks.add([x + 0.5, 0.72, y + 0.5], [1, 0.05, 0.06], colour('bars'), turn);
  }

  private addDuct(x: number, y: number): void {
    const turn = this.crosswise(x, y);
    this.addPosts(x, y, turn, [-0.4, 0.4], [0.07, 0.6, 0.14], colour('duct'));
    this.blocks.add([x + 0.5, 0.62, y + 0.5], [0.87, 0.07, 0.14], colour('duct'), turn);
  }

  private addPosts(x: number, y: number, turn: number, offsets: number[], size: [number, number, number], paint: string): void {
    for (const offset of offsets) {
      const [dx, dy] = turn === 0 ? [offset, 0] : [0, offset];
      this.blocks.add([x + 0.5 + dx, size[1] / 2, y + 0.5 + dy], size, paint, turn);
    }
  }

  private addFoliage(x: number, y: number): void {
    for (let i = 0; i < 4; i++) {
      const size = 0.2 + 0.14 * noise(x, y, i + 20);
      const paint = new Color(colour('foliage')).multiplyScalar(0.6 + 0.6 * noise(x, y, i + 30));
      const at = (salt: number): number => 0.2 + 0.6 * noise(x, y, salt + i);
      this.leaves.add([x + at(40), size, y + at(50)], [size, size * 1.5, size], paint, i);
    }
  }
}
