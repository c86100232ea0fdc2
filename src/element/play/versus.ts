import type { ReactiveController } from 'lit';
import type { Game } from '../../engine/game.js';
import type { Session } from './session.js';

/** Every connected board, so that a link is found whichever side comes first. */
const boards = new Set<Versus>();

/** Links two boards: each follows the other's status, and takes its attacks as garbage. */
export class Versus implements ReactiveController {
  readonly #session: Session;
  #rival: Versus | undefined;
  /** What the rival already knows of, so that following it is not echoed back. */
  #known: [game: Game | null, status: string] = [null, ''];

  constructor(session: Session) {
    const { host, events } = session;
    this.#session = session;
    host.addController(this);
    events.on('settings', () => {
      this.#link();
    });
    events.on('change', () => {
      this.#lead();
    });
    events.on('lines-cleared', ({ attack }) => {
      const { opponent } = session;
      if (attack) opponent?.change(() => opponent.game?.addGarbage(attack));
    });
  }

  hostConnected(): void {
    boards.add(this);
  }

  hostDisconnected(): void {
    boards.delete(this);
    queueMicrotask(() => {
      this.#link();
    });
  }

  #names(other: Versus): boolean {
    const { host, settings } = this.#session;
    const otherHost = other.#session.host;
    const id = settings.values.opponent;
    return !!id && id === otherHost.id && host.getRootNode() === otherHost.getRootNode();
  }

  #suits(other: Versus): boolean {
    const canPlay = (side: Versus): boolean =>
      boards.has(side) && !!side.#session.game && !side.#session.replay;
    return (
      other !== this && (this.#names(other) || other.#names(this)) && [this, other].every(canPlay)
    );
  }

  #link(): void {
    const old = this.#rival;
    if (old && this.#suits(old)) return;
    if (old) old.#pair(undefined);
    const rival = [...boards].find((other) => !other.#rival && this.#suits(other));
    if (old ?? rival) this.#pair(rival);
    if (!rival) return;
    rival.#pair(this);
    // A side that arrives late joins the game that is under way.
    if (this.#session.status === 'playing') rival.#follow(this.#session, false);
    else if (rival.#session.status === 'playing') this.#follow(rival.#session, false);
  }

  #pair(rival: Versus | undefined): void {
    this.#rival = rival;
    this.#session.opponent = rival && rival.#session;
    this.#known = [this.#session.game, this.#session.status];
    this.#session.tell('opponent', undefined);
  }

  #lead(): void {
    const rival = this.#rival;
    const { game, status } = this.#session;
    const [knownGame, knownStatus] = this.#known;
    if (!rival || !game || (game === knownGame && status === knownStatus)) return;
    this.#known = [game, status];
    const isNew = game !== knownGame;
    const isRestored = isNew && (status === 'paused' || game.elapsed > 0 || game.pieces > 0);
    // A restored game comes back by itself: it is no call for a rematch, and its end is old news.
    if (!isRestored || status !== 'over') rival.#follow(this.#session, isNew && !isRestored);
  }

  #follow({ game: theirs, status }: Session, isRematch: boolean): void {
    const session = this.#session;
    session.change(() => {
      if (isRematch && session.status !== 'ready') session.reset();
      const { game } = session;
      const result = status === 'over' && theirs?.result;
      if (status === 'paused') session.pause();
      else if (status !== 'ready' && session.status !== 'over') session.start();

      if (result && game) {
        // Two clocks differ by a moment, which must not decide a match with one time limit.
        if (result.reason === 'time' && game.options.timeLimit === theirs.options.timeLimit) {
          game.advance(Math.max(result.elapsed - game.elapsed, 0));
        }
        game.end(!result.won);
      }
      this.#known = [game, session.status];
    });
  }
}
