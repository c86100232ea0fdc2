import type { GameOptions } from '../engine/options.js';
import { randomSeed } from '../values/random.js';
import { digest, type Offer } from './message.js';
import type { Peer } from './peer.js';
import type { Receiver } from './receiver.js';

/** Seconds, where nobody has a `countdown`: whoever was ready first needs a warning. */
const USUAL_COUNTDOWN = 3;

/** A match that this player has agreed to. */
export interface Lineup {
  /** The offer ids in the order of the seats. The first is the leader's, and names the match. */
  readonly offerIds: readonly string[];
  /** The receiver that follows each seat, apart from this player's own. */
  readonly receivers: readonly (Receiver | undefined)[];
  readonly countdown: number;
}

/** An option in which a ready player's game differs from this one's. */
export interface Difference {
  readonly offerId: string;
  readonly option: string;
  readonly mine: string | undefined;
  readonly theirs: string | undefined;
}

/** A player who is ready. This page's own has no `peer`. */
interface Candidate {
  readonly nameKey: string;
  readonly offer: Offer;
  readonly peer?: Peer;
}

/**
 * A player's wait for a match. Of a group that could play, the one with the lowest offer id leads: it
 * proposes a lineup, the others join that, and it starts when all have. Only the leader decides, so
 * either all of them play, or none does.
 */
export class Lobby {
  offer: Offer;
  lineup: Lineup | undefined;
  difference: Difference | undefined;

  #receivers: readonly Receiver[] = [];

  constructor(options: GameOptions, countdown: number | undefined, receivers: readonly Receiver[]) {
    this.offer = { offerId: '', terms: termsOf(options), countdown, rivals: [] };
    this.renew(receivers);
  }

  /** Makes the offer anew, which takes it out of every lineup that holds its old offer id. */
  renew(receivers = this.#receivers): void {
    const { terms, countdown } = this.offer;
    const rivals = receivers.map(({ wanted }) => wanted);
    const opponent = `${rivals.length + 1} players`;
    this.offer = { offerId: randomSeed(), terms: { ...terms, opponent }, countdown, rivals };
    this.#receivers = receivers;
    this.lineup = undefined;
  }

  /** Returns the lineup once its match begins. */
  update(nameKey: string, peers: readonly Peer[]): Lineup | undefined {
    if (!this.lineup) this.#look({ nameKey, offer: this.offer }, peers);
    const { lineup } = this;
    if (!lineup) return undefined;
    const [id] = lineup.offerIds;
    const members = lineup.receivers.flatMap((receiver, seat) =>
      receiver?.peer ? { peer: receiver.peer, offerId: lineup.offerIds[seat] } : [],
    );
    const isStillReady = ({ peer, offerId }: (typeof members)[number]): boolean =>
      peer.state.offer?.offerId === offerId && (peer.state.offer.joined ?? id) === id;

    if (id === this.offer.offerId) {
      if (!members.every((member) => isStillReady(member) && member.peer.isLive)) this.renew();
      else if (members.every(({ peer }) => peer.state.offer?.joined)) return lineup;
    } else {
      if (members.some(({ peer }) => peer.state.match?.id === id)) return lineup;
      if (!isStillReady(members[0]) || members[0].peer.isGone) this.renew();
    }
    return undefined;
  }

  #look(me: Candidate, peers: readonly Peer[]): void {
    const ready = peers
      .flatMap((peer) => {
        const { offer } = peer.state;
        return offer && peer.isLive ? { nameKey: peer.nameKey, offer, peer } : [];
      })
      .filter((other) => couldPlay([me, other]))
      .sort((a, b) => (a.offer.offerId < b.offer.offerId ? -1 : 1));
    const differences = ready.map(({ offer }) => differenceOf(me.offer, offer));
    const alike: Candidate[] = [me, ...ready.filter((_, index) => !differences[index])];
    this.difference = differences.find(Boolean);

