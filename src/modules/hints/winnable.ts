import { html } from 'lit';
import { findWinningSeed } from '../../bot/chance/winning-seed.js';
import type { Board, Command, Feature, Handler } from '../../core/api.js';
import type { Game } from '../../engine/game.js';
import { ConfigError } from '../../values/config-error.js';
import { hasGoal } from '../../view/figures.js';
import { runInSlices } from '../slices.js';
import { styles } from './styles.js';
import { HINT_WORDS } from './words.js';

const FAILURES = { impossible: 'hint-no-queue', unknown: 'hint-unsure' } as const;

/** For `winnable`: checks each fresh game before it may start, and swaps it for one that can win. */
export default function winnable(board: Board<Game>): Feature {
  /** What the latest search found, and the key of the plan that it was for. */
  let found: { key: string; seed?: string; failure?: keyof typeof FAILURES } | undefined;
  /** The search under way, the game that it began with, and a Start that waits for it. */
  let search: { game: Game; task: AbortController; start?: Command | undefined } | undefined;

  function applies(game: Game | null): game is Game {
    const { settings, plan } = board;
    const drawsQueues = plan.kind === 'game' && !!plan.keepsSeed && plan.options.seed == null;
    return settings.winnable && drawsQueues && !!game && hasGoal(game);
  }

  function failure(): keyof typeof FAILURES | undefined {
    return applies(board.game) && found?.key === board.plan.key ? found.failure : undefined;
  }

  /** The game on the board, if it has yet to be checked. */
  function unchecked(): Game | undefined {
    const { game, status, round, plan } = board;
    if (!applies(game) || status !== 'ready' || !round.isOwn || failure()) return undefined;
    return found?.key === plan.key && found.seed === game.options.seed ? undefined : game;
  }

  function follow(): void {
    const game = board.host.isConnected ? unchecked() : undefined;
    if (game === search?.game) return;
    const start = search?.start;
    search?.task.abort();
    search = game && { game, task: new AbortController(), start };
    board.host.requestUpdate();
    if (search) void check(search.game, search.task.signal);
    else if (start && board.status === 'ready' && board.host.isConnected) board.send(start);
  }

  async function check(game: Game, signal: AbortSignal): Promise<void> {
    const { key, options } = board.plan;
    const result = await runInSlices(
      findWinningSeed({ ...options, seed: game.options.seed }),
      signal,
    );
    if (!result || signal.aborted) return;
    board.run(() => {
      found = typeof result === 'string' ? { key, failure: result } : { key, ...result };
      if (found.failure) {
        const cause = result === 'impossible' ? 'none of them can win' : 'none was found that wins';
        board.report(
          new ConfigError('queue', options.queue, `winnable needs a queue that wins, and ${cause}`),
        );
        board.signal('say', board.words.from(HINT_WORDS)(FAILURES[found.failure]));
      } else if (found.seed !== game.options.seed) {
        // Unlike a reset, this leaves the games of linked boards alone.
        board.signal('give-up', game);
        board.send({ name: 'renew', by: 'board', seed: found.seed });
      }
    });
    follow();
  }

  function startLater(start: Command): void {
    if (board.status === 'over') board.send('reset');
    follow();
    if (search) search.start = start;
    else board.send(start);
  }

  function handle({ name }: Command, next: () => Handler | undefined): Handler | undefined {
    const handler = next();
    if (!handler) return undefined;
    if (name === 'start') {
      const mayGetNewGame = board.status === 'over' && applies(board.game);
      return mayGetNewGame || unchecked() ? { ...handler, run: startLater } : handler;
    }
    if (!search?.start || (name !== 'pause' && name !== 'reset')) return handler;
    return {
      ...handler,
      run(command) {
        if (search) search.start = undefined;
        return handler.run(command);
      },
    };
  }

  function drawFailure(): unknown {
    const kind = failure();
    return kind && html`<p part="hint-text">${board.words.from(HINT_WORDS)(FAILURES[kind])}</p>`;
  }

  return {
    styles: [styles],
    draw: { actions: drawFailure },
    amend(view) {
      if (search) view.heading = board.words.from(HINT_WORDS)('hint-thinking');
    },
    handle,
    connect: follow,
    disconnect: follow,
    on: { update: follow },
  };
}
