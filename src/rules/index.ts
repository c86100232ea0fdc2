import { classic } from './classic.js';
import { PLAIN_RULES } from './plain.js';

export const RULE_SETS = { ...PLAIN_RULES, classic };

export type Rules = keyof typeof RULE_SETS;
