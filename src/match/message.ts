// What boards say to each other. docs/wire-format.md describes the format.
import { hash } from '../values/random.js';
import { END_KINDS, MOST_PLAYERS, type End, type Ends } from './places.js';

const VERSION = 2;
export const LONGEST_MESSAGE = 32_000;
const LONGEST_WORD = 40;

const STATUSES = ['ready', 'playing', 'paused', 'over', 'left'] as const;

/** A wish to play a match. */
export interface Offer {
  /** Random, and new whenever the rest of the offer is. */
  readonly offerId: string;
  /** The game's options, each as short text. */
  readonly terms: Readonly<Record<string, string>>;
  readonly countdown?: number | undefined;
  /** For each rival, the `nameKey` that it waits for. An empty one stands for anybody. */
  readonly rivals: readonly string[];
  /** The match that it has agreed to play, which is named by the offer id of its leader. */
  readonly joined?: string;
  /** From a leader: the offer ids of the players, in the order of their seats. */
  readonly lineup?: readonly string[];
}

/** A player's latest match. */
export interface MatchReport {
  readonly id: string;
  readonly seat: number;
  readonly gameNumber: number;
  /** The ends that the players have to agree on, and all of them once it is over. */
  readonly ends: Ends;
  readonly isOver: boolean;
}

/** All that there is to say of a player, apart from the moves. */
export interface PlayerState {
  readonly name: string;
  readonly gameNumber: number;
  readonly status: (typeof STATUSES)[number];
  readonly offer?: Offer | undefined;
  readonly match?: MatchReport | undefined;
}

/**
 * A game is a text that only grows: a save, a space, and the moves made since. A report holds the
 * part of it that begins at `at`, so one that comes twice does no harm, and a lost one leaves a gap.
 */
export type Report = readonly [
  id: string,
  /** Counts the changes of the player's state. */
  stateNumber: number,
  /** Counts the player's games. An undo or a restore begins another. */
  gameNumber: number,
  at: number,
  text: string,
  /** The game's time, unless more text is to follow. */
  elapsed: number | null,
  state?: PlayerState,
];

/** Asks a player for their state, and for their text from `at` on. */
export type Wanted = readonly [id: string, gameNumber: number, at: number];

/** With an empty list, it asks everyone for their state. */
export type Request = readonly [ask: '?', wanted: readonly Wanted[]];

export type Message = Report | Request;

/** Why a message is of no use, as the cause in an error. */
export type Fault = string;

export const DAMAGED = 'a message on it is damaged';

export function isRequest(message: Message): message is Request {
  return message[0] === '?';
}

export function digest(text: string): string {
  return hash(text)[1].toString(36).slice(-5);
}

/** The same for all the ways to type one name, whatever their case, spacing or Unicode form. */
export function nameKey(name: string): string {
  const plain = name.normalize('NFKC').replace(/\p{DI}/gu, '');
  return name && digest(plain.trim().replace(/\s+/g, ' ').toLowerCase().toUpperCase());
}

/** It is JSON, so that a page which parses all that it hears does not trip over it. */
export function formatMessage(message: Message): string {
  const body = JSON.stringify(message).slice(1);
  return `["tb:${VERSION}","${digest(body)}",${body}`;
}

/** Gives nothing for what is not a board's. */
export function parseMessage(text: unknown): Message | Fault | undefined {
  if (typeof text !== 'string' || !text.startsWith('["tb:')) return undefined;
  if (text.length > LONGEST_MESSAGE)
    return `a message on it has over ${LONGEST_MESSAGE} characters`;
  const version = parseInt(text.slice(5));
  if (version && version !== VERSION) {
    return `a message on it comes from ${version > VERSION ? 'a newer' : 'an older'} version of tetris-board`;
  }
  try {
    const message = (JSON.parse(text) as unknown[]).slice(2) as unknown as Message;
    return isValid(message) && formatMessage(message) === text ? message : DAMAGED;
  } catch {
    return DAMAGED;
  }
}

// The types from here on are only what a peer claims. Where they are far off, these checks throw.

const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) >= 0;
const isWord = (value: unknown): boolean =>
  typeof value === 'string' && value.length <= LONGEST_WORD;
const isWordList = (list: readonly unknown[]): boolean =>
  list.length <= MOST_PLAYERS && list.every(isWord);
const isEnd = (end: End | null): boolean =>
  end === null || (END_KINDS.includes(end[0]) && isCount(end[1]));

function isValid(message: Message): boolean {
  if (isRequest(message)) {
    return message[1].every(([id, game, at]) => isWord(id) && isCount(game) && isCount(at));
  }
  const [id, stateNumber, gameNumber, at, text, elapsed, state] = message;
  return (
    isWord(id) &&
    [stateNumber, gameNumber, at].every(isCount) &&
    typeof text === 'string' &&
    (elapsed === null || isCount(elapsed)) &&
    (state === undefined || isValidState(state))
  );
}

function isValidState({ name, gameNumber, status, offer, match }: PlayerState): boolean {
  return (
    isWord(name) &&
    isCount(gameNumber) &&
    STATUSES.includes(status) &&
    (offer === undefined || isValidOffer(offer)) &&
    (match === undefined || isValidMatch(match))
  );
}

function isValidOffer(offer: Offer): boolean {
  const { offerId, terms, countdown = 0, rivals, joined = '', lineup = [] } = offer;
  return (
    [offerId, joined, ...Object.entries(terms).flat()].every(isWord) &&
    [rivals, lineup].every(isWordList) &&
    Number.isFinite(countdown) &&
    countdown >= 0 &&
    countdown <= 10
  );
}

function isValidMatch({ id, seat, gameNumber, ends }: MatchReport): boolean {
  const { length } = ends;
  return (
    isWord(id) &&
    [seat, gameNumber].every(isCount) &&
    length > Math.max(seat, 1) &&
    length <= MOST_PLAYERS &&
    ends.every(isEnd)
  );
}
