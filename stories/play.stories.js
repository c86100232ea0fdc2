import { board, boards } from './board.js';

export default { title: 'Put a game in a page', id: 'play' };

export const DefaultBoard = {
  name: 'The default board',
  parameters: { about: 'One tag, no attributes: the modern guideline rules on 10 × 20.' },
};

export const SimpleRules = {
  name: 'Simple rules',
  args: { rules: 'simple' },
  parameters: { about: 'Seven pieces at a steady pace, with no hold, ghost or wall kicks.' },
};

export const BitwiseRules = {
  name: 'Bitwise rules',
  args: { rules: 'bitwise' },
  parameters: { about: 'A small, slow board with its own buttons. Pieces drift as they turn.' },
};

export const Sizes = {
  name: 'Any size',
  parameters: { about: 'Each side can be 4 to 128 cells long.' },
  render: (args) =>
    boards(args, [
      { columns: 4, rows: 12 },
      { columns: 24, rows: 40 },
    ]),
};

export const FitsItsBox = {
  name: 'Fit a small space',
  parameters: { about: 'Drag the corner. The board shrinks to fit, and its cells stay square.' },
  render: (args) => `
    <style>
      .box { width: 280px; height: 420px; padding: 12px; border: 1px dashed gray; resize: both; overflow: hidden; }
      .box tetris-board { max-height: 100%; }
    </style>
    <div class="box">${board(args)}</div>`,
};

export const OnAPhone = {
  name: 'On a phone',
  args: { controls: 'on' },
  globals: { viewport: { value: 'mobile2' } },
  parameters: { about: 'Touch screens get these buttons unasked.' },
};

export const OwnButtons = {
  name: 'Buttons of your own',
  args: { rows: 14 },
  parameters: { about: 'Any button can steer the board with commandfor. It takes no script.' },
  render: (args) => `
    ${board(args, { id: 'game' })}
    <nav aria-label="Moves">
      <button commandfor="game" command="--start">Start</button>
      <button commandfor="game" command="--left">Left</button>
      <button commandfor="game" command="--right">Right</button>
      <button commandfor="game" command="--rotate-cw">Turn</button>
      <button commandfor="game" command="--hard-drop">Drop</button>
    </nav>`,
};

export const FastHandling = {
  name: 'For a fast player',
  args: { das: 100, arr: 0, 'soft-drop': 'instant', keys: 'wasd', 'start-level': 8, sound: true },
  parameters: { about: 'Other keys, instant slides, a higher level and sound.' },
};

export const Remembered = {
  name: 'Keep the game over a reload',
  args: { 'storage-key': 'storybook' },
  parameters: { about: 'Drop a few pieces and reload. The game comes back paused.' },
};
