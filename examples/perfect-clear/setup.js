// The setup: in the form, in the page's address, and from pasted text.
const { Game, parseField } = window.TetrisBoardLib;

const form = document.getElementById('setup');
const editor = document.getElementById('editor');
const { queue, hold, held, 'half-turns': halfTurns } = form.elements;

const FEWEST_ROWS = 8;

/** All of it as text, named as in the address. */
export function readSetup() {
  held.disabled = !hold.checked;
  return {
    field: editor.value,
    queue: queue.value,
    held: hold.checked ? held.value : '',
    hold: hold.checked ? 'on' : 'off',
    'half-turns': halfTurns.checked ? 'on' : 'off',
  };
}

/** Puts any part of a setup into the form. A bad stack or piece throws, and changes nothing. */
export async function showSetup(given) {
  const setup = { ...readSetup(), ...given };
  const { options } = new Game({ field: parseField(setup.field), held: setup.held || null });
  editor.columns = options.columns;
  editor.rows = Math.max(options.field.length, FEWEST_ROWS);
  editor.value = editor.field = options.field.join('/');
  queue.value = setup.queue;
  held.value = options.held ?? '';
  hold.checked = setup.hold !== 'off';
  halfTurns.checked = setup['half-turns'] === 'on';
  await editor.updateComplete;
}

export function hashOf(setup) {
  // These are safe after the #, and keep the link legible.
  return `#${new URLSearchParams(setup)}`.replace(/%2F|%2C/g, decodeURIComponent);
}

export function setupInHash(hash) {
  const given = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  return { held: '', hold: 'on', 'half-turns': 'off', ...given };
}

/** A hidden board reads the text, so that it means here what it means on any page. */
export async function setupInText(text) {
  const [hash] = /#field=\S*/.exec(text) ?? [];
  if (hash) return setupInHash(hash);

  const board = Object.assign(document.createElement('tetris-board'), { hidden: true });
  const tag = new DOMParser().parseFromString(text, 'text/html').querySelector('tetris-board');
  if (tag) {
    for (const name of [
      'field',
      'fumen',
      'fumen-page',
      'columns',
      'mirror',
      'queue',
      'held',
      'hold',
    ]) {
      if (tag.hasAttribute(name)) board.setAttribute(name, tag.getAttribute(name));
    }
    const rows = tag.querySelector('pre, code');
    if (rows) board.field = rows.textContent;
  } else board[/11[05](@|%)/.test(text) ? 'fumen' : 'field'] = text;
  document.body.append(board);
  await board.updateComplete;
  board.remove();
  if (board.error) throw board.error;

  const { field, queue, held, hold } = board.game.options;
  const pieces = queue && {
    queue: board.queue || queue,
    held: held ?? '',
    hold: hold ? 'on' : 'off',
  };
  return { field: field.join('/'), ...pieces };
}
