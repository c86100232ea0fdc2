import { attributeName, type Board, type Command, type Handler } from '../../core/api.js';
import { Game } from '../../engine/game.js';
import type { Difference } from '../../match/lobby.js';
import { resultAmong } from '../../match/peer.js';
import type { Result } from '../../match/places.js';
import { Player, type PlayerHost } from '../../match/player.js';
import { ConfigError } from '../../values/config-error.js';
import { sentences } from '../../view/phrases.js';
import type { ViewModel, Status } from '../../view/view-model.js';
import type { Standing } from '../versus/display.js';
import { MATCH_WORDS } from '../versus/words.js';
import type { Connection } from './connection.js';
import { storeLeftMatch, takeLeftMatch, type LeftMatch } from './left-match.js';
import { lobbyPhrase } from './lobby-phrase.js';
import { MATCH_START, type RemoteBoard } from './remote-board.js';

/** What a board does that sends its game. Linked to `remote` boards, it plays their players. */
export class OwnBoard implements PlayerHost {
  readonly player = new Player(this);

  readonly #board: Board<Game>;
  readonly #onChange: () => void;
  #rivals: readonly RemoteBoard[] = [];
  #count = 0;
  /** Who is ready, or who is waited for. */
  #phrase = '';
  /** The match that a reload took this player out of, until its result has come. */
  #leftMatch: LeftMatch | undefined;
  #hasLookedForLeftMatch = false;
  /** The game on the board when the others turned out to be in that match still. */
  #reloadedAt: Game | null | undefined;

  constructor(board: Board<Game>, onChange: () => void) {
    this.#board = board;
    this.#onChange = onChange;
  }

  get name(): string {
    return this.#board.settings.player ?? '';
  }

  get game(): Game | null {
    return this.#board.game;
  }

  get status(): Status {
    return this.#board.status;
  }

  get hasRivals(): boolean {
    return this.#rivals.length > 0;
  }

  get standing(): Standing | undefined {
    const { match } = this.player;
    const { name } = this;
    const size = this.#rivals.length + 1;
    if (match?.game !== this.game) return this.hasRivals ? { name, size } : undefined;
    const nameOf = (seat: number): string => {
      const { receiver, peer } = match.rivals.find((rival) => rival.seat === seat) ?? {};
      const remote = this.#rivals.find((each) => each.receiver === receiver);
      return remote?.standing.name ?? peer?.state.name ?? name;
    };
    const { seat } = match;
    return { name, size, result: match.results?.[seat], seat: { match, seat, nameOf } };
  }

  link(rivals: readonly RemoteBoard[]): void {
    const board = this.#board;
    const before = this.#rivals;
    if (rivals.length === before.length && rivals.every((each) => before.includes(each))) return;
    const { status, game, round } = board;
    const showsOldResult = this.player.match?.game === game && !!this.player.match.results;
    for (const rival of before) rival.rival = undefined;
    for (const rival of rivals) rival.rival = () => this.#describe(rival);
    this.#rivals = rivals;
    this.player.link(rivals.map(({ receiver }) => receiver));
    // Boards that were added together link up one at a time, but within one task.
    this.player.isLinking = true;
    setTimeout(() => {
      this.player.isLinking = false;
      this.#onChange();
    });

    if (showsOldResult && rivals.some((each) => !before.includes(each))) board.send('reset');
    if (before.length || this.player.match?.isPlaying) return;
    // A game alone cannot go on as a match. One that has only just begun was a wish to play.
    if (status === 'playing' || status === 'paused' || round.pace === 'turn-based') {
      board.send({ name: 'renew', by: 'board', pace: 'real-time' });
    }
    if (status === 'playing' && !game?.pieces) this.#getReady();
  }

  /** The board or its page is going. */
  leave({ room }: Connection): void {
    const { match } = this.player;
    const text = room.leave(performance.now(), this.player);
    if (text && match && match.isPlaying)
      storeLeftMatch(this.name, { id: match.id, seat: match.seat, text });
    match?.leave();
  }

