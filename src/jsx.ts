// Types only: `import type {} from 'tetris-board/jsx'` teaches React 19 the tag.
import type * as React from 'react';
import type { TetrisBoard } from './element.js';
import type { Handlers, TagProperties } from './tag-types.js';

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares its tags in one.
  namespace JSX {
    interface IntrinsicElements {
      'tetris-board': React.DetailedHTMLProps<React.HTMLAttributes<TetrisBoard>, TetrisBoard> &
        TagProperties &
        Handlers;
    }
  }
}
