// A classic script, so that the page also works when it is opened as a file.
const { ConfigError, diagramSvg, Game, parseField, toFumen } = window.TetrisBoardLib;

const form = document.querySelector('form');
const [editor, game, solution, verdict, share, picture] = [
  'editor',
  'game',
  'solution',
  'verdict',
  'share',
  'picture',
].map((id) => document.getElementById(id));
const { queue, goal, hold } = form.elements;

const MOST_PIECES = 14;
const HEADROOM = 6;

/** Never shown. Its `hint()` is `solve` in slices, so a hard puzzle does not freeze the page. */
const solver = document.createElement('tetris-board');
let latestCheck = 0;

/** The puzzle as the attributes of a board. */
function readPuzzle() {
  return {
    field: editor.value,
    queue: queue.value
      .normalize('NFKC')
      .toUpperCase()
      .replace(/[\s,、]/g, ''),
    goal: goal.value,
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

function hashOf({ field, queue, goal, hold }) {
  // A slash and a colon are safe after the #, and keep the link legible.
  return `#${new URLSearchParams({ field, queue, goal, hold })}`.replace(/%2F|%3A/g, (code) =>
    decodeURIComponent(code),
  );
}

function offer(puzzle) {
  const { field, queue } = puzzle;
  const task = goal.selectedOptions[0].text;
  const attributes = Object.entries(puzzle).map(([name, value]) => `${name}="${value}"`);
  const texts = {
    tag: `<tetris-board ${attributes.join(' ')} gravity="0" practice hints></tetris-board>`,
    link: new URL(`${hashOf(puzzle)}&play`, location.href).href,
    fumen: toFumen([{ field, comment: `#Q=[](${queue[0]})${queue.slice(1)};${task}` }]),
  };
  for (const [id, text] of Object.entries(texts)) document.getElementById(id).value = text;
  const svg = diagramSvg({
    field: field || '..........',
    queue,
    comment: task,
    theme: 'light',
    cellSize: 32,
  });
  picture.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  document.getElementById('save').href = picture.src;
}

function update() {
  const puzzle = readPuzzle();
  const fault = faultIn(puzzle);
  document.getElementById('edit').href = hashOf(puzzle);
  for (const note of share.querySelectorAll('output')) note.value = '';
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

/** The address holds the work, so that a reload or a bookmark keeps it. */
function edit() {
  document.getElementById('bad-link').textContent = '';
  history.replaceState(null, '', hashOf(readPuzzle()));
  update();
}

function openAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  let problem = '';
  try {
    if (given.has('field')) takePuzzle(Object.fromEntries(given));
  } catch (error) {
    problem = `This link is damaged, so its puzzle is not the one below. ${error.message}`;
  }
  document.getElementById('bad-link').textContent = problem;
  document.body.classList.toggle('playing', given.has('play') && !problem);
  update();
}

function takePuzzle(given) {
  // This throws for a stack that is bad, or does not fit the editor.
  new Game({ field: parseField(given.field), columns: 10, rows: editor.rows });
  if (![...goal.options].some(({ value }) => value === given.goal)) {
    throw new ConfigError('goal', given.goal ?? '', 'it is none of the goals here');
  }
  editor.value = given.field;
  queue.value = given.queue ?? '';
  goal.value = given.goal;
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

form.addEventListener('input', edit);
form.addEventListener('field-change', edit);
form.addEventListener('submit', (event) => event.preventDefault());
for (const button of share.querySelectorAll('button')) button.addEventListener('click', copy);
addEventListener('hashchange', openAddress);
openAddress();
