import type { Rules } from '../../rules/rule-sets.js';
import type { Theme } from '../../view/scene.js';

interface RuleDefaults {
  readonly previews: number;
  readonly ghost: boolean;
  readonly controls: boolean;
  readonly theme?: Theme;
}

/** How each rule set looks until the page says otherwise. */
export const RULE_DEFAULTS: Record<Rules, RuleDefaults> = {
  guideline: { previews: 5, ghost: true, controls: false },
  simple: { previews: 0, ghost: false, controls: false, theme: 'slate' },
  bitwise: { previews: 0, ghost: false, controls: true, theme: 'paper' },
};
