// Asks a worker about the setup whenever that changes, and shows its answers.
import { beginDrill, endDrill } from './drill.js';
import { hashOf, readSetup, setupInHash, setupInText, showSetup } from './setup.js';
import { count, percent, showSolutions } from './solutions.js';

const { parseField } = window.TetrisBoardLib;
const { setup, editor, pasted, opened, chance, state, working, cancel, again, begin, failing } =
  Object.fromEntries([...document.querySelectorAll('[id]')].map((each) => [each.id, each]));
const progress = working.querySelector('progress');

const TYPING_PAUSE = 300;

let worker;
let typing;
/** What the chance was counted from, in words. */
let counted = '';

/** What to do with each type of message from the worker. */
const ANSWERS = {
  counting: ({ done }) => showProgress('Trying every queue…', done),
  listing: ({ done }) => showProgress(`${counted} Finding the solutions…`, done),
  chance({ total, solved, unknown, unsolved }) {
    chance.value = `${unknown ? 'At least ' : ''}${percent(solved / total)}`;
    counted = `${solved.toLocaleString('en')} of ${count(total, 'queue')} can clear the board.`;
    if (unknown) counted += ` ${count(unknown, 'queue')} could not be decided.`;
    begin.hidden = !solved;
    failing.hidden = !unsolved.length;
    failing.querySelector('summary').textContent = `${count(unsolved.length, 'queue')} that cannot`;
    showFailing = () => (failing.querySelector('textarea').value = unsolved.join('\n'));
    if (failing.open) showFailing();
  },
  solutions({ ways }) {
    showSolutions(ways);
    stop(counted);
  },
  error: ({ message }) => stop(`${counted} ${message}`, true),
};

/** A long list is slow to lay out, so it waits until it is opened. */
let showFailing = () => undefined;
failing.ontoggle = () => showFailing();

function showProgress(text, done) {
  // A screen reader says each new text.
  if (state.value !== text) state.value = text;
  progress.value = done;
}

function stop(text, isFault = false) {
  worker?.terminate();
  working.hidden = true;
  state.value = text;
  state.classList.toggle('fault', isFault);
}

function ask() {
  clearTimeout(typing);
  stop('');
  endDrill();
  showSolutions([]);
  chance.value = counted = '';
  again.hidden = begin.hidden = failing.hidden = true;
  working.hidden = false;
  ANSWERS.counting({ done: 0 });

  const { field, queue, held, hold, 'half-turns': halfTurns } = readSetup();
  const options = {
    // On a grey stack, the pieces of a solution stand out.
    field: parseField(field.replace(/[A-Z]/g, 'X')),
    columns: editor.columns,
    queue,
    held: held || null,
    hold: hold === 'on',
    goal: 'perfect-clear',
  };
  worker = new Worker('worker.js', { type: 'module' });
  worker.onmessage = ({ data }) => ANSWERS[data.type](data);
  worker.onerror = () => {
    stop('The search could not be run.', true);
    again.hidden = false;
  };
  worker.postMessage({ options, halfTurns: halfTurns === 'on' });
}

function edit() {
  history.replaceState(null, '', hashOf(readSetup()));
  opened.value = '';
  ask();
}

async function openAddress() {
  try {
    await showSetup(location.hash ? setupInHash(location.hash) : FIRST_SETUP);
  } catch (error) {
    opened.value = `The setup in this address could not be opened. ${error.message}`;
  }
  ask();
}

async function openText(text) {
  if (!text.trim()) return;
  try {
    const before = hashOf(readSetup());
    await showSetup(await setupInText(text));
    // The browser's Back button brings the replaced setup back.
    history.replaceState(null, '', before);
    history.pushState(null, '');
    pasted.value = '';
    edit();
  } catch (error) {
    opened.value = error.message;
  }
}

// The editor counts at the end of a stroke, and text once the typing has paused.
editor.addEventListener('change', edit);
setup.oninput = ({ target }) => {
  if (target === editor || target === pasted) return;
  clearTimeout(typing);
  typing = setTimeout(edit, target.id === 'queue' ? TYPING_PAUSE : 0);
};
// Rows that are typed in, and not pasted, are read when the box is left.
pasted.oninput = ({ inputType, data }) => {
  if (inputType === 'insertFromPaste' || data?.length > 1) openText(pasted.value);
};
pasted.onchange = () => openText(pasted.value);
setup.onsubmit = (event) => {
  event.preventDefault();
  edit();
};
cancel.onclick = () => {
  stop(`${counted} Cancelled.`);
  again.hidden = false;
  again.focus();
};
begin.onclick = () => beginDrill(readSetup(), editor.columns);
window.onhashchange = openAddress;

document.getElementById('needs').remove();
await editor.updateComplete;
const FIRST_SETUP = readSetup();
await openAddress();
