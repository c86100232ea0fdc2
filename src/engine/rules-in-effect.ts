// A rule set gives the defaults, and each of a game's options replaces one.
import { splitQueue } from '../notation/queue.js';
import { RULE_SETS } from '../rules/index.js';
import { lookUp, pointsForLines, startOf } from '../rules/rule-set.js';
import type { AttackTable, Dealer, RuleSet } from '../rules/rule-set.js';
import type { ResolvedOptions } from './options.js';
import { DEALERS, OWN_RULE_NAMES, splitDealing } from './own-rules.js';
import { piecesOf } from './piece-set.js';

/** Whether a game plays by its rule set as it is, or by that rule set's `former`. */
export type Edition = 'current' | 'former';

const CHANGING = ['shapes', 'queue', 'points', ...OWN_RULE_NAMES] as const;

/** Every copy of a game shares its options, and searches make copies by the thousand. */
const cache = new WeakMap<ResolvedOptions, RuleSet>();

export function ruleSetFor(options: ResolvedOptions, edition: Edition): RuleSet {
  const named = RULE_SETS[options.rules];
  if (edition === 'former') return withOptions({ ...named, ...named.former }, options);
  if (!CHANGING.some((name) => options[name] != null)) return named;
  let rules = cache.get(options);
  if (!rules) cache.set(options, (rules = withOptions(named, options)));
  return rules;
}

function withOptions(named: RuleSet, options: ResolvedOptions): RuleSet {
  const { queue, points, spins, dealing, lockResets, attack } = options;
  const dealer = dealing ? dealerFor(dealing) : named.dealer;
  const { score } = named;
  return {
    ...named,
    starts: piecesOf(options),
    dealer: queue ? queueBefore(dealer, queue) : dealer,
    phases: phasesFor(options, named.phases),
    ...(lockResets !== undefined && { lockResets }),
    score: points ? pointsForLines([0, ...points]) : spins ? withLongMinis(score) : score,
    attack: attack
      ? attackForLines([0, ...attack])
      : spins
        ? withLongMinis(named.attack)
        : named.attack,
  };
}

function dealerFor(dealing: string): Dealer {
  const [way, letters] = splitDealing(dealing);
  return (starts, key) =>
    DEALERS[way](letters ? Array.from(letters, (type) => startOf(starts, type)) : starts, key);
}

function queueBefore(dealer: Dealer, queue: string): Dealer {
  const [written, isEndless] = splitQueue(queue);
  return (starts, key) => {
    const deal = isEndless ? dealer(starts, key) : undefined;
    return (index) =>
      index < written.length ? startOf(starts, written[index]) : deal?.(index - written.length);
  };
}

function phasesFor(options: ResolvedOptions, phases: RuleSet['phases']): RuleSet['phases'] {
  const { lockDelay, clearDelay = phases.clearing, entryDelay } = options;
  return {
    // Only passing time locks a piece, so the shortest delay is a millisecond.
    locking: lockDelay === undefined ? phases.locking : [lockDelay].flat().map((ms) => ms || 1),
    clearing: clearDelay,
    entering: entryDelay === undefined ? phases.entering : () => entryDelay,
  };
}

function attackForLines(rows: readonly number[]): AttackTable {
  return {
    lines: { none: rows, mini: rows, full: rows },
    combo: [0],
    backToBack: 0,
    perfectClear: 0,
  };
}

/** A T's mini clears two lines at most. Another's can clear four, and is worth no less than plain ones. */
function withLongMinis<Table extends Pick<AttackTable, 'lines'>>(table: Table): Table {
  const { none, mini } = table.lines;
  const longer = none.map((plain, count) => Math.max(plain, lookUp(mini, count)));
  return { ...table, lines: { ...table.lines, mini: longer } };
}
