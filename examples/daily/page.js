import { ask, Refused } from './ask.js';

const STORAGE_KEY = 'daily-waiting';
const QUIET_MS = 1500;
const NOBODY = 'Nobody has entered yet. The first place is yours for the taking.';

const $ = (id) => document.getElementById(id);
const points = (score) => score.toLocaleString('en');
const board = $('board');

/** The day whose game is on the board. */
let today;
/**
 * The finished games that have not been entered, best first: `{ day, score, save, name }`. Several
 * people may share the computer, so none is dropped for being worse than another.
 */
let waiting = [];
let entered;
let isSending = false;
let refreshes = 0;
let scrollTimer;

function tell(message) {
  $('notice').textContent = message;
  if (message) $('notice').scrollIntoView({ block: 'nearest' });
}

function chosenGame() {
  return waiting.find(({ save }) => save === $('games').value) ?? waiting[0];
}

/** Shows the game that is to be entered, or else the one that was entered last. */
function showForm() {
  const game = chosenGame();
  $('entry').hidden = !game && !entered;
  $('score').value = points((game ?? entered)?.score ?? 0);
  $('choice').hidden = waiting.length < 2;
  $('games').replaceChildren(...waiting.map((each) => optionFor(each, each === game)));
  $('games').disabled = $('send').disabled = $('discard').disabled = isSending || !game;
  $('send').textContent = isSending ? 'Sending…' : game ? 'Enter' : 'Entered';
}

function optionFor({ score, save }, isChosen) {
  return new Option(`${points(score)} ${score === 1 ? 'point' : 'points'}`, save, false, isChosen);
}

function waitingWithout(game) {
  return waiting.filter(({ save }) => save !== game.save);
}

/** Keeps the games that wait, for every tab and for the next visit. */
function keep(games) {
  waiting = games.sort((a, b) => b.score - a.score);
  $('latest').textContent = '';
  showForm();
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(waiting));
  } catch {
    if (waiting.length) $('latest').textContent = 'Enter it before you leave this page.';
  }
}

function load() {
  try {
    waiting = JSON.parse(localStorage.getItem(STORAGE_KEY)) ?? [];
  } catch {
    // This browser keeps nothing, which `keep` tells when it matters.
  }
  showForm();
}

function markEntered(game) {
  entered = game;
  keep(waitingWithout(game));
  // The next game may be somebody else's.
  if (waiting.length) $('name').value = '';
}

/** Shows a replay in the game's place, or the game again. The clock stops for neither. */
function watch(save) {
  board.hidden = Boolean(save);
  $('cinema').hidden = !save;
  $('viewer').replay = save;
  if (save) $('viewer').start();
  $(save ? 'viewer' : 'board').focus();
  $('stage').scrollIntoView({ block: 'nearest' });
}

function rowFor({ name, lines, score, save }) {
  const row = $('row').content.cloneNode(true);
  row.querySelector('.name').textContent = name;
  row.querySelector('.lines').textContent = `${lines} ${lines === 1 ? 'line' : 'lines'}`;
  row.querySelector('.score').textContent = points(score);
  row.querySelector('button').ariaLabel = `Watch the game of ${name}`;
  row.querySelector('button').addEventListener('click', () => watch(save));
  return row;
}

function beginDay(day, options) {
  const lost = waiting.find((game) => game.day !== day);
  const news = lost ? `Your ${points(lost.score)} points can no longer be entered. ` : '';
  entered = undefined;
  keep(waiting.filter((game) => game.day === day));
  Object.assign(board, options);
  board.hidden = !$('cinema').hidden;
  $('day').dateTime = day;
  $('day').textContent = new Date(day).toLocaleDateString('en-GB', {
    dateStyle: 'full',
    timeZone: 'UTC',
  });
  if (today || lost) tell(`That challenge closed at midnight (UTC). ${news}Today’s is ready.`);
  today = day;
}

async function refresh() {
  const turn = ++refreshes;
  const { day, options, entries, error } = await ask('challenge').catch((error) => ({ error }));
  if (turn !== refreshes) return; // A later answer is the truer one.
  $('retry').hidden = !error;
  if (error) {
    const what = today ? 'The table may be out of date.' : 'Today’s game could not be loaded.';
    $('state').textContent = `${what} ${error.message}`;
    return;
  }
  $('state').textContent = entries.length ? '' : NOBODY;
  $('entries').replaceChildren(...entries.map(rowFor));
  if (day !== today) beginDay(day, options);

  // An entry may have arrived although its answer did not.
  const arrived = waiting.find((game) =>
    entries.some(({ name, save }) => name === game.name && save === game.save),
  );
  if (arrived && !isSending) {
    markEntered(arrived);
    tell(`Entered: your ${points(arrived.score)} points are in the table.`);
  }
}

/** Scrolls to the form once the taps have stopped, so that none meant for the game lands on it. */
function scrollWhenQuiet() {
  clearTimeout(scrollTimer);
  scrollTimer = setTimeout(() => {
    scrollTimer = undefined;
    if (board.status === 'over' && !board.hidden) $('entry').scrollIntoView({ block: 'nearest' });
  }, QUIET_MS);
}

addEventListener('pointerdown', () => scrollTimer && scrollWhenQuiet(), { capture: true });

board.addEventListener('game-start', () => {
  board.scrollIntoView({ block: 'nearest' });
  tell('');
  refresh(); // The page may have been open since yesterday.
});

board.addEventListener('game-over', ({ detail: { score } }) => {
  const game = { day: today, score, save: board.save() };
  $('games').value = '';
  keep([...waitingWithout(game), game]);
  if (score < waiting[0].score) {
    $('latest').textContent ||= `That is the best one here. This game scored ${points(score)}.`;
  }
  scrollWhenQuiet();
  refresh();
});

$('entry').addEventListener('submit', async (event) => {
  event.preventDefault();
  const game = chosenGame();
  game.name = $('name').value.trim();
  isSending = true;
  keep(waiting);
  tell('');
  let news;
  try {
    const answer = await ask('entries', { name: game.name, day: game.day, save: game.save });
    markEntered(game);
    const earlier = answer.best > answer.score ? `. Your ${points(answer.best)} stays` : ',';
    const standing = answer.place ? `in place ${answer.place}` : 'outside the top ten';
    news = `Checked: ${points(answer.score)} points${earlier} ${standing}.`;
  } catch (error) {
    const doubt = `${error.message} Your entry may not have arrived. It is safe to enter it again.`;
    news = error instanceof Refused ? `Not entered. ${error.message}` : doubt;
  }
  isSending = false;
  showForm();
  tell(news);
  refresh();
});

$('games').addEventListener('change', () => {
  $('latest').textContent = '';
  showForm();
});
$('discard').addEventListener('click', () => {
  const game = chosenGame();
  if (confirm(`Delete the game of ${points(game.score)} points for good?`)) {
    keep(waitingWithout(game));
    tell('');
  }
});
$('quit').addEventListener('click', () => confirm('Give up this game?') && board.reset());
board.addEventListener('status-change', ({ detail: { status } }) => {
  $('quit').hidden = $('running').hidden = status === 'ready' || status === 'over';
});
$('back').addEventListener('click', () => watch(null));
$('retry').addEventListener('click', () => {
  $('state').textContent = 'Loading…';
  refresh();
});

addEventListener('storage', load);

load();
refresh();
