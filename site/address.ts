// The playground's values live in the page's address, so that Back, a reload and a link keep them.
import {
  attributesOf,
  CONTROLS_WITH_LANG,
  valueFromText,
  type Value,
  type Values,
} from './controls.js';

/** Only what has a control is read, so a link cannot give the board any other attribute. */
export function readAddress(): Values {
  const query = new URLSearchParams(location.search);
  const entries = CONTROLS_WITH_LANG.flatMap((control): [string, Value][] => {
    const text = query.get(control.name);
    return text === null ? [] : [[control.name, valueFromText(control, text)]];
  });
  return Object.fromEntries(entries);
}

export function writeAddress(values: Values): void {
  const address = new URL(location.href);
  address.search = new URLSearchParams(attributesOf(values)).toString();
  if (address.search) address.hash = 'playground';
  history.replaceState(history.state, '', address);
}

type Choices = Partial<Record<'mode' | 'skin', string>>;

/** The history entry outlasts a reload, which then finds the game that was being played. */
export function remember(name: keyof Choices, choice: string): void {
  history.replaceState({ ...(history.state as Choices), [name]: choice }, '');
}

export function remembered(name: keyof Choices): string | undefined {
  return (history.state as Choices | null)?.[name];
}
