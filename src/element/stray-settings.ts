// Frameworks may set things before the tag is defined, and so miss its accessors and attributes.
import { ATTRIBUTES, SETTINGS, type SettingName } from '../settings/attributes/index.js';

/** A property that is written as an attribute loses its capitals: `startLevel` is `startlevel`. */
export const RUN_TOGETHER = new Map(
  [...ATTRIBUTES]
    .filter(([attribute]) => attribute.includes('-'))
    .map(([, name]) => [name.toLowerCase(), name]),
);

/** Makes a function that passes on whatever has been set in those two ways since its last call. */
export function straySettings(
  host: HTMLElement,
  set: (name: SettingName, value: unknown) => void,
): () => void {
  const seen: Record<string, string | null | undefined> = {};
  return () => {
    for (const [attribute, name] of RUN_TOGETHER) {
      const value = host.getAttribute(attribute);
      if (value !== (seen[attribute] ?? null)) set(name, (seen[attribute] = value));
    }
    // These lie on the element itself, and would hide the accessors.
    for (const [name, value] of Object.entries(host)) {
      if (!Object.hasOwn(SETTINGS, name)) continue;
      Reflect.deleteProperty(host, name);
      set(name as SettingName, value);
    }
  };
}
