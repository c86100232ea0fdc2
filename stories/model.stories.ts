import { board, withoutControls, type Story } from './board.js';

export default { title: 'See how it works', id: 'model' };

export const Layers: Story = {
  name: 'The two layers, apart',
  args: { columns: '6', rows: '12', bot: '0.5', autostart: true, loop: true, previews: '2' },
  parameters: { about: 'Each row is a number. Clear the bot control to play yourself.' },
  render: (args) => `
    <style>
      .layer { display: grid; grid-template-columns: auto auto; justify-content: start; gap: 8px; margin: 0; --tetris-cell-size: 20px; }
      .layer figcaption { grid-column: span 2; }
      .layer pre { margin: 0; font: 13px/20px monospace; }
    </style>
    ${board(args, { id: 'game' })}
    <figure class="layer" id="pieceMasks">
      <figcaption>Piece table</figcaption>
      <tetris-board readonly></tetris-board>
      <pre></pre>
    </figure>
    <figure class="layer" id="mapMasks">
      <figcaption>Map table</figcaption>
      <tetris-board readonly></tetris-board>
      <pre></pre>
    </figure>
    <script type="module">
      const board = document.querySelector('#game');
      const layers = document.querySelectorAll('.layer');

      // Past 32 columns a row comes as several masks, highest first.
      function describe(masks, { columns, rows }) {
        const perRow = masks.length / rows;
        return Array.from({ length: rows }, (_, row) => {
          const parts = masks.slice(row * perRow, (row + 1) * perRow);
          const value = parts.reduce((sum, mask) => (sum << 32n) | BigInt(mask), 0n);
          return value.toString(2).padStart(columns, '0') + ' ' + String(value).padStart(4);
        });
      }

      function show({ game }) {
        if (!game) return;
        for (const layer of layers) {
          const [, table, numbers] = layer.children;
          const masks = game[layer.id];
          Object.assign(table, { columns: game.columns, rows: game.rows, [layer.id]: masks });
          numbers.textContent = describe(masks, game).join('\\n');
        }
      }
      board.addEventListener('game-change', () => show(board));
      show(board);
    </script>`,
};

export const PureRenderer: Story = {
  name: 'Draw your own masks',
  args: {
    readonly: true,
    columns: '6',
    rows: '8',
    theme: 'paper',
    'map-masks': '0, 0, 0, 0, 0, 0b100000, 0b110001, 0b111011',
    'piece-masks': '0, 0b001110, 0b000100',
  },
  parameters: {
    about: 'No game runs here. Edit map-masks and piece-masks, and the tables follow.',
  },
};

export const OwnModel: Story = {
  name: 'Animate your own model',
  args: { readonly: true, columns: '24', rows: '12' },
  parameters: {
    about: 'Set the masks as often as you like. Only the cells that change are written.',
  },
  argTypes: withoutControls('readonly', 'map-masks', 'piece-masks'),
  render: (args) => `
    ${board(args, { id: 'wave', style: '--tetris-cell-size: 24px' })}
    <script type="module">
      const board = document.querySelector('#wave');

      function draw() {
        const { columns = 10, rows = 20 } = board;
        // A mask holds 32 columns. A wider row is several masks, highest first.
        const perRow = Math.ceil(columns / 32);
        const [sea, foam] = [Array(rows * perRow).fill(0), Array(rows * perRow).fill(0)];
        for (let bit = 0; bit < columns; bit++) {
          const crest = Math.floor((rows * (2 + Math.sin(bit / 3 + performance.now() / 600))) / 4);
          for (let row = crest; row < rows; row++) {
            const layer = row === crest ? foam : sea;
            layer[(row + 1) * perRow - 1 - Math.floor(bit / 32)] += 2 ** (bit % 32);
          }
        }
        board.mapMasks = sea;
        board.pieceMasks = foam;
      }

      function animate() {
        if (board.isConnected) requestAnimationFrame(animate);
        draw();
      }
      animate();
      // The masks must fit a new size at once.
      new MutationObserver(draw).observe(board, { attributeFilter: ['columns', 'rows'] });
    </script>`,
};
