import { TetrisBoard } from './element.js';

export * from './element.js';

declare global {
  interface HTMLElementTagNameMap {
    'tetris-board': TetrisBoard;
  }
}

if (!customElements.get('tetris-board')) customElements.define('tetris-board', TetrisBoard);
