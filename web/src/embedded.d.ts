// build.sh writes this module, with the two files of WebAssembly in base64.
export const wasm: string;
export const tools: string;
