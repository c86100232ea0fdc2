// The way back from a tag, a link or a fumen. A hidden board reads the tag and the fumen, so they
// mean here what they mean on any page.
/* global GOALS, taskOf, newGame */
/* eslint-disable @typescript-eslint/no-unused-vars -- main.js calls these. */
const { parseFumen, TetrisBoard } = window.TetrisBoardLib;

/** Attributes that would make the hidden board act, or show something other than its puzzle. */
const UNWANTED = /^(readonly|editable|replay|storage-key|autostart|bot|opponent|remote|keyboard)$/;
/** What a stack may be written in. Any other element could load or run something. */
const TEXT_ELEMENTS = 'pre, code, p, div, span, br, em, strong, b, i, table, tbody, tr, td';
/** Options that make no difference to how a puzzle is solved. */
const INCIDENTAL = ['seed', 'rows', 'gravity', 'startLevel', 'timeLimit'];

/** The values in a link's `#…`, without what a sentence has added to its end. */
function valuesInHash(hash) {
  const query = hash.slice(1).replace(/(&play|&hold=(on|off))[^&]*$/, '$1');
  return Object.fromEntries(new URLSearchParams(query));
}

/** A new board with the puzzle of a tag from elsewhere, and nothing else of that tag's. */
function boardLike(tag) {
  const board = document.createElement('tetris-board');
  for (const { name, value } of tag.attributes) {
    const isWanted = TetrisBoard.observedAttributes.includes(name) && !UNWANTED.test(name);
    if (isWanted) board.setAttribute(name, value);
  }
  for (const child of tag.querySelectorAll('*')) {
    if (!child.matches(TEXT_ELEMENTS)) child.remove();
    for (const name of child.getAttributeNames()) {
      if (name.startsWith('on')) child.removeAttribute(name);
    }
  }
  board.append(...tag.childNodes);
  return board;
}

/** Lets a board read what it was given, and throws its error if it has one. */
async function settle(board) {
  document.body.append(Object.assign(board, { hidden: true }));
  await board.updateComplete;
  board.remove();
  if (board.error) throw board.error;
  return board;
}

/** As much of a puzzle as the board's game has. It throws where the maker would make another. */
function puzzleOn({ game: { options }, queue: written }) {
  if (/[*[;.…]|,.*\n/.test(written ?? '')) {
    throw new Error('Its pieces are drawn by chance, and the maker takes a fixed list.');
  }
  const { queue, held, goal } = options;
  const field = options.field.join('/');
  const puzzle = { field, held, hold: options.hold ? 'on' : 'off', queue, goal };
  const own = newGame({ ...puzzle, rows: options.rows }).options;
  const others = Object.keys(options).filter(
    (name) => !INCIDENTAL.includes(name) && String(options[name]) !== String(own[name]),
  );
  if (others.length) throw new Error(`The maker has no setting for: ${others.join(', ')}.`);
  return field || queue
    ? { field, held, hold: puzzle.hold, ...(queue && { queue }), ...(goal && { goal }) }
    : null;
}

/** A fumen has a goal and a hold rule only in the comment that the maker writes. */
async function puzzleInFumen(fumen) {
  const board = await settle(Object.assign(document.createElement('tetris-board'), { fumen }));
  const { hold, ...puzzle } = puzzleOn(board) ?? { field: '' };
  const { page } = await settle(Object.assign(board, { readOnly: true }));
  const { comment } = parseFumen(fumen)[page - 1];
  const tasks = GOALS.flatMap(({ value: goal }) => ['on', 'off'].map((hold) => ({ goal, hold })));
  const task = tasks.find((each) => comment.endsWith(taskOf(each)));
  return { ...puzzle, ...(puzzle.held && { hold }), ...task };
}

/** As much of a puzzle as pasted text holds, or `null`. */
async function puzzleIn(text) {
  const tag = new DOMParser().parseFromString(text, 'text/html').querySelector('tetris-board');
  if (tag) return puzzleOn(await settle(boardLike(tag)));
  const [hash] = /#field=.*/.exec(text.replace(/\s/g, '')) ?? [];
  if (hash) return { held: null, ...valuesInHash(hash) };
  return /11[05](@|%(25)*40)/.test(text) ? puzzleInFumen(text) : null;
}
