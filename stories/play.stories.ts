import { board, sideBySide, type Story } from './board.js';

export default { title: 'Put a game in a page', id: 'play' };

export const DefaultBoard: Story = {
  name: 'The default board',
  parameters: { about: 'One tag, no attributes: the modern guideline rules on 10 × 20.' },
};

export const SimpleRules: Story = {
  name: 'Simple rules',
  args: { rules: 'simple' },
  parameters: { about: 'Seven pieces at a steady pace, with no hold, ghost or wall kicks.' },
};

export const BitwiseRules: Story = {
  name: 'Bitwise rules',
  args: { rules: 'bitwise' },
  parameters: { about: 'A small, slow board with its own buttons. Pieces drift as they turn.' },
};

export const Sizes: Story = {
  name: 'Any size',
  parameters: { about: 'Each side can be 4 to 128 cells long.' },
  ...sideBySide([
    { columns: '4', rows: '12' },
    { columns: '24', rows: '40' },
  ]),
};

export const FitsItsBox: Story = {
  name: 'Fit a small space',
  parameters: { about: 'Drag the corner. The board shrinks to fit, and its cells stay square.' },
  render: (args) => `
    <style>
      .box { width: 280px; height: 420px; padding: 12px; border: 1px dashed gray; resize: both; overflow: hidden; }
      .box tetris-board { max-height: 100%; }
    </style>
    <div class="box">${board(args)}</div>`,
};

export const OnAPhone: Story = {
  name: 'On a phone',
  args: { controls: 'on' },
  globals: { viewport: { value: 'mobile2' } },
  parameters: { about: 'Touch screens get these buttons unasked.' },
};

export const OwnButtons: Story = {
  name: 'Buttons of your own',
  args: { rows: '14' },
  parameters: { about: 'Any button can steer the board with commandfor. It takes no script.' },
  render: (args) => `
    ${board(args, { id: 'game' })}
    <nav aria-label="Moves">
      <button type="button" commandfor="game" command="--start">Start</button>
      <button type="button" commandfor="game" command="--left">Left</button>
      <button type="button" commandfor="game" command="--right">Right</button>
      <button type="button" commandfor="game" command="--rotate-cw">Turn</button>
      <button type="button" commandfor="game" command="--hard-drop">Drop</button>
    </nav>`,
};

export const FastHandling: Story = {
  name: 'For a fast player',
  args: {
    das: '100',
    arr: '0',
    'soft-drop': 'instant',
    keys: 'wasd',
    'start-level': '8',
    sound: true,
    volume: '0.5',
  },
  parameters: { about: 'Other keys, instant slides, a higher level and sound.' },
};

export const Settings: Story = {
  name: "The player's own settings",
  args: { settings: ['keys', 'handling', 'look', 'sound'] },
  parameters: { about: 'A panel lets each visitor choose keys, handling, looks and sound.' },
};

export const Remembered: Story = {
  name: 'Keep the game over a reload',
  args: { 'storage-key': 'storybook' },
  parameters: { about: 'Drop a few pieces and reload. The game comes back paused.' },
};
