import type { TemplateResult } from 'lit';
import { Game } from '../../engine/game.js';
import { readMoves, type Move } from '../../engine/move-log.js';
import { parseSave, type Save } from '../../engine/save.js';
import type { CommandSink } from '../../input/commands.js';
import { listen, originOf } from '../../input/listen.js';
import { readClock } from '../../view/hud.js';
import { replayBar } from '../../view/replay-bar.js';
import type { Words } from '../../view/words.js';
import type { Driver } from './clock.js';
import type { Session } from './session.js';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const SEEK_STEP = 5000;

function play(game: Game, { kind, rows = 0, hole }: Move): void {
  if (kind === 'garbage') game.addGarbage(rows, hole);
  else if (kind === 'opponent-out' || kind === 'opponent-won') game.end(kind === 'opponent-out');
  else game.act(kind);
}

/** Feeds a saved game's moves to the board at their times, with speed and seeking. */
export default class ReplayViewer implements Driver {
  readonly #session: Session;
  readonly #player: CommandSink;
  #text = '';
  #save: Save | null = null;
  #moves: Move[] = [];
  /** The game that the moves go to, and how many it has had. */
  #game: Game | null = null;
  #played = 0;

  constructor(session: Session, player: CommandSink) {
    this.#session = session;
    this.#player = player;
    session.clock.drivers.push(this);
    session.events.on('settings', () => {
      if (!session.replay) this.#setSpeed(1);
    });
    listen(session.host, 'host', { keydown: this.#onKey });
  }

  wait(game: Game): number {
    const save = this.#open();
    if (!save) return Infinity;
    const next = this.#moves.at(this.#played)?.time ?? save.elapsed;
    // The seek bar moves with the seconds.
    return Math.min(next - game.elapsed, readClock(game)[1]);
  }

  pass(_ms: number, game: Game): void {
    const save = this.#open();
    if (!save) return;
    this.#playUpTo(game, game.elapsed);
    // The game may have been saved before its end.
    if (game.elapsed >= save.elapsed) this.#session.show(game, 'over');
  }

  render(words: Words): TemplateResult | undefined {
    const { game, status, clock } = this.#session;
    const save = this.#open();
    if (!save || !game) return undefined;
    return replayBar(words, {
      playing: status === 'playing',
      time: game.elapsed,
      duration: save.elapsed,
      speed: clock.rate,
      seek: this.#seek,
      changeSpeed: ({ detail: clicks }) => {
        if (clicks) this.#session.host.focus({ preventScroll: true });
        this.#setSpeed(SPEEDS[(SPEEDS.indexOf(clock.rate) + 1) % SPEEDS.length]);
      },
    });
  }

  /** The save that the board is showing, if it shows one. */
  #open(): Save | null {
    const { replay } = this.#session;
    if (replay !== this.#text) {
      this.#text = replay;
      this.#save = replay ? parseSave(replay) : null;
      this.#moves = [...readMoves(this.#save?.moves ?? '')];
    }
    return this.#save;
  }

  #playUpTo(game: Game, time: number): void {
    if (game !== this.#game) this.#played = 0;
    this.#game = game;
    for (let move; (move = this.#moves.at(this.#played)) && move.time <= time; this.#played++) {
      game.advance(move.time - game.elapsed);
      play(game, move);
    }
    game.advance(time - game.elapsed);
  }

  /** Replaying from the start is quick enough to need no key frames. */
  readonly #seek = (time: number): void => {
    const session = this.#session;
    const save = this.#open();
    if (!save) return;
    session.change(() => {
      const game = new Game(save.options);
      this.#playUpTo(game, Math.min(Math.max(time, 0), save.elapsed));
      session.show(game, session.status === 'playing' ? 'playing' : 'paused');
      if (time >= save.elapsed) session.show(game, 'over');
    });
  };

  #setSpeed(speed: number): void {
    this.#session.change(() => (this.#session.clock.rate = speed));
    this.#session.host.requestUpdate();
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    const session = this.#session;
    const { game, clock, host, settings } = session;
    const origin = originOf(event);
    const isOurs = origin === host || origin.getRootNode?.() === host.shadowRoot;
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!session.replay || !game || !isOurs || isShortcut || event.defaultPrevented) return;
    if (settings.values.keyboard === 'off') return;

    const { code } = event;
    const target = {
      ArrowLeft: game.elapsed - SEEK_STEP,
      ArrowRight: game.elapsed + SEEK_STEP,
      Home: 0,
      End: Infinity,
    }[code];
    const faster = { ArrowUp: 1, ArrowDown: -1 }[code];
    if (target !== undefined) this.#seek(target);
    else if (faster) this.#setSpeed(SPEEDS[SPEEDS.indexOf(clock.rate) + faster] ?? clock.rate);
    else if (code !== 'Space' || origin.localName === 'button') return;
    else if (!event.repeat && !this.#player.press('pause')) this.#player.press('start');
    event.preventDefault();
  };
}
