// The one door into the WebAssembly: a call is a JSON request and some bytes, and gives bytes.
import { DenizenError, type ErrorCode } from './error.js';
import { limitKeys } from './generated/calls.js';
import { parseMarked, stringify } from './json.js';
import type { ReadOptions } from './source.js';
import type { WasmOptions, WasmSource } from './tools.js';
import { compile, compileAtOnce, disk } from './wasm-source.js';

interface Exports {
  memory: WebAssembly.Memory;
  __indirect_function_table: WebAssembly.Table;
  _initialize(): void;
  stackSave(): number;
  stackRestore(pointer: number): void;
  denizen_reserve(buffer: number, size: number): number;
  denizen_call(handle: number): number;
  denizen_reply(): number;
  denizen_reply_size(): number;
}

/** As in glue/exports.cpp. */
const buffers = { name: 0, request: 1, payload: 2, answer: 3 };

const encoder = new TextEncoder();
const decoder = new TextDecoder();

let compiled: WebAssembly.Module | undefined;
let running: Exports | undefined;
let toolsSource: WasmSource | undefined;
let tools: WebAssembly.Module | undefined;
let readers: typeof import('./readers.js') | undefined;

export async function start(options: WasmOptions): Promise<void> {
  if (compiled) return;
  const module = await compile(options.wasm ?? new URL('./denizen.wasm', import.meta.url));
  if (!WebAssembly.Module.exports(module).some(({ name }) => name === 'denizen_call')) {
    throw new DenizenError('io', 'cannot load the WebAssembly: it is not denizen.wasm');
  }
  // Node has nothing to download, and cannot load a module in the middle of a call.
  if (disk) readers = await import('./readers.js');
  if (compiled) return;
  running = instantiate(module);
  compiled = module;
  toolsSource = options.tools;
}

function core(): Exports {
  if (!running) throw new DenizenError('io', 'the WebAssembly is not loaded; await loadWasm() first');
  return running;
}

const findTools = (): WasmSource => toolsSource ?? new URL('./denizen-tools.wasm', import.meta.url);

const compiledTools = (): WebAssembly.Module => (tools ??= compileAtOnce(findTools()));

export async function fetchTools(): Promise<void> {
  const failed = (cause: unknown): never => {
    throw new DenizenError('io', `cannot load readers.js: ${cause}`);
  };
  [tools, readers] = await Promise.all([tools ?? compile(findTools()), import('./readers.js').catch(failed)]);
}

function loadedReaders(): NonNullable<typeof readers> {
  if (!readers) throw new Error('XML and compressed layers need `await loadTools()` first');
  return readers;
}

let current: Extras = {};

