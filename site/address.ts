// The playground's values live in the page's address, so that Back, a reload and a link keep them.
import {
  attributesOf,
  CONTROLS_WITH_LANG,
  type Control,
  type Value,
  type Values,
} from './controls.js';

function valueOf({ kind, options, unset }: Control, text: string): Value {
  switch (kind) {
    case 'switch':
      return text !== 'off';
    case 'choice':
      return options.includes(text) ? text : unset;
    case 'choices':
      return options.filter((word) => !text || text.split(' ').includes(word));
    case 'text':
      return text;
  }
}

/** Only what has a control is read, so a link cannot give the board any other attribute. */
export function readAddress(): Values {
  const query = new URLSearchParams(location.search);
  const entries = CONTROLS_WITH_LANG.flatMap((control): [string, Value][] => {
    const text = query.get(control.name);
    return text === null ? [] : [[control.name, valueOf(control, text)]];
  });
  return Object.fromEntries(entries);
}

export function writeAddress(values: Values): void {
  const address = new URL(location.href);
  address.search = new URLSearchParams(attributesOf(values)).toString();
  if (address.search) address.hash = 'playground';
  history.replaceState(history.state, '', address);
}
