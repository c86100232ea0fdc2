import type { Board } from '../../board/board.js';
import { listen, type Host } from '../../input/listen.js';
import { settingError } from '../../settings/settings.js';
import { changeDetector, newsDetector } from '../../values/change-detector.js';
import { choicesFor, fieldName, offeredChoices, type Choice } from './choices.js';
import { readEntry, writeFields, type Obstacle } from './store.js';

const OBSTACLES: Record<Obstacle, string> = {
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
  readonly #haveChoicesChanged = changeDetector();
  readonly #isNews = newsDetector();

  constructor(board: Board, host: Host) {
    this.#board = board;
    listen(host, 'window', { storage: this.apply, pageshow: this.apply });
    host.addController({
      hostConnected: () => {
        connected.add(this);
        queueMicrotask(applyAll);
      },
      hostDisconnected: () => {
        connected.delete(this);
        queueMicrotask(applyAll);
      },
    });
  }

  /** The boards of other players at this keyboard: an opponent, or one that hears the page too. */
  get neighbours(): Board[] {
    const board = this.#board;
    const hearsPage = ({ settings }: Board): boolean => settings.keyboard === 'page';
    const others = hearsPage(board) ? [...connected].map((other) => other.#board) : [];
    return [board.opponent, ...others.filter(hearsPage)].filter(
      (other): other is Board =>
        !!other && other !== board && !other.isWatched && other.settings.keyboard !== 'off',
    );
  }

  /** What is stored for a choice, sound or not. */
  stored(choice: Choice): unknown {
    return readEntry().fields[this.#fieldName(choice)];
  }

  choose(choices: Partial<Record<Choice, unknown>>): void {
    const obstacle = writeFields(
      Object.fromEntries(
        Object.entries(choices).map(([choice, value]) => [
          this.#fieldName(choice as Choice),
          value,
        ]),
      ),
    );
    this.isKept = !obstacle;
    if (obstacle) this.#reportObstacle(obstacle);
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
    const { fields, damaged, obstacle } = readEntry();
    const choices = choicesFor(board, fields, this.neighbours.length > 0);
    if (this.#haveChoicesChanged([JSON.stringify(choices)])) board.setVisitorChoices(choices);
    if (!board.settings.settings) return;
    if (obstacle === 'newer') this.#reportObstacle(obstacle);
    if (damaged && this.#isNews('damaged')) {
      const cause = 'the stored settings are damaged, and only what is whole in them is used';
      board.report(settingError('settings', board.layers.property('settings'), cause));
    }
  };

  #fieldName(choice: Choice): string {
    return fieldName(choice, this.#board, this.neighbours.length > 0);
  }

  #reportObstacle(reason: Obstacle): void {
    const message = `The visitor's settings are not being kept: ${OBSTACLES[reason]}.`;
    if (this.#isNews(reason)) this.#board.tell('storage-error', { reason, message });
  }
}
