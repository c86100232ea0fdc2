import { startRunner } from './runner.js';

const { placements } = globalThis.TetrisBoardLib;
const STORAGE_KEY = 'classroom-code';

const board = document.querySelector('tetris-board');
const form = document.querySelector('form');
const { code, original, pace, paceShown, message, unsaved } = form.elements;
const numbers = document.querySelector('#numbers');

let runner;

/** Ends the code that is running. The next piece starts whatever the editor holds by then. */
function dropRunner() {
  runner?.stop();
  runner = undefined;
  // A new function makes the board repeat a question that is still unanswered.
  board.strategy = (game) => {
    runner ??= startRunner(code.value, fail);
    return runner.ask({ rows: game.mapMasks, columns: game.columns, placements: placements(game) });
  };
}

function halt() {
  board.pause();
  dropRunner();
}

function fail(cause) {
  halt();
  show(cause, 'error');
  message.scrollIntoView({ block: 'nearest' });
}

function show(text, kind = '') {
  message.value = text;
  message.className = kind;
}

function setPace() {
  board.bot = pace.valueAsNumber;
  paceShown.value = pace.value;
}

function edited() {
  halt();
  try {
    // The first is this tab's own, and the second outlasts it.
    sessionStorage.setItem(STORAGE_KEY, code.value);
    localStorage.setItem(STORAGE_KEY, code.value);
    unsaved.value = '';
  } catch {
    unsaved.value = 'This browser cannot keep your code. Copy it before you leave.';
  }
}

function keptCode() {
  try {
    return sessionStorage.getItem(STORAGE_KEY) ?? localStorage.getItem(STORAGE_KEY);
  } catch {
    return null;
  }
}

/** Resolves to whether the editor now holds the original code. */
async function loadOriginal() {
  show('Loading…');
  code.readOnly = true; // Anything typed meanwhile would be overwritten.
  try {
    const response = await fetch('strategy.js');
    if (!response.ok) throw new Error(response.statusText);
    // A development server may append a source map.
    code.value = (await response.text()).replace(/\n\/\/# source.*/, '');
    show('');
    return true;
  } catch {
    fail('The original code could not be loaded. Press “Start over” to try again.');
    return false;
  } finally {
    code.readOnly = false;
  }
}

form.addEventListener('submit', (event) => {
  event.preventDefault();
  dropRunner();
  board.reset();
  board.start();
  // A bot rests while it is off screen, as it may be on a phone.
  board.scrollIntoView({ block: 'nearest' });
});
original.addEventListener('click', async () => {
  if (code.value && !confirm('Replace your code with the original?')) return;
  if (await loadOriginal()) edited();
});
code.addEventListener('input', edited);
code.addEventListener('scroll', () => (numbers.style.translate = `0 ${-code.scrollTop}px`));
pace.addEventListener('input', setPace);
board.addEventListener('status-change', ({ detail }) => detail.status === 'playing' && show(''));
board.addEventListener('game-over', ({ detail: { won, lines, score } }) => {
  dropRunner();
  show(`${won ? 'Finished' : 'Topped out'}. Lines: ${lines}. Score: ${score}.`);
});

numbers.textContent = Array.from({ length: 999 }, (_, index) => index + 1).join('\n');
dropRunner();
setPace();
code.value = keptCode() ?? '';
// Kept code waits for Run, as it may be the very code that brought the tab down.
if (code.value) show('Your code is as you left it. Press Run.');
else board.autostart = await loadOriginal();
