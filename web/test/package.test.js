import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { root } from './support.js';

const dist = dirname(fileURLToPath(import.meta.resolve('denizen')));
const files = readdirSync(dist, { recursive: true });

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
