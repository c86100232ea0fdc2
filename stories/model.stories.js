import '../site/bit-layers.js';
import { board } from './board.js';

export default { title: 'See how it works', id: 'model' };

export const Layers = {
  name: 'The two layers, apart',
  args: { columns: 6, rows: 12, bot: 0.5, autostart: true, loop: true, previews: 2 },
  parameters: {
    about:
      'Each row is a number. Clear the bot control to play yourself. ' +
      'The bit-layers element is a page’s own display, in site/bit-layers.ts.',
  },
  render: (args) => `
    ${board(args, { id: 'game' })}
    <bit-layers for="game"></bit-layers>`,
};

export const PureRenderer = {
  name: 'Draw your own masks',
  args: {
    readonly: true,
    columns: 6,
    rows: 8,
    theme: 'paper',
    'map-masks': '0, 0, 0, 0, 0, 0b100000, 0b110001, 0b111011',
    'piece-masks': '0, 0b001110, 0b000100',
  },
  parameters: {
    about: 'No game runs here. Edit map-masks and piece-masks, and the tables follow.',
  },
};

export const OwnModel = {
  name: 'Animate your own model',
  args: { readonly: true, columns: 24, rows: 12 },
  parameters: {
    about: 'Set the masks as often as you like. Only the cells that change are written.',
  },
  render: (args) => `
    ${board(args, { id: 'wave', style: '--tetris-cell-size: 24px' })}
    <script type="module">
      const board = document.querySelector('#wave');

      function draw(time) {
        const [sea, foam] = [Array(board.rows).fill(0), Array(board.rows).fill(0)];
        for (let bit = 0; bit < Math.min(board.columns, 31); bit++) {
          const crest = Math.floor((board.rows * (2 + Math.sin(bit / 3 + time / 600))) / 4);
          foam[crest] |= 1 << bit;
          for (let row = crest + 1; row < board.rows; row++) sea[row] |= 1 << bit;
        }
        board.mapMasks = sea;
        board.pieceMasks = foam;
        if (board.isConnected) requestAnimationFrame(draw);
      }
      draw(0);
    </script>`,
};
