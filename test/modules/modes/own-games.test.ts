import { expect } from '@open-wc/testing';
import { Game } from '../../../src/engine/index.js';
import { boxOf, expectInside } from '../../core/embedding/measure.js';
import {
  catchWarnings,
  fakeClock,
  mount,
  part,
  parts,
  play,
  stackOf,
  started,
  textOf,
} from '../../support/board.js';

const SHAPES = 'shapes="P: XX/XX/X.; U: X.X/XXX" gravity="0"';
const LETTERS = [...'ABCDEFHIJKLMNOPQRSTUVWYZ'];

let clock;
beforeEach(() => (clock = fakeClock()));

const fillOf = (cell) => getComputedStyle(cell).backgroundColor;

describe("a page's own shapes", () => {
  it('have their part in the piece, the ghost, the previews and the stack', async () => {
    const board = await started(`${SHAPES} queue="PUP" held="U" previews="1"`);
    const counts = () =>
      ['filled p', 'ghost p', 'preview u'].map((names) => parts(board, names).length);
    expect(counts()).to.eql([5, 5, 10]);
    await play(board, 'hard-drop').updateComplete;
    expect(counts()).to.eql([5, 0, 5]);
  });

  it('each have a colour and a pattern like no other, all 24 at once', async () => {
    const shapes = LETTERS.map((letter) => `${letter}: X`).join(';');
    const board = await mount(`shapes="${shapes}" field="${LETTERS.join('')}X." patterns`);
    const styles = [...part(board, 'map').querySelectorAll('[part~=filled]')].map((cell) =>
      getComputedStyle(cell),
    );
    expect(new Set(styles.map((style) => style.backgroundColor)).size).to.equal(25);
    expect(new Set(styles.map((style) => style.backgroundImage)).size).to.equal(25);
  });

  it("take the page's colour", async () => {
    const board = await mount(`${SHAPES} queue="PP" style="--tetris-color-p: rgb(1, 2, 3)"`);
    expect(['filled p', 'preview p'].map((names) => fillOf(part(board, names)))).to.eql([
      'rgb(1, 2, 3)',
      'rgb(1, 2, 3)',
    ]);
  });

  it('fit their trays, at 8 × 8 too', async () => {
    const board = await mount(`shapes="B: ${'XXXXXXXX/'.repeat(7)}XXXXXXXX; I" queue="IBB"`);
    expect(parts(board, 'preview b')).to.have.length(128);
    for (const cell of parts(board, 'preview b')) expectInside(cell, boxOf(part(board, 'next')));
  });
});

describe('a restored game', () => {
  it('brings the look of its shapes and the words of its goal to a plain board', async () => {
    const board = await mount();
    board.restore(new Game({ shapes: 'P: XX; U: X', queue: 'PU', goal: 'lines:3' }).save());
    await board.updateComplete;
    expect(fillOf(part(board, 'filled p'))).not.to.equal(fillOf(part(board, 'preview u')));
    expect(textOf(board, 'goal')).to.equal('Clear 3 lines 0 / 3');
  });
});

describe('the HUD', () => {
  it('counts the garbage that has been dug out', async () => {
    const board = await started('goal="dig" queue="II" field="XXX....XXX/.XXXXXXXXX"');
    expect(textOf(board, 'goal')).to.equal('Dig out the garbage 0 / 2');
    await play(board, 'hard-drop').updateComplete;
    expect(textOf(board, 'goal')).to.equal('Dig out the garbage 1 / 2');
  });

  it("counts a target's cells that are in place", async () => {
    const board = await started('queue="OO" target="OO..OO..../OO..OO...."');
    await play(board, 'hard-drop').updateComplete;
    expect(textOf(board, 'goal')).to.equal('Build the outlined shape 4 / 8');
  });

  it('shows what its list names, in that order', async () => {
    const board = await started('hud="pace, pieces, held" gravity="0"');
    clock.tick(2000);
    await play(board, 'hard-drop*3').updateComplete;
    expect(textOf(board, 'hud')).to.equal('Pieces/s 1.50 Pieces 3 Held');
  });

  it('names a word of its list that it does not know', async () => {
    const board = await mount();
    catchWarnings();
    board.hud = 'time, speed';
    expect(board.error.message).to.include('speed').and.include('pace');
  });
});

describe('a won sprint', () => {
  it('gives its time to the hundredth, its pace, and whether it is a new best', async () => {
    const board = await mount('goal="lines:1" columns="4" queue="I..." gravity="0" hud="time"');
    const results = [];
    for (const ms of [2345, 4000, 1250]) {
      board.start();
      clock.tick(ms);
      await play(board, 'hard-drop').updateComplete;
      results.push(textOf(board, 'overlay').replace(' Play again', ''));
    }
    expect(results).to.eql([
      'Solved! New best! Time 0:02.34 Pieces/s 0.43',
      'Solved! Time 0:04.00 Pieces/s 0.25 Best time 0:02.34',
      'Solved! New best! Time 0:01.25 Pieces/s 0.80',
    ]);
  });
});

describe('the tables', () => {
  it('are emptied by a top-out that clears the stack', async () => {
    const board = await started('top-out="clear" rows="4" queue="O..." gravity="0"');
    while (!board.game.topOuts) await play(board, 'hard-drop').updateComplete;
    expect([board.status, stackOf(board)]).to.eql(['playing', []]);
  });

  it('show no piece during the wait of the classic rules, and then the next', async () => {
    const board = await started('rules="classic" queue="OT" ghost');
    await play(board, 'hard-drop').updateComplete;
    expect([board.game.piece, parts(board, 'filled o').length, parts(board, 'filled t')]).to.eql([
      null,
      4,
      [],
    ]);
    clock.tick(200);
    await board.updateComplete;
    expect([parts(board, 'filled t').length, parts(board, 'preview t')]).to.eql([4, []]);
  });
});
