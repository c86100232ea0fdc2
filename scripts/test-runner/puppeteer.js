// Chromium and Firefox, both driven by Puppeteer.
import { chromeLauncher } from '@web/test-runner';
import { chromiumOptions } from '../chromium.js';
import { findProgram } from '../programs.js';
import { webDriverKey } from './webdriver-keys.js';

/** @import { KeyInput, Page } from 'puppeteer-core' */
/** @import { Driver } from './driver.js' */

/** @param {Page} page @param {(code: string) => string} nameOf @returns {Driver} */
function driverOf(page, nameOf) {
  /** @param {string} code */
  const keyOf = (code) => /** @type {KeyInput} */ (nameOf(code));
  const fingers = new Map();
  return {
    keyDown: (code) => page.keyboard.down(keyOf(code)),
    keyUp: (code) => page.keyboard.up(keyOf(code)),
    mouseMove: (x, y) => page.mouse.move(x, y),
    mouseDown: (button) => page.mouse.down({ button }),
    mouseUp: (button) => page.mouse.up({ button }),
    touchStart: async (id, x, y) => void fingers.set(id, await page.touchscreen.touchStart(x, y)),
    touchMove: (id, x, y) => fingers.get(id).move(x, y),
    touchEnd: (id) => fingers.get(id).end(),
    setViewport: (width, height, deviceScaleFactor) =>
      page.setViewport({ width, height, deviceScaleFactor }),
  };
}

/**
 * Gives a launcher its name and `driver(sessionId)`, with one driver for each page.
 * @param {ReturnType<typeof chromeLauncher>} launcher @param {string} name
 * @param {(page: Page) => Driver | Promise<Driver>} createDriver
 */
function withDriver(launcher, name, createDriver) {
  const drivers = new WeakMap();
  const stopSession = launcher.stopSession.bind(launcher);
  return Object.assign(launcher, {
    name,
    // The runner would use the tab again, but after two fingers and a navigation Chromium drops
    // every touch in it.
    /** @param {string} sessionId */
    async stopSession(sessionId) {
      const result = await stopSession(sessionId);
      await launcher['inactivePages'].pop().puppeteerPage.close();
      return result;
    },
    /** @param {string} sessionId */
    driver(sessionId) {
      const page = launcher.getPage(sessionId);
      if (!drivers.has(page)) drivers.set(page, createDriver(page));
      return drivers.get(page);
    },
  });
}

export async function chromium() {
  // A key's smooth scroll outlasts its test, and moves the page even after the next has placed it.
  const args = ['--disable-smooth-scrolling'];
  const launchOptions = await chromiumOptions({ args, networkEnabled: false });
  const launcher = chromeLauncher({ launchOptions });
  return withDriver(launcher, 'Chromium', async (page) => {
    // Puppeteer's own calls refuse `forced-colors`, and reload the page to turn touch on.
    const devTools = await page.createCDPSession();
    return {
      ...driverOf(page, (code) => code),
      emulateMedia: (media, features) =>
        devTools.send('Emulation.setEmulatedMedia', { media, features }),
      emulateTouchScreen: (enabled) =>
        devTools.send('Emulation.setTouchEmulationEnabled', { enabled, maxTouchPoints: 5 }),
    };
  });
}

/** Sets a preference of Firefox, from its own window. @param {Page} page @param {boolean} isCoarse */
async function setCoarsePointer(page, isCoarse) {
  const connection = Reflect.get(page.browser(), 'connection');
  const { result } = await connection.send('browsingContext.getTree', { 'moz:scope': 'chrome' });
  const name = `'ui.primaryPointerCapabilities'`;
  await connection.send('script.evaluate', {
    expression: `Services.prefs.${isCoarse ? `setIntPref(${name}, 1)` : `clearUserPref(${name})`}`,
    target: { context: result.contexts[0].context },
    awaitPromise: false,
  });
  // The page's process hears of it a little later.
  while ((await page.evaluate(`matchMedia('(pointer: coarse)').matches`)) !== isCoarse);
}

export function firefox() {
  const executablePath = process.env.FIREFOX_PATH ?? findProgram(['firefox-esr', 'firefox']);
  if (!executablePath) throw new Error('Install Firefox, or set FIREFOX_PATH to its executable.');
  const launcher = chromeLauncher({
    launchOptions: {
      browser: 'firefox',
      executablePath,
      // For `emulateTouchScreen`, which is a preference there.
      args: ['--remote-allow-system-access'],
      networkEnabled: false,
      extraPrefsFirefox: {
        'general.smoothScroll': false,
        // Starting processes for each tab would take longer than its tests.
        'fission.autostart': false,
        'dom.ipc.processCount': 1,
        'dom.ipc.keepProcessesAlive.web': 1,
        'dom.ipc.processPrelaunch.enabled': false,
        'browser.newtab.preload': false,
      },
    },
  });
  return withDriver(launcher, 'Firefox', (page) => ({
    ...driverOf(page, webDriverKey),
    emulateTouchScreen: (enabled) => setCoarsePointer(page, enabled),
  }));
}
