// A saved game's events, one at a time.
import { Emitter } from './emitter.js';
import type { GameEvents } from './events.js';
import type { PlainGame } from './plain-game.js';
import { READ_ONLY, type ReadOnlyView } from './read-only-view.js';
import type { Recording } from './recording.js';
import { ReplayCursor } from './replay-cursor.js';
import type { Save } from './save.js';

/** Steps between the copies that are kept for going back. */
const SNAPSHOT_GAP = 256;

export type ReplayEventOf<Played extends PlainGame> = {
  [Type in keyof GameEvents]: {
    readonly type: Type;
    readonly detail: GameEvents[Type];
    /** The game as a listener to this event saw it. */
    readonly game: ReadOnlyView<Played>;
  };
}[keyof GameEvents];

type Recorded = PlainGame & { readonly recording: Recording };

/** Keeps events for whoever asks, in place of calling listeners. */
class Collector extends Emitter {
  readonly items: { type: keyof GameEvents; detail: unknown; game: unknown }[] = [];
  /** How many of them are new. Emptying the list each time would be slow. */
  count = 0;

  override get hasListeners(): boolean {
    return true;
  }

  override queue(type: keyof GameEvents, detail: unknown): void {
    this.items[this.count++] = { type, detail, game: null };
  }

  override deliver(): void {
    // They stay in `items`.
  }
}

/** Makes a proxy read from the game after a number of steps. */
class MomentHandler implements ProxyHandler<PlainGame> {
  readonly set = READ_ONLY.set;
  readonly defineProperty = READ_ONLY.defineProperty;

  readonly #gameAfter: (steps: number) => PlainGame;
  readonly #steps: number;

  constructor(gameAfter: (steps: number) => PlainGame, steps: number) {
    this.#gameAfter = gameAfter;
    this.#steps = steps;
  }

  get(_: PlainGame, key: string | symbol): unknown {
    return READ_ONLY.get(this.#gameAfter(this.#steps), key);
  }
}

/**
 * Copying the game for each event would cost many times more than playing it. So a view reads the
 * one game while that stands at its moment, and has the moment played again if it is read later.
 *
 * @param game The save's game before its first move.
 */
export function* replayEvents<Played extends Recorded>(
  save: Save,
  game: Played,
): Generator<ReplayEventOf<Played>, undefined> {
  const seek = seeker(save, game.clone() as Played);
  const cursor = new ReplayCursor(save.moves);
  const { recording } = game;
  const collector = (recording.emitter = new Collector());
  let steps = 0;
  const gameAfter = (step: number): Played => (step === steps ? game : seek(step));
  while (cursor.step(save.elapsed, recording)) {
    steps++;
    const { items, count } = collector;
    if (!count) continue;
    collector.count = 0;
    const view = new Proxy<Played>(game, new MomentHandler(gameAfter, steps));
    for (let i = 0; i < count; i++) {
      items[i].game = view;
      yield items[i] as ReplayEventOf<Played>;
    }
  }
}

/** Makes a function that gives the game after any number of steps. It holds nothing until then. */
function seeker<Played extends Recorded>(save: Save, start: Played): (steps: number) => Played {
  const snapshots = [{ game: start, cursor: new ReplayCursor(save.moves) }];
  let [{ game, cursor }] = snapshots;
  let done = Infinity;
  return (steps) => {
    const nearest = Math.min(Math.floor(steps / SNAPSHOT_GAP), snapshots.length - 1);
    if (done > steps || done < nearest * SNAPSHOT_GAP) {
      game = snapshots[nearest].game.clone() as Played;
      cursor = snapshots[nearest].cursor.clone();
      done = nearest * SNAPSHOT_GAP;
    }
    while (done < steps) {
      cursor.step(save.elapsed, game.recording);
      if (++done === snapshots.length * SNAPSHOT_GAP) {
        snapshots.push({ game: game.clone() as Played, cursor: cursor.clone() });
      }
    }
    return game;
  };
}
