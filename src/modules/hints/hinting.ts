import { html, nothing } from 'lit';
import type { Solution } from '../../bot/solver/index.js';
import { hasTabStops } from '../../core/api.js';
import type { Board, Changes, Command, Feature, Handler } from '../../core/api.js';
import type { Mark } from '../../diagram/parts.js';
import type { Game } from '../../engine/game.js';
import { isAction } from '../../input/commands.js';
import { hasGoal } from '../../view/figures.js';
import { runInSlices } from '../slices.js';
import { advising, recalling, type Advice } from './advice.js';
import { hintText, spokenPlace, stepOf, type Step } from './phrases.js';
import { styles } from './styles.js';
import { HINT_WORDS } from './words.js';

/** The pace of a solution, in milliseconds. */
const PAUSES = { piece: 600, move: 160, fall: 40, end: 1500 };

type State =
  | { readonly kind: 'idle' | 'thinking' }
  | { readonly kind: 'hinting'; readonly advice: Advice; readonly step: Step | undefined }
  | { readonly kind: 'showing'; game: Game; step: Step | undefined; number: number; count: number };

export interface Hinting extends Feature {
  hint(): Promise<Solution>;
}

/** Offers Hint and Show solution. */
export default function hinting(board: Board<Game>): Hinting {
  let state: State = { kind: 'idle' };
  let task = new AbortController();

  /** The clock waits for a search or a show, unless that would be a pause where there is none. */
  function holdClock(isHeld: boolean): void {
    board.clock.suspend('hints', isHeld && !board.followsRealTime);
  }

  function enter(next: State): void {
    board.run(() => {
      state = next;
      board.host.requestUpdate();
      holdClock(next.kind === 'thinking' || next.kind === 'showing');
    });
  }

  function stop(): void {
    task.abort();
    if (state.kind !== 'idle') enter({ kind: 'idle' });
  }

  /** Resolves to `undefined` if it was stopped. */
  async function think(advise = advising): Promise<Advice | undefined> {
    stop();
    if (!board.game) return undefined;
    if (!board.game.result) board.highScores.noteHelp();
    // The clock stops first, so that a last fall is not taken for a move.
    holdClock(true);
    const { signal } = (task = new AbortController());
    enter({ kind: 'thinking' });
    const advice = await runInSlices(advise(board.game.clone()), signal);
    return signal.aborted ? undefined : advice;
  }

  function give(advice: Advice): void {
    const { game, words } = board;
    if (!game) return;
    const step = advice.next && stepOf(game, advice.next);
    enter({ kind: 'hinting', advice, step });
    board.signal('say', hintText(words, advice, step, step && spokenPlace(words, step, game.rows)));
  }

  async function hint(): Promise<Solution> {
    const advice = await think();
    if (advice) give(advice);
    return advice?.solution ?? { outcome: 'unknown', placements: [] };
  }

  /** A hint asks for a move, so the game has to be taking moves. */
  function hintForPlayer({ by, device }: Command): void {
    stop();
    if (board.status === 'ready' || board.status === 'paused')
      board.send({ name: 'start', by, device });
    void hint();
  }

  async function showSolution(): Promise<void> {
    const advice = await think(board.game?.result?.won ? recalling : advising);
    if (advice?.win?.placements.length) await runInSlices(showing(advice.win), task.signal);
    else if (advice) give(advice);
  }

  function* showing({ game, placements }: NonNullable<Advice['win']>): Generator<number, void> {
    const { words } = board;
    const count = placements.length;
    for (const [index, placement] of placements.entries()) {
      if (!game.piece) game.advance(game.nextDeadline);
      const step = stepOf(game, placement);
      enter({ kind: 'showing', game, step, number: index + 1, count });
      board.signal('say', spokenPlace(words, step, game.rows));
      yield PAUSES.piece;
      for (const action of placement.actions) {
        if (action === 'hard-drop') break;
        game.act(action);
        board.host.requestUpdate();
        yield action === 'soft-drop' ? PAUSES.fall : PAUSES.move;
      }
      game.act('hard-drop');
    }
    enter({ kind: 'showing', game, step: undefined, number: count, count });
    yield PAUSES.end;
    stop();
  }

  /** A hint stays while its piece is steered, and through the hold that it asks for. */
  function followGame({ jump, lock, edit, hold, move, fall, status }: Changes): void {
    const isOutdated = jump || lock || edit || (status && board.status === 'over');
    if (state.kind !== 'hinting') {
      // While the clock runs on, a fall is no move.
      const isMoved = hold || move || (fall && !board.followsRealTime);
      const isStartForHint = state.kind === 'thinking' && board.status === 'playing';
      if (isOutdated || isMoved || (status && !isStartForHint)) stop();
    } else if (isOutdated || (hold && !state.step?.holds)) {
      stop();
    } else if (hold && state.step) {
      enter({ ...state, step: { ...state.step, holds: false } });
    }
  }

  function handle({ name, by }: Command, next: () => Handler | undefined): Handler | undefined {
    const handler = next();
    if (state.kind !== 'showing' || by !== 'player' || name === 'hint' || !handler) return handler;
    // The player cannot see their own game meanwhile, so a move or a start only ends the show.
    const onlyStops = isAction(name) || name === 'start' || name === 'solution';
    return {
      ...handler,
      run(command) {
        stop();
        return onlyStops || handler.run(command);
      },
    };
  }

  function marks(): Mark[] {
    const step = 'step' in state ? state.step : undefined;
    return step?.cells.map(([row, column]) => ({ row, column, parts: 'hint' })) ?? [];
  }

  function text(): string {
    const { words } = board;
    if (state.kind === 'hinting') return hintText(words, state.advice, state.step);
    if (state.kind !== 'showing')
      return state.kind === 'idle' ? '' : words.from(HINT_WORDS)('hint-thinking');
    return words.from(HINT_WORDS)('solution-step', { number: state.number, count: state.count });
  }

  function givesHints(): boolean {
    return board.settings.hints && !board.isWatched;
  }

  function drawActions(): unknown {
    const say = board.words.from(HINT_WORDS);
    const button = (command: string, label: string): unknown =>
      board.offers(command)
        ? html`<button
            part="button ${command}-button"
            value=${command}
            tabindex=${hasTabStops(board) ? 0 : -1}
          >
            ${label}
          </button>`
        : nothing;
    if (!board.offers('hint') && !text()) return undefined;
    return html`${button('hint', say('hint'))}
      ${button('solution', say(state.kind === 'showing' ? 'solution-stop' : 'solution'))}
      <p part="hint-text">${text()}</p>`;
  }

  return {
    styles: [styles],
    draw: { actions: drawActions },
    marks,
    hint,
    disconnect: stop,
    amend(view) {
      if (state.kind === 'showing') Object.assign(view, { game: state.game, hasOverlay: false });
    },
    commands: {
      hint: {
        label: () => board.words.from(HINT_WORDS)('hint'),
        isOffered: givesHints,
        run: hintForPlayer,
      },
      solution: {
        isOffered: () => givesHints() && !!board.game && hasGoal(board.game),
        run: showSolution,
      },
    },
    handle,
    on: {
      update: followGame,
      settings(changed) {
        if (changed.includes('hints') && !board.settings.hints) stop();
      },
    },
  };
}
