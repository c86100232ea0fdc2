import { scripted, type Story } from './board.js';

export default { title: 'Change a running game', id: 'edits' };

export const Bomb: Story = {
  args: { 'start-garbage': '6', queue: 'O...' },
  parameters: { about: 'Each O blows up as it locks, and takes the cells around it along.' },
  render: scripted(
    'bomb',
    `
      board.addEventListener('piece-lock', ({ detail: { type, cells, count } }) => {
        // One that clears a line is a dud.
        if (type !== 'O' || count) return;
        const isNear = (row, column) =>
          cells.some(([r, c]) => Math.abs(r - row) <= 1 && Math.abs(c - column) <= 1);
        const field = board.game.field.map((text, row) =>
          text.replace(/./g, (cell, column) => (isNear(row, column) ? '.' : cell)),
        );
        board.edit({ field });
      });`,
  ),
};

export const Cascade: Story = {
  name: 'Cascade gravity',
  args: { field: '.Z......OO/ZZ......OO/XXX....XXX/..XXXXXXXX', queue: 'I...' },
  parameters: { about: 'After a clear, every cell falls as far as it can, and may clear more.' },
  render: scripted(
    'cascade',
    `
      board.addEventListener('lines-cleared', () => {
        const { field, columns, rows } = board.game;
        const fallen = Array.from({ length: columns }, (_, column) => {
          const cells = field.map((text) => text[column]).join('');
          return cells.replaceAll('.', '').padStart(rows, '.');
        });
        board.edit({ field: field.map((_, row) => fallen.map((cells) => cells[row]).join('')) });
      });`,
  ),
};

export const RisingFloor: Story = {
  name: 'A rising floor',
  parameters: { about: 'A row comes up every five seconds of play, and lifts a piece in its way.' },
  render: scripted(
    'floor',
    `
      // It goes by the game's own clock, so it stays right after a reload or an undo.
      let risen;
      board.addEventListener('game-change', () => {
        const { elapsed, field, columns } = board.game;
        const due = Math.floor(elapsed / 5000);
        const rises = board.status === 'playing' && due === risen + 1;
        risen = due;
        if (!rises) return;
        const [top, ...rest] = field;
        const hole = Math.floor(Math.random() * columns);
        const floor = ('X'.repeat(hole) + '.').padEnd(columns, 'X');
        board.edit(/[^.]/.test(top) ? { won: false } : { field: [...rest, floor] });
      });`,
  ),
};

export const SlowMotion: Story = {
  name: 'A slow-motion power-up',
  args: { 'start-level': '8', field: 'XXX....XXX', queue: 'I...' },
  parameters: { about: 'Each clear slows the next piece down.' },
  render: scripted(
    'slow',
    `
      board.addEventListener('piece-lock', ({ detail: { count } }) => {
        board.edit({ gravity: count ? 1 : null });
      });`,
  ),
};

export const SwapPowerUp: Story = {
  name: 'A piece as a reward',
  args: { field: 'XXX....XXX', queue: 'I...' },
  parameters: { about: 'Each clear puts an I into hold.' },
  render: scripted(
    'reward',
    `
      board.addEventListener('lines-cleared', () => board.edit({ held: 'I' }));`,
  ),
};

export const OwnScoring: Story = {
  name: 'Your own scoring and end',
  args: { points: '0' },
  parameters: {
    about: 'A cleared cell is 1 point, and one of a T is 5. Reach 100 within 30 pieces.',
  },
  render: scripted(
    'scoring',
    `
      board.addEventListener('lines-cleared', ({ detail: { cleared } }) => {
        const cells = [...cleared.join('')];
        const score = cells.reduce((sum, cell) => sum + (cell === 'T' ? 5 : 1), board.score);
        const hasWon = score >= 100;
        board.edit(hasWon || board.game.pieces === 30 ? { score, won: hasWon } : { score });
      });
      board.addEventListener('piece-lock', ({ detail: { count } }) => {
        if (!count && board.game.pieces === 30) board.edit({ won: false });
      });`,
  ),
};
