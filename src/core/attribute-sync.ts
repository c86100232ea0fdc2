import type { LitElement } from 'lit';
import { hasDom } from '../input/page.js';
import { attributeName, givesFreshGame } from './attribute-kinds.js';
import type { SettingName } from './attributes.js';
import type { AttributeAccess } from './board.js';
import { MissingModules, MODULE_ATTRIBUTES } from './missing-modules.js';
import type { ModuleSet } from './module-set.js';
import type { SettingLayers } from './setting-layers.js';

/** What one batch of changes comes to. */
export interface ChangeBatch {
  /** The settings whose value or error is another now. */
  readonly changed: SettingName[];
  /** Whether the page set anything, be it to the value that it had. */
  readonly wasSet: boolean;
  readonly isPlanOutdated: boolean;
}

interface Context {
  readonly host: LitElement;
  readonly moduleSet: ModuleSet;
  readonly layers: SettingLayers;
  warn(text: string): void;
  /** Puts a batch into effect. `takeBatch` changes the settings, so the game catches up first. */
  apply(takeBatch: () => ChangeBatch): void;
}

/** Gathers a batch of changes to the attributes, properties and children, and applies them as one. */
export class AttributeSync implements AttributeAccess {
  isPending = true;

  readonly #context: Context;
  readonly #missing: MissingModules;
  /** A framework that writes a property as an attribute loses its capitals, as in `startlevel`. */
  readonly #lowercaseAliases: Map<string, SettingName>;
  readonly #seenAliases = new Map<string, string | null>();
  #observer: MutationObserver | undefined;
  /** What the modules read of the children for the plan. It is empty if that has to be made anew. */
  #plannedChildren = '';

  constructor(context: Context) {
    const names = Object.keys(context.moduleSet.attributes).filter((name) => /[A-Z]/.test(name));
    const hyphenated = names.filter((name) => attributeName(name).includes('-')) as SettingName[];
    this.#context = context;
    this.#missing = new MissingModules(context);
    this.#lowercaseAliases = new Map(hyphenated.map((name) => [name.toLowerCase(), name]));
  }

  connect(): void {
    const { host, moduleSet } = this.#context;
    const observed = moduleSet.modules.flatMap(({ observedAttributes = [] }) => observedAttributes);
    this.#observer = new MutationObserver(this.applySoon);
    this.#observer.observe(host, {
      attributeFilter: [...observed, ...this.#lowercaseAliases.keys(), ...MODULE_ATTRIBUTES],
      childList: true,
      characterData: true,
      subtree: true,
    });
    this.#takeAliases();
    this.applySoon();
  }

  disconnect(): void {
    this.#observer?.disconnect();
  }

  set(name: SettingName, value: unknown): void {
    this.#context.layers.set(name, this.#missing.withoutKeywords(name, value));
    this.applySoon();
  }

  /** No event tells of a property that the class does not have, so the board looks from time to time. */
  warnOfMissingModules(): void {
    if (hasDom) this.#missing.warnOfUse();
  }

  replanSoon(): void {
    this.#plannedChildren = '';
    this.applySoon();
  }

  readonly applySoon = (): void => {
    const { host } = this.#context;
    this.isPending = true;
    // The parser runs microtasks between one attribute and the next, and connects the element after.
    if (hasDom && (host.isConnected || host.ownerDocument.readyState !== 'loading')) {
      queueMicrotask(this.applyNow);
    }
  };

  /** Does nothing if nothing has changed, or while Lit hands over what was set before the upgrade. */
  readonly applyNow = (): void => {
    const { isConnected, hasUpdated } = this.#context.host;
    if (isConnected && !hasUpdated) return;
    const wereChildrenEdited = isConnected
      ? this.#observer?.takeRecords().length
      : this.#plannedChildren !== this.#readChildren();
    if (!this.isPending && !wereChildrenEdited) return;
    this.isPending = false;
    this.applySoFar();
  };

  applySoFar(): void {
    this.#context.apply(() => this.#takeBatch());
  }

  #takeBatch(): ChangeBatch {
    const { layers } = this.#context;
    if (hasDom) this.#takeAliases();
    this.warnOfMissingModules();
    const wasSet = layers.hasPending;
    const changed = layers.applyPage();
    const children = this.#readChildren();
    const isPlanOutdated =
      children !== this.#plannedChildren ||
      changed.some((name) => givesFreshGame(layers.declared[name]));
    this.#plannedChildren = children;
    return { changed, wasSet, isPlanOutdated };
  }

  #takeAliases(): void {
    const { host, layers } = this.#context;
    for (const [attribute, name] of this.#lowercaseAliases) {
      const value = host.getAttribute(attribute);
      if (value !== (this.#seenAliases.get(attribute) ?? null)) layers.set(name, value);
      this.#seenAliases.set(attribute, value);
    }
  }

  #readChildren(): string {
    const { host, moduleSet } = this.#context;
    return JSON.stringify(moduleSet.modules.map((module) => hasDom && module.readChildren?.(host)));
  }
}
