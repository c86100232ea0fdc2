// Types only: `import type {} from 'tetris-board/jsx'` teaches React 19 the tag.
import type * as React from 'react';
import type { TetrisBoard, TetrisBoardEventMap, TetrisBoardProperties } from './element/index.js';

/** A property also takes its attribute's text, as in `columns="6"` and `hud="off"`. */
type OrText<Value> =
  | Value
  | (Value extends number ? `${number}` : never)
  | (Value extends boolean ? 'on' | 'off' : never)
  | (Value extends readonly number[] ? string : never);

type Properties = {
  [Name in keyof TetrisBoardProperties]?: OrText<TetrisBoardProperties[Name]> | undefined;
} & {
  // TSX lets any name with a hyphen through. This is the one other attribute that is not a property.
  readonly?: boolean | undefined;
};

type Handlers = {
  [Type in keyof TetrisBoardEventMap as `on${Type}`]?:
    ((event: TetrisBoardEventMap[Type]) => void) | undefined;
};

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares its tags in one.
  namespace JSX {
    interface IntrinsicElements {
      'tetris-board': React.DetailedHTMLProps<React.HTMLAttributes<TetrisBoard>, TetrisBoard> &
        Properties &
        Handlers;
    }
  }
}
