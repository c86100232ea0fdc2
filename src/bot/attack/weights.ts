/** What each thing is worth, where a row sent is 100. `node bench/attack-tuning.js` searches for these. */
export const WEIGHTS = {
  // A lock
  rowSent: 100,
  /** For each line of a clear that is neither four lines nor a spin. */
  lineBurnt: -50,
  spinSingle: -60,
  /** A T that clears nothing with a spin. */
  spinnerWasted: -60,

  // What is in hand
  backToBack: 60,
  spinnerHeld: 20,

  // The stack
  height: -5,
  /** For the square of the rows above half of the board. */
  danger: -12,
  step: -8,
  stepSquared: -2,
  rowTransition: -6,
  hole: -30,
  rowWithHoles: -60,
  /** For each cell above a hole. */
  cover: -6,
  /** For each row, up to four, that only the lowest column keeps from clearing. */
  wellRow: 20,
  wellAtWall: -10,
  slotForNone: 10,
  slotForOne: 50,
  slotForTwo: 200,
};

export type Weights = typeof WEIGHTS;
