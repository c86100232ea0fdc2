import { css, html, type TemplateResult } from 'lit';
import { recordingOf, type Game } from '../../engine/game.js';
import { changeDetector } from '../../values/change-detector.js';
import type { ViewModel } from '../../view/view-model.js';
import { opposite, type Outcome } from '../versus/outcome.js';
import type { Board } from '../../core/api.js';
import type { Request } from './message.js';
import { Receiver, type Audience, type Connection } from './receiver.js';
import { ONLINE_WORDS } from './words.js';

export const styles = css`
  [part='player'] {
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  [part='player']::before {
    content: '';
    display: inline-block;
    width: 0.4em;
    height: 0.4em;
    margin-right: 0.4em;
    border: 2px solid;
    border-radius: 50%;
  }
  [part='player'].live::before {
    background: currentcolor;
    color: var(--_accent);
  }
`;

/** The one start that a board on a channel does not take for a wish to play. */
export const OWN_START = { name: 'start', by: 'board' } as const;

/** What a `remote` board does: it shows the game that its receiver plays, and says whose it is. */
export class Viewer {
  /** The value of `remote`. */
  readonly wanted: string;
  readonly receiver: Receiver;
  connection: Connection = 'waiting';

  readonly #board: Board<Game>;
  readonly #hasNews = changeDetector();
  readonly #hasConnectionChanged = changeDetector();
  /** The outcome of a match against this page, which needs no trust in what the player says of it. */
  #settled: { game: Game | null; outcome: Outcome } | undefined;

  constructor(board: Board<Game>, wanted: string, audience: Omit<Audience, 'show'>) {
    this.#board = board;
    this.wanted = wanted;
    this.receiver = new Receiver(wanted, { ...audience, show: (game) => this.#show(game) });
  }

  /** The player's name, for use in a sentence. */
  get name(): string {
    return this.receiver.name || this.#board.words.from(ONLINE_WORDS)('unnamed-player');
  }

  get waitingPhrase(): string {
    const words = this.#board.words.from(ONLINE_WORDS);
    const player = this.receiver.name;
    return player ? words('waiting-for', { player }) : words('waiting-for-anyone');
  }

  /** Said while the player waits for a match to begin. */
  get readyPhrase(): string | undefined {
    const { offer, match, outcome } = this.receiver.copy?.card ?? {};
    if (this.connection !== 'live' || !offer || (match && !outcome)) return undefined;
    return this.#board.words.from(ONLINE_WORDS)('player-ready', { player: this.name });
  }

  /** @param isOpen Whether the board has a channel on which it could hear. */
  update(now: number, isOpen: boolean): Request | undefined {
    const { receiver } = this;
    const board = this.#board;
    if (receiver.copy?.isBehind) {
      board.run(() => {
        this.#followStatus();
        receiver.play();
      });
    }
    const request = receiver.update(now);
    const { name: player, copy, connection } = receiver;
    const state = (this.connection = connection === 'live' && !isOpen ? 'lost' : connection);
    const words = board.words.from(ONLINE_WORDS);
    if (board.settings.channel && this.#hasConnectionChanged([state, player])) {
      board.fire('connection-change', { state, player });
      if (state !== 'waiting') this.#say(words(state === 'live' ? 'connected' : 'connection-lost'));
    }
    const [ticket, outcome] = [copy?.card.offer?.ticket, copy?.card.outcome];
    if (this.#hasNews([state, player, ticket, outcome])) {
      board.host.requestUpdate();
      board.linked.at(0)?.host.requestUpdate();
      if (this.readyPhrase) this.#say(this.readyPhrase);
    }
    return request;
  }

  /** The match against this page is over, with this outcome for the page's own board. */
  settle(outcome: Outcome): void {
    const board = this.#board;
    board.host.requestUpdate();
    board.run(() => {
      const { game } = board;
      if (this.receiver.isGone && game && !game.result) {
        board.send(OWN_START);
        recordingOf(game).end('disconnected');
        this.receiver.forget();
      }
      this.#settled = { game, outcome: opposite(outcome) };
      board.fire('match-over', { outcome: opposite(outcome) });
    });
  }

  amend(scene: ViewModel): void {
    const { game, status } = this.#board;
    const words = this.#board.words.from(ONLINE_WORDS);
    const player = this.name;
    const { reason, won } = game?.result ?? {};
    // The board's own words for these speak to the player.
    const ofGame = /^(opponent|script)/.test(reason ?? '') ? (won ? 'won' : 'lost') : undefined;
    const told = this.receiver.copy?.card.outcome;
    const outcome = this.#settled?.game === game ? this.#settled.outcome : (told ?? ofGame);

    if (this.connection === 'waiting') scene.heading = this.waitingPhrase;
    else if (this.readyPhrase) scene.heading = this.readyPhrase;
    else if (status === 'ready') scene.hasOverlay = false;
    else if (status === 'over' && outcome) {
      const key =
        outcome === 'won' || outcome === 'lost' ? (`player-${outcome}` as const) : outcome;
      scene.heading = words(key, { player });
    }
    scene.name += `: ${player}`;
    scene.figures = scene.figures.slice(0, 1);
  }

  drawName(): TemplateResult {
    const { connection } = this;
    const isLost = connection === 'lost';
    const text = isLost ? this.#board.words.from(ONLINE_WORDS)('connection-lost') : this.name;
    return html`<div part="player" class=${connection}><bdi>${text}</bdi></div>`;
  }

  /** Whichever of a match's boards has the keys says it. */
  #say(text: string): void {
    for (const board of [this.#board, ...this.#board.linked]) board.signal('say', text);
  }

  #show(game: Game): void {
    const hasBegun = game.elapsed > 0 || recordingOf(game).log.count > 0;
    this.#board.setGame(game, hasBegun ? 'paused' : 'ready');
    this.#followStatus();
  }

  #followStatus(): void {
    const board = this.#board;
    const { game, status } = board;
    const wanted = this.receiver.shownCopy?.card.status ?? 'ready';
    if (wanted === 'ready' || wanted === status || status === 'over') return;
    if (wanted !== 'paused' || status === 'ready') board.send(OWN_START);
    if (wanted === 'paused') board.setGame(game, wanted);
  }
}
