// Frameworks may set things before the tag is defined, and so miss its accessors and attributes.
import type { Host } from '../input/listen.js';
import { ATTRIBUTES, SETTINGS, type SettingName } from '../settings/attributes/index.js';

/** A property that is written as an attribute loses its capitals: `startLevel` is `startlevel`. */
export const RUN_TOGETHER = new Map(
  [...ATTRIBUTES]
    .filter(([attribute]) => attribute.includes('-'))
    .map(([, name]) => [name.toLowerCase(), name]),
);

/** The setting that an attribute stands for, in either spelling. */
export function settingNamed(attribute: string): SettingName | undefined {
  return ATTRIBUTES.get(attribute) ?? RUN_TOGETHER.get(attribute.toLowerCase());
}

/**
 * Makes a function that passes on whatever has been set in those two ways since its last call.
 * It is also called as the element enters a page.
 */
export function straySettings(
  host: Host,
  set: (name: SettingName, value: unknown) => void,
): () => void {
  const seen: Record<string, string | null | undefined> = {};
  const take = (): void => {
    for (const [attribute, name] of RUN_TOGETHER) {
      const value = host.getAttribute(attribute);
      if (value !== (seen[attribute] ?? null)) set(name, (seen[attribute] = value));
    }
    // These lie on the element itself, and would hide the accessors.
    for (const [name, value] of Object.entries(host)) {
      if (!Object.hasOwn(SETTINGS, name) && name !== 'name' && name !== 'value') continue;
      Reflect.deleteProperty(host, name);
      Reflect.set(host, name, value);
    }
  };
  host.addController({ hostConnected: take });
  return take;
}
