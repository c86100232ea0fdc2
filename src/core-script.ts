// The core as one classic script.
import { TetrisBoard } from './core/index.js';

if (!customElements.get('tetris-board')) customElements.define('tetris-board', TetrisBoard);
