// To write JSON and parse it costs more than most calls. So arguments that are plain values go as
// its tokens, with an index of them, which the same readers then check and take.
import { limitKeys } from './generated/calls.js';

const quote = 34;
const backslash = 92;

/** The last request. For each token, `index` has where it begins, where it ends, and its value if it is a number. */
export const request = { letters: [] as number[], letterCount: 0, index: [] as number[], indexCount: 0 };

let started = 0;

/** False if it is not ASCII, or needs an escape. */
function token(text: string, isQuoted: boolean, number = 0): boolean {
  const { letters, index, letterCount: begin, indexCount: row } = request;
  let end = begin;
  if (isQuoted) letters[end++] = quote;
  for (let i = 0; i < text.length; i++) {
    const letter = text.charCodeAt(i);
    if (letter < 32 || letter > 126 || letter === quote || letter === backslash) return false;
    letters[end++] = letter;
  }
  if (isQuoted) letters[end++] = quote;
  index[row] = begin;
  index[row + 1] = request.letterCount = end;
  index[row + 2] = number;
  request.indexCount += 3;
  return true;
}

function add(value: unknown, depth: number): boolean {
  if (typeof value === 'string') return value.length < 256 && token(value, true);
  // Adding 0 makes 0 of -0, as JSON does.
  if (typeof value === 'number') return Number.isFinite(value) && token(String(value), false, value + 0);
  if (typeof value === 'boolean' || value === null) return token(String(value), false);
  if (typeof value !== 'object' || (value as { toJSON?: unknown }).toJSON || depth > 8) return false;
  const head = request.indexCount;
  if (Array.isArray(value)) {
    token('[', false);
    for (const item of value) if (request.indexCount > 300_000 || !add(item, depth + 1)) return false;
  } else {
    if (Object.getPrototypeOf(value) !== Object.prototype) return false;
    token('{', false);
    for (const key of Object.keys(value)) {
      const item = (value as Record<string, unknown>)[key];
      if (item === undefined || (item === Infinity && limitKeys.includes(key))) continue;
      if (!add(key, depth) || !add(item, depth + 1)) return false;
    }
  }
  // A list or an object ends at the number of the token after its last.
  request.index[head + 1] = request.indexCount / 3;
  return true;
}

/** False if the arguments are not plain, or are so large that their room should not be kept. */
export function writeRequest(args: object): boolean {
  const own = ++started;
  request.letterCount = request.indexCount = 0;
  // A getter among them may make a call of its own.
  return add(args, 0) && own === started;
}
