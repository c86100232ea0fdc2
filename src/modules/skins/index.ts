import { inGroup, withDefault } from '../../core/attribute-kinds.js';
import type { PropertiesOf, ValuesOf } from '../../core/attribute-kinds.js';
import type { Module } from '../../core/module.js';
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
  order: 135,
  attributes,
  features: [
    {
      load: () => import('./sheets.js'),
      neededBy: ({ settings }) => settings.skin !== 'gloss' && 'skin',
      isAwaited: true,
    },
  ],
};
