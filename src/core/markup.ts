import { hasDom } from '../input/page.js';
import type { ConfigError } from '../values/config-error.js';
import { attributeName, givesFreshGame } from './attribute-kinds.js';
import type { SettingName } from './attributes.js';
import type { Board } from './board.js';
import { MissingModules } from './missing-modules.js';
import { MODULE_ATTRIBUTES } from './module-names.js';
import { blankPlan, hasGame, makePlan, type Plan } from './plan.js';

/** Gathers a burst of changes to the attributes, properties and children, and applies them as one. */
export class Markup {
  plan: Plan = { ...blankPlan(), isLoading: true };
  /** What keeps the board from starting comes first. */
  errors: readonly ConfigError[] = [];
  /** Whether a burst of changes is under way. */
  isPending = true;

  readonly #board: Board;
  readonly #missing: MissingModules;
  /** A framework that writes a property as an attribute loses its capitals, as in `startlevel`. */
  readonly #runTogether: Map<string, SettingName>;
  readonly #seenRunTogether = new Map<string, string | null>();
  #observer: MutationObserver | undefined;
  /** What the modules read of the children for the plan. It is empty if that has to be made anew. */
  #plannedChildren = '';

  constructor(board: Board) {
    const names = Object.keys(board.kit.attributes).filter((name) => /[A-Z]/.test(name));
    const hyphenated = names.filter((name) => attributeName(name).includes('-')) as SettingName[];
    this.#board = board;
    this.#missing = new MissingModules(board);
    this.#runTogether = new Map(hyphenated.map((name) => [name.toLowerCase(), name]));
  }

  connect(): void {
    const { host, kit } = this.#board;
    const watched = kit.modules.flatMap(({ watches = [] }) => watches);
    this.#observer = new MutationObserver(this.applySoon);
    this.#observer.observe(host, {
      attributeFilter: [...watched, ...this.#runTogether.keys(), ...MODULE_ATTRIBUTES],
      childList: true,
      characterData: true,
      subtree: true,
    });
    this.#takeRunTogether();
    this.applySoon();
  }

  disconnect(): void {
    this.#observer?.disconnect();
  }

  set(name: SettingName, value: unknown): void {
    this.#board.layers.set(name, this.#missing.withoutKeywords(name, value));
    this.applySoon();
    for (const { hurry } of this.#board.kit.modules) hurry?.(this.#board);
  }

  planAnew(): void {
    this.#plannedChildren = '';
    this.applySoon();
  }

  readonly applySoon = (): void => {
    const { host } = this.#board;
    this.isPending = true;
    // The parser runs microtasks between one attribute and the next, and connects the element after.
    if (hasDom && (host.isConnected || host.ownerDocument.readyState !== 'loading')) {
      queueMicrotask(this.applyNow);
    }
  };

  /** Does nothing if nothing has changed, or while Lit hands over what was set before the upgrade. */
  readonly applyNow = (): void => {
    const board = this.#board;
    const { isConnected, hasUpdated } = board.host;
    if (isConnected && !hasUpdated) return;
    const wereChildrenEdited = isConnected
      ? this.#observer?.takeRecords().length
      : this.#plannedChildren !== this.#readChildren();
    if (!this.isPending && !wereChildrenEdited) return;
    this.isPending = false;
    this.applySoFar();
  };

  /** In the middle of a burst this reports no error, since a later change may yet mend it. */
  applySoFar(): void {
    this.#board.run(() => this.#apply());
  }

  #apply(): void {
    const board = this.#board;
    const { layers, loader } = board;
    if (hasDom) {
      this.#takeRunTogether();
      this.#missing.warnOfAttributes();
    }
    const wasSet = layers.hasPending;
    const changed = layers.applyPage();
    loader.forgetFailuresOf(changed);

    const children = this.#readChildren();
    const isOutdated =
      children !== this.#plannedChildren ||
      changed.some((name) => givesFreshGame(layers.table[name]));
    this.#plannedChildren = children;
    if (isOutdated || this.plan.isLoading) this.#follow(makePlan(board));
    if (wasSet) loader.retry();
    if (!this.isPending) this.#reportNewErrors();
    board.followSettings(changed);
  }

  #follow(plan: Plan): void {
    const board = this.#board;
    const { game, status } = board;
    const before = this.plan;
    this.plan = plan;
    const isSameGame = hasGame(before) && hasGame(plan) && before.key === plan.key;
    if (isSameGame || (before.isLoading && plan.isLoading)) return;
    board.isStartWaiting &&= hasGame(plan);
    // A game that a script put on the board while the plan was loading is the newer wish.
    if (before.isLoading && game && plan.kind !== 'picture') board.show(game, status);
    else board.renew();
    board.books.forget(board.round);
  }

  #reportNewErrors(): void {
    const board = this.#board;
    const { error, warnings } = this.plan;
    const known = new Set(this.errors.map(({ message }) => message));
    this.errors = [
      ...(error ? [error] : []),
      ...board.layers.errors.values(),
      ...warnings,
      ...board.loader.errors,
    ];
    for (const each of this.errors) {
      if (!known.has(each.message)) board.report(each);
      known.add(each.message);
    }
  }

  #takeRunTogether(): void {
    const { host, layers } = this.#board;
    for (const [attribute, name] of this.#runTogether) {
      const value = host.getAttribute(attribute);
      if (value !== (this.#seenRunTogether.get(attribute) ?? null)) layers.set(name, value);
      this.#seenRunTogether.set(attribute, value);
    }
  }

  #readChildren(): string {
    const { host, kit } = this.#board;
    return JSON.stringify(kit.modules.map((module) => hasDom && module.readChildren?.(host)));
  }
}
