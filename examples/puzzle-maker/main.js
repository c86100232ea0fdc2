// A classic script, so that the page also works when it is opened as a file.
/* global copiesOf, hashOf, listDrafts, puzzleIn, storeDraft, storedDrafts, valuesInHash */
const { ConfigError, Game, parseField } = window.TetrisBoardLib;

const form = document.querySelector('form');
const { editor, game, solution, verdict, share, picture, notice, pasted, opened } =
  Object.fromEntries(Array.from(document.querySelectorAll('[id]'), (each) => [each.id, each]));
const { queue, goal, hold, held } = form.elements;

const MOST_PIECES = 14;
const HEADROOM = 6;

/** Never shown. Its `hint()` is `solve` in slices, so a hard puzzle does not freeze the page. */
const solver = document.createElement('tetris-board');
let latestCheck = 0;
/** The link's `#…` for the puzzle on show. */
let shown = '';

/** The puzzle as the attributes of a board. */
function readPuzzle() {
  return {
    field: editor.value,
    queue: queue.value
      .normalize('NFKC')
      .toUpperCase()
      .replace(/[\s,、]/g, ''),
    goal: goal.value,
    held: (hold.checked && held.value) || null,
    hold: hold.checked ? 'on' : 'off',
    rows: Math.max(parseField(editor.value).length + HEADROOM, 10),
  };
}

function newGame({ field, hold, ...rest }) {
  return new Game({ ...rest, field: parseField(field), hold: hold === 'on', gravity: 0 });
}

/** Why it is no puzzle yet, if it is not. */
function faultIn({ field, queue, goal }) {
  const stranger = /[^IJLOSTZ]/u.exec(queue);
  if (stranger) return `“${stranger[0]}” is not a piece. Use I, J, L, O, S, T and Z.`;
  if (!queue) return 'Name at least one piece.';
  if (queue.length > MOST_PIECES) return `Use at most ${MOST_PIECES} pieces.`;
  if (goal === 'dig' && !field.includes('X')) return 'Paint some grey garbage to clear.';
  return '';
}

function tell(outcome, text) {
  verdict.className = outcome;
  verdict.value = text;
  solution.hidden = outcome !== 'solved';
}

async function check(puzzle) {
  const thisCheck = ++latestCheck;
  // Most answers come at once, and need no flicker before them.
  const waiting = setTimeout(() => thisCheck === latestCheck && tell('busy', 'Thinking…'), 150);
  const { outcome, placements } = await Object.assign(solver, puzzle, { gravity: 0 }).hint();
  clearTimeout(waiting);
  if (thisCheck !== latestCheck) return;

  if (outcome === 'solved') {
    const count = placements.length;
    solution.replaceChildren(...pagesOf(newGame(puzzle), placements));
    tell(outcome, `It can be solved with ${count} ${count === 1 ? 'piece' : 'pieces'}.`);
  } else if (outcome === 'impossible') {
    tell(outcome, 'It cannot be solved with these pieces.');
  } else {
    tell(outcome, 'Too many ways to try them all. It may still have a solution.');
  }
}

/** A `<pre>` for each piece, with its place in outline, and one for what is left. */
function pagesOf(played, placements) {
  const page = (field, data) => {
    const pre = Object.assign(document.createElement('pre'), { textContent: field.join('/') });
    Object.assign(pre.dataset, data);
    return pre;
  };
  const steps = placements.map(({ actions, cells }) => {
    const holds = actions[0] === 'hold';
    if (holds) played.act('hold');
    const { field, piece } = played;
    const marks = field.map((row) => Array.from(row, () => '.'));
    for (const [row, column] of cells) if (row >= 0) marks[row][column] = piece.type;
    for (const action of actions.slice(holds ? 1 : 0)) played.act(action);
    return page(field, {
      marks: marks.map((row) => row.join('')).join('/'),
      comment: `${holds ? 'Hold, then place' : 'Place'} the ${piece.type}.`,
    });
  });
  return [...steps, page(played.field, { comment: 'Solved.' })];
}

function offer(puzzle) {
  const { svg, ...texts } = copiesOf(puzzle);
  for (const [id, text] of Object.entries(texts)) document.getElementById(id).value = text;
  picture.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  document.getElementById('save').href = picture.src;
}

