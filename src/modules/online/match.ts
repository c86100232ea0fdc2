import { recordingOf, type Game } from '../../engine/game.js';
import { EDITS } from '../../engine/move-log.js';
import type { GameOptions } from '../../engine/options.js';
import { randomSeed } from '../../values/random.js';
import { outcomeOf, ownEnd, type Outcome } from '../versus/outcome.js';
import type { Contender } from './contender.js';
import type { Copy } from './copy.js';
import { digest, type Card, type Offer } from './message.js';
import type { Receiver } from './receiver.js';

/** Seconds, where neither side has a `countdown`: whoever was ready first needs a warning. */
const USUAL_COUNTDOWN = 3;
/** Milliseconds for which an ended game waits for the rival's end. No honest clock is so far behind. */
const PATIENCE = 40_000;

/** A match from the moment that both sides are ready. */
interface Bout {
  readonly tickets: string;
  readonly theirTicket: string;
  readonly game: Game;
  /** The offer that led to it, until the rival has taken it up. */
  offer: Offer | undefined;
  /** When the countdown ends, until it has. */
  startAt: number | undefined;
  theirs?: Copy | undefined;
  attacksTaken: number;
  /** When this side's game was seen to have ended. */
  endedAt?: number;
  outcome?: Outcome;
}

/**
 * This side of a match over a network. No message commands anything: each side tells its state
 * again and again, and `update` draws the same conclusions from it however often it has come.
 */
export class Match {
  /** This side is ready for the next match. */
  offer: Offer | undefined;

  readonly #side: Contender;
  #bout: Bout | undefined;
  /** The game on the board when the offer was made. A reset or a changed option takes it back. */
  #offeredAt: Game | undefined;
  /** The tickets whose terms differed, so that this is said once. */
  #refused = '';

  constructor(side: Contender) {
    this.#side = side;
  }

  /** From the countdown until the outcome. */
  get isOn(): boolean {
    return !!this.#bout && !this.#bout.outcome;
  }

  get bout(): Readonly<Bout> | undefined {
    return this.#bout;
  }

  get card(): Pick<Card, 'offer' | 'match' | 'outcome'> {
    const bout = this.#bout;
    return {
      offer: this.isOn ? bout?.offer : this.offer,
      match: bout?.tickets,
      outcome: bout?.outcome,
    };
  }

  get mayOffer(): boolean {
    return !this.offer && (!this.isOn || !!this.#bout?.game.result);
  }

  ready(game: Game, options: GameOptions, countdown: number | undefined): void {
    this.#offeredAt = game;
    this.offer = { ticket: randomSeed(), terms: termsOf(options), countdown };
  }

  /** The opponent is no longer linked. */
  leave(): void {
    if (this.#bout && this.isOn) this.#finish(this.#bout, 'disconnected');
    this.offer = this.#bout = undefined;
  }

  /** @param game The game that is on the board. */
  update(now: number, game: Game | null, rival: Receiver): void {
    const card = rival.copy?.card;
    const bout = this.#bout;
    if (game !== this.#offeredAt) this.offer = undefined;
    if (bout && !bout.outcome) {
      const wasGivenUp = bout.game !== game && !bout.game.result;
      const outcome = wasGivenUp ? 'disconnected' : this.#follow(now, bout, rival);
      if (outcome) this.#finish(bout, outcome);
    }
    if (this.isOn) return;
    // A game that has left the board is sent on until the rival has seen how it ended.
    const isAwaited = card?.match === bout?.tickets && !card?.outcome && !rival.isGone;
    if (bout?.game !== game && !isAwaited) this.#bout = undefined;
    if (this.offer && card && rival.connection === 'live') this.#agree(now, this.offer, card);
  }

  #agree(now: number, offer: Offer, { offer: theirs, rival }: Card): void {
    if (!theirs || rival !== this.#side.id || theirs.ticket === this.#bout?.theirTicket) return;
    const tickets = [offer.ticket, theirs.ticket].sort().join('');
    const odd = Object.keys({ ...offer.terms, ...theirs.terms }).find(
      (name) => offer.terms[name] !== theirs.terms[name],
    );
    if (odd !== undefined) {
      if (tickets !== this.#refused) this.#side.refuse(odd, offer.terms[odd], theirs.terms[odd]);
      this.#refused = tickets;
      return;
    }
    const counts = [offer.countdown, theirs.countdown].filter((count) => count !== undefined);
    const startAt = now + 1000 * (counts.length ? Math.max(...counts) : USUAL_COUNTDOWN);
    const game = this.#side.renew(tickets);
    this.offer = undefined;
    this.#bout = { tickets, theirTicket: theirs.ticket, game, offer, startAt, attacksTaken: 0 };
    if (startAt === now) this.#start(this.#bout);
  }

  #start(bout: Bout): void {
    bout.startAt = undefined;
    this.#side.start();
  }

  /** Acts on what the rival's game shows, and gives the outcome once there is one. */
  #follow(now: number, bout: Bout, rival: Receiver): Outcome | undefined {
    const { copy } = rival;
    if (copy?.card.match === bout.tickets) {
      bout.offer = undefined;
      bout.theirs ??= rival.shownCopy;
    }
    if (rival.isGone || (copy && hasLeft(copy, bout))) return 'disconnected';
    if (bout.startAt !== undefined) {
      if (now < bout.startAt) return undefined;
      this.#start(bout);
    }

    const { game, theirs } = bout;
    if (game.result && !theirs?.game?.result && now > (bout.endedAt ??= now) + PATIENCE) {
      return 'disconnected';
    }
    if (!theirs?.game) return undefined;
    for (const rows of theirs.attacks.slice(bout.attacksTaken)) this.#side.addGarbage(game, rows);
    bout.attacksTaken = theirs.attacks.length;

    const theirEnd = theirs.game.result;
    if (!theirEnd) return undefined;
    if (!game.result) {
      // It claims to have followed an end that there was not.
      if (ownEnd(theirEnd) === Infinity) return 'disconnected';
      // The side that started later has its full time.
      if (game.elapsed >= theirEnd.elapsed) this.#side.end(game, !theirEnd.won);
    }
    const myEnd = game.result;
    return myEnd ? outcomeOf(myEnd, theirEnd) : undefined;
  }

  #finish(bout: Bout, outcome: Outcome): void {
    bout.outcome = outcome;
    bout.startAt = undefined;
    this.#side.finish(bout.game, outcome);
  }
}

/** Whether the rival has given up this match, or plays another game than the one agreed on. */
function hasLeft(copy: Copy, { tickets, theirTicket, theirs, game }: Bout): boolean {
  const { match, offer, outcome } = copy.card;
  if (match !== tickets) return !!theirs || offer?.ticket !== theirTicket;
  if (outcome === 'disconnected' || (theirs ?? copy) !== copy) return true;
  if (!copy.game) return false;
  // An edit could claim any attack or win.
  const wasEdited = recordingOf(copy.game).log.has(...EDITS);
  return wasEdited || JSON.stringify(copy.game.options) !== JSON.stringify(game.options);
}

/** A long value, such as a stack, stands as its beginning and a digest. */
function termsOf(options: GameOptions): Offer['terms'] {
  const terms: Record<string, string> = {};
  for (const [name, value] of Object.entries(options)) {
    const text = typeof value === 'string' ? value : JSON.stringify(value ?? null);
    if (value != null)
      terms[name] = text.length > 24 ? `${text.slice(0, 16)}…${digest(text)}` : text;
  }
  return terms;
}
