import type { TemplateResult } from 'lit';
import type { Board, Feature } from '../../core/api.js';
import type { Game } from '../../engine/game.js';
import { listen, originOf } from '../../input/page.js';
import { readClock } from '../../view/figures.js';
import type { ViewModel } from '../../view/view-model.js';
import { replayBar, styles } from './replay-bar.js';
import { Tape } from './tape.js';
import { SAVES_WORDS } from './words.js';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const SEEK_STEP = 5000;

/** Feeds a saved game's moves to the board at their times, with speed and seeking, for `replay`. */
export default function replay(board: Board<Game>): Feature {
  const { host, clock } = board;
  let loaded: Tape | undefined;

  /** The replay that the board is showing, if it shows one. */
  function currentTape(): Tape | undefined {
    const text = board.plan.kind === 'playback' ? board.plan.replay : undefined;
    if (text !== loaded?.text) loaded = text ? new Tape(text) : undefined;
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
    if (tape && game.elapsed >= tape.duration) board.setGame(game, 'over');
  }

  function seek(time: number): void {
    const tape = currentTape();
    if (!tape) return;
    const status = board.status === 'playing' ? 'playing' : 'paused';
    board.setGame(tape.gameAt(time), time >= tape.duration ? 'over' : status);
  }

  function setSpeed(speed: number | undefined): void {
    if (!speed || speed === clock.rate) return;
    clock.setRate(speed);
    host.requestUpdate();
  }

  function onKey(event: KeyboardEvent): void {
    const { game } = board;
    const origin = originOf(event);
    const isOurs = origin === host || origin.getRootNode?.() === host.shadowRoot;
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!currentTape() || !game || !isOurs || isShortcut || event.defaultPrevented) return;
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
    else if (faster) setSpeed(SPEEDS[SPEEDS.indexOf(clock.rate) + faster]);
    else if (code !== 'Space' || origin.localName === 'button') return;
    else if (!event.repeat)
      board.send({
        name: board.status === 'playing' ? 'pause' : 'start',
        by: 'player',
        device: 'key',
      });
    event.preventDefault();
    event.stopPropagation();
  }

  function drawBar(): TemplateResult | undefined {
    const { game, status } = board;
    const tape = currentTape();
    if (!tape || !game) return undefined;
    return replayBar(board.words, {
      playing: status === 'playing',
      time: game.elapsed,
      duration: tape.duration,
      speed: clock.rate,
      seek,
      changeSpeed({ detail: clicks }) {
        if (clicks) host.focus({ preventScroll: true });
        setSpeed(SPEEDS[(SPEEDS.indexOf(clock.rate) + 1) % SPEEDS.length]);
      },
    });
  }

  function amend(scene: ViewModel): void {
    if (!currentTape()) return;
    scene.name = scene.title = board.words.from(SAVES_WORDS)('replay');
    scene.hasPauseButton = false;
    // People pause a replay to look at it.
    scene.hasOverlay &&= board.status !== 'paused';
  }

  return {
    amend,
    connect: (signal) => listen(host, { keydown: onKey }, { signal }),
    ticker: { wait, tick: playDueMoves },
    styles: [styles],
    draw: { controls: drawBar },
    on: {
      settings() {
        if (!currentTape()) setSpeed(1);
      },
    },
  };
}
