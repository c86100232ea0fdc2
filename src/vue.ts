// Types only: `import type {} from 'tetris-board/vue'` teaches Vue 3 the tag.
import type { HTMLAttributes, PublicProps } from 'vue';
import type { TetrisBoard, TetrisBoardEventMap } from './element.js';
import type { Capitalized, TagProperties } from './tag-types.js';

// Once the board is drawn, Vue turns a `null` into `false`, which for these is not the default.
type OnByDefault = Extract<keyof TagProperties, 'hud' | 'effects' | 'overlay'>;
type Properties = Omit<TagProperties, OnByDefault> & {
  [Name in OnByDefault]?: NonNullable<TagProperties[Name]>;
};

type Handlers = {
  [Type in keyof TetrisBoardEventMap as `on${Capitalized<Type>}`]?: (
    event: TetrisBoardEventMap[Type],
  ) => void;
};

declare module 'vue' {
  interface GlobalComponents {
    'tetris-board': new () => TetrisBoard & {
      $props: HTMLAttributes & PublicProps & Properties & Handlers;
    };
  }
}
