const $ = (id) => document.getElementById(id);
const board = $('game');

const ROWS_TO_WIN = 10;
const CHEERS = ['', 'Zesty!', 'Juicy!', 'Full squeeze!'];
/** Each piece as a diagram's `field`, to show what comes next. */
const SHAPES = {
  I: 'IIII/....',
  J: 'J.../JJJ./....',
  L: '..L./LLL./....',
  O: '.OO./.OO./....',
  S: '.SS./SS../....',
  T: '.T../TTT./....',
  Z: 'ZZ../.ZZ./....',
};

function showProgress() {
  const { lines, score, elapsed, next, options, result } = board.game;
  const seconds = Math.ceil(options.timeLimit - elapsed / 1000);
  const rows = Math.min(lines, ROWS_TO_WIN);
  $('rows').textContent = `${rows}/${ROWS_TO_WIN}`;
  $('time').textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  $('points').textContent = score.toLocaleString('en');
  $('next').setAttribute('field', SHAPES[next[0]]);
  $('juice').style.setProperty('--level', rows / ROWS_TO_WIN);
  $('pause').disabled = board.status !== 'playing';
  $('loss').textContent = result?.reason === 'time' ? 'Time is up' : 'The jar overflowed';
  $('shortfall').textContent = `You pressed ${rows} of ${ROWS_TO_WIN} rows.`;
  // The board keeps the best time of a win, so a closed tab does not cost the prize.
  $('earned').hidden = board.bestTime === null;
}

/** Lets the points rise from the piece that earned them. The board itself speaks them. */
function floatPoints({ points, count, rows }, column) {
  const { x, y, width, height } = board.cellRect(Math.max(rows[0], 0), column);
  const label = document.createElement('div');
  Object.assign(label, { className: 'points', ariaHidden: 'true', textContent: `+${points}` });
  label.dataset.cheer = CHEERS[count - 1];
  label.style.left = `${scrollX + x + width / 2}px`;
  label.style.top = `${scrollY + y + height / 2}px`;
  label.addEventListener('animationend', () => label.remove());
  document.body.append(label);
}

let lockedColumn;
board.addEventListener('piece-lock', ({ detail }) => (lockedColumn = detail.cells[0][1]));
board.addEventListener('lines-cleared', ({ detail }) => floatPoints(detail, lockedColumn));
board.addEventListener('game-change', showProgress);
board.addEventListener('status-change', showProgress);
showProgress();
