// The printer behind every edit. It needs no browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { parse } from 'jsonc-parser';
import { runnerImport } from 'vite';

const source = fileURLToPath(new URL('../site/document/json-text.ts', import.meta.url));
const { JsonText } = (await runnerImport(source)).module;

function edited(text, change) {
  const json = new JsonText(text);
  change(json.value);
  return json.toString();
}

test('numbers, escapes and the order of keys beside an edit keep their spelling', () => {
  const kept = '"9": 1.0, "1": 1e400, "__proto__": 0.1234567890123456789012, "s": "\\u0041\\/"';
  assert.equal(
    edited(`{${kept}, "n": 18446744073709551615, "a": 1}`, (value) => (value.a = value.n - 1n)),
    `{${kept}, "n": 18446744073709551615, "a": 18446744073709551614}`,
  );
});

test('comments go with their entry', () => {
  const text = '[\n  // first\n  {"a": 1}, // one, two\n  {"a": 2} // last\n]';
  assert.equal(
    edited(text, (list) => list.shift()),
    '[\n  {"a": 2} // last\n]',
  );
  assert.equal(
    edited(text, (list) => list.pop()),
    '[\n  // first\n  {"a": 1} // one, two\n]',
  );
  assert.equal(
    edited(text, (list) => list.reverse()),
    '[\n  {"a": 2}, // last\n  // first\n  {"a": 1} // one, two\n]',
  );
});

test('a comment on a whole list outlives its entries', () => {
  assert.equal(
    edited('[ // rats\n  1,\n  2\n]', (list) => list.pop()),
    '[ // rats\n  1\n]',
  );
  assert.match(
    edited('[ // rats\n  {},\n  {}\n]', (list) => list.shift()),
    /rats/,
  );
  assert.match(
    edited('[\n  {}\n  // more to come\n]', (list) => list.pop()),
    /more to come/,
  );
  assert.match(
    edited('[ // none yet\n]', (list) => list.push({})),
    /none yet/,
  );
});

test('new entries take the indent and the line ends of the file', () => {
  assert.equal(
    edited('{\r\n\t"a": 1\r\n}', (value) => (value.b = [{ at: [1, 2] }])),
    '{\r\n\t"a": 1,\r\n\t"b": [\r\n\t  {"at": [1, 2]}\r\n\t]\r\n}',
  );
});

test('a renamed key keeps its place', () => {
  const rename = (value) => {
    value.c = value.a;
    delete value.a;
  };
  assert.equal(edited('{"a": {"x": 1.50}, "b": {}}', rename), '{"c": {"x": 1.50}, "b": {}}');
});

test('any edits to any layout read back as the edited value', () => {
  let state = 1;
  const below = (count) => (state = (state * 48271) % 2147483647) % count;
  const pick = (items) => items[below(items.length)];
  const gap = () => pick(['', '', ' ', '\n  ', '\r\n', ' /* ], */ ', ' // a, "b"\n', '/*\n*/']);
  const write = (depth) => {
    if (!depth || !below(5)) return pick(['1', '2.50', 'null', 'true', '"//,"', '[]', '{}']);
    const isList = below(2);
    const entries = Array.from({ length: below(4) }, (_, i) => {
      return gap() + (isList ? '' : `"k${i}"${gap()}:${gap()}`) + write(depth - 1) + gap();
    });
    return isList ? `[${entries.join(',') || gap()}]` : `{${entries.join(',') || gap()}}`;
  };
  const containersIn = (value) =>
    value && typeof value === 'object'
      ? [value, ...Object.values(value).flatMap(containersIn)]
      : [];
  const plain = (value) => JSON.parse(JSON.stringify(value));

  for (let round = 0; round < 5000; round++) {
    const text = `${gap()}[${write(3)}]${gap()}`;
    const json = new JsonText(text);
    assert.equal(json.toString(), text);
    for (let edit = below(4); edit >= 0; edit--) {
      const target = pick(containersIn(json.value));
      const fresh = parse(write(2));
      if (!Array.isArray(target)) target[`k${below(5)}`] = pick([fresh, undefined]);
      else if (!below(3)) target.reverse();
      else target.splice(below(target.length + 1), below(3), ...pick([[], [fresh]]));
    }
    const errors = [];
    const readBack = parse(json.toString(), errors);
    assert.deepEqual([errors, plain(readBack)], [[], plain(json.value)], `${text}\n${json}`);
  }
});
