import manifest from 'virtual:manifest';
import { defaultOf } from './controls.js';

export const [{ attributes, events }] = manifest.modules.flatMap(
  ({ declarations }) => declarations,
);

export const defaults = Object.fromEntries(
  attributes.map((attribute) => [attribute.name, defaultOf(attribute)]),
);
