/** Every word that is shown or spoken. The keys and their `{placeholders}` are public. */
export const ENGLISH = {
  /** The game's accessible name. */
  name: 'Falling-block game',

  score: 'Score',
  lines: 'Lines',
  level: 'Level',
  time: 'Time',
  best: 'Best',
  next: 'Next',
  held: 'Held',

  left: 'Left',
  right: 'Right',
  'soft-drop': 'Soft drop',
  'hard-drop': 'Hard drop',
  'rotate-cw': 'Turn right',
  'rotate-ccw': 'Turn left',
  'rotate-180': 'Half turn',
  hold: 'Hold',
  describe: 'Describe',
  start: 'Play',
  pause: 'Pause',
  resume: 'Resume',
  restart: 'Play again',
  undo: 'Undo',
  retry: 'Retry',
  mute: 'Mute',
  unmute: 'Unmute',
  'turn-based': 'Play turn-based',
  'real-time': 'Play in real time',
  'touch-help': 'Drag to move, tap to turn, flick down to drop.',

  ready: 'Ready?',
  paused: 'Paused',
  'end-goal': 'Solved!',
  'end-top-out': 'Game over',
  'end-out-of-pieces': 'Out of pieces',
  'end-time': 'Time is up',
  'end-opponent-out': 'You win!',
  'end-opponent-won': 'Your opponent wins',
  /** Under the title, when a game with a goal ends without it. */
  failed: 'Not solved',

  'goal-line': 'Clear a line',
  'goal-lines': 'Clear {count} lines',
  'goal-score': 'Reach a score of {count}',
  'goal-clear': 'Clear {count} lines at once',
  /** `{name}` is the clear's name, such as "T-spin Double". */
  'goal-t-spin': 'Make a {name}',
  'goal-perfect-clear': 'Clear the whole board',

  single: 'Single',
  double: 'Double',
  triple: 'Triple',
  quad: 'Quad',
  't-spin': 'T-spin',
  'mini-t-spin': 'Mini T-spin',
  'back-to-back': 'Back-to-back',
  combo: 'Combo {count}',
  'perfect-clear': 'Perfect clear',

  'say-piece': '{type} piece',
  'say-columns': 'columns {from} to {to}',
  'say-column': 'column {from}',
  /** Rows are counted from 1 at the floor. */
  'say-row': 'row {row}',
  'say-landing': 'lands on row {row}',
  'say-rotation-0': 'upright',
  'say-rotation-1': 'turned right',
  'say-rotation-2': 'upside down',
  'say-rotation-3': 'turned left',
  'say-blocked': 'Blocked',
  'say-heights': 'Column heights: {heights}',
  'say-gaps': 'Empty columns in each row, from the floor: {gaps}',
  'say-garbage': 'Incoming rows: {count}',

  diagram: 'Board of {columns} columns and {rows} rows',
  page: '{page} / {pages}',
  'previous-page': 'Previous page',
  'next-page': 'Next page',

  replay: 'Replay',
  seek: 'Position',
  speed: 'Speed',
};

export type Messages = Record<keyof typeof ENGLISH, string>;
