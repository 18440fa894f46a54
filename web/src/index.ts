import { loadWasm } from './tools.js';

export * from './manual.js';

await loadWasm();
