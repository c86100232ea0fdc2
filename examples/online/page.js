import { randomId, Room } from './room.js';
import { showBots, showMatch, showReplay, showWarmUp } from './stage.js';

/** Milliseconds after which a match that has not begun is called off, since a player has gone. */
const START_TIME = 12_000;

const { stage, notice, ready, people, bots, replay, copy, link, welcome, typed } =
  Object.fromEntries(
    [...document.querySelectorAll('[id]')].map((element) => [element.id, element]),
  );

const asked = new URLSearchParams(location.search).get('room')?.normalize();
const roomName = [...(asked ?? '')].slice(0, 64).join('') || randomId();
history.replaceState(null, '', `?${new URLSearchParams({ room: roomName })}`);
link.value = location.href;

/** A browser may refuse storage, and the room works without it. */
function stored(area, key, value) {
  try {
    if (value !== undefined) window[area].setItem(`play-together:${key}`, value);
    return window[area].getItem(`play-together:${key}`);
  } catch {
    return null;
  }
}

/** A tab keeps its name over a reload. Another tab asks, since it may be somebody else's. */
async function askName() {
  typed.value = stored('sessionStorage', 'name') ?? '';
  if (typed.value) return typed.value;
  typed.value = stored('localStorage', 'name') ?? '';
  do {
    welcome.showModal();
    await new Promise((resolve) => welcome.addEventListener('close', resolve, { once: true }));
  } while (!typed.checkValidity());
  for (const area of ['sessionStorage', 'localStorage']) stored(area, 'name', typed.value);
  return typed.value;
}

showWarmUp();
const name = await askName();
const winsKey = `wins:${roomName}:${name.trim().toUpperCase()}`;
const room = new Room(roomName, name, Number(stored('localStorage', winsKey)));
/** Those who have won a match stay in the table after they have left. */
const winners = new Map();
/** Each player's name and save, of the last match that this page saw to its end. */
let lastMatch = [];
/** A piece of news for the status line, until the visitor or the room moves on. */
let news =
  stored('sessionStorage', 'playing') === 'true' ? 'Reloading took you out of the match.' : '';

room.addEventListener('lineup', () => {
  const own = room.lineup.find(({ id }) => id === room.me.id);
  const rivals = room.lineup.filter((player) => player !== own).map(({ name }) => name);
  const me = showMatch(room.socket, own?.name, rivals);
  const games = [];
  for (const board of stage.querySelectorAll('tetris-board')) {
    board.addEventListener('match-over', ({ detail: { outcome, place } }) => {
      const player = board.player ?? board.remote;
      board.style.setProperty('--place', `'${place}'`);
      games.push([player, board.save(), place]);
      if (games.length > 1) lastMatch = games.sort((a, b) => a[2] - b[2]);
      if (outcome === 'won') news = `${player} won.`;
      draw();
    });
  }
  news = '';
  if (own) play(me);
});

function play(me) {
  const timer = setTimeout(() => {
    showWarmUp();
    room.set({ isPlaying: false, isReady: true });
  }, START_TIME);
  me.addEventListener('game-start', () => clearTimeout(timer));
  // The next match is the room's to arrange, so Enter must not ask these rivals for one.
  me.addEventListener('game-over', () => (me.keyboard = 'off'));
  me.addEventListener('match-over', ({ detail: { outcome } }) => {
    const wins = room.me.wins + (outcome === 'won' ? 1 : 0);
    stored('localStorage', winsKey, wins);
    room.set({ isPlaying: false, wins });
  });
  me.disallow = 'restart';
  me.start();
  me.focus();
}

function status(everyone) {
  const { me, secondsLeft } = room;
  const count = everyone.filter(({ isReady }) => isReady).length;
  if (!room.isConnected) return room.refusal || 'Connecting…';
  if (me.isPlaying) return `A match of ${room.lineup.length}. The last one left wins.`;
  if (everyone.some(({ isPlaying }) => isPlaying)) {
    return me.isReady ? 'You are in the next match.' : 'A match is on. Get ready for the next one.';
  }
  if (secondsLeft !== undefined) return `${count} are ready. The match starts in ${secondsLeft} s.`;
  if (everyone.length === 1) return 'Nobody else is here. Send them this page’s link.';
  return `${everyone.length} are here, and ${count} ${count === 1 ? 'is' : 'are'} ready.`;
}

function row({ id, name, wins, isReady, isPlaying, hasLeft }) {
  const now = hasLeft ? 'left' : isPlaying ? 'playing' : isReady ? 'ready' : 'here';
  const element = Object.assign(document.createElement('tr'), { className: now });
  for (const text of [name, now, wins]) element.insertCell().textContent = text;
  element.classList.toggle('own', id === room.me.id);
  return element;
}

function draw() {
  const { me, people: everyone } = room;
  for (const person of everyone) if (person.wins) winners.set(person.name, person);
  const gone = [...winners.values()]
    .filter((winner) => !everyone.some(({ id, name }) => id === winner.id || name === winner.name))
    .map((winner) => ({ ...winner, hasLeft: true }));
  const rows = [...everyone, ...gone].sort((a, b) => b.wins - a.wins).map(row);
  // Writing the same again would make a screen reader repeat it, or lose its place.
  const isSame =
    rows.length === people.rows.length && rows.every((each, i) => each.isEqualNode(people.rows[i]));
  if (!isSame) people.replaceChildren(...rows);
  const text = `${news} ${status(everyone)}`.trim();
  if (notice.textContent !== text) notice.textContent = text;

  ready.hidden = me.isPlaying;
  ready.setAttribute('aria-pressed', me.isReady);
  bots.hidden = me.isPlaying || everyone.length > 1;
  replay.hidden = !lastMatch.length || everyone.some(({ isPlaying }) => isPlaying);
  const isSteering =
    stage.className !== 'replay' && stage.querySelector('#me')?.status === 'playing';
  document.body.classList.toggle('playing', me.isPlaying || isSteering);
}

room.addEventListener('change', draw);
room.addEventListener('change', () => stored('sessionStorage', 'playing', room.me.isPlaying));
stage.addEventListener('status-change', draw);
ready.addEventListener('click', () => {
  news = '';
  room.set({ isReady: !room.me.isReady });
});
bots.addEventListener('click', () => {
  const me = showBots(room.me.name);
  me.start();
  me.focus();
});
replay.addEventListener('click', () => showReplay(lastMatch).play());
copy.addEventListener('click', async () => {
  try {
    await navigator.clipboard.writeText(link.value);
    news = 'The link is copied.';
  } catch {
    // A page that is served by plain HTTP to another computer has no clipboard.
    link.select();
    news = 'Copy the link that is selected.';
  }
  draw();
});
