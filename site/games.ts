// The games that both the front page and Storybook offer.
import type { Values } from './controls.js';

export const SPRINT: Values = { goal: 'lines:40' };

export const PUZZLE: Values = {
  rows: '12',
  field: 'XXXXXX...X/XXXXXXX.XX',
  queue: 'LT',
  goal: 't-spin:2',
  gravity: '0',
  practice: true,
};

export const BANNER: Values = {
  columns: '60',
  rows: '12',
  hud: 'off',
  bot: '8',
  autostart: true,
  loop: true,
};
