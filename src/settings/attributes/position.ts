import { parseMasks } from '../../grid/stack-values.js';
import { checkText } from '../../notation/text.js';
import { wholeNumber } from '../../values/parsers.js';
import { code, offByDefault, optional, withDefault, written, type Attribute } from './kinds.js';

const masks: Attribute<readonly number[] | undefined> = optional(parseMasks);

/** It is read later, once the letters of the page's own shapes are known. */
const grid = written((value, name) => checkText(name, value), '');

/** What is on the board at first, and whether it is a game at all. */
export const POSITION = {
  /** The stack as one mask for each row, top first, such as `0, 0b100001, 63`. */
  mapMasks: masks,
  /** The stack as text, resting on the floor, such as `XX..XXXXXX/XX..XXXXXX`. A child `<pre>` does the same. */
  field: grid,
  /** A fumen code or link. A game takes its stack, and the pieces of a quiz. */
  fumen: code,
  /** The page of the fumen. By default it is the first, or the one after `#` in a link. */
  fumenPage: withDefault(wholeNumber(1, 100_000), 1),
  /** Only draws the position, as a diagram. */
  readOnly: offByDefault,
  /** Makes a diagram that the visitor paints. With `name`, its `value` is sent with its form. */
  editable: offByDefault,
  /** A second grid, drawn over the board: a letter outlines a cell, a digit labels it, `*` highlights it and `X` crosses it. */
  marks: grid,
  /** Flips the position, and swaps S with Z and J with L. */
  mirror: offByDefault,
  /** With `readonly`, the upper table as masks. */
  pieceMasks: masks,
  /** A saved game to watch. It brings its own game attributes. */
  replay: code,
};
