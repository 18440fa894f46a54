/// <reference lib="esnext.disposable" preserve="true" />
import type { Grid } from './dungeon.js';
import { callOn, release, type Extras } from './wasm.js';

const forgotten = new FinalizationRegistry(release);

/** An object that holds WebAssembly memory. What its methods return is yours, and holds none. */
export abstract class Resource {
  /** @internal */
  readonly handle: number;

  /** @internal */
  constructor(handle: number) {
    this.handle = handle;
    forgotten.register(this, handle, this);
  }

  /** Frees the memory now, not when the object is collected. Objects made from it live on. */
  free(): void {
    forgotten.unregister(this);
    release(this.handle);
  }

  [Symbol.dispose](): void {
    this.free();
  }

  /** @internal */
  protected call<Reply = void>(op: string, args: object = {}, extras?: Extras): Reply {
    return callOn(this.handle, op, args, extras);
  }
}

// Where the engine has no Symbol.dispose, compilers of `using` look for this one.
Object.defineProperty(Resource.prototype, Symbol.for('Symbol.dispose'), {
  value: Resource.prototype.free,
});

/** @internal */
export function gridOf<Values>(
  [width, height, bytes]: [number, number, ArrayBuffer],
  Values: new (buffer: ArrayBuffer) => Values,
): Grid<Values> {
  return { width, height, values: new Values(bytes) };
}

/** What is no number becomes NaN, which the call refuses. */
function bytesOf(values: unknown): Uint8Array {
  if (values instanceof Float64Array) return new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
  const given = (Object(values).length >= 0 ? values : [NaN]) as ArrayLike<number>;
  const numbers = ArrayBuffer.isView(given) ? given : Array.from(given, (it) => (typeof it === 'number' ? it : NaN));
  return new Uint8Array(new Float64Array(numbers).buffer);
}

/** @internal For each method, the form of its result and the keys of its arguments. */
export type PlainCalls = Record<string, ['json' | 'costs' | 'grid' | 'property', ...string[]]>;

/** @internal Gives a class the methods that only hand their arguments on. */
export function define(prototype: Resource, owner: string, calls: PlainCalls): void {
  for (const [name, [form, ...keys]] of Object.entries(calls)) {
    const op = `${owner}.${name}`;
    function method(this: Resource, ...values: unknown[]): unknown {
      const args: Record<string, unknown> = {};
      for (let i = 0; i < keys.length; i++) args[keys[i]] = values[i];
      if (form === 'grid') return callOn(this.handle, op, args, { payload: bytesOf(values[keys.length]) });
      return form === 'costs' ? gridOf(callOn(this.handle, op, args), Float64Array) : callOn(this.handle, op, args);
    }
    const member = form === 'property' ? { get: method } : { value: method, writable: true };
    Object.defineProperty(prototype, name, { ...member, configurable: true });
  }
}
