import type { TemplateResult } from 'lit';
import type { Feature } from '../../board/feature.js';
import type { Game } from '../../engine/game.js';
import { listen, originOf } from '../../input/listen.js';
import { readClock } from '../../view/figures.js';
import type { Context } from '../context.js';
import { replayBar } from './bar.js';
import { styles } from './styles.js';
import { Tape } from './tape.js';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const SEEK_STEP = 5000;

/** Feeds a saved game's moves to the board at their times, with speed and seeking, for `replay`. */
export default function replay({ board, host }: Context): Feature {
  let loaded: Tape | undefined;

  /** The replay that the board is showing, if it shows one. */
  function currentTape(): Tape | undefined {
    if (board.replay !== loaded?.text) loaded = board.replay ? new Tape(board.replay) : undefined;
    return loaded;
  }

  function wait(game: Game): number {
    const tape = currentTape();
    // The seek bar moves with the seconds.
    return tape ? Math.min(tape.nextTime(game) - game.elapsed, readClock(game)[1]) : Infinity;
  }

  function playDueMoves(_ms: number, game: Game): void {
    const tape = currentTape();
    tape?.play(game, game.elapsed);
    // The game may have been saved before its end.
    if (tape && game.elapsed >= tape.duration) board.show(game, 'over');
  }

  function seek(time: number): void {
    const tape = currentTape();
    if (!tape) return;
    const status = board.status === 'playing' ? 'playing' : 'paused';
    board.run(() => board.show(tape.gameAt(time), time >= tape.duration ? 'over' : status));
  }

  function setSpeed(speed: number | undefined): void {
    board.setSpeed(speed ?? board.speed);
    host.requestUpdate();
  }

  function onKey(event: KeyboardEvent): void {
    const { game, speed } = board;
    const origin = originOf(event);
    const isOurs = origin === host || origin.getRootNode?.() === host.shadowRoot;
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!board.replay || !game || !isOurs || isShortcut || event.defaultPrevented) return;
    if (board.settings.keyboard === 'off') return;

    const { code } = event;
    const target = {
      ArrowLeft: game.elapsed - SEEK_STEP,
      ArrowRight: game.elapsed + SEEK_STEP,
      Home: 0,
      End: Infinity,
    }[code];
    const faster = { ArrowUp: 1, ArrowDown: -1 }[code];
    if (target !== undefined) seek(target);
    else if (faster) setSpeed(SPEEDS[SPEEDS.indexOf(speed) + faster]);
    else if (code !== 'Space' || origin.localName === 'button') return;
    else if (!event.repeat && !board.press('pause')) board.press('start');
    event.preventDefault();
    event.stopPropagation();
  }

  function drawBar(): TemplateResult | undefined {
    const { game, status, speed } = board;
    const tape = currentTape();
    if (!tape || !game) return undefined;
    return replayBar(board.words, {
      playing: status === 'playing',
      time: game.elapsed,
      duration: tape.duration,
      speed,
      seek,
      changeSpeed({ detail: clicks }) {
        if (clicks) host.focus({ preventScroll: true });
        setSpeed(SPEEDS[(SPEEDS.indexOf(board.speed) + 1) % SPEEDS.length]);
      },
    });
  }

  listen(host, 'host', { keydown: onKey });
  return {
    driver: { wait, pass: playDueMoves },
    styles: [styles],
    draw: { controls: drawBar },
    on: {
      settings() {
        if (!board.replay) setSpeed(1);
      },
    },
  };
}
