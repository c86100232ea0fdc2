import { TetrisBoard } from './element/index.js';

export * from './element/index.js';

declare global {
  interface HTMLElementTagNameMap {
    'tetris-board': TetrisBoard;
  }
}

if (!customElements.get('tetris-board')) customElements.define('tetris-board', TetrisBoard);
