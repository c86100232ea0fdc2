import type { InputType } from 'storybook/internal/types';
import { CONTROLS, type Control } from '../site/controls.js';
import { DESCRIPTIONS } from '../site/descriptions.js';
import { SUGGESTIONS } from '../site/suggestions.js';

/** More choices than this go into a drop-down list. */
const MOST_RADIOS = 3;
/** More numbers than this are quicker to type than to pick. */
const MOST_NUMBERS = 30;
const LONGEST_SUGGESTION = 40;

function oneOf(options: readonly string[]): InputType {
  const type = options.length > MOST_RADIOS ? 'select' : 'inline-radio';
  return { type: 'string', control: { type, labels: { '': 'default' } }, options };
}

/** Storybook's number and range controls cannot be emptied, so a number is picked or is text. */
function textOrNumber({ numbers, ...others }: Control['allowed']): InputType {
  const length = numbers?.whole ? numbers.most - numbers.least + 1 : Infinity;
  if (!numbers || length > MOST_NUMBERS || others.words || others.list || others.switch) {
    return { type: 'string', control: { type: 'text' } };
  }
  return oneOf(['', ...Array.from({ length }, (_, index) => String(numbers.least + index))]);
}

function inputFor({ kind, options, allowed }: Control): InputType {
  switch (kind) {
    case 'switch':
      return { type: 'boolean', control: { type: 'boolean' } };
    case 'choice':
      return oneOf(options);
    case 'choices': {
      const type = { name: 'array', value: { name: 'string' } } as const;
      return { type, control: { type: 'inline-check' }, options };
    }
    case 'text':
      return textOrNumber(allowed);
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
