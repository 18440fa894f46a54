// JSON that keeps 64-bit integers, which seeds and games' own ids may be.

// No string that Denizen accepts holds a lone surrogate, so this marks digits unambiguously.
const mark = '\udead';

/** Writes a bigint as its digits. */
export function stringify(value: unknown): string {
  const text: string | undefined = JSON.stringify(value, (_, item: unknown) =>
    typeof item === 'bigint' ? `${mark}${item}` : item,
  );
  return (text ?? 'null').replace(/(?<!\\)"\\udead(-?\d+)"/g, '$1');
}

/** Reads an integer that a number would round as a bigint. */
export function parseExactly(text: string): unknown {
  const marked = text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g, (token) =>
    /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${mark}${token}"` : token,
  );
  return JSON.parse(marked, (_, item: unknown) =>
    typeof item === 'string' && item.startsWith(mark) ? BigInt(item.slice(1)) : item,
  );
}
