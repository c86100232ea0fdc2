import type { AttributeName } from './controls.js';
import { SPRINT_SAVE } from './recording.js';

/** Values to try, for the attributes whose text has a form of its own. */
export const SUGGESTIONS: Partial<Record<AttributeName, readonly string[]>> = {
  goal: ['lines:10', 'lines:40', 'score:5000', 'clear:4', 't-spin:2', 'perfect-clear'],
  'time-limit': ['30', '120'],
  gravity: ['0', '5', '20'],
  queue: ['TILJ', 'III...'],
  'map-masks': ['0, 0b1111001111, 0b1111001111'],
  field: ['XXXX..XXXX/XXXX..XXXX', 'LLLZZ..OO./LTTTZZJOO./XXTXXXJJJ.'],
  fumen: ['v115@HhC8DeF8DeF8DeC8JeAgWXAFLDmClcJSAVDVSAVG88?AYS88AZvzBA'],
  marks: ['...TTT..../....T.....', '1..*..X...'],
  'piece-masks': ['0b0001110000, 0b0000100000'],
  replay: [SPRINT_SAVE],
  keys: ['wasd', 'arrows', 'retry: KeyR; hold: none'],
  opponent: ['partner'],
};
