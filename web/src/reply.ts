// Reads a reply, as glue/wire.hpp describes it.
import { records } from './generated/calls.js';

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

let bytes: Uint8Array = new Uint8Array();
let data: DataView = new DataView(bytes.buffer);
let at = 0;

/** The decoder is slow to start, and most texts are short ids and words that come again and again. */
const known = new Array<string>(4096).fill('');

function text(start: number, size: number): string {
  if (size > 32) return decoder.decode(bytes.subarray(start, start + size));
  let [hash, bits] = [0, 0];
  for (let i = start; i < start + size; i++) {
    hash = (hash * 31 + bytes[i]) & (known.length - 1);
    bits |= bytes[i];
  }
  if (bits > 127) return decoder.decode(bytes.subarray(start, start + size));
  let word = known[hash];
  let same = 0;
  while (same < word.length && word.charCodeAt(same) === bytes[start + same]) same++;
  if (same === size && word.length === size) return word;
  word = '';
  for (let i = start; i < start + size; i++) word += String.fromCharCode(bytes[i]);
  return (known[hash] = word);
}

/** Gives where the bytes begin. */
function pass(size: number): number {
  const start = at;
  at += 4 * Math.ceil(size / 4);
  return start;
}

function table(): object {
  let all: Record<string, unknown> = {};
  for (let key = next(); typeof key === 'string'; key = next()) {
    // To assign that key would set the prototype.
    if (key === '__proto__') all = { ...all, [key]: next() };
    else all[key] = next();
  }
  return all;
}

function next(): unknown {
  const tag = bytes[at];
  const number = data.getFloat64(at + 4, true);
  at += 12;
  switch (tag) {
    case 0:
      return number;
    case 1:
      return text(pass(number), number >>> 0);
    case 2: {
      if (number === 2) return [next(), next()];
      if (number === 3) return [next(), next(), next()];
      const list = [];
      while (list.length < number) list.push(next());
      return list;
    }
    case 3:
      return records[number]?.(next);
    case 4:
      return null;
    case 5:
      return number !== 0;
    case 6:
      return table();
    case 7:
      return BigInt(text(pass(number), number));
    default: {
      const start = pass(number);
      return bytes.buffer.slice(start, start + number);
    }
  }
}

export function replyAt(memory: Uint8Array, address: number): unknown {
  if (memory !== bytes) [bytes, data] = [memory, new DataView(memory.buffer)];
  at = address;
  return next();
}
