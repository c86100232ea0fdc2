import type { Rules } from '../rules/rule-sets.js';
import type { SettingValues } from './attributes/index.js';

/** How each rule set looks until the page says otherwise. */
export const RULE_DEFAULTS: Record<Rules, Partial<SettingValues>> = {
  guideline: { previews: 5, ghost: 'on' },
  simple: { previews: 0, ghost: 'off', theme: 'slate' },
  bitwise: { previews: 0, ghost: 'off', controls: 'on', theme: 'paper' },
};
