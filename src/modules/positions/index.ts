import { code, inGroup, offByDefault, optional, withDefault, written } from '../../core/api.js';
import type { Board, Module, PropertiesOf, ValuesOf, WithGame } from '../../core/api.js';
import { Game } from '../../engine/game.js';
import { PIECE_TYPES, type PieceType } from '../../grid/pieces.js';
import { joinRows } from '../../notation/field.js';
import { cleanQueue } from '../../notation/queue.js';
import { checkText } from '../../notation/text.js';
import { allowing, asMeant, keyword, wholeNumber } from '../../values/parsers.js';
import { planPosition } from './pages.js';
import { textBlocksIn } from './text-blocks.js';
import type { DIAGRAM_WORDS } from './words.js';

/** It takes any letter. The plan then holds it to the board's own pieces. */
const parseUsualType = keyword(PIECE_TYPES);
const parseType = allowing({ ...parseUsualType.allowed }, (value, name): PieceType => {
  const letter = typeof value === 'string' ? asMeant(value).toUpperCase() : '';
  return /^[A-Z]$/.test(letter) ? letter : parseUsualType(value, name);
});

/** The plan reads it, once the letters of the page's own shapes are known. */
export const grid = written((value, name) => checkText(name, joinRows(value as string)), '');

const attributes = {
  ...inGroup('Game', {
    /** The pieces in order, such as `TILJ` or `T,*p4`. The game ends with them, unless `...` follows. */
    queue: written(cleanQueue, ''),
    /** The type that starts in hold, which may also be a letter of `shapes`. */
    held: optional(parseType),
  }),
  ...inGroup('Position', {
    /** The stack as text, resting on the floor, such as `XX..XXXXXX/XX..XXXXXX`. A child `<pre>` or `<code>` does the same. */
    field: grid,
    /** A fumen code or link. A game takes its stack, and the pieces of a quiz. */
    fumen: code,
    /** The page of the fumen. By default it is the first, or the one after `#` in a link. */
    fumenPage: withDefault(wholeNumber(1, 100_000), 1),
    /** A second grid, drawn over the board: a letter outlines a cell, a digit labels it, `*` highlights it and `X` crosses it. */
    marks: grid,
    /** Flips the position and drawn `shapes`, and swaps S with Z and J with L. */
    mirror: offByDefault,
  }),
};

/** A game's target is drawn as marks too. */
function settingWithMarks({ plan, game }: Board): string | false {
  if (plan.marks?.length) return 'marks';
  return !!game?.options.target && 'target';
}

declare module '../../core/additions.js' {
  interface AddedSettings extends ValuesOf<typeof attributes> {}
  interface AddedWords extends Record<keyof typeof DIAGRAM_WORDS.en, string> {}
  interface AddedToPlan {
    /** The grid that is drawn over the game. */
    marks?: readonly string[] | undefined;
  }
}

/**
 * A stack and pieces that an author has written, as text or as a fumen.
 *
 * @csspart mark - A marked cell of the piece table, with one of the next four.
 * @csspart outline - A mark in a piece's colour, or a cell of the target. It has its type's part too.
 * @csspart label - A mark that shows a digit.
 * @csspart highlight - A mark that draws the eye.
 * @csspart cross - A mark that rules a cell out, or a cell locked outside the target.
 */
export const positions: Module<PropertiesOf<typeof attributes> & WithGame<Game>> = {
  name: 'positions',
  attributes,
  Game,
  plan: planPosition,
  readChildren: textBlocksIn,
  observedAttributes: ['data-comment', 'data-marks'],
  features: [{ load: () => import('./marks.js'), neededBy: settingWithMarks }],
};
