const { Game } = window.TetrisBoardLib;
const QUIET_MS = 1500;

const board = document.querySelector('tetris-board');
const form = document.querySelector('form');
const { score, lines, save, questions, send, summary } = form.elements;
const elsewhere = document.querySelector('#elsewhere');
const download = document.querySelector('a[download]');

/** A study's link can say who is playing: `?participant=P17`. */
const participant = new URLSearchParams(location.search).get('participant') ?? '';
const STORAGE_KEY = `survey:${board.seed}:${participant}`;
let moves = [];
/** When the round that this tab knows of was kept. */
let savedAt;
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

/**
 * The history entry outlasts a reload and Back. Only a round with a participant's code outlasts the
 * tab too: without one, the next visitor at this computer may be somebody else.
 */
function keep() {
  if (isOutdated()) return giveWay();
  savedAt = Date.now();
  const round = { save: board.save(), savedAt, moves };
  history.replaceState(round, '');
  try {
    if (participant) localStorage.setItem(STORAGE_KEY, JSON.stringify(round));
  } catch {
    // The summary asks for the answer before the tab is closed.
  }
}

function keptRound() {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY)) ?? history.state;
  } catch {
    return history.state;
  }
}

/** Whether another tab has played the round since this one did. */
function isOutdated() {
  return keptRound()?.savedAt > (savedAt ?? 0);
}

/** There is one round, so only one tab at a time shows it. */
function giveWay() {
  board.reset();
  board.hidden = questions.disabled = true;
  elsewhere.hidden = false;
}

/** Takes the round over, from an earlier visit or another tab. */
function resume() {
  const round = keptRound();
  if (!round) return;
  ({ moves, savedAt } = round);
  board.hidden = false;
  elsewhere.hidden = true;
  // There is no pause, so the time away counts.
  const game = Game.restore(round.save);
  game.advance(Math.max(Date.now() - savedAt, 0));
  board.restore(game.save());
  if (board.status === 'over') return openQuestion();
  board.resume();
  board.focus();
  keep();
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
  summary.value = `Your score of ${board.score} goes with your answer. Send it before you leave.`;
  scrollWhenQuiet();
}

board.addEventListener('game-start', () => board.scrollIntoView({ block: 'nearest' }));
board.addEventListener('game-start', keep);
board.addEventListener('piece-move', ({ detail }) => moves.push(detail));
board.addEventListener('piece-lock', keep);
board.addEventListener('game-over', keep);
board.addEventListener('game-over', () => board.hidden || openQuestion());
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
addEventListener('pageshow', resume);
addEventListener('storage', () => isOutdated() && giveWay());
elsewhere.querySelector('button').addEventListener('click', resume);
