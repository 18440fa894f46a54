// Serves the built site on loopback and opens it in Chromium, or with DENIZEN_BROWSER=firefox.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { after, before } from 'node:test';
import { fileURLToPath } from 'node:url';
import { chromium, firefox } from 'playwright-core';
import { preview } from 'vite';

export const WIDE = { width: 1440, height: 860 };
export const NARROW = { width: 390, height: 800 };

const fromHere = (path) => fileURLToPath(new URL(path, import.meta.url));

/** The native program. */
export const program = process.env.DENIZEN_PROGRAM ?? fromHere('../../build/denizen');

function findBrowser(variable, ...names) {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env[variable] ?? onPath.find(existsSync);
  assert(found, `install ${names[0]}, or set ${variable} to its path`);
  return found;
}

export function launchBrowser() {
  if (process.env.DENIZEN_BROWSER === 'firefox') {
    // This channel drives an ordinary Firefox, by WebDriver BiDi.
    return firefox.launch({ channel: 'moz-firefox', executablePath: findBrowser('FIREFOX', 'firefox-esr', 'firefox') });
  }
  return chromium.launch({
    executablePath: findBrowser('CHROMIUM', 'chromium', 'chromium-browser', 'google-chrome'),
    // WebGL without a graphics card. All else is quicker without that imitation of one.
    args: ['--enable-unsafe-swiftshader', '--disable-gpu', '--disable-quic'],
  });
}

export async function startSite() {
  // Below the root, so that every test shows that the site works from any folder.
  const server = await preview({
    root: fromHere('../site'),
    configFile: false,
    appType: 'mpa',
    base: '/some/folder/',
    logLevel: 'silent',
    preview: { host: '127.0.0.1', port: 0 },
  });
  const url = server.resolvedUrls.local[0];
  // Whatever stays open keeps the process alive, and `node --test` would wait for it for ever.
  const browser = await launchBrowser().catch(async (error) => {
    await server.close();
    throw error;
  });

  /** `faults` gathers uncaught errors, logged errors and requests that leave the site. */
  async function open({ hash = '', viewport = WIDE, ...options } = {}) {
    const context = await browser.newContext({ viewport, ...options });
    context.setDefaultTimeout(60_000);
    const page = await context.newPage();
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.stack));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('request', (request) => {
      const address = request.url();
      if (/^(http|ws)/.test(address) && !address.startsWith(url)) faults.push(`fetched ${address}`);
    });
    await page.goto(url + hash);
    await page.getByText('Loading Denizen').waitFor({ state: 'detached' });
    assert.deepEqual([...faults, ...(await page.locator('#loading').allTextContents())], []);
    return { page, faults };
  }

  return { url, open, close: () => browser.close().finally(() => server.close()) };
}

/**
 * Call once in a test file. Returns `openPage(t, options)`, which gives test `t` a page with a
 * fresh profile and fails it on any fault. Options are `hash` and those of a browser context.
 */
export function useSite() {
  let site;
  before(async () => (site = await startSite()));
  after(() => site?.close());
  return async (t, options) => {
    const { page, faults } = await site.open(options);
    t.after(async () => {
      await page.context().close();
      assert.deepEqual(faults, []);
    });
    return page;
  };
}

/** Drops files on the page. `files` maps each name to its text or bytes. */
export async function dropFiles(page, files) {
  const encoded = Object.entries(files).map(([name, content]) => [
    name,
    Buffer.from(content).toString('base64'),
  ]);
  await page.evaluate((encoded) => {
    const dataTransfer = new DataTransfer();
    for (const [name, base64] of encoded) {
      dataTransfer.items.add(
        new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name),
      );
    }
    document.body.dispatchEvent(
      new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
    );
  }, encoded);
}

/** Opens a dungeon, given as text or as an object, and waits until it is in. */
export async function openDungeon(page, dungeon, name = 'test.json') {
  await dropFiles(page, {
    [name]: typeof dungeon === 'string' ? dungeon : JSON.stringify(dungeon),
  });
  await page.getByText(`Opened ${name}`).waitFor();
}

/** Presses Save, and gives the path of the file. */
export async function save(page) {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  return (await download).path();
}
