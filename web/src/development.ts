// What a development server gets for `denizen`. Vite's, up to version 7, moves a package's modules
// into a cache and leaves the files beside them behind, so here the WebAssembly is in a module.
import { tools, wasm } from './embedded.js';
import { loadWasm } from './tools.js';

export * from './manual.js';

const decode = (base64: string): Uint8Array => Uint8Array.from(atob(base64), (c) => c.charCodeAt(0));

await loadWasm({ wasm: decode(wasm), tools: decode(tools) });
