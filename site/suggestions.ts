import type { AttributeName } from './controls.js';
import { WELL_QUIZ } from './games.js';
import { SPRINT_SAVE } from './recording.js';

/** Values to try, for the attributes whose text has a form of its own. */
export const SUGGESTIONS: Partial<Record<AttributeName, readonly string[]>> = {
  goal: [
    'lines:10',
    'lines:40',
    'score:5000',
    'clear:4',
    't-spin:2',
    'perfect-clear',
    'dig',
    'survive:60',
  ],
  'time-limit': ['30', '120'],
  gravity: ['0', '5', '20', '1, 2, 4, 8'],
  points: ['1, 2, 3, 4', '40, 100, 300, 1200'],
  shapes: ['I; O', 'I; O; P: XX/XX/X.; U: X.X/XXX', 'D: XX; V: X./XX'],
  kicks: ['srs-plus', 'none'],
  dealing: ['random', 'few-repeats', 'bag: IJLOSTZIJLOSTZ'],
  'lock-delay': ['1000', '900, 700, 500, 300'],
  attack: ['1, 2, 3, 4'],
  queue: ['TILJ', 'III...', 'T,*p4'],
  target: ['XXXX....../XXXX......'],
  'map-masks': ['0, 0b1111001111, 0b1111001111'],
  field: ['XXXX..XXXX/XXXX..XXXX', 'LLLZZ..OO./LTTTZZJOO./XXTXXXJJJ.'],
  fumen: [WELL_QUIZ],
  marks: ['...TTT..../....T.....', '1..*..X...'],
  'piece-masks': ['0b0001110000, 0b0000100000'],
  replay: [SPRINT_SAVE],
  keys: ['wasd', 'arrows', 'retry: KeyR; hold: none'],
  hud: ['off', 'time goal pace next held', 'score best next', 'time attack quads keys faults next'],
  volume: ['0.25', '0.5'],
  countdown: ['3'],
  bot: ['2', '10'],
  opponent: ['rival', 'b c d'],
};
