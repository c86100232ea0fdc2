import type { ReactiveController } from 'lit';
import type { ConfigError } from '../../values/config-error.js';
import type { FumenPage } from '../../notation/fumen.js';
import { hasDom } from '../has-dom.js';
import type { Session } from '../play/session.js';
import { GAME_ATTRIBUTES, SETTINGS, type SettingName } from '../../settings/attributes/index.js';

import { describeSetup } from './setup.js';

const loadFumen = (): Promise<{ parseFumen(code: string): FumenPage[] }> =>
  import('../../notation/fumen.js');

/** Judges what the page has set, all of it together, and gives the session its setup. */
export class Configuration implements ReactiveController {
  readonly #session: Session;
  #observer: MutationObserver | undefined;
  #pending = true;
  /** The text that the setup was made from. Without any, it has to be made anew. */
  #pre: string | undefined;
  /** Bad values that only show once the settings are taken together. */
  #conflicts: ConfigError[] = [];
  #errors: ConfigError[] = [];

  constructor(session: Session) {
    this.#session = session;
    session.host.addController(this);
  }

  /** What keeps the board from starting, or else any other bad value that is set. */
  get error(): ConfigError | null {
    return this.#errors.at(0) ?? null;
  }

  hostConnected(): void {
    this.#takeEarlyProperties();
    this.#observer = new MutationObserver(this.schedule);
    this.#observer.observe(this.#session.host, {
      // The text of a <pre>, and the id by which an opponent finds this board.
      attributeFilter: ['id'],
      childList: true,
      characterData: true,
      subtree: true,
    });
    this.schedule();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }

  set(name: SettingName, value: unknown): void {
    this.#session.settings.set(name, value);
    this.schedule();
  }

  /** Gives up on a setting, because the code for it did not load. */
  reject(name: SettingName, cause: unknown): void {
    this.#session.settings.reject(name, cause);
    this.#pre = undefined;
    this.schedule();
  }

  readonly schedule = (): void => {
    const { host } = this.#session;
    this.#pending = true;
    // The parser runs microtasks between one attribute and the next, and connects the element after.
    if (hasDom && (host.isConnected || host.ownerDocument.readyState !== 'loading')) {
      queueMicrotask(this.settle);
    }
  };

  /** Puts pending changes into effect now. */
  readonly settle = (): void => {
    const wasEdited = this.#session.host.isConnected
      ? this.#observer?.takeRecords().length
      : this.#pre !== this.#readPre();
    if (!this.#pending && !wasEdited) return;
    this.#pending = false;
    this.#session.change(() => {
      this.#apply();
    });
  };

  #apply(): void {
    const session = this.#session;
    const { settings, loader } = session;
    this.#takeEarlyProperties();
    const changed = settings.judge();
    if (changed.length) loader.forgetFailures();

    const pre = this.#readPre();
    const isNewGame = pre !== this.#pre || changed.some((name) => name in GAME_ATTRIBUTES);
    if (isNewGame || session.setup.kind === 'loading') {
      this.#pre = pre;
      this.#conflicts = [];
      const parseFumen = (code: string): FumenPage[] | undefined =>
        loader.get(loadFumen)?.parseFumen(code);
      const warn = (error: ConfigError): unknown => this.#conflicts.push(error);
      session.load(describeSetup({ settings, pre, parseFumen, warn }));
    }
    this.#reportNewErrors();
    session.events.queue('settings', changed);
  }

  #readPre(): string {
    return this.#session.host.querySelector('pre:not([slot], :scope [slot] *)')?.textContent ?? '';
  }

  /** Properties that were set before the upgrade lie on the element itself, hiding the accessors. */
  #takeEarlyProperties(): void {
    const { host, settings } = this.#session;
    for (const [name, value] of Object.entries(host)) {
      if (!Object.hasOwn(SETTINGS, name)) continue;
      Reflect.deleteProperty(host, name);
      settings.set(name as SettingName, value);
    }
  }

  #reportNewErrors(): void {
    const { setup, settings } = this.#session;
    const reported = new Set(this.#errors.map(({ message }) => message));
    const fatal = setup.kind === 'error' ? [setup.error] : [];
    this.#errors = [...fatal, ...settings.errors.values(), ...this.#conflicts];
    for (const error of this.#errors) {
      if (!reported.has(error.message)) this.#session.report(error);
      reported.add(error.message);
    }
  }
}
