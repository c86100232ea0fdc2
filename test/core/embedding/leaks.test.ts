import { expect } from '@open-wc/testing';
import {
  catchWarnings,
  fakeClock,
  microtasks,
  mount,
  place,
  replace,
  started,
} from '../../support/board.js';

/** Calls `hear(target, ...args)` ahead of a method, until the test ends. */
function spyOn(prototype, name, hear) {
  const original = prototype[name];
  replace(prototype, name, {
    value(...args) {
      hear(this ?? window, ...args);
      return original.apply(this, args);
    },
  });
}

/** Gives a function that lists the listeners and observers that outside objects still hold. */
function watchHooks() {
  let listeners = [];
  const observers = new Set();
  const entryOf = (target, type, listener, options) => [
    target,
    type,
    listener,
    !!(options?.capture ?? options === true),
  ];
  const forget = (entry) =>
    (listeners = listeners.filter((other) => other.some((value, i) => value !== entry[i])));

  spyOn(EventTarget.prototype, 'addEventListener', (target, ...args) => {
    const isOwn =
      target.localName === 'tetris-board' || (target instanceof Node && !document.contains(target));
    if (isOwn) return;
    forget(entryOf(target, ...args));
    listeners.push(entryOf(target, ...args));
    args[2]?.signal?.addEventListener('abort', () => forget(entryOf(target, ...args)));
  });
  spyOn(EventTarget.prototype, 'removeEventListener', (...args) => forget(entryOf(...args)));
  for (const { prototype } of [MutationObserver, IntersectionObserver, ResizeObserver]) {
    spyOn(prototype, 'observe', (observer) => observers.add(observer));
    spyOn(prototype, 'disconnect', (observer) => observers.delete(observer));
  }
  return () => [
    ...listeners.filter(([target]) => !(target instanceof AbortSignal)).map(([, type]) => type),
    ...[...observers].map(String),
  ];
}

const nodeCount = (root) => root.querySelectorAll('*').length;

describe('adding and removing 200 times leaves no listener, observer, timer or node', () => {
  let clock, hooks;
  beforeEach(() => {
    clock = fakeClock();
    hooks = watchHooks();
  });

  async function expectNothingLeft() {
    await microtasks();
    expect([hooks(), clock.countTimers()]).to.eql([[], 0]);
  }

  it('with one board', async () => {
    const board = await started('keyboard="page" disallow="pause" rows="8"');
    const [home, nodes, held] = [board.parentElement, nodeCount(board.shadowRoot), hooks()];
    expect(held).to.include('keydown');
    for (let i = 0; i < 200; i++) {
      board.remove();
      // Every other time it is only moved.
      if (i % 2) await microtasks();
      home.append(board);
      await board.updateComplete;
    }
    expect([board.status, clock.countTimers()]).to.eql(['playing', 1]);
    expect(nodeCount(board.shadowRoot)).to.equal(nodes);
    expect(hooks()).to.have.members(held);
    board.remove();
    await expectNothingLeft();
  });

  it('with 200 boards of every kind', async () => {
    const played = await started('rows="6" queue="TT"');
    clock.tick(500);
    played.act('hard-drop');
    catchWarnings();
    const kinds = [
      '',
      'autostart keyboard="page" controls sound',
      'autostart bot loop',
      'autostart loop time-limit="0.001"',
      'autostart lang="ja" opponent="nobody"',
      'readonly field="XX.."',
      `autostart replay="${played.save()}"`,
    ];
    played.remove();
    const home = place();
    const nodes = nodeCount(document);
    for (let i = 0; i < 200; i++) {
      home.innerHTML = `<tetris-board columns="4" rows="6" ${kinds[i % kinds.length]}></tetris-board>`;
      await home.firstChild.updateComplete;
      clock.tick(5);
    }
    home.replaceChildren();
    await expectNothingLeft();
    expect([nodeCount(document), document.adoptedStyleSheets.length]).to.eql([nodes, 0]);
  });

  it('with boards that leave before they are drawn', async () => {
    const home = place();
    for (let i = 0; i < 200; i++) {
      home.innerHTML = '<tetris-board columns="4" rows="4" autostart bot></tetris-board>';
    }
    const last = home.firstChild;
    home.replaceChildren();
    await last.updateComplete;
    await expectNothingLeft();
  });

  it('nor does starting a board that has left', async () => {
    const board = await mount();
    board.remove();
    board.start();
    await expectNothingLeft();
  });
});
