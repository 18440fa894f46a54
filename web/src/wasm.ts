// The one door into the WebAssembly: a call is a request and some bytes, and gives a reply.
import { DenizenError, type ErrorCode } from './error.js';
import { limitKeys } from './generated/calls.js';
import { stringify } from './json.js';
import { replyAt } from './reply.js';
import { request, writeRequest } from './request.js';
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
  denizen_find(): number;
  denizen_call(operation: number, handle: number): number;
  denizen_free(handle: number): void;
  denizen_reply(): number;
  denizen_clear_reply(): void;
}

/** As in glue/exports.cpp. */
const buffers = { request: 0, index: 1, payload: 2, answer: 3 };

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

let heap = new Uint8Array();
let doubles = new Float64Array();

/** Views are slow to make, and become empty when the memory grows. */
function memory(): Uint8Array {
  if (heap.length === 0) [heap, doubles] = [new Uint8Array(core().memory.buffer), new Float64Array(core().memory.buffer)];
  return heap;
}

const reserve = (buffer: number, size: number): number => core().denizen_reserve(buffer, size) >>> 0;

function put(buffer: number, content: string | Uint8Array): void {
  const bytes = typeof content === 'string' ? encoder.encode(content) : content;
  const address = reserve(buffer, bytes.length);
  memory().set(bytes, address);
}

function putRequest(): void {
  const { letters, letterCount, index, indexCount } = request;
  const [text, numbers] = [reserve(buffers.request, letterCount), reserve(buffers.index, 8 * indexCount) / 8];
  const bytes = memory();
  for (let i = 0; i < letterCount; i++) bytes[text + i] = letters[i];
  for (let i = 0; i < indexCount; i++) doubles[numbers + i] = index[i];
}

function view(address: number, size: number): Uint8Array {
  return memory().subarray(address >>> 0, (address >>> 0) + (size >>> 0));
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
  heap = new Uint8Array();
  return exports;
}

export interface Extras extends Pick<ReadOptions, 'files' | 'readFile'> {
  payload?: string | Uint8Array;
}

const operations = new Map<string, number>();

function numberOf(op: string): number {
  let number = operations.get(op);
  if (number === undefined) {
    put(buffers.request, op);
    operations.set(op, (number = core().denizen_find()));
  }
  return number;
}

const none: Extras = {};

/** Calls an operation on the object of a handle. */
export function callOn<Reply = void>(self = 0, op: string, args: object = {}, extras = none): Reply {
  const json = writeRequest(args) ? undefined : stringify(args, limitKeys);
  let succeeded: number;
  const stack = core().stackSave();
  current = extras;
  try {
    const operation = numberOf(op);
    if (json) put(buffers.request, json);
    else putRequest();
    if (extras.payload) put(buffers.payload, extras.payload);
    succeeded = core().denizen_call(operation, self);
  } catch (cause) {
    if (cause instanceof DenizenError) {
      // The tools did not load. No call changes an object before it needs them.
      core().stackRestore(stack);
      core().denizen_clear_reply();
      throw cause;
    }
    // Its memory may be half changed, so nothing in it can be trusted.
    running = compiled && instantiate(compiled);
    const message = `${op} ran out of memory or failed (${cause}), and every object has been freed`;
    throw new DenizenError('limit', message);
  } finally {
    current = none;
  }
  const reply = takeReply();
  if (succeeded) return reply as Reply;
  throw new DenizenError(...(reply as [ErrorCode, string, string]));
}

function takeReply(): unknown {
  const address = core().denizen_reply() >>> 0;
  if (address === 0) return undefined;
  try {
    return replyAt(memory(), address);
  } finally {
    core().denizen_clear_reply();
  }
}

/** Calls one that needs no object, or makes that of the handle `self`. */
export function call<Reply = void>(op: string, args: object = {}, extras?: Extras): Reply {
  const { self = 0, ...rest } = args as { self?: number };
  return callOn(self, op, rest, extras);
}

export const release = (self = 0): void => core().denizen_free(self);

let lastHandle = 0;

/** Handles are never used twice, so a stale one finds nothing. */
export function newHandle(): number {
  return ++lastHandle;
}

/** Calls an operation that reads a file. */
export function read<Reply = void>(op: string, args: object, source: unknown, options: ReadOptions): Reply {
  const isFile = typeof source === 'string' || source instanceof Uint8Array;
  // The core knows only forward slashes here, which Windows takes too.
  const name = options.name?.replaceAll('\\', '/') ?? (isFile ? '' : '<object>');
  const { files, readFile, blocked, legend } = options;
  const extras = { payload: isFile ? source : stringify(source), files, readFile };
  try {
    return call(op, { ...args, name, blocked, legend }, extras);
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
