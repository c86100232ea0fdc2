import { settingError, type Board } from '../../core/api.js';
import type { KeyMap } from '../../input/key-map.js';
import { listen, windowOf } from '../../input/page.js';
import { firstTimeCheck } from '../../values/first-time.js';
import { reportStorageError } from '../storage-errors.js';
import { choicesFor, fieldName, keysWith, offeredChoices, storedRules } from './choices.js';
import type { Choice } from './groups.js';
import { readEntry, writeFields, type StorageFailure } from './store.js';
import type { SettingsKey } from './words.js';

/** What each group of the panel is given. */
export interface Panel {
  readonly board: Board;
  readonly visitor: Visitor;
  readonly say: (key: SettingsKey, values?: Record<string, string | number>) => string;
  /** Shows and speaks what has just happened. */
  readonly note: (text: string) => void;
  readonly redraw: () => void;
}

const FAILURES: Record<StorageFailure, string> = {
  full: 'localStorage is full',
  blocked: 'localStorage is blocked',
  newer: 'the stored ones are from a later release',
};

/** Those in the page now. A `storage` event reaches only the other tabs. */
const connected = new Set<Visitor>();

function applyAll(): void {
  for (const visitor of connected) visitor.apply();
}

/** Keeps one board's visitor layer in step with what is stored. */
export class Visitor {
  /** Whether the latest change will outlast the page. */
  isKept = true;

  readonly #board: Board;
  readonly #isFirstTime = firstTimeCheck();

  constructor(board: Board) {
    this.#board = board;
  }

  connect(signal: AbortSignal): void {
    listen(windowOf(this.#board.host), { storage: this.apply, pageshow: this.apply }, { signal });
    connected.add(this);
    queueMicrotask(applyAll);
  }

  disconnect(): void {
    connected.delete(this);
    queueMicrotask(applyAll);
  }

  /** The boards of other players at this keyboard: linked ones, or those that hear the page too. */
  get neighbours(): Board[] {
    const board = this.#board;
    const hearsPage = ({ settings }: Board): boolean => settings.keyboard === 'page';
    const others = hearsPage(board) ? [...connected].map((other) => other.#board) : [];
    return [...board.linked, ...others.filter(hearsPage)].filter(
      (other) => other !== board && !other.isWatched && other.settings.keyboard !== 'off',
    );
  }

  /** The keys of the boards that share this one's stored keys. The defaults stand for other pages'. */
  get otherKeyMaps(): KeyMap[] {
    if (this.neighbours.length) return [];
    const inPage = [...connected]
      .filter((other) => offeredChoices(other.#board).includes('keys') && !other.neighbours.length)
      .map((other) => other.#board.settings.keys);
    return [...inPage, keysWith(storedRules(this.stored('keys')), this.#board, '')];
  }

  /** What is stored for a choice, valid or not. */
  stored(choice: Choice): unknown {
    return readEntry().fields[this.#fieldName(choice)];
  }

  choose(choices: Partial<Record<Choice, unknown>>): void {
    const failure = writeFields(
      Object.fromEntries(
        Object.entries(choices).map(([choice, value]) => [
          this.#fieldName(choice as Choice),
          value,
        ]),
      ),
    );
    this.isKept = !failure;
    if (failure) this.#reportFailure(failure);
    applyAll();
  }

  /** Goes back to the page's choices, in the groups that this board offers. */
  reset(): void {
    this.choose(
      Object.fromEntries(offeredChoices(this.#board).map((choice) => [choice, undefined])),
    );
  }

  readonly apply = (): void => {
    const board = this.#board;
    const { fields, damaged, failure } = readEntry();
    const choices = choicesFor(board, fields, this.neighbours.length > 0);
    board.setLayer('visitor', choices);
    if (!board.settings.settings) return;
    if (failure === 'newer') this.#reportFailure(failure);
    if (damaged && this.#isFirstTime('damaged')) {
      const cause = 'the stored settings are damaged, and only what is whole in them is used';
      board.report(settingError('settings', board.layers.property('settings'), cause));
    }
  };

  #fieldName(choice: Choice): string {
    return fieldName(choice, this.#board, this.neighbours.length > 0);
  }

  #reportFailure(reason: StorageFailure): void {
    const message = `The visitor's settings are not being kept: ${FAILURES[reason]}.`;
    if (this.#isFirstTime(reason)) reportStorageError(this.#board, reason, message);
  }
}
