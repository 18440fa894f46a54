import { fetchTools, start } from './wasm.js';

/** A `URL`, a string that is one or is relative to the page, or the file's bytes. In Node a string may be a path. */
export type WasmSource = string | { readonly href: string } | ArrayBuffer | Uint8Array;

/** Where the two files of WebAssembly are. Each is by default beside the package's modules. */
export interface WasmOptions {
  /** `denizen.wasm`. */
  wasm?: WasmSource;
  /** `denizen-tools.wasm`, which is fetched only when it is needed. */
  tools?: WasmSource;
}

/**
 * Loads the WebAssembly, for a program that imports `denizen/manual`. Importing `denizen` does it.
 * If it fails, with the code `io`, it may be tried again. Once it has succeeded it does nothing.
 */
export function loadWasm(options: WasmOptions = {}): Promise<void> {
  return start(options);
}

/**
 * Downloads the part of the library that not every game needs: turns, steering, layers, fields, changes of
 * floors, ways and rules, the readers of map files, the generator, `check`, `format`, scenarios and the
 * adapting load. Without this, the first such call holds a page up while it comes, and a page cannot read
 * XML or compressed layers.
 */
export function loadTools(): Promise<void> {
  return fetchTools();
}
