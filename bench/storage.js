// What `storage-key` costs as a game grows: at each lock, at each undo, and for its delayed write.
import { serve } from '../scripts/serve.js';
import { median, ms, ratioRow, timeRow, whole } from './figures.js';
import { playedGame } from './played-game.js';
import { FAKE_CLOCK, LIBRARY, Tab } from './tab.js';

const LENGTHS = [100, 1000, 10_000];
const ROUNDS = 15;
const REPEATS = 100;
const FRAME = 16.7;

async function openGame(browser, url, length) {
  const { game } = playedGame(({ pieces }) => pieces >= length);
  const tab = await Tab.open(browser);
  await tab.page.goto(url);
  await tab.run((save) => {
    window.board.restore(save);
    window.board.resume();
  }, game.save());
  return tab;
}

/** Runs in the page. The mean time of a lock and of its undo, each until the tables are written. */
async function lockAndUndo(repeats) {
  const { board, realNow } = window;
  const times = { lock: 0, undo: 0 };
  for (let i = 0; i < 2 * repeats; i++) {
    const start = realNow();
    if (!(i % 2 ? board.undo() : board.act('hard-drop'))) throw new Error('It was refused.');
    await board.updateComplete;
    times[i % 2 ? 'undo' : 'lock'] += (realNow() - start) / repeats;
  }
  return times;
}

export async function benchStorage(browser) {
  const page = `<!doctype html>${FAKE_CLOCK}${LIBRARY}
    <tetris-board id="board" storage-key="bench" seed="bench" gravity="1"></tetris-board>`;
  const server = await serve('.', { pages: { '/index.html': page } });
  const tabs = [];
  for (const length of LENGTHS) tabs.push(await openGame(browser, server.url, length));
  const samples = tabs.map(() => ({ lock: [], undo: [], write: [] }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, tab] of tabs.entries()) {
      const { lock, undo } = await tab.run(lockAndUndo, REPEATS);
      await tab.painted();
      samples[i].lock.push(lock);
      samples[i].undo.push(undo);
      samples[i].write.push((await tab.cost(() => tab.run(() => window.clock.tick(3000)))).time);
    }
  }
  for (const tab of tabs) await tab.close();
  await server.close();

  const lengths = LENGTHS.map(whole).join(', ');
  const spread = (step, words) => {
    const times = samples.map((each) => median(each[step]));
    const measure = `${words} with \`storage-key\` at ${lengths} pieces, slowest against fastest`;
    return ratioRow(measure, Math.max(...times) / Math.min(...times), 2, times.map(ms).join(', '));
  };
  return [
    spread('lock', 'A lock'),
    spread('undo', 'An undo'),
    timeRow(
      'Storing a game of 10,000 pieces, every 3 seconds',
      median(samples.at(-1).write),
      FRAME,
    ),
  ];
}
