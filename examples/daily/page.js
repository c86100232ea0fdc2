const $ = (id) => document.getElementById(id);
const board = $('board');

/** The last finished game. It stays while the player tries again. */
let finished;

async function ask(path, body) {
  const post = { method: 'POST', headers: { 'content-type': 'application/json' }, body };
  const response = await fetch(path, body && post).catch(() => {
    throw new Error('The server cannot be reached.');
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

function tell(message) {
  $('notice').textContent = message;
}

/** Shows a replay in the game's place, or the game again. */
function watch(save) {
  board.hidden = Boolean(save);
  $('cinema').hidden = !save;
  $('viewer').replay = save;
  if (save) {
    board.reset();
    $('viewer').start();
  }
  $(save ? 'viewer' : 'board').focus();
}

function rowFor({ name, lines, score, save }) {
  const row = $('row').content.cloneNode(true);
  row.querySelector('.name').textContent = name;
  row.querySelector('.lines').textContent = `${lines} ${lines === 1 ? 'line' : 'lines'}`;
  row.querySelector('.score').textContent = score.toLocaleString('en');
  row.querySelector('button').ariaLabel = `Watch the game of ${name}`;
  row.querySelector('button').addEventListener('click', () => watch(save));
  return row;
}

async function refresh() {
  const { day, options, entries } = await ask('challenge');
  Object.assign(board, options); // Equal values leave a running game alone.
  $('day').dateTime = day;
  $('day').textContent = new Date(day).toLocaleDateString('en-GB', {
    dateStyle: 'full',
    timeZone: 'UTC',
  });
  $('entries').replaceChildren(...entries.map(rowFor));
  $('nobody').hidden = entries.length > 0;
}

$('stage').addEventListener('game-start', ({ target }) => {
  target.scrollIntoView({ block: 'nearest' });
});

board.addEventListener('game-over', ({ detail }) => {
  finished = board.save();
  $('score').value = detail.score.toLocaleString('en');
  $('entry').hidden = false;
  $('entry').scrollIntoView({ block: 'nearest' });
  tell('');
});

$('entry').addEventListener('submit', async (event) => {
  event.preventDefault();
  try {
    const entry = JSON.stringify({ name: $('name').value, save: finished });
    const { score, place } = await ask('entries', entry);
    const standing = place ? `in place ${place}` : 'outside the top ten';
    tell(`Checked: ${score.toLocaleString('en')} points, ${standing}.`);
    $('entry').hidden = true;
  } catch (error) {
    tell(error.message);
  }
  // This also brings the new day's game, if midnight has passed.
  refresh().catch((error) => tell(error.message));
});

$('back').addEventListener('click', () => watch(null));

refresh().catch((error) => tell(error.message));
