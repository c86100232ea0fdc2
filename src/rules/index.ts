import { bitwise } from './bitwise.js';
import { classic } from './classic.js';
import { guideline } from './guideline.js';
import { simple } from './simple.js';

export const RULE_SETS = { guideline, simple, bitwise, classic };

export type Rules = keyof typeof RULE_SETS;
