import ReconnectingWebSocket from './partysocket.js';

const PLAYERS = ['Player 1', 'Player 2'];
const { me, rival, bot, alone, notice, link, copy } = Object.fromEntries(
  [...document.querySelectorAll('[id]')].map((element) => [element.id, element]),
);

const secret = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
const room =
  new URLSearchParams(location.search).get('room')?.match(/[\w-]{1,64}/)?.[0] ?? secret();
history.replaceState(null, '', `?room=${room}`);
link.value = location.href;

// By this secret, the relay gives a tab its seat again after a break or a reload.
sessionStorage.visitor ??= secret();
const address = `${location.origin.replace('http', 'ws')}/rooms/${room}?visitor=${sessionStorage.visitor}`;
const socket = new ReconnectingWebSocket(address, [], {
  minReconnectionDelay: 500,
  maxReconnectionDelay: 2000,
  shouldReconnectOnClose: ({ code }) => code < 4000,
});

/** The first two visitors play, and the others watch them. */
function takeSeat(seat) {
  const isWatching = seat >= PLAYERS.length;
  document.body.classList.toggle('watching', isWatching);
  me.hud = isWatching ? 'score' : null;
  rival.overlay = isWatching;
  me.player = PLAYERS[seat];
  me.remote = isWatching && PLAYERS[0];
  rival.remote = PLAYERS[seat === 1 ? 0 : 1];
  me.channel = rival.channel = socket;
  if (isWatching) show(rival, 'You are watching.');
  else if (me.opponent === 'rival') show(rival, 'You are connected again.');
  else show(bot, 'Send this link, and play the bot meanwhile.');
}

function show(opponent, words) {
  me.opponent = me.remote ? null : opponent.id;
  rival.hidden = opponent !== rival;
  bot.parentElement.hidden = opponent !== bot;
  alone.hidden = true;
  notice.textContent = words;
}

socket.addEventListener('message', ({ data }) => {
  const seat = /^\{"seat":(\d+)\}$/.exec(data)?.[1];
  if (seat) takeSeat(Number(seat));
});
socket.addEventListener('close', ({ code, reason }) => {
  notice.textContent = code >= 4000 ? reason : 'Connecting again…';
});

rival.addEventListener('connection-change', ({ detail: { state } }) => {
  if (me.remote) return;
  if (state === 'live') show(rival, 'Your friend is here. Others can watch.');
  alone.hidden = state !== 'lost' || rival.hidden;
});
alone.addEventListener('click', () =>
  show(bot, 'The bot will play you until your friend is back.'),
);

copy.addEventListener('click', async () => {
  try {
    await navigator.clipboard.writeText(link.value);
    notice.textContent = 'The link is copied. Send it to a friend.';
  } catch {
    notice.textContent = 'Send this page’s address to a friend.';
  }
});
