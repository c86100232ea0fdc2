import { bitwise } from './bitwise.js';
import { guideline } from './guideline.js';
import { simple } from './simple.js';

/** The rule sets of the plain game. They are listed apart, so that it bundles without the others. */
export const PLAIN_RULES = { guideline, simple, bitwise };

export type PlainRules = keyof typeof PLAIN_RULES;