  update(connection: Connection): void {
    const board = this.#board;
    const { match } = this.player;
    const now = performance.now();
    const count = Math.max(Math.ceil(((match?.startAt ?? now) - now) / 1000), 0);
    if (count !== this.#count) board.signal('count', (this.#count = count));
    if (this.hasRivals && connection.isOpen) this.#followLeftMatch(connection);

    const phrase = lobbyPhrase(board.words, this.player, this.#rivals, connection.room.peers);
    if (phrase === this.#phrase) return;
    this.#phrase = phrase;
    board.host.requestUpdate();
    if (phrase) board.signal('say', phrase);
  }

  handle(command: Command, next: () => Handler | undefined): Handler | undefined {
    const { name, by } = command;
    if (command === MATCH_START || !this.hasRivals) return next();
    if (['pause', 'edit', 'retry'].includes(name)) return undefined;
    if (name !== 'start' && name !== 'restart') return next();
    if (by === 'player' && !this.player.mayGetReady) return undefined;
    return next() && { run: () => this.#getReady() };
  }

  amend(view: ViewModel): void {
    const { words, game } = this.#board;
    if (this.#reloadedAt === game) view.heading = words.from(MATCH_WORDS)('disconnected');
    if (!this.#phrase) return;
    // A result stays on show until this player is ready again too.
    view.heading = sentences([!this.player.lobby && view.heading, this.#phrase]);
  }

  renew(seed: string): Game {
    const board = this.#board;
    board.send({ name: board.status === 'over' ? 'reset' : 'renew', by: 'board', seed });
    return board.game as Game;
  }

  start(): void {
    this.#board.send(MATCH_START);
  }

  play(change: () => void): void {
    this.#board.run(change);
  }

  refuse({ option, mine = 'none', theirs = 'none' }: Difference): void {
    const cause = `another player's is ${JSON.stringify(theirs)}, and a match needs all to agree`;
    this.#board.report(new ConfigError(attributeName(option), mine, cause));
  }

  finish({ outcome, place }: Result): void {
    this.#board.fire('match-over', { outcome, place });
  }

  #getReady(): void {
    const board = this.#board;
    const { game, plan, settings, host } = board;
    if (!game || !this.player.mayGetReady) return;
    const { seed } = plan.options;
    const { options } = new Game({ ...plan.options, seed: seed ?? '' });
    this.player.getReady({ ...options, seed }, settings.countdown);
    this.#leftMatch = this.#reloadedAt = undefined;
    // The button is about to go, and must not take the focus with it.
    if (board.hasFocus) host.focus({ preventScroll: true });
    this.#onChange();
  }

  #followLeftMatch(connection: Connection): void {
    const board = this.#board;
    if (!this.#hasLookedForLeftMatch) {
      this.#hasLookedForLeftMatch = true;
      this.#leftMatch = takeLeftMatch(this.name);
      if (this.#leftMatch) connection.send(this.#leftMatch.text);
    }
    const leftMatch = this.#leftMatch;
    const { peers } = connection.room;
    if (!leftMatch || !peers.some(({ state }) => state.match?.id === leftMatch.id)) return;
    if (this.#reloadedAt === undefined) {
      this.#reloadedAt = board.game;
      board.host.requestUpdate();
      board.signal('say', board.words.from(MATCH_WORDS)('disconnected'));
    }
    const result = resultAmong(peers, leftMatch);
    if (!result) return;
    this.#leftMatch = undefined;
    this.finish(result);
  }

  #describe(remote: RemoteBoard): Pick<Standing, 'name' | 'isTarget' | 'size'> {
    const { match } = this.player;
    const words = this.#board.words.from(MATCH_WORDS);
    const size = this.#rivals.length + 1;
    const number = this.#rivals.indexOf(remote) + 2;
    const rival = match?.rivals.find(({ receiver }) => receiver === remote.receiver);
    return {
      name: remote.player || words(size > 2 ? 'numbered-player' : 'unnamed-player', { number }),
      isTarget: rival && match?.isPlaying && match.isTarget(rival.seat, match.seat),
      size,
    };
  }
}
