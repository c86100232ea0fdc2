import { attributeName } from '../../core/api.js';
import type { Peer } from '../../match/peer.js';
import type { Player } from '../../match/player.js';
import type { Words } from '../../view/words.js';
import { MATCH_WORDS } from '../versus/words.js';
import type { RemoteBoard } from './remote-board.js';
import { ONLINE_WORDS } from './words.js';

/** Whom a player who is ready waits for, or else who is waiting for that player. */
export function lobbyPhrase(
  boardWords: Words,
  { lobby, match, sender }: Player,
  rivals: readonly RemoteBoard[],
  peers: readonly Peer[],
): string {
  const words = boardWords.from(ONLINE_WORDS);
  if (!rivals.length || (match && !match.results && !lobby)) return '';
  const others = peers.filter(({ id, isLive }) => isLive && id !== sender.id);

  if (!lobby) {
    const isWanted = ({ nameKey }: Peer): boolean =>
      rivals.some(({ receiver }) => !receiver.wanted || receiver.wanted === nameKey);
    const ready = others.filter(
      (peer) => peer.state.offer && !peer.state.offer.joined && isWanted(peer),
    );
    if (ready.length > 1) return words('players-ready', { count: ready.length });
    const player = ready.at(0)?.state.name || boardWords.from(MATCH_WORDS)('unnamed-player');
    return ready.length ? words('player-ready', { player }) : '';
  }
  if (lobby.difference) {
    return words('games-differ', { name: attributeName(lobby.difference.option) });
  }
  const unready = rivals.filter(({ isReady }) => !isReady);
  const missing = unready.length ? unready : rivals;
  if (missing.length > 1) return words('waiting-for-players', { count: missing.length });
  // A plain board would take anybody, so its player is named only if nobody else is there.
  const [{ wanted, player }] = missing;
  const isCertain = wanted || others.length <= rivals.length;
  return player && isCertain ? words('waiting-for', { player }) : words('waiting-for-anyone');
}
