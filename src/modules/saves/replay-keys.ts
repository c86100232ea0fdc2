import type { Board } from '../../core/api.js';
import { originOf } from '../../input/page.js';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const SEEK_STEP = 5000;

/** What the keys and the bar can ask of a replay. */
export interface ReplayControls {
  /** Milliseconds. */
  seek(time: number): void;
  /** Goes this many pieces on, or back, and pauses. */
  step(pieces: number): void;
  setRate(rate: number): void;
}

function isForReplay({ host, settings }: Board, event: KeyboardEvent): boolean {
  const origin = originOf(event);
  const isOurs = origin === host || origin.getRootNode?.() === host.shadowRoot;
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  const pressesButton = event.code === 'Space' && origin.localName === 'button';
  return (
    isOurs &&
    !isShortcut &&
    !pressesButton &&
    !event.defaultPrevented &&
    settings.keyboard !== 'off'
  );
}

/** Works a replay by the keys of a video player. */
export function hearReplayKey(board: Board, controls: ReplayControls, event: KeyboardEvent): void {
  const { game, clock, status } = board;
  if (!game || !isForReplay(board, event)) return;
  const { rate } = clock;
  const name = status === 'playing' ? 'pause' : 'start';
  const actions: Record<string, (() => unknown) | undefined> = {
    ArrowLeft: () => controls.seek(game.elapsed - SEEK_STEP),
    ArrowRight: () => controls.seek(game.elapsed + SEEK_STEP),
    Home: () => controls.seek(0),
    End: () => controls.seek(Infinity),
    Comma: () => controls.step(-1),
    Period: () => controls.step(1),
    ArrowUp: () => controls.setRate(SPEEDS.find((speed) => speed > rate) ?? rate),
    ArrowDown: () => controls.setRate(SPEEDS.findLast((speed) => speed < rate) ?? rate),
    Space: () => event.repeat || board.send({ name, by: 'player', device: 'key' }),
  };
  // These two go by their marks, wherever the layout has them.
  const action = actions[{ ',': 'Comma', '.': 'Period' }[event.key] ?? event.code];
  if (!action) return;
  // The time to seek from is the present one.
  board.run(action);
  event.preventDefault();
  event.stopPropagation();
}
