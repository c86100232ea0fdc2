/** What each thing is worth, where a row sent is 100. `node bench/attack-tuning.js` searches for these. */
export const WEIGHTS = {
  // A lock
  rowSent: 100,
  /** For each line of a clear that is neither four lines nor a spin. */
  lineBurnt: -47.6,
  spinSingle: -62.7,
  /** A T that clears nothing with a spin. */
  spinnerWasted: -37.8,

  // What is in hand
  backToBack: 69.4,
  spinnerHeld: 22.7,

  // The stack
  height: -7.6,
  /** For the square of the rows above half of the board. */
  danger: -12.9,
  step: -5.8,
  stepSquared: -4.8,
  rowTransition: -24.1,
  hole: -23.2,
  rowWithHoles: -53.7,
  /** For each cell above a hole. */
  cover: -2.6,
  /** For each row, up to four, that only the lowest column keeps from clearing. */
  wellRow: 22.3,
  wellAtWall: -19.6,
  slotForNone: 8.2,
  slotForOne: 46.2,
  slotForTwo: 212.8,
};

export type Weights = typeof WEIGHTS;
