import { inGroup, withDefault } from '../../core/api.js';
import type { Module, PropertiesOf, ValuesOf } from '../../core/api.js';
import { keyword } from '../../values/parsers.js';

const attributes = inGroup('Look', {
  /** How a cell is drawn, whatever the theme's colours. */
  skin: withDefault(keyword(['gloss', 'flat', 'pixel', 'neon', 'candy']), 'gloss'),
});

declare module '../../core/additions.js' {
  interface AddedSettings extends ValuesOf<typeof attributes> {}
}

/** Four more ways to draw a cell. */
export const skins: Module<PropertiesOf<typeof attributes>> = {
  name: 'skins',
  attributes,
  features: [
    {
      load: () => import('./sheets.js'),
      neededBy: ({ settings }) => settings.skin !== 'gloss' && 'skin',
      blocks: 'drawing',
    },
  ],
};