function update() {
  const puzzle = readPuzzle();
  const fault = faultIn(puzzle);
  shown = document.getElementById('edit').href = hashOf(puzzle);
  held.disabled = !hold.checked;
  listDrafts(shown);
  for (const note of [opened, ...share.querySelectorAll('output')]) note.value = '';
  // What they hold is the last sound puzzle, which is not the one on show.
  share.inert = game.inert = !!fault;
  if (fault) {
    latestCheck++;
    document.body.classList.remove('playing');
    tell('fault', fault);
    return;
  }
  Object.assign(game, puzzle);
  offer(puzzle);
  if (!document.body.matches('.playing')) check(puzzle);
}

/** The address holds the work for a reload or a bookmark, and the storage for the next visit. */
function edit() {
  const hash = hashOf(readPuzzle());
  notice.textContent = '';
  history.replaceState(null, '', hash);
  try {
    storeDraft(hash, shown);
  } catch {
    notice.textContent = 'This browser cannot keep your puzzle. Bookmark it before you leave.';
  }
  update();
}

function openAddress() {
  const given = valuesInHash(location.hash || storedDrafts()[0] || '');
  let problem = '';
  try {
    if ('field' in given) takePuzzle(given);
  } catch (error) {
    problem = `This link is damaged, so its puzzle is not the one below. ${error.message}`;
  }
  notice.textContent = problem;
  document.body.classList.toggle('playing', 'play' in given && !problem);
  update();
}

/** What the text does not say stays as it is. */
async function openPasted(text) {
  try {
    const given = (await puzzleIn(text)) ?? {};
    const before = readPuzzle();
    if (given.field === undefined) throw new Error('It is no tag, link or fumen with a stack.');
    takePuzzle({ ...before, ...given });
    history.replaceState(null, '', hashOf(before));
    history.pushState(null, '');
    document.body.classList.remove('playing');
    shown = ''; // It is another puzzle, and no new version of the one before.
    edit();
    const missing = ['queue', 'goal', 'hold'].filter((name) => !(name in given));
    const rest = missing.length ? ` It has no setting for: ${missing.join(', ')}.` : '';
    opened.value = `Opened.${rest} Back returns to your earlier puzzle.`;
    pasted.value = '';
  } catch (error) {
    opened.value = `Not opened. ${error.message}`;
  }
  opened.scrollIntoView({ block: 'nearest' });
}

function takePuzzle(given) {
  // This throws for a stack that is bad, or does not fit the editor.
  new Game({ field: parseField(given.field), columns: 10, rows: editor.rows, held: given.held });
  if (![...goal.options].some(({ value }) => value === given.goal)) {
    throw new ConfigError('goal', given.goal ?? '', 'it is none of the goals here');
  }
  editor.value = given.field;
  queue.value = given.queue ?? '';
  goal.value = given.goal;
  held.value = given.held?.toUpperCase() ?? '';
  hold.checked = given.hold === 'on';
}

async function pictureAsPng() {
  await picture.decode();
  const canvas = new OffscreenCanvas(picture.naturalWidth * 2, picture.naturalHeight * 2);
  canvas.getContext('2d').drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

async function copy({ currentTarget: button }) {
  const note = button.nextElementSibling;
  const source = document.getElementById(button.value);
  try {
    await (source === picture
      ? navigator.clipboard.write([new ClipboardItem({ 'image/png': pictureAsPng() })])
      : navigator.clipboard.writeText(source.value));
    note.value = 'Copied.';
  } catch {
    source.select?.();
    const instead = source === picture ? 'Save it instead' : 'Copy the selected text';
    note.value = `The browser keeps the clipboard closed. ${instead}.`;
  }
}

// The editor counts at the end of a stroke, and not at each cell.
form.addEventListener('input', ({ target }) => target !== editor && edit());
form.addEventListener('field-change', edit);
form.addEventListener('submit', (event) => event.preventDefault());
for (const button of share.querySelectorAll('button')) button.addEventListener('click', copy);
pasted.addEventListener('change', () => pasted.value && openPasted(pasted.value));
// A whole puzzle may be pasted anywhere. This hears it before the editor, which takes only a stack.
addEventListener(
  'paste',
  (event) => {
    const text = event.clipboardData.getData('text');
    if (event.target !== pasted && !/<tetris-board|#field=|11[05](@|%)/.test(text)) return;
    event.preventDefault();
    event.stopPropagation();
    openPasted(text);
  },
  { capture: true },
);
addEventListener('hashchange', openAddress);
addEventListener('storage', () => listDrafts(shown));
if (location.protocol === 'file:') {
  document.querySelector('[for=link] small').append(' It works on this computer only.');
}
openAddress();
