/* global SPLIT_LINES, fumenOf, splitsOf, sprintIn, storeRun, storedRuns */
const $ = (id) => document.getElementById(id);
const [board, rival, viewer] = ['board', 'rival', 'viewer'].map($);

/** The runs in the list. They stay for this visit even where they cannot be stored. */
const runs = storedRuns();
/** The pieces with faults in the run on the board, or `null` if the page did not see it begin. */
let faults = null;
/** When the moving piece appeared, in milliseconds. */
let pieceTime = 0;
/** A run that the player chose to race in place of their best. */
let chosenRival = null;
let rivalSplits = [];
/** The save that is under review. */
let reviewed = null;

function seconds(ms) {
  const [minutes, rest] = [Math.floor(ms / 60_000), ((ms % 60_000) / 1000).toFixed(3)];
  return minutes ? `${minutes}:${rest.padStart(6, '0')}` : rest;
}

function element(name, textContent, properties) {
  return Object.assign(document.createElement(name), { textContent }, properties);
}

function showSplits() {
  const splits = splitsOf(reviewed ?? board.save());
  const rows = SPLIT_LINES.map((lines, index) => {
    const times = [splits[index], rivalSplits[index]];
    const gap = times[0] - times[1];
    const sign = gap < 0 ? '−' : '+';
    const row = element('tr');
    row.append(
      element('th', lines, { scope: 'row' }),
      ...times.map((time) => element('td', time === undefined ? '–' : seconds(time))),
      Number.isNaN(gap)
        ? element('td', '–')
        : element('td', sign + seconds(Math.abs(gap)), { className: gap > 0 ? 'behind' : 'ahead' }),
    );
    return row;
  });
  $('splits').replaceChildren(...rows);
}

function showRuns() {
  $('best').textContent = board.bestTime === null ? '–' : seconds(board.bestTime);
  $('no-runs').hidden = runs.length > 0;
  const items = runs.map(({ save, elapsed, pieces, keys, faults }) => {
    const item = $('run').content.cloneNode(true);
    item.querySelector('b').textContent = seconds(elapsed);
    item.querySelector('.note').textContent = faults
      ? `${(keys / pieces).toFixed(2)} keys a piece, faults: ${total(faults)}`
      : 'Played on from a save';
    item.querySelector('button').onclick = () => (location.hash = save);
    return item;
  });
  $('runs').replaceChildren(...items);
}

function total(faults) {
  return faults.reduce((sum, { extra }) => sum + extra, 0);
}

// The race

function chooseRival() {
  const save = chosenRival ?? board.bestReplay;
  const isRacing = !!save && $('racing').checked;
  rival.replay = save;
  rival.opponent = isRacing ? 'board' : null;
  rivalSplits = save ? splitsOf(save) : [];
  $('rival-card').hidden = !save;
  $('race').hidden = !isRacing;
  $('rival-time').textContent = save ? seconds(rival.duration * 1000) : '';
  for (const name of document.querySelectorAll('.rival-name')) {
    name.textContent = chosenRival ? 'Rival' : 'Best';
  }
  showSplits();
}

$('racing').onchange = () => {
  chooseRival();
  board.focus({ preventScroll: true });
};
$('review-rival').onclick = () => (location.hash = rival.replay);
rival.addEventListener('game-change', ({ detail }) => ($('rival-lines').value = detail.lines));

// The run

board.addEventListener('game-start', () => {
  [faults, pieceTime] = [[], 0];
  // Only now, so that the splits of a new best are still shown against the old one.
  chooseRival();
});

board.addEventListener('piece-lock', ({ detail }) => {
  const extra = faults && board.stats.faults - total(faults);
  if (extra > 0)
    faults.push({ piece: board.game.pieces, type: detail.type, extra, time: pieceTime });
  pieceTime = detail.elapsed;
});

board.addEventListener('game-change', ({ detail }) => {
  if ($('your-lines').value === detail.lines) return;
  $('your-lines').value = detail.lines;
  showSplits();
});

board.addEventListener('game-over', ({ detail: { won, elapsed, pieces } }) => {
  if (!won) return;
  const run = { save: board.save(), elapsed, pieces, keys: board.stats.keys, faults };
  runs.unshift(run);
  showRuns();
  try {
    storeRun(run);
  } catch {
    $('notice').textContent = 'This browser cannot keep your runs. Copy a link to keep one.';
  }
});

// The review, whose save is in the address

function review() {
  // A link that was pasted into a sentence may have taken its full stop along.
  const save = location.hash.slice(1).replace(/\W+$/, '');
  $('notice').textContent = $('copied').textContent = '';
  $('copy').hidden = true;
  reviewed = null;
  try {
    if (save) $('review-time').textContent = seconds(sprintIn(save).elapsed);
    reviewed = save || null;
  } catch (error) {
    $('notice').textContent = `This link holds no 40-line run. ${error.message}`;
  }
  viewer.replay = reviewed;
  document.body.classList.toggle('in-review', !!reviewed);
  showFaults(runs.find((run) => run.save === reviewed)?.faults ?? []);
  showSplits();
  scrollTo(0, 0);
  (reviewed ? viewer : board).focus({ preventScroll: true });
}

function showFaults(faults) {
  $('faulty').hidden = faults.length === 0;
  const buttons = faults.map(({ piece, type, extra, time }) =>
    element('button', `${piece}: ${type} +${extra}`, {
      type: 'button',
      ariaLabel: `Piece ${piece}: ${type} +${extra}`,
      onclick() {
        viewer.pause();
        viewer.currentTime = time / 1000;
        viewer.focus();
      },
    }),
  );
  $('faults').replaceChildren(...buttons);
}

function leaveReview() {
  history.pushState(null, '', location.pathname + location.search);
  review();
}

async function copy(what, textOf) {
  try {
    $('copy').value = textOf(reviewed);
  } catch (error) {
    $('copied').textContent = error.message;
    return;
  }
  $('copy').hidden = false;
  try {
    await navigator.clipboard.writeText($('copy').value);
    $('copied').textContent = `The ${what} is copied.`;
  } catch {
    $('copy').select();
    $('copied').textContent = `Copy the ${what} from here.`;
  }
}

$('play-on').onclick = () => {
  if (viewer.game.result) {
    $('copied').textContent = 'The run has ended here. Step back to a piece first.';
    return;
  }
  board.restore(viewer.save());
  faults = null;
  leaveReview();
};
$('race-it').onclick = () => {
  chosenRival = reviewed === board.bestReplay ? null : reviewed;
  $('racing').checked = true;
  leaveReview();
  board.reset();
  chooseRival();
};
$('copy-link').onclick = () => copy('link', (save) => new URL(`#${save}`, location.href).href);
$('copy-fumen').onclick = () => copy('fumen', fumenOf);
$('back').onclick = leaveReview;
addEventListener('hashchange', review);

showRuns();
chooseRival();
review();
