// When the element wakes. The fake clock counts timers, intervals, and frame and idle callbacks.
import assert from 'node:assert/strict';
import { ours } from './contenders.js';
import { noneRow } from './figures.js';
import { FAKE_CLOCK, Tab } from './tab.js';

async function timersAtRest() {
  const { board, clock, restart } = window;
  const steps = {
    ready() {},
    paused() {
      restart();
      board.pause();
    },
    over() {
      board.resume();
      while (board.act('hard-drop'));
    },
    diagram: () => Object.assign(board, { readOnly: true, field: 'XX..XXX.XX' }),
  };
  let timers = 0;
  for (const [state, step] of Object.entries(steps)) {
    step();
    await board.updateComplete;
    if ((board.game ? board.status : 'diagram') !== state) throw new Error(`It is not ${state}.`);
    timers += clock.countTimers();
  }
  return timers;
}

/** Leaves a game to gravity until it tops out. */
async function wakesInPlay() {
  const { board, clock, restart } = window;
  const shown = () => board.updateComplete.then(() => board.shadowRoot.innerHTML);
  const wakes = { all: 0, needless: 0 };
  restart();
  for (let before = await shown(); clock.countTimers(); wakes.all++) {
    clock.next();
    const after = await shown();
    if (after === before) wakes.needless++;
    before = after;
  }
  return { ...wakes, status: board.status };
}

export async function benchIdle(browser) {
  const inNewTab = async (code) => {
    const tab = await Tab.open(browser, FAKE_CLOCK + ours());
    const result = await tab.run(code);
    await tab.close();
    return result;
  };
  const timers = await inNewTab(timersAtRest);
  const { all, needless, status } = await inNewTab(wakesInPlay);
  assert.equal(status, 'over', 'The game stopped before its end.');
  return [
    noneRow('Timers and frame callbacks when ready, paused, over or a diagram', timers, 'in all'),
    noneRow('Wakes that change nothing on screen', needless, `of ${all}, in a game left to itself`),
  ];
}
