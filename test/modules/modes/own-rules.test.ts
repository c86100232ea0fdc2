import { expect } from '@open-wc/testing';
import { Game } from '../../../src/engine/index.js';
import { playing } from '../../view/accessibility/listener.js';
import { tableWith } from '../../engine/kick-tables.js';
import {
  catchWarnings,
  fakeClock,
  heard,
  microtasks,
  mount,
  part,
  play,
  started,
  textOf,
} from '../../support/board.js';

const OWN = `kicks="srs-plus" spins="all" dealing="random: SZ" lock-delay="400, 200" lock-resets="3"
  entry-delay="50" clear-delay="100" attack="1, 2"`;

async function drawn(board) {
  await microtasks();
  await board.updateComplete;
}

describe("attributes for rules of one's own", () => {
  let clock;
  beforeEach(() => void (clock = fakeClock()));
  after(() => localStorage.clear());

  it('are options of the game, which a replay brings along', async () => {
    const board = await started(OWN);
    expect(board.game.options).to.deep.include({
      ...{ kicks: 'srs-plus', spins: 'all', dealing: 'random: SZ', lockDelay: [400, 200] },
      ...{ lockResets: 3, entryDelay: 50, clearDelay: 100, attack: [1, 2] },
    });
    play(board, 'hard-drop');
    clock.tick(60);
    play(board, 'rotate-cw hard-drop');
    const replay = await started(`replay="${board.save()}"`);
    expect(replay.game.options).to.eql(board.game.options);
  });

  it('take a kick table as a property, and give it back as it was written', async () => {
    const board = await mount();
    const table = `# Mine\r\n${tableWith()}`;
    board.kicks = table;
    await drawn(board);
    expect([board.kicks, board.error]).to.eql([table, null]);
    expect(board.game.options.kicks).to.equal(new Game({ kicks: table }).options.kicks);
  });

  it('offer no half turn where the table has none', async () => {
    const board = await started(`controls kicks="${tableWith().replaceAll('\n', ';')}"`);
    expect([!!part(board, 'button rotate-cw'), !!part(board, 'button rotate-180')]).to.eql([
      true,
      false,
    ]);
  });

  for (const [attributes, message] of [
    ['kicks="L.NE=(0,0); L.ES=&L.ES"', 'line 2 ("L.ES=&L.ES"): it refers to itself'],
    ['rules="classic" spins="all"', 'it needs the guideline rules'],
    ['dealing="bag: IB"', 'there is no B piece'],
    ['dealing="shuffle"', 'use one of bag, random, few-repeats'],
  ]) {
    it(`show the fault in ${attributes}`, async () => {
      catchWarnings();
      const board = await mount(attributes);
      expect(textOf(board, 'error')).to.include(message);
    });
  }

  it('warn of what can have no effect', async () => {
    const warnings = catchWarnings();
    await mount('rules="classic" lock-resets="3"');
    await mount('spins="none" goal="t-spin:1"');
    await mount('goal="survive:60" time-limit="30"');
    await mount('rules="classic" lock-resets="3" lock-delay="9" goal="survive:30" time-limit="30"');
    expect(warnings.map((text) => /needs lock-delay|never meet/.exec(text)?.[0])).to.eql([
      'needs lock-delay',
      'never meet',
      'never meet',
    ]);
  });

  it('are mirrored in the letters that are dealt', async () => {
    const board = await mount('mirror shapes="S; J; I" dealing="few-repeats: SSJ" kicks="none"');
    expect(board.game.options).to.include({ dealing: 'few-repeats: ZZL', kicks: 'none' });
  });

  it('keep their own stored game, and the usual one where they change nothing', async () => {
    const piecesWith = async (attributes, moves) => {
      const board = await mount(`storage-key="own" ${attributes}`);
      const { pieces } = board.game;
      board.start();
      play(board, moves).pause();
      board.parentElement.remove();
      return pieces;
    };
    await piecesWith('', 'hard-drop');
    await piecesWith('spins="all"', 'hard-drop*2');
    expect(await piecesWith('kicks="srs" lock-delay="500"', 'left')).to.equal(1);
    expect(await piecesWith('spins="all"', 'left')).to.equal(2);
    expect(await piecesWith('spins="all-mini"', 'left')).to.equal(0);
  });
});

describe('a spin by another piece than T', () => {
  async function spin(attributes) {
    const { board, say } = await playing(
      `field="......X.../XXXX..XXXX/XXX..XXXXX" queue="SO" gravity="0" ${attributes}`,
    );
    play(board, 'rotate-ccw right soft-drop*16');
    await say();
    play(board, 'rotate-ccw hard-drop');
    await drawn(board);
    return [textOf(board, 'callout'), await say()];
  }

  for (const [attributes, name] of [
    ['spins="all"', 'S-spin Double'],
    ['spins="all-mini"', 'Mini S-spin Double'],
    ['spins="all" lang="ja"', 'Sスピン'],
  ]) {
    it(`is shown and said as "${name}"`, async () => {
      for (const text of await spin(attributes)) expect(text.startsWith(name), text).to.equal(true);
    });
  }
});

describe('goal="survive:N"', () => {
  let clock;
  beforeEach(() => void (clock = fakeClock()));

  it('counts the seconds, also without a clock in the HUD, and is won when they are up', async () => {
    const board = await started('goal="survive:90" hud="goal" gravity="0"');
    const ends = heard(board, 'game-over');
    clock.tick(12_000);
    await drawn(board);
    expect(textOf(board, 'goal')).to.equal('Survive for 1:30 12 / 90');
    clock.tick(78_000);
    expect(ends[0]).to.include({ reason: 'goal', won: true, elapsed: 90_000 });
  });

  it('is played for the score, since every win takes as long', async () => {
    const board = await started('goal="survive:1"');
    for (const moves of ['hard-drop', 'hard-drop*3']) {
      board.start();
      play(board, moves);
      clock.tick(1000);
    }
    await drawn(board);
    expect(textOf(board, 'overlay')).to.include('New best!').and.not.include('Best time');
  });
});
