import type { Spin } from '../grid/pieces.js';
import { lookUp, type RuleSet } from '../rules/rule-sets.js';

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

const LINES_PER_LEVEL = 10;

const ATTACK = {
  lines: { none: [0, 0, 1, 2, 4], mini: [0, 0, 1], full: [0, 2, 4, 6] },
  combo: [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5],
  backToBack: 1,
  perfectClear: 10,
};

/** The score, and the chains that the next clear depends on. */
export class Tally {
  score = 0;
  lines = 0;
  level: number;
  /** Consecutive pieces that cleared lines. */
  streak = 0;
  lastClearWasDifficult = false;

  readonly #rules: RuleSet;

  constructor(rules: RuleSet, startLevel: number) {
    this.#rules = rules;
    this.level = rules.levels ? startLevel : 1;
  }

  clone(): Tally {
    return Object.assign(new Tally(this.#rules, this.level), this);
  }

  award(count: number, spin: Spin, perfectClear: boolean): Award {
    const combo = count ? this.streak : 0;
    this.streak = count ? combo + 1 : 0;
    if (!count && spin === 'none') return NOTHING;

    const table = this.#rules.score;
    const difficult = count >= 4 || (count > 0 && spin !== 'none');
    const backToBack = difficult && this.lastClearWasDifficult;

    let points = lookUp(table.lines[spin], count);
    let attack = lookUp(ATTACK.lines[spin], count) + lookUp(ATTACK.combo, combo);
    if (backToBack) {
      points *= table.backToBackFactor;
      attack += ATTACK.backToBack;
    }
    if (perfectClear) {
      points +=
        backToBack && count >= 4 ? table.backToBackPerfectClear : lookUp(table.perfectClear, count);
      attack += ATTACK.perfectClear;
    }
    points = (points + table.combo * combo) * this.level;

    this.score += points;
    if (count) {
      this.lines += count;
      this.lastClearWasDifficult = difficult;
      const earned = 1 + Math.floor(this.lines / LINES_PER_LEVEL);
      if (this.#rules.levels && earned > this.level) this.level = earned;
    }
    return { count, spin, combo, backToBack, perfectClear, points, attack };
  }
}
