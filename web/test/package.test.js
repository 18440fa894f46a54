import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { root } from './support.js';

const dist = dirname(fileURLToPath(import.meta.resolve('denizen')));
const files = readdirSync(dist).sort();

test('the declarations are those in api/js.txt; UPDATE_API=1 rewrites it', () => {
  const declarations = files
    .filter((name) => name.endsWith('.d.ts') && !['wasm.d.ts', 'json.d.ts'].includes(name))
    .map((name) => `// ${name}\n${readFileSync(join(dist, name), 'utf8').replace(/^ *(\/\*\*[^]*?\*\/|import .*)\n/gm, '')}`)
    .join('\n');
  const path = join(root, 'api/js.txt');
  if (process.env.UPDATE_API) writeFileSync(path, declarations);
  assert.equal(declarations, readFileSync(path, 'utf8'));
});

test('a strict TypeScript program compiles against them', () => {
  const program = fileURLToPath(new URL('consumer.ts', import.meta.url));
  const options = ['--ignoreConfig', '--noEmit', '--strict', '--module', 'nodenext', '--lib', 'es2022'];
  execFileSync(join(root, 'web/node_modules/.bin/tsc'), [...options, program], { stdio: 'inherit' });
});

test('what a page loads is under 400 KB gzipped', (t) => {
  const loaded = files.filter((name) => /\.(js|wasm)$/.test(name));
  const bytes = loaded.reduce((sum, name) => sum + gzipSync(readFileSync(join(dist, name))).length, 0);
  t.diagnostic(`${bytes} bytes`);
  assert(bytes < 400_000);
});
