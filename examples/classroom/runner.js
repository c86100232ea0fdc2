const PATIENCE_SECONDS = 2;
const TOO_SLOW = `No answer came in ${PATIENCE_SECONDS} seconds. Is there an endless loop?`;

/** Starts a student's code in a worker. `fail` hears what goes wrong, in a student's words. */
export function startRunner(code, fail) {
  const url = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
  const worker = new Worker('worker.js', { type: 'module' });
  const reply = () => new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
  // A question waits for the one before it, and the first for the worker to load: a slow network
  // is not a slow strategy.
  let latest = reply();
  let isStopped = false;

  worker.onerror = (event) => {
    event.preventDefault();
    if (!event.message) return fail('The page cannot reach its server. Try again when it is back.');
    const cause = event.message.replace(/^uncaught( exception:)?\s*/i, '');
    const line = event.filename === url ? `Line ${event.lineno}: ` : '';
    fail(line + (cause || 'Your code threw an empty error.'));
  };

  function put(position) {
    const timer = setTimeout(() => isStopped || fail(TOO_SLOW), PATIENCE_SECONDS * 1000);
    worker.postMessage({ url, position });
    return reply().finally(() => clearTimeout(timer));
  }

  return {
    /** Resolves to the moves of the chosen placement. */
    ask: (position) => (latest = latest.then(() => put(position))),
    stop() {
      isStopped = true;
      worker.onmessage = worker.onerror = null;
      worker.terminate();
      URL.revokeObjectURL(url);
    },
  };
}
