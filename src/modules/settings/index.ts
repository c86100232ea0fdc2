import { inGroup, optional, switchOrList } from '../../core/api.js';
import type { Attribute, Module, PropertiesOf, ValuesOf } from '../../core/api.js';
import { allowing, keyword } from '../../values/parsers.js';
import type {} from '../storage-errors.js';
import { GROUPS, type Group } from './groups.js';
import type { SettingsKey } from './words.js';

const names = Object.keys(GROUPS) as Group[];
const parseGroups = switchOrList(keyword(names));

const parseOffered = allowing({ ...parseGroups.allowed }, (value, name) => {
  const groups = parseGroups(value, name);
  if (!groups) return undefined;
  return groups !== true && groups.length ? groups : names;
});

const attributes = inGroup('Controls', {
  /** Offers the visitor a panel with these groups of settings. Empty means all. */
  settings: optional(parseOffered) as Attribute<
    Group[] | undefined,
    readonly Group[] | string | boolean
  >,
});

declare module '../../core/additions.js' {
  interface AddedSettings extends ValuesOf<typeof attributes> {}
  interface AddedWords extends Record<SettingsKey, string> {}
}

/**
 * A panel in which the visitor chooses keys, handling, look and sound for the whole site.
 *
 * @csspart settings - The button that opens the settings.
 * @csspart settings-panel - The dialog with the settings.
 */
export const settings: Module<PropertiesOf<typeof attributes>> = {
  name: 'settings',
  attributes,
  features: [
    {
      load: () => import('./panel.js'),
      neededBy: 'settings',
      blocks: 'drawing',
    },
  ],
};
