// react-tetris with its board, queue, held piece and figures, laid out as its manual has them.
import { createElement as h } from 'react';
import { createRoot } from 'react-dom/client';
import Tetris from 'react-tetris';

// It has no seed. This draw makes the first piece a T, as on the other pages.
Math.random = () => 0.75;

function view({ HeldPiece, Gameboard, PieceQueue, points, linesCleared, controller }) {
  window.restart = controller.restart;
  const figures = h(
    'div',
    null,
    h('p', null, 'Points: ', points),
    h('p', null, 'Lines: ', linesCleared),
  );
  return h('main', null, h(HeldPiece), figures, h(Gameboard), h(PieceQueue));
}

window.pieceCells = () => document.querySelectorAll('.game-board .piece-t');
createRoot(document.querySelector('#root')).render(h(Tetris, null, view));
