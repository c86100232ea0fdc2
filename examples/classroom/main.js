const { placements } = globalThis.TetrisBoardLib;
const PATIENCE_MS = 5000;

const board = document.querySelector('tetris-board');
const form = document.querySelector('form');
const { code, pace, paceShown, message } = form.elements;

let worker;
let strategyUrl;

/** The board's strategy: sends the position to the worker, and resolves to its moves. */
function askWorker(game) {
  const asked = worker;
  const position = { rows: game.mapMasks, columns: game.columns, placements: placements(game) };
  const { port1, port2 } = new MessageChannel();
  asked.postMessage({ strategyUrl, position }, [port2]);

  return new Promise((resolve, reject) => {
    const fail = (reason) => {
      // A worker that Run has replaced owes no answer.
      if (asked !== worker) return;
      show(reason, 'error');
      reject(new Error(reason));
    };
    const timer = setTimeout(() => fail('No answer came. Is there an endless loop?'), PATIENCE_MS);
    port1.onmessage = ({ data }) => {
      clearTimeout(timer);
      port1.close();
      if (data.error) fail(data.error);
      else resolve(data.actions);
    };
  });
}

function loadStrategy() {
  worker?.terminate();
  URL.revokeObjectURL(strategyUrl);
  worker = new Worker('worker.js', { type: 'module' });
  strategyUrl = URL.createObjectURL(new Blob([code.value], { type: 'text/javascript' }));
}

function setPace() {
  board.bot = pace.valueAsNumber;
  paceShown.value = pace.value;
}

function show(text, kind = '') {
  message.value = text;
  message.className = kind;
}

form.addEventListener('submit', (event) => {
  event.preventDefault();
  loadStrategy();
  board.reset();
  board.start();
  // A bot rests while it is off screen, as it may be on a phone.
  board.scrollIntoView({ block: 'nearest' });
});
pace.addEventListener('input', setPace);
board.addEventListener('game-start', () => show(''));
board.addEventListener('game-over', ({ detail: { won, lines, score } }) => {
  show(`${won ? 'Finished' : 'Topped out'}. Lines: ${lines}. Score: ${score}.`);
});

const source = await (await fetch('strategy.js')).text();
// A development server may append a source map.
code.value = source.replace(/\n\/\/# source.*/, '');
loadStrategy();
board.strategy = askWorker;
setPace();
board.autostart = true;
