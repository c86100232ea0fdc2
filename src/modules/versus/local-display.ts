import type { Board, Feature, Handler } from '../../core/api.js';
import type { Game } from '../../engine/game.js';
import { hudItems } from '../../view/view-model.js';
import { MatchDisplay, type Standing } from './display.js';
import { OpponentErrors } from './errors.js';
import { matchOf } from './match.js';
import { MATCH_WORDS } from './words.js';

function standingOf(board: Board<Game>): Standing | undefined {
  const { settings, plan } = board;
  const { boards, match } = matchOf(board) ?? {};
  if (!boards || !match) {
    const isNamedReplay = settings.player && plan.kind === 'playback' && !plan.isLive;
    return isNamedReplay ? { name: settings.player, tag: settings.player } : undefined;
  }
  const words = board.words.from(MATCH_WORDS);
  const isDuel = boards.length === 2 && boards.some(({ isWatched }) => !isWatched);
  const nameOf = (seat: number): string =>
    boards[seat].settings.player ||
    (isDuel ? words('unnamed-player') : words('numbered-player', { number: seat + 1 }));
  const seat = boards.indexOf(board);
  const name = nameOf(seat);
  return {
    name,
    tag: settings.player || boards.length > 2 ? name : undefined,
    isTarget: boards.some(({ isWatched }, from) => !isWatched && match.isTarget(seat, from)),
    result: match.results?.[seat],
    size: boards.length,
    seat: { match, seat, nameOf },
  };
}

/** What a board shows, says and reports of a match in one page. The match does not wait for it. */
export default function localDisplay(board: Board<Game>): Feature {
  const errors = new OpponentErrors(board);
  const display = new MatchDisplay(board, () => standingOf(board));

  function withIdCheck(handler: Handler): Handler {
    return {
      run: (command) =>
        board.run(() => {
          const answer = handler.run(command);
          errors.checkIds();
          return answer;
        }),
    };
  }

  // A script or `autostart` may have been quicker than this code.
  if (board.status !== 'ready') errors.checkIds();
  return {
    ...display.feature,
    amend(view) {
      display.amend(view);
      // It would lie over a bot's cells, and the person's own button pauses every board.
      const hasPerson = matchOf(board)?.boards.some(({ isWatched }) => !isWatched);
      const isBare = !hudItems(board.settings.hud).length;
      if (hasPerson && board.isWatched && isBare) view.hasPauseButton = false;
    },
    handle({ name }, next) {
      const handler = next();
      return handler && (name === 'start' || name === 'restart') ? withIdCheck(handler) : handler;
    },
    on: {
      ...display.feature.on,
      opponents: () => errors.checkLinks(),
      standing: () => display.update(),
    },
  };
}
