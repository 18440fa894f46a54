/** The colours of theme.css, for canvases. */
import type { DungeonFile } from 'denizen';
import './theme.css';

const KIND_COLOURS = 8;
const known = new Map<string, string>();

/** `colour("wall")` is the variable `--wall`. */
export function colour(name: string): string {
  let value = known.get(name);
  if (!value) {
    value = getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
    known.set(name, value);
  }
  return value;
}

/** The colour of the kind at this position in the file's `kinds`. */
export function kindColour(index: number): string {
  return colour(`kind-${String(Math.max(index, 0) % KIND_COLOURS)}`);
}

/** None for ordinary monsters. The others take every third of the kinds' colours. */
export function factionColour(file: DungeonFile, id = 'monsters'): string | undefined {
  if (id === 'monsters') return undefined;
  if (id === 'party') return colour('party');
  return kindColour((3 * Object.keys(file.factions ?? {}).indexOf(id) + 2) % KIND_COLOURS);
}
