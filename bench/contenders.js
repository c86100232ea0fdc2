// The pages that race. Each shows a T on cells of 26 pixels, and defines `restart` and `pieceCells`.
import { bundle } from './bundle.js';
import { LIBRARY, script } from './tab.js';

export function ours(attributes = '') {
  return `${LIBRARY}
    <tetris-board id="board" seed="bench" queue="T..." ${attributes}></tetris-board>
    <script>
      window.pieceCells = () => board.shadowRoot.querySelectorAll('[part=piece] [part~=filled]');
      window.restart = () => {
        board.reset();
        board.start();
        board.focus();
      };
    </script>`;
}

/** Flat colours and thin borders, as in its manual. Collapsed borders would slow it down. */
export const PEER = `
  <style>
    main { display: flex; align-items: start; gap: 12px }
    table { border-spacing: 0 }
    .game-block { box-sizing: border-box; width: 26px; height: 26px; padding: 0; border: 1px solid #ddd }
    .piece-i, .piece-j, .piece-l, .piece-o, .piece-s, .piece-t, .piece-z { background-color: #b265f5 }
    .piece-preview { background-color: #eee }
  </style>
  <div id="root"></div>
  ${script(await bundle(`import './pages/peer.js'`))}`;

export const FLOOR = `
  <style>
    div { position: relative; width: 260px; height: 520px; contain: strict }
    table { position: absolute; width: 100%; table-layout: fixed; border-spacing: 0 }
    td { height: 26px; padding: 0 }
    .filled { background-color: #b265f5 }
    .ghost { background-color: #eee }
  </style>
  <div><table></table><table></table></div>
  ${script(await bundle(`import './pages/floor.js'`))}`;
