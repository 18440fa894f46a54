/** The colours of theme.css, for canvases. */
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
