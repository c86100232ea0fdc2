import { expect } from '@open-wc/testing';
import { bestPlacement } from '../../../src/bot/index.ts';
import { Game } from '../../../src/engine/index.js';
import {
  fakeClock,
  heard,
  mount,
  mountAll,
  part,
  play,
  replace,
  started,
} from '../../support/board.js';
import { can, click, emulateMedia, itIf, nextRealFrame, press } from '../../support/browser.js';
import { delaying, openPage, SCRIPT } from '../../support/frame.js';

let clock;
beforeEach(() => (clock = fakeClock()));

/** The browser tells what is on screen after a frame, in a task of its own. */
async function untilSeen(board) {
  await new Promise((resolve) => {
    const observer = new IntersectionObserver(() => resolve(observer.disconnect()));
    observer.observe(board);
  });
  await nextRealFrame();
}

describe('bot', () => {
  for (const [text, pace] of [
    ['', 2],
    ['0.5', 0.5],
    ['7', 7],
    ['60', 60],
  ]) {
    it(`="${text}" plays ${pace} pieces a second`, async () => {
      const board = await started(`bot="${text}" seed="pace" gravity="1"`);
      clock.tick(10_000);
      expect(board.game.pieces).to.be.within(pace * 10 - 1, pace * 10);
    });
  }

  it('waits for a start', async () => {
    const board = await mount('bot');
    clock.tick(5000);
    expect([board.status, board.game.pieces]).to.eql(['ready', 0]);
  });

  it('plays visibly, one move at a time', async () => {
    const board = await started('bot="1" gravity="0" queue="O..." hold="off"');
    const columns = new Set();
    for (let ms = 0; ms < 990; ms += 10) {
      clock.tick(10);
      columns.add(board.game.piece.cells[0][1]);
    }
    expect([columns.size, board.game.pieces]).to.eql([5, 0]);
  });

  it('makes the choices of bestPlacement, and its game restores', async () => {
    const board = await started('bot="10" seed="choice" gravity="0"');
    const game = new Game(board.game.options);
    for (let i = 0; i < 30; i++) play(game, bestPlacement(game).actions.join(' '));
    clock.tick(3000);
    expect(board.game.field).to.eql(game.field);
    expect(Game.restore(board.save()).score).to.equal(game.score);
  });

  for (const attributes of [
    'start-level="15"',
    'gravity="1200"',
    'rules="simple" gravity="60"',
    'rules="bitwise" columns="10" rows="20"',
    'rules="classic"',
    'rules="classic" start-level="29"',
    'gravity="1, 20, 1200" lines-per-level="5" points="1"',
    'start-garbage="8"',
    'shapes="I; O; U: X.X/XXX; P: XX/XX/X."',
    'bot-style="attack" start-level="20"',
  ]) {
    it(`lands its pieces with ${attributes}`, async () => {
      const board = await started(`bot seed="fast" ${attributes}`);
      while (board.status === 'playing' && board.game.pieces < 100) clock.tick(500);
      expect(board.status).to.equal('playing');
      expect(board.lines).to.be.at.least(32);
    });
  }

  it('keeps its pace through the waits of the classic rules', async () => {
    const board = await started('bot="1" rules="classic" seed="pace"');
    clock.tick(20_000);
    expect(board.game.pieces).to.be.within(19, 20);
  });

  it('plays on when a top-out empties the stack', async () => {
    const board = await started('bot="10" shapes="K: .X./XXX/.X." rows="6" top-out="clear"');
    clock.tick(5000);
    expect([board.status, board.game.pieces]).to.eql(['playing', 50]);
    expect(board.game.topOuts).to.be.above(0);
  });

  it('takes no moves from the keys, but can be paused', async () => {
    const board = await started('bot gravity="0"');
    const save = board.save();
    board.focus();
    await press('ArrowLeft', 'Space');
    await click(part(board, 'button pause'));
    clock.tick(5000);
    expect([board.status, board.save(), clock.countTimers()]).to.eql(['paused', save, 0]);
    await press('Enter');
    clock.tick(1000);
    expect(board.game.pieces).to.equal(2);
  });

  it('hands the running game to the player in the middle of a piece, and takes it back', async () => {
    const board = await started('bot gravity="0" seed="hand"');
    clock.tick(1200);
    board.removeAttribute('bot');
    const { piece } = board.game;
    clock.tick(5000);
    expect([board.status, board.game.pieces, board.game.piece]).to.eql(['playing', 2, piece]);
    board.focus();
    await press('Space');
    await Object.assign(board, { bot: 4 }).updateComplete;
    clock.tick(1000);
    expect(board.game.pieces).to.equal(7);
  });

  it('takes up a new pace without waiting out a slow one', async () => {
    const board = await started('bot="0.01" gravity="0"');
    await Object.assign(board, { bot: 10 }).updateComplete;
    clock.tick(1000);
    expect(board.game.pieces).to.be.at.least(9);
  });

  it('plays on after an undo and in a restored game', async () => {
    const board = await started('bot gravity="0"');
    clock.tick(1700);
    board.undo();
    clock.tick(1000);
    board.restore(board.save());
    board.resume();
    clock.tick(1000);
    expect(board.game.pieces).to.equal(6);
  });

  it("rests off screen and does not catch up, while a person's game goes on", async () => {
    const [board, human] = [await started('bot gravity="0"'), await started()];
    for (const each of [board, human]) each.style.cssText = 'position: fixed; top: 200vh';
    await untilSeen(board);
    clock.tick(5000);
    expect([board.game.pieces, human.game.elapsed]).to.eql([0, 5000]);
    human.pause();
    expect(clock.countTimers()).to.equal(0);

    board.style.top = '0';
    await untilSeen(board);
    clock.tick(1000);
    expect([board.status, board.game.pieces]).to.eql(['playing', 2]);
  });

  it('does not rest once it has handed over a game that is off screen', async () => {
    const board = await started('bot');
    board.style.cssText = 'position: fixed; top: 200vh';
    await untilSeen(board);
    await Object.assign(board, { bot: null }).updateComplete;
    clock.tick(1000);
    expect(board.game.elapsed).to.equal(1000);
  });

  itIf(can.emulateMedia)(
    'does not start by itself under reduced motion, but can be started',
    async () => {
      await emulateMedia({ reducedMotion: 'reduce' });
      const board = await mount('bot autostart loop');
      clock.tick(5000);
      expect(board.status).to.equal('ready');
      await click(part(board, 'button start'));
      clock.tick(1000);
      expect(board.game.pieces).to.equal(2);
    },
  );

  it('runs a banner of 60 columns for minutes with one timer and no growth of its DOM', async () => {
    const board = await mount('bot autostart loop columns="60" hud="off" seed="banner"');
    const size = () => board.shadowRoot.querySelectorAll('*').length;
    const [before, ends] = [size(), heard(board, 'game-over')];
    for (let i = 0; i < 30; i++) {
      clock.tick(10_000);
      await board.updateComplete;
      // The fake clock does not reach the effects of the latest piece.
      const effects = board.shadowRoot.getAnimations();
      await Promise.all(effects.map((effect) => (effect.finish(), effect.finished)));
      expect(clock.countTimers()).to.equal(1);
      expect(size()).to.be.at.most(before + 10);
    }
    expect([board.game.pieces, ends]).to.eql([600, []]);
    expect(board.lines).to.be.at.least(35);
  });

  it('reports that its code could not be loaded', async () => {
    const offline = delaying('/src/bot/choice.ts', 'throw new Error("offline")');
    const page = await openPage(`${offline}${SCRIPT}<tetris-board bot autostart></tetris-board>`);
    const board = page.document.querySelector('tetris-board');
    await board.updateComplete;
    expect([...page.warnings]).to.have.length(1);
    expect(page.warnings[0]).to.include('bot').and.include('could not be loaded');
    expect(board.error?.attribute).to.equal('bot');
  });
});

