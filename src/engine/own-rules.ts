// The options that replace a part of the rule set, and how each is read.
import { formatKickTable, parseKickTable } from '../notation/kick-table.js';
import { mirrorTypes } from '../notation/page.js';
import { atRandom, fromBags, withFewRepeats } from '../rules/dealers.js';
import { RULE_SETS, type Rules } from '../rules/index.js';
import { NAMED_KICKS } from '../rules/kicks.js';
import type { RuleSet } from '../rules/rule-set.js';
import { ConfigError } from '../values/config-error.js';
import { asMeant, isWord, keyword, text, wholeNumber } from '../values/parsers.js';
import { USUAL_RESETS } from './fall-timer.js';
import { numbers, oneOrList, type GameOptions, type ResolvedOptions } from './options.js';

export const DEALERS = { bag: fromBags, random: atRandom, 'few-repeats': withFewRepeats };

/** Enough for a piece that comes once in 250. More would make `few-repeats` look back too far. */
const MOST_LETTERS = 256;

function parseKicks(value: unknown, name: string): string {
  const written = text()(value, name);
  if (written.length > 100 || /[=＝]/.test(written)) {
    return formatKickTable(parseKickTable(written, name));
  }
  const words = Object.keys(NAMED_KICKS);
  const word = isWord(written, 'srs+') ? 'srs-plus' : words.find((word) => isWord(written, word));
  if (word) return word;
  const table = 'or the text of a table, with lines such as L.NE=(0,0)(-1,0)';
  throw new ConfigError(name, value, `use one of ${words.join(', ')}, ${table}`);
}

function parseDealing(value: unknown, name: string): string {
  const [way, ...rest] = asMeant(text(10_000)(value, name)).split(':');
  const ways = Object.keys(DEALERS);
  const word = ways.find((word) => isWord(way, word));
  const letters = rest
    .join(':')
    .toUpperCase()
    .replace(/[\s,、]/g, '');
  if (word && !rest.length) return word;
  if (word && /^[A-Z]+$/.test(letters) && letters.length <= MOST_LETTERS)
    return `${word}: ${letters}`;
  const more = `then, if wanted, a colon and 1 to ${MOST_LETTERS} letters, as in "bag: IJLT"`;
  throw new ConfigError(name, value, `use one of ${ways.join(', ')}; ${more}`);
}

/** Clean `dealing` in its two parts. Without letters, all of the game's pieces are drawn from. */
export function splitDealing(dealing: string): [way: keyof typeof DEALERS, letters: string] {
  const [way, letters = ''] = dealing.split(': ');
  return [way as keyof typeof DEALERS, letters];
}

export function mirrorDealing(dealing: string): string {
  return dealing.replace(/:.*/, mirrorTypes);
}

const parseDelay = wholeNumber(0, 2000);

export const OWN_RULE_PARSERS = {
  kicks: parseKicks,
  spins: keyword(['t', 'all', 'all-mini', 'none']),
  dealing: parseDealing,
  lockDelay: oneOrList(wholeNumber(0, 10_000)),
  lockResets: wholeNumber(0, 1000),
  entryDelay: parseDelay,
  clearDelay: parseDelay,
  attack: numbers(wholeNumber(0, 1000)),
};

type OwnRuleName = keyof typeof OWN_RULE_PARSERS;

export const OWN_RULE_NAMES = Object.keys(OWN_RULE_PARSERS) as readonly OwnRuleName[];

/** The values that ask for what a rule set does anyway. They are left out, so that it is the same game. */
function defaultsOf({ dealer, phases }: RuleSet): Partial<Record<OwnRuleName, unknown>> {
  const [lockDelay] = phases.locking;
  const waits = phases.clearing > 0;
  return {
    kicks: 'srs',
    spins: 't',
    dealing: Object.entries(DEALERS).find(([, each]) => each === dealer)?.[0],
    lockDelay: lockDelay || undefined,
    lockResets: USUAL_RESETS,
    entryDelay: waits ? undefined : 0,
    clearDelay: phases.clearing,
  };
}

/** Reads those of these options that are given and differ from the rule set's. */
export function readOwnRules(given: GameOptions, rules: Rules): Pick<ResolvedOptions, OwnRuleName> {
  const read: Record<string, unknown> = {};
  for (const name of OWN_RULE_NAMES) {
    if (given[name] == null) continue;
    const value = OWN_RULE_PARSERS[name](given[name], name);
    if ((name === 'kicks' || name === 'spins') && rules !== 'guideline') {
      throw new ConfigError(name, given[name], `it needs the guideline rules, and not ${rules}`);
    }
    if (value !== defaultsOf(RULE_SETS[rules])[name]) read[name] = value;
  }
  return read;
}
