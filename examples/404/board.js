// The plain game, which is kept between visits. Any bundler makes this into board.min.js, and
// `npm run build` does it here. Without `storage-key`, dist/tetris-board.core.min.js would do.
import { TetrisBoard } from 'tetris-board/core';
import { storage } from 'tetris-board/modules';

customElements.define('tetris-board', TetrisBoard.use(storage));
