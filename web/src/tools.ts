import { fetchTools } from './wasm.js';

/**
 * Downloads the part of the library that a game does not need in play: the importers, the generator,
 * `check`, `format` and scenarios. Without this, the first such call holds a page up while it comes.
 */
export function loadTools(): Promise<void> {
  return fetchTools();
}
