// The modern game: the Super Rotation System, bags of seven, a lock delay and spins.
import { PIECE_TYPES, rotationsOf, type Shape } from '../grid/pieces.js';
import { fromBags } from './dealers.js';
import { USUAL_ATTACK, type RuleSet, type Start } from './rule-set.js';
import { tSpin } from './spins.js';
import { driftInBox, withTurns, type Offsets, type SpinRule } from './turning.js';

// Kicks by the rotation that a turn starts from, as published: x then y, with +y up.
// Those of the half turns are TETR.IO's.
// prettier-ignore
const KICKS = {
  clockwise: [
    [0, 0,  -1, 0,  -1,  1,  0, -2,  -1, -2],
    [0, 0,   1, 0,   1, -1,  0,  2,   1,  2],
    [0, 0,   1, 0,   1,  1,  0, -2,   1, -2],
    [0, 0,  -1, 0,  -1, -1,  0,  2,  -1,  2],
  ],
  half: [
    [0, 0,   0,  1,   1,  1,  -1,  1,   1, 0,  -1, 0],
    [0, 0,   1,  0,   1,  2,   1,  1,   0, 2,   0, 1],
    [0, 0,   0, -1,  -1, -1,   1, -1,  -1, 0,   1, 0],
    [0, 0,  -1,  0,  -1,  2,  -1,  1,   0, 2,   0, 1],
  ],
};

// prettier-ignore
const I_KICKS = {
  clockwise: [
    [0, 0,  -2, 0,   1, 0,  -2, -1,   1,  2],
    [0, 0,  -1, 0,   2, 0,  -1,  2,   2, -1],
    [0, 0,   2, 0,  -1, 0,   2,  1,  -1, -2],
    [0, 0,   1, 0,  -2, 0,   1, -2,  -2,  1],
  ],
  half: [[0, 0,  0, 1], [0, 0,  1, 0], [0, 0,  0, -1], [0, 0,  -1, 0]],
};

function kicksOf({ box, rotation }: Shape, quarters: number): number[] {
  const { clockwise, half } = box > 3 ? I_KICKS : KICKS;
  if (quarters === 1) return clockwise[rotation];
  if (quarters === 2) return half[rotation];
  // A counter-clockwise turn mirrors the clockwise turn that it undoes.
  return clockwise[(rotation + 3) & 3].map((step) => -step);
}

export const srsKicks: Offsets = (from, to, quarters) => {
  const [down, across] = driftInBox(from, to);
  const kicks = kicksOf(from, quarters);
  // The "| 0" turns -0 into 0.
  return Array.from({ length: kicks.length / 2 }, (_, i) => [
    (down - kicks[2 * i + 1]) | 0,
    (across + kicks[2 * i]) | 0,
    i === 4 && quarters !== 2,
  ]);
};

function start(rotations: readonly Shape[], spinRule?: SpinRule | null): Start {
  const [shape] = withTurns(rotations, srsKicks, spinRule);
  return { shape, span: shape.box, column: shape.seat[1], row: -shape.height };
}

export const guideline: RuleSet = {
  columns: 10,
  rows: 20,
  hiddenRows: 20,
  starts: PIECE_TYPES.map((type) => start(rotationsOf(type), type === 'T' ? tSpin : null)),
  drawnStart: start,
  dealer: fromBags,
  hold: true,
  levels: { first: 1, highestStart: 20, lines: 10, firstRise: (level) => level },
  // (0.8 − 0.007 × (level − 1)) ^ (level − 1) seconds, written out because Math.pow may differ
  // between JavaScript engines. It stops at 1,200 rows a second.
  gravity: [
    1000000, 793000, 617796, 472729, 355197, 262004, 189677, 134735, 93882, 64152, 42976, 28218,
    18153, 11439, 7059, 4264, 2520, 1457, 833,
  ],
  landingRestartsGravity: true,
  phases: { locking: [500], clearing: 0, entering: () => 0 },
  lockOut: 'above',
  score: {
    lines: { none: [0, 100, 300, 500, 800], mini: [100, 200, 400], full: [400, 800, 1200, 1600] },
    perfectClear: [0, 800, 1200, 1800, 2000],
    backToBackPerfectClear: 3200,
    backToBackFactor: 1.5,
    combo: 50,
    levelFactor: (levelBefore) => levelBefore,
    softDrop: 1,
    hardDrop: 2,
  },
  attack: USUAL_ATTACK,
  defaults: { previews: 5, ghost: 'on' },
};
