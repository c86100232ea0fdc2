import type { TetrisBoard } from '../src/index.js';
import { attributesOf, type Values } from './controls.js';
import { setAttributes } from './set-attributes.js';

const ID = 'my-board';

/** The playground's board, with whatever else its tag needs beside it to be played. */
export class Preview {
  readonly stand: HTMLElement;
  readonly #rivals = Object.assign(document.createElement('div'), { className: 'rivals' });
  readonly #playButton = document.createElement('button');

  constructor(stand: HTMLElement) {
    this.stand = stand;
    this.#playButton.textContent = 'Play';
    setAttributes(this.#playButton, [
      ['type', 'button'],
      ['commandfor', ID],
      ['command', '--start'],
    ]);
    // On a phone the board grows as its game starts, which may push its floor off the screen.
    stand.addEventListener('status-change', ({ detail }) => {
      if (detail.status !== 'playing' || !stand.matches(':focus-within')) return;
      requestAnimationFrame(() => stand.scrollIntoView({ block: 'nearest', behavior: 'instant' }));
    });
  }

  get board(): TetrisBoard {
    return this.stand.querySelector('tetris-board') as TetrisBoard;
  }

  show(values: Values): void {
    this.#leaveTurnBased();
    this.#placeRivals(String(values.opponent ?? '').match(/\S+/g) ?? []);
    const attributes = attributesOf(values);
    const lacksMenu = values.overlay === false && !values.readonly && !values.editable;
    setAttributes(this.board, lacksMenu ? [['id', ID], ...attributes] : attributes);
    if (lacksMenu) this.stand.append(this.#playButton);
    else this.#playButton.remove();
  }

  /** A board keeps its visitor's Play turn-based through every change, which no tag would show. */
  #leaveTurnBased(): void {
    const { game, gravity } = this.board;
    if (game?.options.gravity !== 0 || gravity === 0) return;
    this.#rivals.replaceChildren();
    this.stand.replaceChildren(document.createElement('tetris-board'));
  }

  /** Each opponent needs a board, so a bot steps in. */
  #placeRivals(ids: readonly string[]): void {
    const rivals = [...this.#rivals.children];
    for (const rival of rivals.slice(ids.length)) rival.remove();
    ids.forEach((id, index) => {
      const rival = rivals.at(index) ?? document.createElement('tetris-board');
      setAttributes(rival, [
        ['id', id],
        ...attributesOf({ bot: '1', hud: 'off', controls: 'off' }),
      ]);
      if (!rival.parentNode) this.#rivals.append(rival);
    });
    if (!ids.length) this.#rivals.remove();
    else if (!this.#rivals.isConnected) this.board.after(this.#rivals);
  }
}
