import { ask } from './ask.js';

const STORAGE_KEY = 'daily-best';
const QUIET_MS = 1500;
const NOBODY = 'Nobody has entered yet. The first place is yours for the taking.';

const $ = (id) => document.getElementById(id);
const points = (score) => score.toLocaleString('en');
const board = $('board');

/** The day whose game is on the board. */
let today;
/** The best game since the last entry: `{ day, score, save, isEntered }`. */
let best;
let isSending = false;
let refreshes = 0;
let scrollTimer;

function tell(message) {
  $('notice').textContent = message;
  if (message) $('notice').scrollIntoView({ block: 'nearest' });
}

/** Shows a game in the form, and keeps it through a reload until it is entered. */
function offer(game) {
  best = game;
  $('entry').hidden = !best;
  $('score').value = points(best?.score ?? 0);
  $('send').disabled = isSending || Boolean(best?.isEntered);
  $('send').textContent = isSending ? 'Sending…' : best?.isEntered ? 'Entered' : 'Enter';
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(best?.isEntered ? null : best));
  } catch {
    if (best && !best.isEntered) $('latest').textContent = 'Enter it before you leave this page.';
  }
}

function keptGame() {
  try {
    return JSON.parse(sessionStorage.getItem(STORAGE_KEY));
  } catch {
    return null;
  }
}

/** Shows a replay in the game's place, or the game again. A game under way waits meanwhile. */
function watch(save) {
  board.hidden = Boolean(save);
  $('cinema').hidden = !save;
  $('viewer').replay = save;
  if (save) {
    board.pause();
    $('viewer').start();
  } else {
    board.resume();
  }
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
  const lost = best && !best.isEntered && best.day !== day;
  const news = lost ? `Your ${points(best.score)} points can no longer be entered. ` : '';
  if (best?.day !== day) offer(null);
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
  const isBest = !best || best.isEntered || score > best.score;
  $('latest').textContent = isBest ? '' : `That is your best. This game scored ${points(score)}.`;
  offer(isBest ? { day: today, score, save: board.save() } : best);
  scrollWhenQuiet();
  refresh();
});

$('entry').addEventListener('submit', async (event) => {
  event.preventDefault();
  const game = best;
  isSending = true;
  offer(best);
  tell('');
  let news;
  try {
    const answer = await ask('entries', { name: $('name').value, day: game.day, save: game.save });
    game.isEntered = true;
    const earlier = answer.best > answer.score ? `. Your ${points(answer.best)} stays` : ',';
    const standing = answer.place ? `in place ${answer.place}` : 'outside the top ten';
    news = `Checked: ${points(answer.score)} points${earlier} ${standing}.`;
  } catch (error) {
    news = `Not entered. ${error.message}`;
  }
  isSending = false;
  offer(best);
  tell(news);
  refresh();
});

$('back').addEventListener('click', () => watch(null));
$('retry').addEventListener('click', () => {
  $('state').textContent = 'Loading…';
  refresh();
});

offer(keptGame());
refresh();
