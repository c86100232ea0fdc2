/** The words of a game. Features that load later bring their own. The keys and their `{placeholders}` are public. */
export const ENGLISH = {
  /** The game's accessible name. */
  name: 'Falling-block game',

  score: 'Score',
  lines: 'Lines',
  level: 'Level',
  time: 'Time',
  best: 'Best',
  'best-time': 'Best time',
  pieces: 'Pieces',
  pace: 'Pieces/s',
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
  'touch-hold': 'Swipe up to hold.',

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
  'new-best': 'New best!',

  'goal-line': 'Clear a line',
  'goal-lines': 'Clear {count} lines',
  'goal-score': 'Reach a score of {count}',
  'goal-clear': 'Clear {count} lines at once',
  /** `{name}` is the clear's name, such as "T-spin Double". */
  'goal-t-spin': 'Make a {name}',
  'goal-perfect-clear': 'Clear the whole board',
  'goal-dig': 'Dig out the garbage',
  'goal-target': 'Build the outlined shape',

  single: 'Single',
  double: 'Double',
  triple: 'Triple',
  quad: 'Quad',
  'many-lines': '{count} lines',
  't-spin': 'T-spin',
  'mini-t-spin': 'Mini T-spin',
  'back-to-back': 'Back-to-back',
  combo: 'Combo {count}',
  'perfect-clear': 'Perfect clear',
  'topped-out': 'Topped out: the stack is cleared',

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
  'say-too-high': 'Blocked: move down to turn',
  'say-progress': '{done} of {total}',
  'say-heights': 'Column heights: {heights}',
  'say-holes': 'Columns with holes, {cells}',
  'say-garbage': 'Incoming rows: {count}',

  replay: 'Replay',
  seek: 'Position',
  speed: 'Speed',
};

export type Translation = Record<keyof typeof ENGLISH, string>;

/** Any other key is for the words of a feature that loads later. */
export type Messages = Translation & Record<string, string>;
