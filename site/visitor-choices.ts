// What the visitor has chosen in a board's own settings, which takes the place of an attribute.
import { GROUPS } from '../src/modules/settings/groups.js';
import { attempt } from '../src/values/attempt.js';
import { CONTROLS, valueFromText, type AttributeName, type Values } from './controls.js';

const KEY = 'tetris-board:settings';

type Group = keyof typeof GROUPS;

function storedFields(): Record<string, unknown> {
  return { ...attempt(() => JSON.parse(localStorage.getItem(KEY) ?? '{}') as object) };
}

/** The visitor's choices in these groups, as the values of their controls. */
export function visitorChoices(groups: readonly string[]): Values {
  const fields = storedFields();
  const properties = groups.flatMap((group): readonly string[] => GROUPS[group as Group]);
  const chosen = CONTROLS.filter(
    ({ name, property }) => properties.includes(property) && name in fields,
  );
  return Object.fromEntries(
    chosen.map((control) => {
      const field = fields[control.name];
      const text = typeof field === 'boolean' ? (field ? 'on' : 'off') : String(field);
      return [control.name, valueFromText(control, text)];
    }),
  );
}

/** Lets the attribute count again, as when the visitor picks the page's own in the settings. */
export function forgetChoice(name: AttributeName): void {
  const { [name]: chosen, ...others } = storedFields();
  if (chosen === undefined) return;
  attempt(() => localStorage.setItem(KEY, JSON.stringify(others)));
  dispatchEvent(new StorageEvent('storage', { key: KEY }));
}

/** Calls back after the choices have changed, in any board of this tab or another. */
export function onChoicesChange(listener: () => void): void {
  let known = JSON.stringify(storedFields());
  function check(): void {
    const latest = JSON.stringify(storedFields());
    if (latest === known) return;
    known = latest;
    listener();
  }
  addEventListener('storage', check);
  // A board fires no event of its own for this, and stores the choice after these.
  for (const type of ['input', 'click']) addEventListener(type, () => setTimeout(check), true);
}
