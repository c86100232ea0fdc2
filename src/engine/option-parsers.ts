// Each option by itself. The element's attributes share these parsers.
import { LARGEST_SIZE } from '../grid/stack-values.js';
import { RULE_SETS, type Rules } from '../rules/index.js';
import { ConfigError } from '../values/config-error.js';
import {
  allowing,
  keyword,
  listOf,
  numberFrom,
  positiveNumber,
  text,
  wholeNumber,
  type Parser,
} from '../values/parsers.js';

function numbers(parseNumber: Parser<number>): Parser<readonly number[]> {
  const parseList = listOf(parseNumber);
  return allowing({ ...parseList.allowed }, (value, name) => {
    const list = parseList(typeof value === 'number' ? [value] : value, name);
    return Object.freeze(list.length ? list : [parseNumber(value, name)]);
  });
}

const parseSpeeds = numbers(numberFrom(0, 1200));

export const OPTION_PARSERS = {
  size: wholeNumber(4, LARGEST_SIZE),
  rules: keyword(Object.keys(RULE_SETS) as Rules[]),
  seed: text(256),
  /** A list of one speed is that speed, so that it is the same game. */
  gravity: allowing({ ...parseSpeeds.allowed }, (value, name) => {
    const speeds = parseSpeeds(value, name);
    return speeds.length > 1 ? speeds : speeds[0];
  }),
  timeLimit: positiveNumber(86_400),
  linesPerLevel: wholeNumber(0, 1000),
  points: numbers(wholeNumber(0, 1e9)),
  topOut: keyword(['end', 'clear']),
  startGarbage: wholeNumber(0, LARGEST_SIZE - 4),
};

export function parseBoolean(value: unknown, name: string): boolean {
  if (typeof value === 'boolean') return value;
  throw new ConfigError(name, value, 'use true or false');
}
