/// <reference lib="esnext.disposable" preserve="true" />
import { call, callForBytes, type Extras } from './wasm.js';

const release = (self: number): void => call('free', { self });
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
    return call(op, { ...args, self: this.handle }, extras);
  }

  /** @internal */
  protected bytes(op: string, args: object = {}): ArrayBuffer {
    return callForBytes(op, { ...args, self: this.handle });
  }
}

// Where the engine has no Symbol.dispose, compilers of `using` look for this one.
Object.defineProperty(Resource.prototype, Symbol.for('Symbol.dispose'), {
  value: Resource.prototype.free,
});
