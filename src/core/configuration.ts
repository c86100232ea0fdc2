import { hasDom, langOf } from '../input/page.js';
import type { ConfigError } from '../values/config-error.js';
import { createWords, type Words } from '../view/words.js';
import type { ChangeBatch } from './attribute-sync.js';
import type { SettingName } from './attributes.js';
import type { Board } from './board.js';
import type { ChunkLoader } from './chunk-loader.js';
import type { FeatureList } from './feature-list.js';
import { makePlan } from './make-plan.js';
import type { ModuleSet } from './module-set.js';
import { blankPlan, hasGame, type Plan } from './plan.js';

/** A board, with the two helpers whose inner side this needs. */
interface Configured extends Board {
  readonly chunks: ChunkLoader;
  readonly features: FeatureList;
  readonly linked: readonly Configured[];
}

/** What follows from a board's settings: its plan, its errors, its features and its words. */
export class Configuration {
  plan: Plan = { ...blankPlan(), isLoading: true };
  words: Words = createWords('');
  /** What keeps the board from starting comes first. */
  errors: readonly ConfigError[] = [];
  /** Goes up whenever the features hear `settings`. */
  version = 0;

  readonly #board: Configured;
  readonly #moduleSet: ModuleSet;

  constructor(board: Configured, moduleSet: ModuleSet) {
    this.#board = board;
    this.#moduleSet = moduleSet;
  }

  /** Puts the page's changes into effect, and whatever code has arrived. */
  apply({ changed, wasSet, isPlanOutdated }: ChangeBatch): void {
    const { chunks, attributes } = this.#board;
    chunks.forgetFailuresOf(changed);
    if (isPlanOutdated || this.plan.isLoading)
      this.#applyPlan(makePlan(this.#moduleSet, this.#board));
    if (wasSet) chunks.retry();
    if (!attributes.isPending) this.#reportNewErrors();
    this.notifyFeatures(changed);
  }

  /** Attaches the features that the settings call for, chooses the words, and tells the features. */
  notifyFeatures(changed: SettingName[]): void {
    const board = this.#board;
    const { host, features, settings } = board;
    // Some features serve all linked boards, if any asks for them.
    for (const each of [board, ...board.linked]) each.features.attachNeeded();
    const locale = hasDom ? langOf(host) : '';
    const { words, language } = features.translation(locale) ?? {};
    this.words = createWords(locale, { ...words, ...settings.messages }, language);
    this.version++;
    board.signal('settings', changed);
    host.requestUpdate();
  }

  #applyPlan(plan: Plan): void {
    const board = this.#board;
    const { game, status, round } = board;
    const before = this.plan;
    this.plan = plan;
    const isSameGame = hasGame(before) && hasGame(plan) && before.key === plan.key;
    if (isSameGame || (before.isLoading && plan.isLoading)) return;
    // A game that a script put on the board while the plan was loading is the newer wish.
    if (before.isLoading && game && plan.kind !== 'picture') board.setGame(game, status, round);
    else board.send('renew');
    board.highScores.forget();
  }

  #reportNewErrors(): void {
    const board = this.#board;
    const { error, warnings } = this.plan;
    const known = new Set(this.errors.map(({ message }) => message));
    this.errors = [
      ...(error ? [error] : []),
      ...board.layers.errors.values(),
      ...warnings,
      ...board.chunks.errors,
    ];
    for (const each of this.errors) {
      if (!known.has(each.message)) board.report(each);
      known.add(each.message);
    }
  }
}
