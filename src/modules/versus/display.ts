import { css, html, type TemplateResult } from 'lit';
import type { Board, Feature } from '../../core/api.js';
import type { Game } from '../../engine/game.js';
import type { MatchState } from '../../match/match-state.js';
import type { Result } from '../../match/places.js';
import { list, sentences } from '../../view/phrases.js';
import type { ViewModel } from '../../view/view-model.js';
import { MATCH_WORDS } from './words.js';

/** How a board's player stands in a match, wherever that is played. */
export interface Standing {
  /** The player's name, for use in a sentence. */
  readonly name: string;
  /** The words under the board, if it has any, and their class. */
  readonly tag?: string | undefined;
  readonly tagClass?: string;
  /** Whether this player gets the visitor's next attack. */
  readonly isTarget?: boolean | undefined;
  /** The number of players, where the board knows it. */
  readonly size?: number;
  /** There is one while the game on the board belongs to a match that is played in this page. */
  readonly seat?: Seat | undefined;
  readonly result?: Result | undefined;
}

interface Seat {
  readonly match: MatchState;
  readonly seat: number;
  readonly nameOf: (seat: number) => string;
}

const styles = css`
  /* Neither line makes its board wider, and a name shrinks with a small one. */
  [part~='player'],
  [part='attacks'] {
    container-type: inline-size;
    display: flex;
    border-radius: inherit;
  }
  [part~='player'] > *,
  [part='attacks'] > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  [part~='player'] > * {
    margin: auto;
    font-size: clamp(9px, 16cqi, 1em);
    font-weight: 600;
  }
  [part~='target'] {
    background: var(--_accent);
    color: var(--_on-accent);
    /* Forced colours make it visible. */
    outline: 1px solid transparent;
  }
  .row > [part='attacks'] {
    flex: 3;
    gap: 0.75em;
    justify-content: space-between;
    height: 1.4em;
    line-height: 1.4;
  }
`;

/** Shows and says a board's place, its target, and who sent what is coming. */
export class MatchDisplay {
  readonly feature: Feature;

  readonly #board: Board<Game>;
  readonly #standing: () => Standing | undefined;
  #shown = '';
  #said = { target: '', incoming: 0, out: [] as string[] };
  #result: Result | undefined;

  constructor(board: Board<Game>, standing: () => Standing | undefined) {
    this.#board = board;
    this.#standing = standing;
    this.feature = {
      styles: [styles],
      amend: (view) => this.amend(view),
      draw: { actions: () => this.#draw() },
      on: { describe: () => this.#say(this.#attacks(standing())) },
    };
  }

  /** Call it whenever the standing may have changed. */
  update(): void {
    const board = this.#board;
    const standing = this.#standing();
    const { name, tag, tagClass, isTarget, size, result } = standing ?? {};
    const attacks = this.#attacks(standing);
    const shown = String([name, tag, tagClass, isTarget, size, attacks]);
    if (shown !== this.#shown) board.host.requestUpdate();
    this.#shown = shown;
    if (standing?.seat && attacks.length) this.#sayNews(standing.seat, attacks);

    if (result === this.#result) return;
    this.#result = result;
    board.host.requestUpdate();
    board.signal('outcome', undefined);
    // Where its own end has been spoken, what came of that has not.
    const hasFollowed = /^opponent|^disconnected/.test(board.game?.result?.reason ?? '');
    if (standing && result && !hasFollowed) this.#say([this.#heading(standing)]);
  }

  amend(view: ViewModel): void {
    const standing = this.#standing();
    if (!standing || this.#board.status !== 'over') return;
    const { result, seat } = standing;
    const heading = this.#heading(standing);
    if (heading) view.heading = heading;
    // One who is out has lost for certain only while two others play on.
    const others = seat?.match.ends.filter((end, each) => !end && each !== seat.seat);
    const isAwaited = this.#board.linked.some(({ plan }) => plan.isLive);
    view.outcome = result?.outcome;
    if (others) view.outcome ??= others.length > 1 ? 'lost' : isAwaited ? 'open' : undefined;
  }

  #heading({ name: player, result }: Standing): string | undefined {
    const { isWatched, game } = this.#board;
    const words = this.#board.words.from(MATCH_WORDS);
    const isCutOff = game?.result?.reason === 'disconnected';
    const outcome = result?.outcome ?? (isCutOff ? 'disconnected' : undefined);
    if (outcome !== 'won' && outcome !== 'lost') return outcome ? words(outcome) : undefined;
    if (outcome === 'lost' && result && result.players > 2) {
      return words('place', { place: result.place, count: result.players });
    }
    if (isWatched) return words(`player-${outcome}`, { player });
    return this.#board.words(outcome === 'won' ? 'end-opponent-out' : 'end-opponent-won');
  }

  /** Who is next, and who sent what is coming. With one rival, neither needs saying. */
  #attacks(standing: Standing | undefined): string[] {
    const { game, isWatched } = this.#board;
    if (!standing?.seat || !game || game.result || isWatched) return [];
    const { match, seat, nameOf } = standing.seat;
    if (match.ends.length < 3) return [];
    const words = this.#board.words.from(MATCH_WORDS);
    const bySender = new Map<number, number>();
    for (const { from, rows } of match.incoming(seat, game)) {
      bySender.set(from, rows + (bySender.get(from) ?? 0));
    }
    const incoming = [...bySender].map(([from, count]) =>
      words('attack-from', { player: nameOf(from), count }),
    );
    return [words('attack-target', { player: nameOf(match.targetOf(seat)) }), list(incoming)];
  }

  #sayNews({ match, nameOf }: Seat, [target, coming]: string[]): void {
    const board = this.#board;
    const before = this.#said;
    const words = board.words.from(MATCH_WORDS);
    const out = match.ends.flatMap((end, seat) =>
      end ? words('player-out', { player: nameOf(seat) }) : [],
    );
    const incoming = board.game?.pendingGarbage ?? 0;
    const isPlaying = board.status === 'playing';
    this.#said = { target: isPlaying ? target : '', incoming, out };
    if (!isPlaying) return;
    this.#say([
      ...out.filter((phrase) => !before.out.includes(phrase)),
      incoming > before.incoming && coming,
      target !== before.target && target,
    ]);
  }

  #say(phrases: unknown[]): void {
    const text = sentences(phrases);
    if (text) this.#board.signal('say', text);
  }

  #draw(): TemplateResult[] {
    const standing = this.#standing();
    const { tag, tagClass = '', isTarget, size = 0 } = standing ?? {};
    const [target, incoming] = this.#attacks(standing);
    const part = isTarget && size > 2 ? 'player target' : 'player';
    const drawn = [
      tag && html`<div part=${part} class=${tagClass}><bdi>${tag}</bdi></div>`,
      // It is there before the start too, so that the board does not change its size.
      size > 2 &&
        !this.#board.isWatched &&
        html`<div part="attacks"><span>${target}</span><b>${incoming}</b></div>`,
    ];
    return drawn.filter((each) => !!each);
  }
}
