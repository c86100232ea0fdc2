// Types only: `import type {} from 'tetris-board/vue'` teaches Vue 3 the tag.
import type { HTMLAttributes, PublicProps } from 'vue';
import type { TetrisBoard, TetrisBoardEventMap } from './element.js';
import type { Capitalized, TagProperties } from './tag-types.js';

// Vue would turn a `null` into `false`, which only for `hud` is not the default.
type Properties = Omit<TagProperties, 'hud'> & { hud?: NonNullable<TagProperties['hud']> };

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
