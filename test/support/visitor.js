// Opens whole pages in Chromium, as a visitor would, for the tests of the site and the examples.
import assert from 'node:assert/strict';
import { after, before } from 'node:test';
import { fileURLToPath } from 'node:url';
import axe from 'axe-core';
import { buildSync } from 'esbuild';
import { launchChromium, PATIENCE } from '../../scripts/chromium.js';
import { serve } from '../../scripts/serve.js';

export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 320, height: 568, isMobile: true, hasTouch: true };

export const ROOT = new URL('../..', import.meta.url);

/** A `browser` and the `server` that `start` gives, for as long as a file's tests run. */
export function browserAndServer(start = () => serve(ROOT)) {
  const running = {};
  before(async () => {
    running.server = await start();
    running.browser = await launchChromium();
  });
  after(async () => {
    await running.browser?.close();
    await running.server?.close();
  });
  return running;
}

/**
 * Returns `visit(t, path, options)` for the server that `start` gives. `prepare` gets the page before
 * it loads. An uncaught error fails the test. So does a line in the console for which `isBadLine`
 * holds, and a request to anywhere else unless the page `mayLeave`.
 */
export function visitor(start) {
  const running = browserAndServer(start);

  return async function visit(t, path, options = {}) {
    const { viewport = DESKTOP, scheme = 'light', prepare } = options;
    const { isBadLine = isWarningOrError, mayLeave = false } = options;
    const { browser, server } = running;
    const context = await browser.createBrowserContext();
    const page = await context.newPage();
    page.setDefaultTimeout(PATIENCE);
    const faults = [];
    t.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (line) => isBadLine(line) && faults.push(line.text()));
    page.on('request', (request) => {
      const url = request.url();
      const isOwn = url.replace(/^blob:/, '').startsWith(server.url) || url.startsWith('data:');
      if (!isOwn && !mayLeave) faults.push(url);
    });
    await page.setViewport(viewport);
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: scheme }]);
    await prepare?.(page);
    await page.goto(server.url + path);
    await drawn(page);
    return page;
  };
}

/** A missing file is logged as an error too. */
function isWarningOrError(line) {
  return /warn|error/.test(line.type());
}

/** As `isBadLine`, where a test breaks the network: nothing else may be logged. */
export function isNotNetworkError(line) {
  return !line.text().startsWith('Failed to load');
}

export function drawn(page) {
  return page.$$eval('tetris-board', (all) => Promise.all(all.map((each) => each.updateComplete)));
}

/** Opens a tab that shares only `localStorage` with this one. */
export async function anotherTab(page, url = page.url()) {
  const other = await page.browserContext().newPage();
  await other.setViewport(page.viewport());
  await other.goto(url);
  return other;
}

/** A property of the element that the selector finds. */
export function read(page, selector, property = 'textContent') {
  return page.$eval(selector, (element, property) => element[property], property);
}

/** Presses each of the space-separated keys in turn. */
export async function press(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

/** Clicks one of a board's own buttons. */
export function clickButton(page, board, name) {
  return page.click(`${board} >>> button[part~="${name}"]`);
}

export async function allowClipboard(page) {
  const { origin } = new URL(page.url());
  const rights = ['clipboard-read', 'clipboard-sanitized-write'];
  await page.browserContext().overridePermissions(origin, rights);
}

/** Stops the page's time, and returns a function that lets milliseconds pass. */
export async function stopTime(page) {
  const [script] = buildSync({
    entryPoints: [fileURLToPath(import.meta.resolve('@sinonjs/fake-timers'))],
    bundle: true,
    globalName: 'FakeTimers',
    define: { global: 'globalThis' },
    external: ['timers', 'timers/promises', 'util'],
    write: false,
  }).outputFiles;
  await page.evaluate(script.text);
  const clock = await page.evaluateHandle(() =>
    window.FakeTimers.install({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }),
  );
  return (ms) => clock.evaluate((clock, ms) => clock.tickAsync(ms), ms);
}

/** Checks that axe finds nothing, and that the page does not scroll sideways. */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  // Describing every node that passes, and sending it here, would take most of the time.
  const violations = await page.evaluate(async () => {
    return (await window.axe.run({ resultTypes: ['violations'] })).violations;
  });
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target }) => `${id}: ${target}`),
  );
  assert.deepEqual(found, []);
  assert.equal(await read(page, 'html', 'scrollWidth'), page.viewport().width);
}

export async function assertOnFirstScreen(page, selector) {
  const { top, bottom } = await page.$eval(selector, (element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return { top: top + scrollY, bottom: bottom + scrollY };
  });
  assert.ok(top >= 0 && bottom <= page.viewport().height, `it spans ${top} to ${bottom} px`);
}