    const size = me.offer.rivals.length + 1;
    for (const { lineup = [], offerId } of alike.map(({ offer }) => offer)) {
      const group = lineup.flatMap(
        (each) => alike.find(({ offer }) => offer.offerId === each) ?? [],
      );
      const isWhole = new Set(group).size === size && lineup.length === size;
      if (isWhole && lineup[0] === offerId && group.includes(me) && couldPlay(group)) {
        this.#join(group);
        return;
      }
    }
    const free = alike.filter(({ offer }) => !offer.joined);
    const group = free.length < size ? [] : groupAround(free);
    const leads = group.every(({ offer }) => offer.offerId >= me.offer.offerId);
    if (group.length === size && leads) this.#join(group);
  }

  #join(group: readonly Candidate[]): void {
    const offerIds = group.map(({ offer }) => offer.offerId);
    const counts = group.flatMap(({ offer }) => offer.countdown ?? []);
    const countdown = counts.length ? Math.max(...counts) : USUAL_COUNTDOWN;
    const peers = group.map(({ peer }) => peer);
    this.lineup = { offerIds, countdown, receivers: follow(peers, this.#receivers) };
    this.offer = { ...this.offer, joined: offerIds[0], ...(!peers[0] && { lineup: offerIds }) };
    this.difference = undefined;
  }
}

/** Whether each of them has a `remote` board for each of the others. */
function couldPlay(group: readonly Candidate[]): boolean {
  return group.every((player) => {
    const boards = [...player.offer.rivals];
    return group.every((other) => {
      if (other === player) return true;
      const index = boards.indexOf(boards.includes(other.nameKey) ? other.nameKey : '');
      return index >= 0 && boards.splice(index, 1);
    });
  });
}

/** The first player, and as many of the others as can play with them. */
function groupAround([first, ...others]: readonly Candidate[]): Candidate[] {
  const present = new Set(['', first.nameKey, ...others.map(({ nameKey }) => nameKey)]);
  const group = [first];
  // Those who wait for certain players are the hardest to fit in.
  const choosiness = ({ offer }: Candidate): number => offer.rivals.filter(Boolean).length;
  for (const other of others.sort((a, b) => choosiness(b) - choosiness(a))) {
    // One who waits for somebody who is not ready would hold the others up.
    const mayPlay = other.offer.rivals.every((name) => present.has(name));
    if (mayPlay && couldPlay([...group, other])) group.push(other);
  }
  return group;
}

/** Gives each peer a receiver: one that asks for their name, one that shows them already, or any. */
function follow(peers: (Peer | undefined)[], receivers: readonly Receiver[]): Lineup['receivers'] {
  const chosen: (Receiver | undefined)[] = peers.map(() => undefined);
  const choose = (suits: (receiver: Receiver, peer: Peer) => boolean): void => {
    peers.forEach((peer, seat) => {
      if (!peer || chosen[seat]) return;
      chosen[seat] = receivers.find((each) => !chosen.includes(each) && suits(each, peer));
      chosen[seat]?.follow(peer);
    });
  };
  choose(({ wanted }, { nameKey }) => !!wanted && wanted === nameKey);
  choose(({ wanted, peer }, { id }) => !wanted && peer?.id === id);
  choose(({ wanted }) => !wanted);
  return chosen;
}

function differenceOf({ terms }: Offer, other: Offer): Difference | undefined {
  const option = Object.keys({ ...terms, ...other.terms }).find(
    (name) => terms[name] !== other.terms[name],
  );
  if (option === undefined) return undefined;
  return { offerId: other.offerId, option, mine: terms[option], theirs: other.terms[option] };
}

/** A long value, such as a stack, stands as its beginning and a digest. */
function termsOf(options: GameOptions): Offer['terms'] {
  const terms: Record<string, string> = {};
  for (const [name, value] of Object.entries(options)) {
    if (value == null) continue;
    const text = typeof value === 'string' ? value : JSON.stringify(value);
    terms[name] = text.length > 24 ? `${text.slice(0, 16)}…${digest(text)}` : text;
  }
  return terms;
}
