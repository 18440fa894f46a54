// Changes to the legend, which keep the rows, thin walls, doors and costs in step.
import type { DungeonFile, Terrain, TerrainDef } from 'denizen';
import { dictionary } from '../document/json-text';
import { freeName } from './edits';
import { codeOf } from './squares';

type Terrains = Map<number, Terrain>;

const SPARE_GLYPHS = '%&^:;!?@$abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const FIRST_LETTER_BEYOND_ASCII = 0xc0;

export function freeGlyph(terrains: Terrains): string {
  let code = FIRST_LETTER_BEYOND_ASCII;
  while (terrains.has(code)) code++;
  return [...SPARE_GLYPHS].find((glyph) => !terrains.has(codeOf(glyph))) ?? String.fromCodePoint(code);
}

export function addTerrain(file: DungeonFile, glyph: string, terrains: Terrains): void {
  const name = freeName('terrain', [...terrains.values()].map(({ name }) => name));
  (file.legend ??= dictionary<TerrainDef>())[glyph] = { name };
}

/** All that was of one glyph becomes of the other, and the first leaves the legend. */
export function replaceGlyph(file: DungeonFile, old: string, glyph: string): void {
  delete file.legend?.[old];
  for (const def of Object.values(file.legend ?? {})) if (typeof def === 'object' && def.opens_to === old) def.opens_to = glyph;
  for (const floor of file.floors) {
    floor.rows &&= floor.rows.map((row) => row.split(old).join(glyph));
    for (const edge of floor.edges ?? []) if ((edge.glyph ?? '#') === old) edge.glyph = glyph;
  }
}

/** The costs of a terrain that loses its name go to the new one, unless another terrain has the old. */
export function moveCosts(file: DungeonFile, terrains: Terrains, { glyph, name: old }: Terrain, name?: string): void {
  if (name === old || [...terrains.values()].some((other) => other.name === old && other.glyph !== glyph)) return;
  for (const { costs } of Object.values(file.kinds ?? {})) {
    if (costs?.[old] === undefined) continue;
    if (name) costs[name] ??= costs[old];
    delete costs[old];
  }
}
