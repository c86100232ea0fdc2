// The visitor's choices in `localStorage`. docs/save-format.md describes the format.
import { attempt } from '../../values/attempt.js';
import { hash } from '../../values/random.js';
import { storageRefusal } from '../storage-errors.js';

const KEY = 'tetris-board:settings';
const VERSION = 1;
const FIELD = /"[\w:-]+"\s*:\s*("[^"\\]*"|[\w.]+(?=\s*[,}]))/g;
/** Several times the longest valid entry. */
const MOST_TO_SALVAGE = 10_000;

/** Values by attribute name. Nothing in them has been checked. */
export type Fields = Readonly<Record<string, unknown>>;

/** Why choices are not being kept. */
export type StorageFailure = 'full' | 'blocked' | 'newer';

interface Entry {
  readonly fields: Fields;
  /** Its text, where that is no JSON object. */
  readonly damaged?: string;
  readonly failure?: StorageFailure;
}

/** Choices that could not be written hold for as long as the page does. */
let unsaved: Fields = {};

function objectIn(text: string): Fields | undefined {
  return text.trimStart().startsWith('{') ? attempt(() => JSON.parse(text) as Fields) : undefined;
}

/** The fields that are still whole in a damaged text. */
function salvage(text: string): Fields {
  const pairs = text.slice(0, MOST_TO_SALVAGE).match(FIELD) ?? [];
  return Object.fromEntries(pairs.flatMap((pair) => Object.entries(objectIn(`{${pair}}`) ?? {})));
}

function readStored(): Entry {
  try {
    const text = localStorage.getItem(KEY) ?? '{}';
    const whole = objectIn(text);
    const fields = whole ?? salvage(text);
    if (Number(fields.version) > VERSION) return { fields, failure: 'newer' };
    return whole ? { fields } : { fields, damaged: text };
  } catch {
    return { fields: {}, failure: 'blocked' };
  }
}

export function readEntry(): Entry {
  const entry = readStored();
  return { ...entry, fields: { ...entry.fields, ...unsaved } };
}

/** Changes these fields and no others. `undefined` takes one away. */
export function writeFields(changes: Fields): StorageFailure | undefined {
  unsaved = { ...unsaved, ...changes };
  const { fields, damaged, failure } = readEntry();
  if (failure) return failure;
  const text = JSON.stringify({ ...fields, version: VERSION });
  try {
    if (damaged) localStorage.setItem(`${KEY}:damaged:${hash(damaged)[0].toString(36)}`, damaged);
    if (text === JSON.stringify({ version: VERSION })) localStorage.removeItem(KEY);
    else localStorage.setItem(KEY, text);
  } catch (error) {
    return storageRefusal(error);
  }
  unsaved = {};
  return undefined;
}
