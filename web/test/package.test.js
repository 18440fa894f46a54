import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { root } from './support.js';

test('a strict TypeScript program compiles against them', () => {
  const program = fileURLToPath(new URL('consumer.ts', import.meta.url));
  const options = ['--ignoreConfig', '--noEmit', '--strict', '--module', 'nodenext', '--lib', 'es2022'];
  execFileSync(join(root, 'web/node_modules/.bin/tsc'), [...options, program], { stdio: 'inherit' });
});
