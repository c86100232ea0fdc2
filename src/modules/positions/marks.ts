import type { Board, Feature } from '../../core/api.js';
import { marksOf } from '../../diagram/marks.js';
import type { Mark } from '../../diagram/parts.js';
import { markName, markPhrases } from '../../diagram/summary.js';
import type { PlainGame } from '../../engine/plain-game.js';
import { markStyles } from './styles.js';
import { DIAGRAM_WORDS, sayWith } from './words.js';

/** Grids that rest on the floor. */
interface Shortfall {
  /** The target's letter for each of its cells that is still empty. */
  readonly missing: readonly string[];
  /** `X` for each cell that lies outside the target, or has another type than it asks for. */
  readonly astray: readonly string[];
}

/** How a game's stack differs from its target. */
function compareWithTarget({ options: { target }, field, result }: PlainGame): Shortfall {
  // The winning lock may have cleared rows, and moved the others out of place.
  if (!target || result?.reason === 'goal') return { missing: [], astray: [] };
  const grid = (cell: (found: string, wanted: string) => string): string[] =>
    field.map((row, index) => {
      const wanted = target.at(index - field.length);
      return Array.from(row, (found, column) => cell(found, wanted?.[column] ?? '.')).join('');
    });
  return {
    missing: grid((found, wanted) => (found === '.' ? wanted : '.')),
    astray: grid((found, wanted) => ([found, 'X'].includes(wanted) || found === '.' ? '.' : 'X')),
  };
}

/** Draws `marks` over a game, and its `target` with the cells that miss it. */
export default function marks(board: Board): Feature {
  /** The marks over the board's own game. They are asked for at every move, and seldom change. */
  let cached: Mark[] | undefined;

  const written = (): readonly string[] => board.plan.marks ?? [];

  function current(game: PlainGame): readonly Mark[] {
    return game === board.game ? (cached ??= marksOver(game)) : marksOver(game);
  }

  function marksOver(game: PlainGame): Mark[] {
    const { missing, astray } = compareWithTarget(game);
    const all = [
      ...marksOf(missing, game.rows, 'outline'),
      ...marksOf(written(), game.rows),
      ...marksOf(astray, game.rows),
    ];
    // A cell has room for one mark, and the later is the more urgent.
    return [...new Map(all.map((mark) => [`${mark.row} ${mark.column}`, mark])).values()];
  }

  function speak(grid: readonly string[], nameOf = markName): void {
    for (const phrase of markPhrases(grid, sayWith(board.words), nameOf))
      board.signal('say', phrase);
  }

  function speakAstray(game: PlainGame): void {
    speak(compareWithTarget(game).astray, () => board.words.from(DIAGRAM_WORDS)('say-astray'));
  }

  function describe(): void {
    const { game, words } = board;
    if (!game) return;
    speak(written());
    speak(compareWithTarget(game).missing, (letter, say) =>
      letter === 'X' ? words.from(DIAGRAM_WORDS)('say-missing') : markName(letter, say),
    );
    speakAstray(game);
  }

  return {
    styles: [markStyles],
    marks: current,
    on: {
      describe,
      update({ settings, stack, entry }) {
        if (settings || stack || entry) cached = undefined;
      },
      'piece-lock'() {
        if (board.game && !board.isWatched) speakAstray(board.game);
      },
    },
  };
}