/** The same for `a/../b`, `./b` and `.\b`. */
function normal(path: string): string {
  const parts: string[] = [];
  for (const part of path.split(/[/\\]/)) {
    if (part === '..' && (parts.at(-1) ?? '..') !== '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}

function fileAt(path: string): string | Uint8Array {
  const { files, readFile } = current;
  if (!files && !readFile && disk) {
    // A pipe or a device may never end.
    if (!disk.statSync(path).isFile()) throw new Error('it is not an ordinary file');
    return disk.readFileSync(path);
  }
  const given = Object.entries(files ?? {}).find(([name]) => normal(name) === normal(path));
  const content = given?.[1] ?? readFile?.(normal(path));
  if (content !== undefined) return content;
  throw new Error('it is not among the files given');
}

function put(buffer: number, content: string | Uint8Array): void {
  const bytes = typeof content === 'string' ? encoder.encode(content) : content;
  const address = core().denizen_reserve(buffer, bytes.length) >>> 0;
  new Uint8Array(core().memory.buffer).set(bytes, address);
}

function view(address: number, size: number): Uint8Array {
  return new Uint8Array(core().memory.buffer, address >>> 0, size >>> 0);
}

/** Leaves what `work` gives in the answer buffer, or else the cause of its failing. */
function answer(work: () => string | Uint8Array | void): boolean {
  let content: string | Uint8Array;
  let succeeded = true;
  try {
    content = work() ?? '';
  } catch (error) {
    content = String((error as Error)?.message ?? error).replace(/^E[A-Z]+: (.*?), \w+ '.*$/s, '$1');
    succeeded = false;
  }
  put(buffers.answer, content);
  return succeeded;
}

/** As in glue/host.hpp. */
const services = {
  read_file: (path: number, size: number) => answer(() => fileAt(decoder.decode(view(path, size)))),
  flatten_xml: (text: number, size: number) => answer(() => loadedReaders().flattenXml(view(text, size))),
  unpack: (isZstd: number, packed: number, size: number, out: number, room: number) =>
    answer(() => loadedReaders().unpack(Boolean(isZstd), view(packed, size), view(out, room))),
  need_tools: () => void compiledTools(),
  to_number: (text: number, size: number) => Number(decoder.decode(view(text, size))),
};

function callTool(slot: number, args: unknown[]): unknown {
  new WebAssembly.Instance(compiledTools(), { primary: core() as unknown as WebAssembly.ModuleImports });
  return core().__indirect_function_table.get(slot)(...args);
}

function instantiate(code: WebAssembly.Module): Exports {
  const imports: WebAssembly.Imports = {
    denizen: services,
    env: { emscripten_notify_memory_growth: () => {} },
    // The C library reads its environment as it starts, and finds it empty.
    wasi_snapshot_preview1: {
      environ_sizes_get: (...sizes: number[]) => {
        for (const address of sizes) new DataView(exports.memory.buffer).setUint32(address, 0);
        return 0;
      },
      environ_get: () => 0,
    },
    // Each stands in the table for a function of the tools, which replace them all when they come.
    placeholder: new Proxy({}, { get: (_, slot) => (...args: unknown[]) => callTool(Number(slot), args) }),
  };
  // The C library asks for an operating system, which it reaches only to abort.
  for (const { module, name } of WebAssembly.Module.imports(code)) {
    (imports[module] ??= {})[name] ??= () => {
      throw new WebAssembly.RuntimeError(name);
    };
  }
  const exports = new WebAssembly.Instance(code, imports).exports as unknown as Exports;
  exports._initialize();
  return exports;
}

export interface Extras extends Pick<ReadOptions, 'files' | 'readFile'> {
  payload?: string | Uint8Array;
}

/** The reply is valid until the next call. */
function exchange(op: string, args: object, extras: Extras): Uint8Array {
  const { self = 0, ...rest } = args as { self?: number };
  const request = stringify(rest, limitKeys);
  let succeeded: number;
  const stack = core().stackSave();
  current = extras;
  try {
    put(buffers.name, op);
    put(buffers.request, request);
    put(buffers.payload, extras.payload ?? '');
    succeeded = core().denizen_call(self);
  } catch (cause) {
    if (cause instanceof DenizenError) {
      // The tools did not load. No call changes an object before it needs them.
      core().stackRestore(stack);
      throw cause;
    }
    // Its memory may be half changed, so nothing in it can be trusted.
    running = compiled && instantiate(compiled);
    const message = `${op} ran out of memory or failed (${cause}), and every object has been freed`;
    throw new DenizenError('limit', message);
  } finally {
    current = {};
  }
  const reply = view(core().denizen_reply(), core().denizen_reply_size());
  if (succeeded) return reply;
  const error: { code: ErrorCode; message: string; pointer: string } = JSON.parse(
    decoder.decode(reply),
  );
  throw new DenizenError(error.code, error.message, error.pointer);
}

export function callForText(op: string, args: object = {}, extras: Extras = {}): string {
  return decoder.decode(exchange(op, args, extras));
}

export function callForBytes(op: string, args: object): ArrayBuffer {
  return exchange(op, args, {}).slice().buffer;
}

export function call<Reply = void>(op: string, args: object = {}, extras: Extras = {}): Reply {
  const text = callForText(op, args, extras);
  return (text ? parseMarked(text) : undefined) as Reply;
}

let lastHandle = 0;

/** Handles are never used twice, so a stale one finds nothing. */
export function newHandle(): number {
  return ++lastHandle;
}

/** Calls an operation that reads a file. */
export function read(op: string, args: object, source: unknown, options: ReadOptions): string {
  const isFile = typeof source === 'string' || source instanceof Uint8Array;
  // The core knows only forward slashes here, which Windows takes too.
  const name = options.name?.replaceAll('\\', '/') ?? (isFile ? '' : '<object>');
  const { files, readFile, blocked, legend } = options;
  const extras = { payload: isFile ? source : stringify(source), files, readFile };
  try {
    return callForText(op, { ...args, name, blocked, legend }, extras);
  } catch (error) {
    if (!isFile && error instanceof DenizenError && error.message.startsWith(`${name}:1:`)) {
      // An object has no lines and columns.
      const cause = error.message.slice(name.length).replace(/^:1:\d+: /, '');
      const message = options.name ? `${name}: ${cause}` : cause;
      throw new DenizenError(error.code, message, error.pointer);
    }
    throw error;
  }
}
