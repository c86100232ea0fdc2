import type { Spin } from '../grid/pieces.js';
import { lookUp, type RuleSet, type ScoreTable } from '../rules/rule-set.js';
import type { ResolvedOptions } from './options.js';

/** The score, and the chains that the next clear depends on. */
export interface Tally {
  score: number;
  lines: number;
  level: number;
  /** Consecutive pieces that cleared lines. */
  streak: number;
  lastClearWasDifficult: boolean;
}

/** What one lock cleared and earned. */
export interface Award {
  readonly count: number;
  readonly spin: Spin;
  readonly combo: number;
  readonly backToBack: boolean;
  readonly perfectClear: boolean;
  readonly points: number;
  /** Rows, before any cancel the player's own garbage. */
  readonly attack: number;
}

/** What most locks earn. */
const NOTHING: Award = {
  count: 0,
  spin: 'none',
  combo: 0,
  backToBack: false,
  perfectClear: false,
  points: 0,
  attack: 0,
};

/** The points and levels of one game. */
export class Scoring {
  readonly table: ScoreTable;

  readonly #attack: RuleSet['attack'];
  readonly #levels: RuleSet['levels'];
  readonly #options: ResolvedOptions;

  constructor({ score, attack, levels }: RuleSet, options: ResolvedOptions) {
    this.table = score;
    this.#attack = attack;
    this.#levels = levels;
    this.#options = options;
  }

  levelAt(lines: number): number {
    const { startLevel, linesPerLevel } = this.#options;
    const levels = this.#levels;
    const step = linesPerLevel ?? levels.lines;
    if (step === 0) return linesPerLevel === 0 ? startLevel : levels.first;
    return startLevel + Math.max(Math.floor(lines / step) - levels.firstRise(startLevel) + 1, 0);
  }

  /** Adds a lock to the tally, and tells what it earned. */
  award(tally: Tally, count: number, spin: Spin, perfectClear: boolean): Award {
    const combo = count ? tally.streak : 0;
    tally.streak = count ? combo + 1 : 0;
    if (!count && spin === 'none') return NOTHING;

    const { table } = this;
    const rows = this.#attack;
    const difficult = count >= 4 || (count > 0 && spin !== 'none');
    const backToBack = difficult && tally.lastClearWasDifficult;

    let points = lookUp(table.lines[spin], count);
    let attack = lookUp(rows.lines[spin], count) + lookUp(rows.combo, combo);
    if (backToBack) {
      points *= table.backToBackFactor;
      attack += rows.backToBack;
    }
    if (perfectClear) {
      points +=
        backToBack && count >= 4 ? table.backToBackPerfectClear : lookUp(table.perfectClear, count);
      attack += rows.perfectClear;
    }

    const level = this.levelAt((tally.lines += count));
    points = (points + table.combo * combo) * table.levelFactor(tally.level, level);
    tally.score += points;
    tally.level = level;
    if (count) tally.lastClearWasDifficult = difficult;
    return { count, spin, combo, backToBack, perfectClear, points, attack };
  }
}