describe('bot-style', () => {
  it('="attack" makes the choices of bestPlacement in that style, spins and all', async () => {
    const board = await started('bot bot-style="attack" seed="style"');
    const [game, clears, expected] = [
      new Game(board.game.options),
      heard(board, 'lines-cleared'),
      [],
    ];
    game.on('lines-cleared', ({ attack }) => expected.push(attack));
    while (game.pieces < 60) play(game, bestPlacement(game, { style: 'attack' }).actions.join(' '));
    clock.tick(30_000);
    expect(board.game.field).to.eql(game.field);
    expect(clears.map(({ attack }) => attack))
      .to.eql(expected)
      .and.to.include(5);
  });

  it('="attack" spreads its thinking on a slow machine, and loses no piece to gravity', async () => {
    const board = await started('bot="10" bot-style="attack" seed="slow" gravity="1200"');
    const game = new Game(board.game.options);
    // Each look at the time now takes half a millisecond.
    const now = performance.now.bind(performance);
    let looks = 0;
    replace(performance, 'now', { value: () => now() + looks++ / 2 });
    clock.tick(1000);
    expect(board.game.pieces).to.be.below(3);
    for (let i = 0; i < 500 && board.game.pieces < 8; i++) await clock.nextAsync();
    expect(board.game.pieces).to.be.at.least(8);
    while (game.pieces < board.game.pieces)
      play(game, bestPlacement(game, { style: 'attack' }).actions.join(' '));
    expect(board.game.field).to.eql(game.field);
  });

  it('="attack" is late on a slow machine, and does not stop the time of a person beside it', async () => {
    const [board, rival] = await mountAll(`
      <tetris-board bot bot-style="attack" seed="slow" gravity="30" opponent="rival"></tetris-board>
      <tetris-board id="rival" gravity="0"></tetris-board>`);
    const game = new Game(board.game.options);
    // Each look at the time now takes a fifth of a millisecond.
    const now = performance.now.bind(performance);
    let looks = 0;
    replace(performance, 'now', { value: () => now() + looks++ / 5 });
    board.start();
    const start = performance.now();
    for (let i = 0; i < 2000 && board.game.pieces < 8; i++) await clock.nextAsync();
    expect(rival.game.elapsed).to.be.closeTo(performance.now() - start, 30);
    while (game.pieces < 8) play(game, bestPlacement(game, { style: 'attack' }).actions.join(' '));
    expect(board.game.field).to.eql(game.field);
  });

  for (const style of ['survive', 'attack']) {
    it(`="${style}" plays by a board's own kicks, spins and delays`, async () => {
      const rules = 'kicks="none" spins="all" entry-delay="100" clear-delay="200" lock-delay="50"';
      const board = await started(`bot bot-style="${style}" seed="own" ${rules}`);
      const game = new Game(board.game.options);
      clock.tick(10_000);
      expect(board.game.pieces).to.equal(20);
      while (game.pieces < 20) {
        if (!game.piece) game.advance(game.nextDeadline);
        play(game, bestPlacement(game, { style }).actions.join(' '));
      }
      expect(board.game.field).to.eql(game.field);
    });
  }

  it('changes in the middle of a game', async () => {
    const board = await started('bot="10" seed="style" gravity="0"');
    clock.tick(1000);
    await Object.assign(board, { botStyle: 'attack' }).updateComplete;
    const clears = heard(board, 'lines-cleared');
    clock.tick(5000);
    expect(board.game.pieces).to.equal(60);
    expect(clears.filter(({ spin }) => spin === 'full').length).to.be.above(2);
  });

  it('="attack" beats the usual bot at the same pace', async () => {
    const [attacker] = await mountAll(`
      <tetris-board bot="10" bot-style="attack" seed="match" opponent="usual"></tetris-board>
      <tetris-board bot="10" seed="match" id="usual"></tetris-board>`);
    attacker.start();
    for (let i = 0; i < 60 && attacker.status === 'playing'; i++) clock.tick(1000);
    expect(attacker.game.result).to.include({ won: true, reason: 'opponent-out' });
  });

  it('says so if its code could not be loaded, and plays to survive', async () => {
    const offline = delaying('/src/bot/attack/mask-stack.ts', 'throw new Error("offline")');
    const tag = '<tetris-board bot="60" bot-style="attack" gravity="0" autostart></tetris-board>';
    const page = await openPage(offline + SCRIPT + tag);
    const board = page.document.querySelector('tetris-board');
    await new Promise((resolve) => board.addEventListener('piece-lock', resolve));
    expect([...page.warnings]).to.have.length(1);
    expect(page.warnings[0]).to.include('bot-style').and.include('could not be loaded');
  });
});
