import { expect } from '@open-wc/testing';
import { fakeClock } from '../../support/board.js';
import { playing } from './listener.js';

let clock;
beforeEach(() => (clock = fakeClock()));

/** Where a described piece is, and the heights under it. */
function understand(description: string) {
  const [, from, to = from] = /columns? (\d+)(?: to (\d+))?/.exec(description);
  const heights = /Column heights: ([\d, ]+)/.exec(description)[1].split(',').map(Number);
  return { left: Number(from) - 1, width: to - from + 1, heights };
}

describe('with the live region alone', () => {
  it('a game of ten lines can be finished', async () => {
    const { say } = await playing(
      'goal="lines:10" gravity="0" columns="6" shapes="O; D: XX" seed="ear"',
    );
    const heard = [];
    while (!/Solved|Game over/.test(heard.at(-1) ?? '')) {
      const { left, width, heights } = understand(await say('KeyD'));
      const lowest = heights.indexOf(Math.min(...heights));
      const steps = Math.min(lowest, heights.length - width) - left;
      const keys = Array(Math.abs(steps)).fill(steps < 0 ? 'ArrowLeft' : 'ArrowRight');
      heard.push(await say(...keys, 'Space'));
    }
    expect(heard.join()).to.match(/(Single|Double).*\. \d of 10/);
    expect(heard.at(-1)).to.match(/Solved! New best! Time \d/);
  });

  it("a puzzle's failure can be understood", async () => {
    const { say } = await playing(
      'goal="lines:2" gravity="0" queue="O" field="XXXX.XXXXX/XXXX.XXXXX"',
    );
    expect(await say('Space')).to.match(
      /^Out of pieces\. Not solved\. Clear 2 lines: 0 of 2\. Score/,
    );
    expect(await say('KeyD')).to.include('Columns with holes, row 2: 5; row 1: 5');
  });

  it('a game without a goal gives its lines', async () => {
    const { say } = await playing('queue="IO" field="XXX....XXX"');
    await say('Space');
    expect(await say('KeyD')).to.include('Lines 1');
  });

  it('a turn that the ceiling blocks is told from one that a wall does', async () => {
    const { say } = await playing('rules="simple" gravity="0" queue="I"');
    expect(await say('KeyX')).to.equal('Blocked: move down to turn');
  });

  it("a page's own shape is named and described", async () => {
    const { say } = await playing('shapes="U: X.X/XXX" gravity="0"');
    expect(await say('KeyD')).to.include('from its top: 4, 6; 4, 5, 6. U piece');
  });

  it('a top-out that clears the stack is said', async () => {
    const { board, say } = await playing('top-out="clear" rows="4" shapes="O" gravity="0"');
    let heard = '';
    while (!board.game.topOuts) heard = await say('Space');
    expect(heard).to.equal('Topped out: the stack is cleared. O piece');
  });

  it('the next piece is named only once it is there, under the classic rules', async () => {
    const { say } = await playing('rules="classic" queue="OT"');
    expect(await say('Space', 'KeyD')).to.match(/^Column heights/);
    clock.tick(200);
    expect(await say()).to.equal('T piece');
  });
});
