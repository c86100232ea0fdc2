// Runs a student's code away from the page, so that even an endless loop cannot freeze it.
// Nothing is caught here: an uncaught error reaches the page together with its line number.
self.onunhandledrejection = (event) => {
  event.preventDefault();
  reportError(event.reason);
};

// Messages sent in a loop would flood the page before it could end this worker.
const send = self.postMessage.bind(self);
self.postMessage = () => {
  throw new TypeError('postMessage() is not for strategies: return a placement from choose()');
};

self.onmessage = async ({ data: { url, position } }) => {
  const { choose, default: byDefault } = await import(/* @vite-ignore */ url);
  if (byDefault && !choose) {
    throw new TypeError('this is a default export: write “export function choose” instead');
  }
  if (typeof choose !== 'function') throw new TypeError('export a function named choose');
  // Read first, since the student's code may change what it is given.
  const allowed = position.placements.map(({ actions }) => String(actions));

  function answer(placement) {
    if (allowed.includes(String(placement?.actions))) {
      send(String(placement.actions).split(','));
    } else {
      const got = JSON.stringify(placement)?.slice(0, 80) ?? 'nothing';
      throw new TypeError(`choose() must return one of the placements, but returned ${got}`);
    }
  }
  // Outside an async function, even a thrown string keeps its line.
  queueMicrotask(() => Promise.resolve(choose(position)).then(answer));
};

send('ready');
