import type { InputType } from 'storybook/internal/types';
import { CONTROLS, type Control } from '../site/controls.js';
import { DESCRIPTIONS } from '../site/descriptions.js';
import { SUGGESTIONS } from '../site/suggestions.js';

/** More choices than this go into a drop-down list. */
const MOST_RADIOS = 3;
const LONGEST_SUGGESTION = 40;

function inputFor({ kind, options }: Control): InputType {
  switch (kind) {
    case 'switch':
      return { type: 'boolean', control: { type: 'boolean' } };
    case 'choice': {
      const type = options.length > MOST_RADIOS ? 'select' : 'inline-radio';
      return { type: 'string', control: { type, labels: { '': 'default' } }, options };
    }
    case 'choices': {
      const type = { name: 'array', value: { name: 'string' } } as const;
      return { type, control: { type: 'inline-check' }, options };
    }
    case 'text':
      // Numbers too, since Storybook's number control clamps each keystroke and cannot be emptied.
      return { type: 'string', control: { type: 'text' } };
  }
}

function defaultOf({ fallback }: Control): string | undefined {
  if (typeof fallback === 'boolean') return fallback ? 'on' : 'off';
  return typeof fallback === 'object' ? undefined : fallback?.toString() || undefined;
}

/** The playground offers its suggestions in a list, which a text control here does not have. */
function descriptionOf({ name }: Control): string {
  const short = SUGGESTIONS[name]?.filter(({ length }) => length <= LONGEST_SUGGESTION) ?? [];
  const toTry = short.length ? ` Try \`${short.join('` or `')}\`.` : '';
  return `${DESCRIPTIONS[name]}${toTry}`;
}

export const ARG_TYPES = Object.fromEntries(
  CONTROLS.map((control): [string, InputType] => [
    control.name,
    {
      ...inputFor(control),
      description: descriptionOf(control),
      table: {
        category: control.group,
        // The control and the description say more than "string" would.
        type: { summary: undefined },
        defaultValue: { summary: defaultOf(control) },
      },
    },
  ]),
);
