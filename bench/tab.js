import { readFileSync } from 'node:fs';
import { bundle } from './bundle.js';

const KEY_CODES = { Space: 32, End: 35, ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39 };

export const script = (code) => `<script>${code}</script>`;

/** The production build of the element. */
export const LIBRARY = script(
  readFileSync(new URL('../dist/tetris-board.min.js', import.meta.url), 'utf8'),
);

/** Makes time stand still in a page until its global `clock` is moved on. Frames stay real. */
export const FAKE_CLOCK = script(
  await bundle(`
    import { install } from '@sinonjs/fake-timers';
    window.realFrame = requestAnimationFrame.bind(window);
    window.realNow = performance.now.bind(performance);
    window.clock = install({ toNotFake: ['queueMicrotask', 'scheduler'] });`),
);

const byName = ({ metrics }) => Object.fromEntries(metrics.map(({ name, value }) => [name, value]));

function difference(before, after) {
  const rise = (name) => after[name] - before[name];
  return {
    time: 1000 * rise('TaskDuration'),
    script: 1000 * rise('ScriptDuration'),
    style: 1000 * rise('RecalcStyleDuration'),
    layout: 1000 * rise('LayoutDuration'),
    restyles: rise('RecalcStyleCount'),
    layouts: rise('LayoutCount'),
  };
}

/** A page in a window and a process of its own, so that it is visible and shares no thread. */
export class Tab {
  #client;
  #errors = [];

  static async open(browser, html = '') {
    const tab = new Tab();
    tab.page = await (await browser.createBrowserContext()).newPage();
    tab.page.on('pageerror', (error) => tab.#errors.push(error));
    await tab.page.setViewport({ width: 1280, height: 1000 });
    tab.#client = await tab.page.createCDPSession();
    await tab.#client.send('Emulation.setFocusEmulationEnabled', { enabled: true });
    await tab.#client.send('Performance.enable', { timeDomain: 'threadTicks' });
    await tab.write(html);
    return tab;
  }

  /** Replaces the document, and waits until it is painted. */
  async write(html) {
    await this.page.setContent(`<!doctype html><html lang="en"><body>${html}`);
    await this.painted();
  }

  run(code, ...values) {
    return this.page.evaluate(code, ...values);
  }

  /** Waits for the end of the next frame. */
  painted() {
    return this.run(async () => {
      await new Promise(window.realFrame ?? requestAnimationFrame);
      await scheduler.postTask(() => {});
    });
  }

  /** A real key, down and up. Both are sent together, so that it is never held long enough to repeat. */
  async press(code) {
    const key = {
      code,
      key: code === 'Space' ? ' ' : code,
      windowsVirtualKeyCode: KEY_CODES[code],
    };
    const send = (type) => this.#client.send('Input.dispatchKeyEvent', { type, ...key });
    await Promise.all([send('rawKeyDown'), send('keyUp')]);
  }

  /** What some steps cost the main thread. Times are milliseconds in which the thread really ran. */
  async cost(steps) {
    const before = await this.#metrics();
    await steps();
    return difference(before, await this.#metrics());
  }

  /** The cost of one key press, up to the end of the first frame after it. */
  async costOfPress(code) {
    // A time stamp makes the page report its metrics at that instant, before any further frame.
    const stamped = new Promise((resolve) => this.#client.once('Performance.metrics', resolve));
    await this.run(() => {
      const stamp = () => console.timeStamp('painted');
      const afterFrame = () => scheduler.postTask(stamp, { priority: 'user-blocking' });
      addEventListener('keydown', () => requestAnimationFrame(afterFrame), {
        once: true,
        capture: true,
      });
    });
    const before = await this.#metrics();
    await this.press(code);
    return difference(before, byName(await stamped));
  }

  /** The most processor time that one task of the page takes while some code runs in it. */
  async longestTask(code, ...values) {
    await this.page.tracing.start({
      categories: ['-*', 'devtools.timeline', 'disabled-by-default-devtools.timeline'],
    });
    await this.run(code, ...values);
    await this.painted();
    const { traceEvents } = JSON.parse(new TextDecoder().decode(await this.page.tracing.stop()));
    const page = traceEvents.find(({ name }) => name === 'TimerFire');
    const tasks = traceEvents.filter(
      ({ name, pid, tid }) => name === 'RunTask' && pid === page.pid && tid === page.tid,
    );
    return tasks.reduce((most, { tdur = 0 }) => Math.max(most, tdur), 0) / 1000;
  }

  /** What is still alive once the garbage is collected. */
  async memory() {
    await this.painted();
    // What one collection frees in the DOM's heap can free more in the script's.
    for (let i = 0; i < 3; i++) await this.#client.send('HeapProfiler.collectGarbage');
    const { JSHeapUsedSize, Nodes, JSEventListeners } = await this.#metrics();
    return { bytes: JSHeapUsedSize, nodes: Nodes, listeners: JSEventListeners };
  }

  /** Throws if the page did, since its figures would mean nothing. */
  async close() {
    await this.page.browserContext().close();
    if (this.#errors.length) throw this.#errors[0];
  }

  async #metrics() {
    return byName(await this.#client.send('Performance.getMetrics'));
  }
}
