import {
  DIG_RACE,
  FIVE_MINUTE_TASK,
  FOR_A_CHILD,
  NES_LEVEL_18,
  PENTOMINOES,
} from '../site/games.js';
import type { Story } from './board.js';

export default { title: 'A game of your own', id: 'own-games' };

export const Pentominoes: Story = {
  args: PENTOMINOES,
  parameters: { about: 'All 18 pieces of five cells. Each is a letter and its rows, in shapes.' },
};

export const ForAChild: Story = {
  name: 'Two easy shapes for a child',
  args: FOR_A_CHILD,
  parameters: { about: 'Bars and squares fall slowly, and each line is one point.' },
};

export const OwnRules: Story = {
  name: 'Your shapes, speeds and points',
  args: {
    columns: '7',
    rows: '14',
    shapes: 'D: XX; V: X./XX; U: X.X/XXX; T',
    gravity: '1, 2, 4, 8',
    'lines-per-level': '3',
    points: '10, 50, 200',
    ghost: 'off',
  },
  parameters: {
    about: 'Draw another piece in shapes. Each level takes the next speed in gravity.',
  },
};

export const DigRace: Story = {
  name: 'A dig race',
  args: DIG_RACE,
  parameters: { about: 'Clear ten rows of garbage against the clock. R starts again.' },
};

export const NesRules: Story = {
  name: 'NES rules from level 18',
  args: NES_LEVEL_18,
  parameters: { about: 'The speeds, turns and points of 1989: no hold, no ghost and no kicks.' },
};

export const FiveMinuteTask: Story = {
  name: 'A five-minute task',
  args: FIVE_MINUTE_TASK,
  parameters: {
    about: 'The speed never changes, and a top-out empties the board, so everyone plays as long.',
  },
};
