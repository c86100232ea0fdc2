import { expect } from '@open-wc/testing';
import axe from 'axe-core';
import { solve } from '../../../src/bot/index.js';
import {
  fakeClock,
  mount,
  mountAll,
  part,
  play,
  replace,
  started,
  textOf,
} from '../../support/board.js';
import { can, click, itIf, press, tap } from '../../support/browser.js';
import { ask, BOX, drawn, hinted, PUZZLE, spoken } from './hints.js';

/** This takes the solver many slices of time. */
const HARD =
  'hints hud="off" gravity="0" field=".........X/.........X/......XXXX" queue="LJLIILL" goal="perfect-clear"';

describe('hints', () => {
  let clock;
  beforeEach(() => void (clock = fakeClock()));

  it('has its key named before the start, where hints are on', async () => {
    const board = await mount('hints');
    expect(textOf(board, 'overlay')).to.include('H Hint');
    await Object.assign(board, { hints: false }).updateComplete;
    expect(textOf(board, 'overlay')).not.to.include('Hint');
  });

  /** Makes each look at the time take a millisecond, so that thinking runs out of its slice. */
  function slowDown() {
    let now = 0;
    replace(performance, 'now', { value: () => now++ });
  }

  describe('a hint', () => {
    it('outlines the next place, says that it needs a hold, and is spoken', async () => {
      const board = await started(PUZZLE);
      board.focus();
      await press('KeyH');
      await drawn(board);
      expect(hinted(board)).to.eql(solve(board.game).placements[0].cells);
      expect(textOf(board, 'hint-text')).to.equal('Hold, then put O on the dots.');
      expect(spoken(board)).to.match(
        /^Hold, O piece, upright, columns (7 to 8|9 to 10), lands on row 1/,
      );
    });

    it('stays through the hold and the steering, and goes with the lock', async () => {
      const board = await started(PUZZLE);
      await ask(board);
      const cells = hinted(board);
      await drawn(play(board, 'hold left'));
      expect([hinted(board), textOf(board, 'hint-text')]).to.eql([cells, 'Put O on the dots.']);
      await drawn(play(board, 'hard-drop'));
      expect([hinted(board), textOf(board, 'hint-text')]).to.eql([[], '']);
    });

    it('leads to a win when it is followed piece by piece', async () => {
      const board = await started(
        'hints gravity="0" rows="10" seed="2" queue="*p7" target="XXXX....SS/XXXX...SST/XXXX..ZZTT/XXXX...ZZT"',
      );
      while (board.status === 'playing') {
        const [{ cells, actions }] = (await board.hint()).placements;
        await drawn(board);
        expect(hinted(board)).to.eql(cells);
        play(board, actions.join(' '));
      }
      expect(board.game.result).to.include({ won: true, pieces: 7 });
    });

    for (const [attributes, moves, text] of [
      [
        PUZZLE,
        'hold right*2 hard-drop hard-drop',
        'Nothing wins from here. One undo would mend that.',
      ],
      [PUZZLE, 'hard-drop hard-drop', 'Nothing wins from here. 2 undos would mend that.'],
      [PUZZLE, 'hard-drop*3', 'Nothing wins from here. 3 undos would mend that.'],
      [
        `hints ${BOX} queue="OOS" held="Z"`,
        'hold',
        'Nothing wins from here. Starting again would mend that.',
      ],
      [`hints ${BOX} queue="SZS"`, 'hard-drop', 'Nothing wins with these pieces.'],
      [
        'hints queue="O..." hold="off" goal="lines:40"',
        'left',
        'No sure win is in view. Put O on the dots.',
      ],
      ['hints queue="O..." hold="off"', 'left', 'Put O on the dots.'],
      [
        'hints queue="T" field="XX......../X...XXXXXX/XX.XXXXXXX" goal="t-spin:2"',
        'left',
        'Put T on the dots. End with a turn.',
      ],
    ]) {
      it(`can say: ${text}`, async () => {
        const board = play(await started(attributes), moves);
        const save = board.save();
        expect(await ask(board)).to.equal(text);
        expect(board.save()).to.equal(save);
      });
    }

    it('is for the coming piece while the classic rules wait for it', async () => {
      const board = await started(
        'hints rules="classic" field="XXXXXX..../XXXXXX...." queue="OO" goal="perfect-clear"',
      );
      play(board, 'right*2 hard-drop');
      await ask(board);
      clock.tick(500);
      await drawn(board);
      expect(hinted(board)).to.eql([
        [18, 8],
        [18, 9],
        [19, 8],
        [19, 9],
      ]);
    });

    it("speaks the page's language, and takes its messages", async () => {
      expect(await ask(await started(`lang="zh-CN" ${PUZZLE}`))).to.equal(
        '先暂存，再把O放到圆点处。',
      );
      const board = await started(PUZZLE);
      board.messages = { 'hint-hold': 'Swap for {type}!' };
      expect(await ask(board)).to.equal('Swap for O!');
    });

    itIf(can.touch)('comes at a tap', async () => {
      const board = await started(PUZZLE);
      await tap(part(board, 'hint-button'));
      await drawn(board);
      expect(hinted(board)).to.have.length(4);
    });

    it("comes from a page's own button", async () => {
      const [board] = await mountAll(
        `<tetris-board id="b" ${PUZZLE}></tetris-board><button commandfor="b" command="--hint">?</button>`,
      );
      await click(board.nextElementSibling);
      await drawn(board);
      expect(hinted(board)).to.have.length(4);
    });

    it('is not offered without the attribute, though a script can ask', async () => {
      const board = await started(`${BOX} queue="SOO"`);
      expect(await board.hint()).to.eql(solve(board.game));
      await drawn(board);
      expect([hinted(board).length, part(board, 'hint-button')]).to.eql([4, null]);
      board.reset();
      board.focus();
      await press('KeyH');
      await drawn(board);
      expect(hinted(board)).to.eql([]);
    });

    it('has no solution to offer without a goal, and nothing on a bot or a diagram', async () => {
      const offered = async (attributes) => {
        const board = await mount(`hints ${attributes}`);
        return ['hint-button', 'solution-button'].filter((name) => part(board, name));
      };
      expect(await offered('')).to.eql(['hint-button']);
      expect(await offered('bot goal="lines:1"')).to.eql([]);
      expect(await offered('readonly field="XX.."')).to.eql([]);
      expect((await (await mount('readonly field="XX.."')).hint()).outcome).to.equal('unknown');
    });
  });

  describe('thinking', () => {
    it('leaves the page free between slices, and ends with an answer', async () => {
      const board = await started(HARD);
      slowDown();
      const answer = board.hint();
      await drawn(board);
      expect(textOf(board, 'hint-text')).to.equal('Thinking…');
      await clock.runAllAsync();
      expect(await answer).to.eql(solve(board.game));
    });

    for (const [name, interrupt] of Object.entries({
      'a move': (board) => board.act('left'),
      'a removal': (board) => board.remove(),
      'a reset': (board) => board.reset(),
      'taking the attribute away': (board) => board.removeAttribute('hints'),
    })) {
      it(`is cancelled by ${name}`, async () => {
        const board = await started(HARD);
        slowDown();
        const answer = board.hint();
        await drawn(board);
        interrupt(board);
        expect(await answer).to.eql({ outcome: 'unknown', placements: [] });
        await drawn(board);
        expect([textOf(board, 'hint-text'), clock.countTimers()]).to.eql(['', 0]);
      });
    }
  });
});

describe('a board with a hint on it', () => {
  it('passes axe, and its buttons hold their words on a phone', async () => {
    const board = await started(`practice style="width: 300px" ${PUZZLE}`);
    await ask(board);
    const { violations } = await axe.run(board, { rules: { region: { enabled: false } } });
    expect(violations).to.eql([]);
    const buttons = ['undo', 'retry', 'hint-button', 'solution-button'].map((name) =>
      part(board, name),
    );
    for (const button of buttons) expect(button.scrollWidth).to.be.at.most(button.clientWidth);
  });
});
