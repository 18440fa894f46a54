import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { Dungeon, loadWasm } from 'denizen/manual';

const pathOf = (name) => fileURLToPath(import.meta.resolve(`denizen/${name}`));

test('the caller may give the WebAssembly, and is told why what it gave will not do', async () => {
  assert.throws(() => Dungeon.parse('..'), { code: 'io', message: /await loadWasm\(\) first/ });
  const bytes = readFileSync(pathOf('denizen.wasm'));
  for (const [wasm, message] of [
    [new TextEncoder().encode('\n<!doctype html>'), /the bytes given: it is a web page/],
    [new ArrayBuffer(0), /it is not WebAssembly/],
    [bytes.subarray(0, 1000), /the bytes given: WebAssembly/],
    [pathOf('denizen-tools.wasm'), /it is not denizen.wasm/],
    ['no-such.wasm', /no-such.wasm: ENOENT/],
  ]) {
    await assert.rejects(loadWasm({ wasm }), { code: 'io', message });
  }
  await loadWasm({ wasm: bytes, tools: pathOf('denizen-tools.wasm') });
  const dungeon = Dungeon.generate({ seed: 1 });
  await import('denizen');
  assert.deepEqual(dungeon.check().problems, [], 'loading again keeps what there is');
});
