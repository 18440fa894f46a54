// One floor of a dungeon, in the form in which it is drawn and picked from.
import type { Dungeon, DungeonFile, FloorDef, Kind, Terrain } from 'denizen';
import { codeOf, NOTHING, Squares } from './squares';
import { type Thing, thingsOn } from './things';

const USUAL_GLYPHS = { wall: '#', floor: '.', closed_door: '+', open_door: "'", locked_door: '±', bars: '|', foliage: '"' };

export class Plan {
  file!: DungeonFile;
  floorIndex = 0;
  squares!: Squares;
  things: Thing[] = [];
  kinds: Kind[] = [];
  terrains = new Map<number, Terrain>();
  private widths: number[] = [];

  get floor(): FloorDef {
    return this.file.floors[this.floorIndex];
  }

  /** Undefined beyond the end of a short row, which is wall. */
  terrainAt(x: number, y: number): Terrain | undefined {
    const code = this.squares.at(x, y);
    return code === NOTHING ? undefined : this.terrains.get(code);
  }

  /** By name, since a legend may give the usual glyph another meaning. */
  glyphOf(name: keyof typeof USUAL_GLYPHS): string {
    const usual = USUAL_GLYPHS[name];
    const own = [this.terrains.get(codeOf(usual)), ...this.terrains.values()];
    const names = [name, name === 'wall' && 'rock'];
    return own.find((terrain) => terrain && names.includes(terrain.name))?.glyph ?? usual;
  }

  /** `readFloor` must follow. */
  readDungeon(file: DungeonFile, dungeon: Dungeon): void {
    this.file = file;
    this.kinds = dungeon.kinds();
    this.terrains = new Map(dungeon.terrains().map((terrain) => [codeOf(terrain.glyph), terrain]));
    this.widths = dungeon.floors().map(({ width }) => width);
  }

  readFloor(index: number): void {
    this.floorIndex = index;
    this.squares = new Squares(this.floor.rows ?? [], this.widths[index], this.glyphOf('wall'));
    this.things = thingsOn(this.file, index);
  }
}
