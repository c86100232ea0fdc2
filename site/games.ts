// The games that both the front page and Storybook offer.
import type { Values } from './controls.js';

const RACE: Values = { hud: 'time pieces pace goal next held', keys: 'retry: KeyR' };

export const SPRINT: Values = { ...RACE, goal: 'lines:40' };

export const DIG_RACE: Values = { ...RACE, goal: 'dig', 'start-garbage': '10' };

export const NES: Values = { rules: 'classic' };

export const NES_LEVEL_18: Values = { ...NES, 'start-level': '18' };

export const TETRIO: Values = { kicks: 'srs-plus', spins: 'all-mini' };

export const ARCADE: Values = {
  gravity: '1200',
  'lock-delay': '900, 750, 600, 500, 400, 300, 250',
  'lock-resets': '0',
  'entry-delay': '400',
  'clear-delay': '300',
  'lines-per-level': '4',
  dealing: 'few-repeats',
  ghost: 'off',
  previews: '3',
};

/** The twelve pentominoes, each followed by its mirror image where that differs. C is the cross. */
const ONE_SIDED_PENTOMINOES = [
  'F: .XX/XX./.X.; E: XX./.XX/.X.',
  'I: XXXXX',
  'L: ...X/XXXX; J: X.../XXXX',
  'N: XX../.XXX; H: ..XX/XXX.',
  'P: XX./XXX; Q: .XX/XXX',
  'T: .X./.X./XXX',
  'U: X.X/XXX',
  'V: X../X../XXX',
  'W: X../XX./.XX',
  'C: .X./XXX/.X.',
  'Y: ..X./XXXX; R: .X../XXXX',
  'Z: XX./.X./.XX; S: .XX/.X./XX.',
];

export const PENTOMINOES: Values = {
  columns: '12',
  rows: '24',
  shapes: ONE_SIDED_PENTOMINOES.join('; '),
  'lines-per-level': '20',
  previews: '3',
};

export const FOR_A_CHILD: Values = {
  columns: '8',
  rows: '12',
  shapes: 'I; O',
  gravity: '0.5',
  'lines-per-level': '0',
  points: '1, 2, 3, 4',
  hold: 'off',
  goal: 'lines:10',
  previews: '1',
  hud: 'score goal next',
  controls: 'on',
};

export const FIVE_MINUTE_TASK: Values = {
  seed: 'task-1',
  gravity: '2',
  'lines-per-level': '0',
  'time-limit': '300',
  'top-out': 'clear',
  hud: 'score lines time next held',
  disallow: ['pause', 'restart', 'turn-based'],
};

export const PUZZLE: Values = {
  rows: '12',
  field: 'XXXXXX...X/XXXXXXX.XX',
  queue: 'LT',
  goal: 't-spin:2',
  gravity: '0',
  practice: true,
  hints: true,
};

/** A well 4 wide and 3 deep. Its comment is the quiz `#Q=[I](L)JS`. */
export const WELL_QUIZ = 'v115@HhC8DeF8DeF8DeC8JeAgWXAFLDmClcJSAVDVSAVG88?AYS88AZvzBA';

export const BANNER: Values = {
  columns: '60',
  rows: '12',
  hud: 'off',
  bot: '8',
  autostart: true,
  loop: true,
};
