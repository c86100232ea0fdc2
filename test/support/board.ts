// Puts boards into the page and looks at them from outside. Each test's traces are removed after it.
import { install } from '@sinonjs/fake-timers';
import '../../src/index.js';

export { play } from './play.js';

export const EVENT_TYPES = [
  'piece-lock',
  'lines-cleared',
  'level-up',
  'game-over',
  'game-start',
  'status-change',
  'game-change',
  'config-error',
];

const undoSteps = [];

/** Runs a step when the present test ends, the latest first. */
export function afterTest(step) {
  undoSteps.push(step);
}

afterEach(async () => {
  // Boards go first, so that they let go of their timers while the clock is still the fake one.
  for (const box of document.querySelectorAll('[data-mounted]')) box.remove();
  await microtasks();
  while (undoSteps.length) await undoSteps.pop()();
});

/** Lets chains of promises run, without leaving the task. */
export async function microtasks() {
  for (let i = 0; i < 20; i++) await Promise.resolve();
}

/** Adds markup to the page, and gives the `<div>` around it. It does not wait for anything. */
export function place(markup = '') {
  const box = document.createElement('div');
  box.toggleAttribute('data-mounted');
  document.body.append(box);
  box.innerHTML = markup;
  return box;
}

/** Adds markup to the page, and gives all its boards once they are drawn. */
export async function mountAll(markup) {
  const boards = [...place(markup).querySelectorAll('tetris-board')];
  await Promise.all(boards.map((board) => board.updateComplete));
  return boards;
}

/** One drawn board: `await mount('columns="6" autostart', '<pre>XX..XX</pre>')`. */
export async function mount(attributes = '', children = '') {
  const [board] = await mountAll(`<tetris-board ${attributes}>${children}</tetris-board>`);
  return board;
}

/** One drawn board whose game is playing. */
export async function started(attributes = '', children = '') {
  const board = await mount(attributes, children);
  board.start();
  await board.updateComplete;
  return board;
}

/** The elements that have all of the given parts: `parts(board, 'button left')`. */
export function parts(board, names) {
  const selector = names.replace(/\S+\s*/g, (name) => `[part~="${name.trim()}"]`);
  return [...board.shadowRoot.querySelectorAll(selector)];
}

export function part(board, names) {
  return parts(board, names)[0] ?? null;
}

/** The words in some parts, with single spaces. */
export function textOf(board, names) {
  const text = parts(board, names).map((element) => element.textContent);
  return text.join(' ').replace(/\s+/g, ' ').trim();
}

function markOf({ part }) {
  if (part.contains('ghost')) return '+';
  if (!part.contains('filled')) return '.';
  const type = [...'ijlostz'].find((letter) => part.contains(letter));
  return type?.toUpperCase() ?? (part.contains('garbage') ? 'X' : '#');
}

/**
 * The `map` or `piece` table as rows of text: `.` empty, a type's letter, `X` garbage,
 * `#` filled with no known type, and `+` the ghost.
 */
export function tableOf(board, name) {
  const rows = board.shadowRoot.querySelectorAll(`table[part~=${name}] tr`);
  return [...rows].map((row) => [...row.cells].map(markOf).join(''));
}

/** The map table from its highest cell down. */
export function stackOf(board) {
  const rows = tableOf(board, 'map');
  const top = rows.findIndex((row) => /[^.]/.test(row));
  return top < 0 ? [] : rows.slice(top);
}

/** A list that collects events as `[type, detail]`, from a board or anything around it. */
export function record(target, types = EVENT_TYPES) {
  const events = [];
  const listener = ({ type, detail }) => events.push([type, detail]);
  for (const type of types) target.addEventListener(type, listener);
  afterTest(() => types.forEach((type) => target.removeEventListener(type, listener)));
  return events;
}

/** A list that collects the details of one event. */
export function heard(target, type) {
  const details = [];
  const listener = ({ detail }) => details.push(detail);
  target.addEventListener(type, listener);
  afterTest(() => target.removeEventListener(type, listener));
  return details;
}

/** Replaces a property of any object until the test ends. */
export function replace(object, name, descriptor) {
  const original = Object.getOwnPropertyDescriptor(object, name);
  Object.defineProperty(object, name, { configurable: true, ...descriptor });
  afterTest(() =>
    original ? Object.defineProperty(object, name, original) : Reflect.deleteProperty(object, name),
  );
}

/** A list that collects console warnings in place of printing them. */
export function catchWarnings() {
  const warnings = [];
  replace(console, 'warn', { value: (...words) => warnings.push(words.join(' ')) });
  return warnings;
}

/** Hides or shows the tab, as far as a page can tell. */
export function setTabHidden(hidden) {
  replace(document, 'hidden', { value: hidden });
  replace(document, 'visibilityState', { value: hidden ? 'hidden' : 'visible' });
  document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
}

/**
 * Fakes timers, frames and clocks until the test ends; microtasks stay real. Call it before
 * mounting. `clock.tick(ms)` passes time at once, and `await board.updateComplete` then draws it.
 */
export function fakeClock() {
  const clock = install({
    toFake: [
      'setTimeout',
      'clearTimeout',
      'setInterval',
      'clearInterval',
      'requestAnimationFrame',
      'cancelAnimationFrame',
      'Date',
      'performance',
    ],
    loopLimit: 1e6,
  });
  afterTest(() => clock.uninstall());
  return clock;
}
