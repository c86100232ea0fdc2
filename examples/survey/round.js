const QUIET_MS = 1500;

const board = document.querySelector('tetris-board');
const form = document.querySelector('form');
const { score, lines, save, questions, send, summary } = form.elements;
const download = document.querySelector('a[download]');

/** A study's link can say who is playing: `?participant=P17`. */
const participant = new URLSearchParams(location.search).get('participant') ?? '';
const moves = history.state?.moves ?? [];
let scrollTimer;

/** A spreadsheet would run text that begins like a formula, so that gets a `'` before it. */
function csvCell(value) {
  if (typeof value !== 'string') return value;
  return `"${value.replace(/^(?=\s*[=+\-@]|[\t\r\n])/, "'").replaceAll('"', '""')}"`;
}

function movesAsCsv() {
  const rows = moves.map(({ elapsed, action, ok, type, cells }) =>
    [participant, elapsed, action, ok, type, JSON.stringify(cells)].map(csvCell).join(),
  );
  return ['participant,elapsed_ms,action,ok,piece,cells', ...rows, ''].join('\r\n');
}

/** The history entry outlasts a reload and Back, yet the next visitor to the link starts afresh. */
function keep() {
  history.replaceState({ save: board.save(), moves }, '');
}

/** Scrolls to the form once the taps have stopped, so that none meant for the game answers it. */
function scrollWhenQuiet() {
  clearTimeout(scrollTimer);
  scrollTimer = setTimeout(() => {
    scrollTimer = undefined;
    form.scrollIntoView({ block: 'nearest' });
  }, QUIET_MS);
}

function openQuestion() {
  score.value = board.score;
  lines.value = board.lines;
  save.value = board.save();
  // The byte order mark tells a spreadsheet that the file is UTF-8.
  download.href = URL.createObjectURL(new Blob(['\ufeff', movesAsCsv()], { type: 'text/csv' }));
  download.hidden = false;

  // The focus stays on the board: a player still pressing keys would answer by accident.
  questions.disabled = send.disabled = false;
  summary.value = `Your score of ${board.score} will be sent with your answer.`;
  scrollWhenQuiet();
}

board.addEventListener('game-start', () => board.scrollIntoView({ block: 'nearest' }));
board.addEventListener('game-start', keep);
board.addEventListener('piece-move', ({ detail }) => moves.push(detail));
board.addEventListener('piece-lock', keep);
board.addEventListener('game-over', keep);
board.addEventListener('game-over', openQuestion);
addEventListener('beforeunload', () => board.status === 'playing' && keep());
addEventListener('pointerdown', () => scrollTimer && scrollWhenQuiet(), { capture: true });

form.addEventListener('formdata', ({ formData }) => {
  if (participant) formData.set('participant', participant);
  // The log is too long for an address.
  if (form.method === 'post') formData.set('moves', movesAsCsv());
});
form.addEventListener('submit', () => {
  send.disabled = true;
  summary.value = 'Sending… If that fails, go back or reload: your round is kept.';
});

// This also runs on Back, where the browser may bring the page back as it was left.
addEventListener('pageshow', ({ persisted }) => {
  if (!history.state?.save) return;
  if (!persisted) board.restore(history.state.save);
  if (board.status === 'over') return openQuestion();
  board.resume();
  board.focus();
});
