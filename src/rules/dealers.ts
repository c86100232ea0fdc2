// The orders in which pieces can come. Seeds and saves depend on each of them.
import { draw } from '../values/random.js';
import type { Dealer, Start } from './rule-set.js';

/** Deals every piece once, in a shuffled order, and then again. */
export const fromBags: Dealer = (starts, key) => {
  const bag = [...starts];
  let bagStart = -1;
  return (index) => {
    const place = index % starts.length;
    if (bagStart !== index - place) {
      bagStart = index - place;
      // Fisher–Yates, inside out.
      for (let i = 0; i < starts.length; i++) {
        const other = draw(key, bagStart + i, i + 1);
        bag[i] = bag[other];
        bag[other] = starts[i];
      }
    }
    return bag[place];
  };
};

export const atRandom: Dealer = (starts, key) => (index) => starts[draw(key, index, starts.length)];

/** Draws among the pieces and one blank. On the blank or a repeat, it draws once more. */
export const withFewRepeats: Dealer = (starts, key) =>
  function deal(index): Start {
    const first = starts.at(draw(key, 2 * index, starts.length + 1));
    if (first && (index === 0 || first.shape.type !== deal(index - 1).shape.type)) return first;
    return starts[draw(key, 2 * index + 1, starts.length)];
  };
