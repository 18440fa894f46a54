import { fetchTools } from './wasm.js';

/**
 * Downloads the part of the library that a game does not need in play: the readers of map files, the
 * generator, `check`, `format`, scenarios and the adapting load. Without this, the first such call holds
 * a page up while it comes, and a page cannot read XML or compressed layers.
 */
export function loadTools(): Promise<void> {
  return fetchTools();
}
