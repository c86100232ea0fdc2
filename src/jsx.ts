// Types only: `import type {} from 'tetris-board/jsx'` teaches React 19 the tag.
import type * as React from 'react';
import type { TetrisBoard, TetrisBoardEventMap } from './element.js';
import type { TagProperties } from './tag-types.js';

type Handlers = {
  [Type in keyof TetrisBoardEventMap as `on${Type}`]?:
    ((event: TetrisBoardEventMap[Type]) => void) | undefined;
};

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
