// Types only: `import type {} from 'tetris-board/svelte'` teaches Svelte 5 the tag.
import type {} from 'svelte/elements';
import type { TetrisBoard } from './element.js';
import type { Handlers, Hyphenated, TagProperties } from './tag-types.js';

type Attributes = {
  [Name in keyof TagProperties as Hyphenated<Exclude<Name, 'readOnly'>>]: TagProperties[Name];
};

declare module 'svelte/elements' {
  interface SvelteHTMLElements {
    'tetris-board': HTMLAttributes<TetrisBoard> & TagProperties & Attributes & Handlers;
  }
}
