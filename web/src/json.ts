// JSON that keeps 64-bit integers, which seeds and games' own ids may be.

// No string that Denizen accepts holds a lone surrogate, so this marks digits unambiguously.
const mark = '\udead';

/** Writes a bigint as its digits. JSON has no Infinity, so an `unlimited` key that is so is left out. */
export function stringify(value: unknown, unlimited: string[] = []): string {
  const text: string | undefined = JSON.stringify(value, (key, item: unknown) => {
    if (item === Infinity && unlimited.includes(key)) return undefined;
    if (ArrayBuffer.isView(item)) return Array.from(item as Float64Array);
    return typeof item === 'bigint' ? `${mark}${item}` : item;
  });
  return (text ?? 'null').replace(/(?<!\\)"\\udead(-?\d+)"/g, '$1');
}

/** Reads an integer that a number would round as a bigint. */
export function parseExactly(text: string): unknown {
  const marked = text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g, (token) =>
    /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${mark}${token}"` : token,
  );
  // Looking at each value is slow, and few texts need it.
  if (!marked.includes(mark)) return JSON.parse(marked);
  return JSON.parse(marked, (_, item: unknown) =>
    typeof item === 'string' && item.startsWith(mark) ? BigInt(item.slice(1)) : item,
  );
}
