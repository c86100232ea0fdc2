import { attributeName, type Board } from '../../core/api.js';
import { Game, recordingOf } from '../../engine/game.js';
import { changeDetector } from '../../values/change-detector.js';
import { ConfigError } from '../../values/config-error.js';
import type { ViewModel } from '../../view/view-model.js';
import type { Outcome } from '../versus/outcome.js';
import { OWN_START } from './viewer.js';
import { Match } from './match.js';
import type { Viewer } from './viewer.js';
import { ONLINE_WORDS } from './words.js';

/** Milliseconds between looks at the clock, while the start or the rival's end is near. */
const SOON = 20;

/** What a board does whose opponent is `remote`: it is one side of a match, and says how that stands. */
export class Contender {
  /** Its id on the channel. */
  readonly id: string;
  readonly rival: Viewer;
  readonly match = new Match(this);

  readonly #board: Board<Game>;
  readonly #isNewNumber = changeDetector();
  /** The attribute in which the last offers differed. */
  #odd = '';

  constructor(board: Board<Game>, id: string, rival: Viewer) {
    this.#board = board;
    this.id = id;
    this.rival = rival;
  }

  get wait(): number {
    const { isOn, bout } = this.match;
    return isOn && (bout?.startAt !== undefined || bout?.theirs?.game?.result) ? SOON : Infinity;
  }

  /** A game alone cannot go on as a match. One that has only just begun was a wish to play. */
  join(): void {
    const board = this.#board;
    const { status, game, round } = board;
    if (status === 'playing' || status === 'paused' || round.pace === 'turn-based') {
      board.send({ name: 'renew', by: 'board', pace: 'real-time' });
    }
    if (status === 'playing' && !game?.pieces) this.ready();
  }

  ready(): void {
    const board = this.#board;
    const { game, plan, settings, host } = board;
    if (!game || !this.match.mayOffer) return;
    const { seed } = plan.options;
    const { options } = new Game({ ...plan.options, seed: seed ?? '' });
    this.match.ready(game, { ...options, seed }, settings.countdown);
    this.#odd = '';
    // The button is about to go, and must not take the focus with it.
    if (board.hasFocus) host.focus({ preventScroll: true });
    host.requestUpdate();
    board.signal('say', this.rival.waitingPhrase);
  }

  /** A message may be all that wakes a hidden tab. */
  catchUp(): void {
    const board = this.#board;
    if (this.match.isOn) board.clock.catchUp();
  }

  update(now: number): void {
    const board = this.#board;
    const { match } = this;
    match.update(now, board.game, this.rival.receiver);
    const number = Math.max(Math.ceil(((match.bout?.startAt ?? now) - now) / 1000), 0);
    if (this.#isNewNumber([number])) board.signal('count', number);
  }

  forbids(command: string): boolean {
    if (command === 'start' || command === 'restart') return this.match.isOn || !!this.match.offer;
    return command === 'pause' || command === 'retry';
  }

  amend(scene: ViewModel): void {
    const { offer, bout } = this.match;
    const words = this.#board.words.from(ONLINE_WORDS);
    if (offer) {
      const name = this.#odd;
      scene.heading = name ? words('games-differ', { name }) : this.rival.waitingPhrase;
    } else if (bout?.outcome && bout.game === scene.game) {
      scene.heading = this.#phrase(bout.outcome);
    } else if (this.rival.readyPhrase) {
      scene.heading = this.rival.readyPhrase;
    }
  }

  /** Puts a fresh game on the board. The seed is for a board that has none of its own. */
  renew(seed: string): Game {
    const board = this.#board;
    board.send({ name: board.status === 'over' ? 'reset' : 'renew', by: 'board', seed });
    return board.game as Game;
  }

  start(): void {
    this.#board.send(OWN_START);
  }

  addGarbage(game: Game, rows: number): void {
    this.#board.run(() => game.addGarbage(rows));
  }

  end(game: Game, won: boolean): void {
    this.#board.run(() => game.end(won));
  }

  /** The two sides' options differ in this one. */
  refuse(option: string, mine = 'none', theirs = 'none'): void {
    const board = this.#board;
    const name = (this.#odd = attributeName(option));
    const cause = `the other player's is ${JSON.stringify(theirs)}, and a match needs both to agree`;
    board.host.requestUpdate();
    board.run(() => {
      board.report(new ConfigError(name, mine, cause));
      board.signal('say', board.words.from(ONLINE_WORDS)('games-differ', { name }));
    });
  }

  finish(game: Game, outcome: Outcome): void {
    const board = this.#board;
    board.host.requestUpdate();
    board.run(() => {
      if (game === board.game && !game.result) {
        board.send(OWN_START);
        recordingOf(game).end('disconnected');
      } else if (!game.result?.reason.startsWith('opponent')) {
        // Its own end has been spoken, but not what came of it.
        board.signal('say', this.#phrase(outcome));
      }
      board.fire('match-over', { outcome });
      this.rival.settle(outcome);
    });
  }

  #phrase(outcome: Outcome): string {
    const { words } = this.#board;
    if (outcome === 'won') return words('end-opponent-out');
    return outcome === 'lost' ? words('end-opponent-won') : words.from(ONLINE_WORDS)(outcome);
  }
}
