// The rules of the 1989 NES game.
import { PIECE_TYPES, rotationsOf, type PieceType, type Shape } from '../grid/pieces.js';
import { withFewRepeats } from './dealers.js';
import {
  pointsForLines,
  USUAL_ATTACK,
  type RuleSet,
  type ScoreTable,
  type Start,
} from './rule-set.js';
import { inPlace, withTurns } from './turning.js';

const FRAME_MICROSECONDS = 16_639;
const FRAME = FRAME_MICROSECONDS / 1000;

// prettier-ignore
const FRAMES_FOR_A_ROW = [
  48, 43, 38, 33, 28, 23, 18, 13, 8, 6,
  5, 5, 5, 4, 4, 4, 3, 3, 3, 2,
  2, 2, 2, 2, 2, 2, 2, 2, 2, 1,
];

/** A span one short of the square puts a square that cannot be centred to the right. */
function start(rotations: readonly Shape[], rotation = 0): Start {
  const shape = withTurns(rotations, inPlace)[rotation];
  return { shape, span: shape.box - 1, column: shape.seat[1], row: 0 };
}

function ownStart(type: PieceType): Start {
  const rotations = rotationsOf(type);
  if ('JLT'.includes(type)) return start(rotations, 2);
  // The others have two places in their square, and not four: low, and to the right.
  const seats = [rotations[2].seat, rotations[1].seat];
  return start(rotations.map((shape) => ({ ...shape, seat: seats[shape.rotation % 2] })));
}

/** Milliseconds between pieces, after a lock so many rows above the floor. */
function waitAt(height: number): number {
  return Math.min(10 + 2 * Math.floor((height + 2) / 4), 18) * FRAME;
}

/** How many of a shape's rows lie under the cell that it turns about. O's is in its top row. */
function rowsUnderCentre({ box, seat, height }: Shape): number {
  return seat[0] + height - 1 - (box === 2 ? 0 : box >> 1);
}

function firstRise(level: number): number {
  return Math.min(level + 1, Math.max(10, level - 5));
}

const LEVELS = { first: 0, highestStart: 29, lines: 10 };
const PHASES = { locking: [0], clearing: 18 * FRAME };
const HANDLING = { softDropInterval: 2 * FRAME, softDropLocks: true, wallCharges: true };
const SCORE: ScoreTable = {
  ...pointsForLines([0, 40, 100, 300, 1200]),
  levelFactor: (_levelBefore, levelAfter) => levelAfter + 1,
};

export const classic: RuleSet = {
  columns: 10,
  rows: 20,
  hiddenRows: 2,
  starts: PIECE_TYPES.map(ownStart),
  drawnStart: start,
  dealer: withFewRepeats,
  hold: false,
  levels: { ...LEVELS, firstRise: (level) => Math.min(firstRise(level), 20) },
  gravity: FRAMES_FOR_A_ROW.map((frames) => frames * FRAME_MICROSECONDS),
  landingRestartsGravity: false,
  phases: {
    ...PHASES,
    entering: (height, shape) => waitAt(Math.max(height + rowsUnderCentre(shape), 0)),
  },
  lockOut: 'overlap',
  cutsAtTop: true,
  score: { ...SCORE, heldDrop: 1 },
  attack: USUAL_ATTACK,
  handling: { ...HANDLING, shiftsWait: true },
  defaults: { previews: 1, ghost: 'off', das: 16 * FRAME, arr: 6 * FRAME },
  former: {
    levels: { ...LEVELS, firstRise },
    phases: { ...PHASES, entering: waitAt },
    lockOut: null,
    cutsAtTop: false,
    score: { ...SCORE, softDrop: 1 },
    handling: { ...HANDLING, shiftsWait: false },
  },
};
