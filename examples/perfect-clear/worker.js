// Works away from the page, which cancels by ending this worker.
import { chance, solutions } from '../../dist/browser/library.js';

self.onmessage = ({ data: { options, halfTurns } }) => {
  const reporting = (type) => ({ halfTurns, onProgress: (done) => postMessage({ type, done }) });
  try {
    const found = chance(options, reporting('counting'));
    postMessage({ type: 'chance', ...found });
    // The page shows only how many queues a way serves, and the lists can be very long.
    const ways = (found.solved ? solutions(options, reporting('listing')) : []).map(
      ({ field, queues }) => ({ field: field.join('/'), share: queues.length / found.total }),
    );
    postMessage({ type: 'solutions', ways });
  } catch (error) {
    postMessage({ type: 'error', message: error.message });
  }
};
