// What boards say to each other. docs/online.md describes the format.
import { hash } from '../../values/random.js';
import { OUTCOMES, type Outcome } from '../versus/outcome.js';

const VERSION = 1;
export const LONGEST_MESSAGE = 32_000;
const LONGEST_TEXT = 40;

const STATUSES = ['ready', 'playing', 'paused', 'over'] as const;

/** A wish to play a match. */
export interface Offer {
  /** Random, and new for each match. */
  readonly ticket: string;
  /** The game's options, each as short text. */
  readonly terms: Readonly<Record<string, string>>;
  readonly countdown?: number | undefined;
}

/** All that there is to say of a player, apart from the game. */
export interface Card {
  readonly name: string;
  readonly status: (typeof STATUSES)[number];
  /** The id of the player whom it would play. */
  readonly rival?: string | undefined;
  readonly offer?: Offer | undefined;
  /** The two tickets of the match that its game belongs to. */
  readonly match?: string | undefined;
  readonly outcome?: Outcome | undefined;
}

/**
 * A game is a text that only grows: a save, a space, and the moves made since. A report holds the
 * part of it that begins at `at`, so one that comes twice does no harm, and a lost one leaves a gap.
 */
export type Report = readonly [
  id: string,
  /** Counts the player's games. An undo or a restore begins another. */
  take: number,
  at: number,
  text: string,
  /** The game's time, unless more text is to follow. */
  elapsed: number | null,
  /** With a number that tells the newer of two. */
  card?: Card & { readonly serial: number },
];

/** Asks a player, by id or name, or everyone, for the text from `at` on. */
export type Request = readonly [ask: '?', take: number, at: number, who: string];

export type Message = Report | Request;

/** Why a message is of no use, as the cause in an error. */
export const DAMAGED = 'a message on it is damaged';
const TOO_LARGE = `a message on it has over ${LONGEST_MESSAGE} characters`;
const NEWER = 'a message on it comes from a newer version of tetris-board';

export type Fault = string;

export function isRequest(message: Message): message is Request {
  return message[0] === '?';
}

export function digest(text: string): string {
  return hash(text)[1].toString(36).slice(-4);
}

/** It is JSON, so that a page which parses all that it hears does not trip over it. */
export function formatMessage(message: Message): string {
  const body = JSON.stringify(message).slice(1);
  return `["tb:${VERSION}","${digest(body)}",${body}`;
}

/** Gives nothing for what is not a board's. */
export function parseMessage(data: unknown): Message | Fault | undefined {
  if (typeof data !== 'string' || !data.startsWith('["tb:')) return undefined;
  if (data.length > LONGEST_MESSAGE) return TOO_LARGE;
  if (parseInt(data.slice(5)) > VERSION) return NEWER;
  try {
    const message = (JSON.parse(data) as unknown[]).slice(2) as unknown as Message;
    return isSound(message) && formatMessage(message) === data ? message : DAMAGED;
  } catch {
    return DAMAGED;
  }
}

const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) >= 0;
const isShort = (value: unknown): boolean =>
  typeof value === 'string' && value.length <= LONGEST_TEXT;

/** The types here are only what a peer claims. Where they are far off, this throws. */
function isSound(message: Message): boolean {
  const [id, take, at] = message;
  if (!isShort(id) || !isCount(take) || !isCount(at)) return false;
  if (isRequest(message)) return isShort(message[3]);
  const [, , , text, elapsed, card] = message;
  return typeof text === 'string' && isCount(elapsed ?? 0) && (!card || isSoundCard(card));
}

function isSoundCard(card: NonNullable<Report[5]>): boolean {
  const { serial, name, status, rival = '', match = '', outcome = 'won', offer } = card;
  const { ticket, terms, countdown = 0 } = offer ?? { ticket: '', terms: {} };
  return (
    [name, rival, match, ticket, ...Object.entries(terms).flat()].every(isShort) &&
    isCount(serial) &&
    STATUSES.includes(status) &&
    OUTCOMES.includes(outcome) &&
    Number.isFinite(countdown) &&
    countdown >= 0 &&
    countdown <= 10
  );
}
