// Compiles WebAssembly from wherever it is, and says why if it cannot.
import { DenizenError } from './error.js';
import type { WasmSource } from './tools.js';

// Not an import, which bundlers would try to follow for a browser.
export const disk = globalThis.process?.getBuiltinModule?.('node:fs');

function located(source: WasmSource): string | Uint8Array {
  if (typeof source === 'string') return source;
  return 'href' in source ? source.href : new Uint8Array(source);
}

/** The bytes, or else the URL to download. */
function atHand(source: WasmSource): string | Uint8Array {
  const place = located(source);
  if (!disk || typeof place !== 'string') return place;
  if (place.startsWith('file:')) return disk.readFileSync(new URL(place));
  // One letter is a drive of Windows.
  return /^[a-z]{2,}:/i.test(place) ? place : disk.readFileSync(place);
}

function checked(bytes: Uint8Array): BufferSource {
  const start = new TextDecoder().decode(bytes.subarray(0, 64));
  if (start.startsWith('\0asm')) return bytes as BufferSource;
  const isPage = start.trimStart().startsWith('<');
  throw new Error(isPage ? 'it is a web page, as a server sends for a file that it lacks' : 'it is not WebAssembly');
}

function failure(source: WasmSource, cause: unknown, advice: string): DenizenError {
  const place = located(source);
  const name = typeof place === 'string' ? place.slice(0, 500) : 'the bytes given';
  return new DenizenError('io', `cannot load ${name}: ${(cause as Error)?.message ?? cause}; ${advice}`);
}

async function download(url: string): Promise<Uint8Array> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

export async function compile(source: WasmSource): Promise<WebAssembly.Module> {
  try {
    const found = atHand(source);
    return await WebAssembly.compile(checked(typeof found === 'string' ? await download(found) : found));
  } catch (cause) {
    throw failure(source, cause, "give the file's URL or bytes to loadWasm of denizen/manual");
  }
}

function downloadAtOnce(url: string): Uint8Array {
  const request = new XMLHttpRequest();
  request.open('GET', url, false);
  // A page may ask only for text in this way. With this character set each byte is a character.
  request.overrideMimeType('text/plain; charset=x-user-defined');
  request.send();
  if (request.status !== 200) throw new Error(`status ${request.status}`);
  return Uint8Array.from(request.responseText, (c) => c.charCodeAt(0));
}

/** For a call that needs the tools before `loadTools` has given them, and cannot wait. */
export function compileAtOnce(source: WasmSource): WebAssembly.Module {
  try {
    const found = atHand(source);
    return new WebAssembly.Module(checked(typeof found === 'string' ? downloadAtOnce(found) : found));
  } catch (cause) {
    throw failure(source, cause, 'await loadTools() first');
  }
}
