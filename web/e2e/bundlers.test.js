// The package as an installed dependency of a game that Vite serves or builds.
import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, before, test } from 'node:test';
import * as vite8 from 'vite';
import * as vite7 from 'vite7';
import { launchBrowser, writeScratch } from './harness.js';

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser?.close());

// The generator is in the second file of WebAssembly, and XML needs the readers.
const PLAY = `
  await loadTools();
  const layer = '<layer name="Walls" width="2" height="1"><data encoding="csv">1,0</data></layer>';
  const map = Dungeon.parse('<map width="2" height="1" tilewidth="8" tileheight="8">' + layer + '</map>');
  globalThis.result = [Dungeon.generate({ seed: 1 }).check().problems.length, map.toFile().floors[0].rows[0]];`;

const PAGES = {
  plain: `import { Dungeon, loadTools } from 'denizen'; ${PLAY}`,
  manual: `
    import { Dungeon, loadTools, loadWasm } from 'denizen/manual';
    import wasm from 'denizen/denizen.wasm?url';
    import tools from 'denizen/denizen-tools.wasm?url';
    globalThis.fault = await loadWasm({ wasm: '/elsewhere/denizen.wasm' }).catch((error) => error.message);
    await loadWasm({ wasm, tools }); ${PLAY}`,
};

function writeGame(name) {
  const root = dirname(writeScratch(`${name}/package.json`, '{"type": "module"}'));
  for (const part of ['package.json', 'dist']) {
    cpSync(new URL(`../${part}`, import.meta.url), join(root, 'node_modules/denizen', part), { recursive: true });
  }
  writeScratch(`${name}/index.html`, '<!doctype html>');
  for (const [page, code] of Object.entries(PAGES)) writeScratch(`${name}/${page}.html`, `<script type="module">${code}</script>`);
  const local = { host: '127.0.0.1', port: 0 };
  const input = ['index', ...Object.keys(PAGES)].map((page) => join(root, `${page}.html`));
  return { root, configFile: false, logLevel: 'silent', server: local, preview: local, build: { rollupOptions: { input } } };
}

async function playEach(server) {
  const page = await browser.newPage();
  try {
    for (const name of Object.keys(PAGES)) {
      const failed = new Promise((_, reject) => page.once('pageerror', reject));
      await page.goto(`${server.resolvedUrls.local[0]}${name}.html`);
      const result = await Promise.race([failed, page.waitForFunction(() => globalThis.result)]);
      assert.deepEqual(await result.jsonValue(), [0, '#.'], name);
    }
    assert.match(await page.evaluate(() => globalThis.fault), /elsewhere\/denizen.wasm: it is a web page.*loadWasm/);
  } finally {
    await page.close();
    await server.close();
  }
}

// Vite sets NODE_ENV for good, and a development server goes by it, so those come first.
for (const [name, vite] of Object.entries({ vite7, vite8 })) {
  test(`the development server of ${name} needs no settings`, async () => {
    await playEach(await (await vite.createServer(writeGame(name))).listen());
  });
}

test('a build has the files of WebAssembly, and not the copy for development', async () => {
  process.env.NODE_ENV = 'production';
  const game = writeGame('built');
  const { output } = await vite7.build(game);
  assert(output.every(({ code = '' }) => code.length < 200_000));
  await playEach(await vite7.preview(game));
});
