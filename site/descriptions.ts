import manifest from 'virtual:manifest';
import type { Attribute } from '../scripts/manifest-types.js';
import { valuesOf } from '../scripts/reference-tables.js';
import { CONTROLS } from './controls.js';

const [{ attributes }] = manifest.modules.flatMap(({ declarations }) => declarations);

function describe(attribute: Attribute): string {
  // That sentence is about an empty attribute. An empty control leaves the attribute out.
  const meaning = attribute.description.replace(/ Empty means [^.]*\./, '');
  const isTyped = CONTROLS.some(({ name, kind }) => name === attribute.name && kind === 'text');
  if (!isTyped || !attribute.allowed) return meaning;
  return `${meaning} Values: ${valuesOf(attribute)}.`;
}

/** What each attribute means, with code between backticks. */
export const DESCRIPTIONS: Partial<Record<string, string>> = {
  ...Object.fromEntries(attributes.map((attribute) => [attribute.name, describe(attribute)])),
  lang: 'The language of the words. By default it is that of the page.',
};
