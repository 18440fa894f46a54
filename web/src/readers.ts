// XML and compression for Tiled's maps. The build bundles this with its libraries into one file.
import { Decompress } from 'fzstd';
import { Inflate } from 'pako';
import { SaxesParser } from 'saxes';

/**
 * The document as words that each end in a NUL, for glue/libraries.cpp: `<tag` and its offset in
 * bytes, `=name` and its value, `"text`, and `>`. A fault gives only `!cause` and its offset.
 */
export function flattenXml(bytes: Uint8Array): string {
  const text = new TextDecoder().decode(bytes);
  const encoder = new TextEncoder();
  let [index, offset] = [0, 0];
  const offsetOf = (later: number): number => {
    offset += encoder.encode(text.slice(index, later)).length;
    index = Math.max(index, later);
    return offset;
  };

  let words = '';
  const addText = (content: string): void => {
    if (/[^ \t\r\n]/.test(content)) words += `"${content}\0`;
  };
  const parser = new SaxesParser({ position: false });
  parser.on('opentagstart', ({ name }) => (words += `<${name}\0${offsetOf(text.lastIndexOf('<', parser.position - 1))}\0`));
  parser.on('attribute', ({ name, value }) => (words += `=${name}\0${value}\0`));
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', () => (words += '>\0'));
  try {
    parser.write(text).close();
  } catch (error) {
    return `!${(error as Error).message.replace(/\.$/, '')}\0${offsetOf(parser.position - 1)}\0`;
  }
  return words;
}

/** Throws unless the data fills `out` exactly, and stops as soon as it would overflow. */
export function unpack(isZstd: boolean, packed: Uint8Array, out: Uint8Array): void {
  let filled = 0;
  const take = (part: Uint8Array): void => {
    if (part.length > out.length - filled) throw new RangeError("it holds more tiles than the layer's size");
    out.set(part, filled);
    filled += part.length;
  };
  try {
    if (isZstd) new Decompress(take).push(packed, true);
    else inflate(packed, take);
  } catch (error) {
    throw error instanceof RangeError ? error : new Error(`it is damaged: ${(error as Error).message}`);
  }
  if (filled < out.length) throw new Error("it holds fewer tiles than the layer's size");
}

function inflate(packed: Uint8Array, take: (part: Uint8Array) => void): void {
  const stream = new Inflate();
  stream.onData = take;
  stream.push(packed, true);
  if (stream.err || !stream.ended) throw new Error(stream.msg || 'it is cut short');
}
