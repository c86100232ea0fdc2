// A test runner launcher for WebKitGTK. It has no headless mode, so it gets a display of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { findProgram } from '../programs.js';
import { freePort } from '../serve.js';
import { webDriverKey } from './webdriver-keys.js';

const BUTTONS = { left: 0, middle: 1, right: 2 };

/** Milliseconds. All the tries together must fit into the runner's `browserStartTimeout`. */
const OPENING_TIME = 30_000;
const MOST_TRIES = 3;

/** Settings that squeeze the browser's toolbar, which would keep its window wider than a phone. */
function createSettings() {
  const folder = mkdtempSync(join(tmpdir(), 'webkit-settings-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  mkdirSync(join(folder, 'gtk-3.0'));
  writeFileSync(
    join(folder, 'gtk-3.0/gtk.css'),
    '* { min-width: 0; margin: 0; padding: 0; border: 0; }',
  );
  return folder;
}

class WebKitLauncher {
  name = 'WebKit';
  type = 'webkitgtk';
  /** @type {import('node:child_process').ChildProcess[]} */
  #children = [];
  #address = '';
  #session = '';
  /** @type {Promise<void> | undefined} */
  #launched;
  #sessionId = '';

  /** @param {string} sessionId @param {string} url */
  async startSession(sessionId, url) {
    this.#sessionId = sessionId;
    for (let tries = 1; ; tries++) {
      try {
        await (this.#launched ??= this.#launch());
        await this.#openWindow(AbortSignal.timeout(OPENING_TIME));
        break;
      } catch (error) {
        if (tries === MOST_TRIES) throw error;
        // On a busy machine the driver now and then never answers, and only a new one helps.
        this.#endChildren();
        this.#launched = undefined;
        this.#session = '';
      }
    }
    await this.#send('POST', '/url', { url });
  }

  async stopSession() {
    await this.#send('DELETE', '');
    this.#session = '';
    this.#sessionId = '';
    return {};
  }

  async startDebugSession() {
    throw new Error('WebKit runs on a hidden display. Debug in Chromium or Firefox.');
  }

  /** @param {string} sessionId */
  isActive(sessionId) {
    return sessionId === this.#sessionId;
  }

  getBrowserUrl() {
    return this.#send('GET', '/url');
  }

  async stop() {
    if (this.#session) await Promise.race([this.#send('DELETE', '').catch(() => {}), delay(5000)]);
    this.#endChildren();
  }

  /** @returns {import('./driver.js').Driver} */
  driver() {
    /** @param {object} source @param {object} action */
    const act = (source, action) =>
      this.#send('POST', '/actions', { actions: [{ ...source, actions: [action] }] });
    /** @param {string} type @param {string} code */
    const key = (type, code) =>
      act({ type: 'key', id: 'keys' }, { type, value: webDriverKey(code) });
    /** @param {object} action */
    const mouse = (action) => act({ type: 'pointer', id: 'mouse' }, action);
    return {
      keyDown: (code) => key('keyDown', code),
      keyUp: (code) => key('keyUp', code),
      mouseMove: (x, y) => mouse({ type: 'pointerMove', duration: 0, x, y }),
      mouseDown: (button) => mouse({ type: 'pointerDown', button: BUTTONS[button] }),
      mouseUp: (button) => mouse({ type: 'pointerUp', button: BUTTONS[button] }),
      setViewport: (width, height) => this.#setViewport(width, height),
    };
  }

  /**
   * A new browser for each file: once Tab has left the page, the toolbar keeps the focus.
   * @param {AbortSignal} signal
   */
  async #openWindow(signal) {
    const { sessionId: id } = await this.#send('POST', '/session', { capabilities: {} }, signal);
    this.#session = `/session/${id}`;
    // With no window manager, the focus goes to the window under the pointer, in mid screen.
    await this.#send('POST', '/window/rect', { x: 1999, y: 1399 }, signal);
    await this.#setViewport(800, 600, signal);
  }

  async #launch() {
    process.once('exit', () => this.#endChildren());
    const screen = ['-displayfd', '1', '-screen', '0', '4000x2800x24', '-nolisten', 'tcp'];
    const [display] = await once(this.#spawn('Xvfb', screen).stdout, 'data');
    const port = await freePort();
    this.#spawn('WebKitWebDriver', [`--port=${port}`], {
      DISPLAY: `:${String(display).trim()}`,
      GDK_BACKEND: 'x11',
      XDG_CONFIG_HOME: createSettings(),
      NO_AT_BRIDGE: '1',
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    }).stdout.resume();

    this.#address = `http://127.0.0.1:${port}`;
    for (let tries = 0; tries < 200; tries++) {
      if (await this.#send('GET', '/status').catch(() => false)) break;
      await delay(100);
    }
  }

  /**
   * WebDriver sizes the window, so add what the window's own bars take.
   * @param {number} width @param {number} height @param {AbortSignal} [signal]
   */
  async #setViewport(width, height, signal) {
    const script = 'return [outerWidth - innerWidth, outerHeight - innerHeight]';
    const [across, down] = await this.#send('POST', '/execute/sync', { script, args: [] }, signal);
    await this.#send(
      'POST',
      '/window/rect',
      { width: width + across, height: height + down },
      signal,
    );
  }

  /** @param {string} method @param {string} path @param {object} [body] @param {AbortSignal} [signal] */
  async #send(method, path, body, signal) {
    const response = await fetch(this.#address + this.#session + path, {
      method,
      body: JSON.stringify(body),
      signal,
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${method} ${path}: ${value.error} ${value.message}`);
    return value;
  }

  /** @param {string} program @param {string[]} args @param {NodeJS.ProcessEnv} [env] */
  #spawn(program, args, env) {
    const child = spawn(program, args, {
      env: { ...process.env, ...env },
      stdio: ['ignore', 'pipe', 'ignore'],
      detached: true,
    });
    this.#children.push(child);
    return child;
  }

  #endChildren() {
    // Each leads a process group, so the browser ends with its driver.
    for (const child of this.#children.splice(0).reverse()) {
      if (child.pid && child.exitCode === null && child.signalCode === null)
        process.kill(-child.pid);
    }
  }
}

export function webkit() {
  if (!findProgram(['WebKitWebDriver']) || !findProgram(['Xvfb'])) {
    throw new Error('WebKit tests need Linux, with the packages webkit2gtk-driver and xvfb.');
  }
  return new WebKitLauncher();
}
