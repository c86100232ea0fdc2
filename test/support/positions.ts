// Positions that the element's tests share. The fumen codes were encoded for them.
import { Game } from '../../src/engine/index.js';
import { play } from './board.js';

/** Nothing falls, and each O that is dropped clears two lines. The bottom row never clears. */
export const WELL = `gravity="0" queue="OOOOOOOO" field="${'XX..XX/'.repeat(10)}.XXXXX"`;

/** Dropping the only piece ends the game. */
export const LAST_PIECE = 'gravity="0" queue="O"';

export const SLOT = ['LL........', 'J...SSZZII', 'XX.XXXXXOO'];

/** Turns a T into `SLOT` on a board of 20 rows. */
export const T_SPIN_DOUBLE = 'rotate-cw left*2 step*17 rotate-cw hard-drop';

export const FUMENS = {
  /** `SLOT`, then with a T in it, then what the two cleared lines leave. Each has a comment. */
  steps:
    'v115@HhhlHeg0CeR4BtxhB8AeE8RpJeAgWKA08UTASIbDEP?/BAAvhBFqQgAlM/fDlszwCVcpTAzkSfDlsLSASo78A2no2A?EszQEAAPQA38zdEFb82Dzoo2AsI/dE',
  /** `SLOT` with `#Q=[O](T)IL`. */
  quiz: 'v115@HhhlHeg0CeR4BtxhB8AeE8RpJeAgWXAFLDmClcJSAV?jiSAVG88AYe88A59jBA',
  /** One row, then a tower of six. */
  growing: 'v115@bhI8KeAgHpgwhIewhIewhIewhIewhIewDHAKeAAA',
  /** `ZZ........` */
  tiny: 'v115@bhBtReAgH',
  /** A tower of 18. */
  tall: 'v115@xeA8IeA8IeA8IeA8IeA8IeA8IeA8IeA8IeA8IeA8Ie?A8IeA8IeA8IeA8IeA8IeA8IeA8IeA8SeAgH',
};

/** A game after some moves, with a pause of `ms` before each. */
export function playedGame(options, moves, ms = 0) {
  const game = new Game({ seed: 'played', ...options });
  for (const move of moves.split(' ')) {
    game.advance(ms);
    play(game, move);
  }
  return game;
}

/** Everything about a game that a player could notice. */
export function positionOf({ field, piece, next, held, score, lines, pieces, elapsed }) {
  return { field, piece, next, held, score, lines, pieces, elapsed };
}
