import { expect } from '@open-wc/testing';
import { Game } from '../../../src/engine/index.js';
import { LAST_PIECE, WELL } from '../../support/positions.js';
import { catchWarnings, fakeClock, heard, part, play, record } from '../../support/board.js';
import { setTabHidden, textOf } from '../../support/board.js';
import { click, press } from '../../support/browser.js';
import { Network, shown, spoken } from './network.js';

let clock, network;
beforeEach(() => {
  clock = fakeClock();
  network = new Network();
});

const statusesOf = (boards) => boards.map(({ status }) => status).join(' ');

/** A match that has begun on both sides. `outcomes` gives those of its four boards. */
async function started(first = WELL, second = first) {
  const match = await network.match(`countdown="0" ${first}`, `countdown="0" ${second}`);
  const heardBy = match.all.map((board) => heard(board, 'match-over'));
  match.a.start();
  match.b.start();
  clock.tick(1000);
  const outcomes = () => heardBy.map((list) => list.map(({ outcome }) => outcome).join()).join(' ');
  return { ...match, outcomes };
}

describe('the start of a match over a network', () => {
  it('waits until both are ready, and then counts down, in words too', async () => {
    const { a, b, seenByB, all } = await network.match('player="Ada"', 'player="Bo"');
    clock.tick(200);
    await click(part(a, 'button start'));
    clock.tick(5000);
    expect([statusesOf(all), part(a, 'button start')]).to.eql(['ready ready ready ready', null]);
    expect(await shown(a)).to.include('Waiting for Bo');
    expect(await spoken(a)).to.include('Waiting for Bo');
    expect(await shown(seenByB)).to.include('Ada is ready');
    b.start();
    clock.tick(200);
    for (const number of ['3', '2', '1']) {
      expect([await spoken(a), textOf(a, 'countdown'), a.status]).to.eql([number, number, 'ready']);
      clock.tick(1000);
    }
    expect(statusesOf(all)).to.equal('playing playing playing playing');
  });

  it('tells a player that the other is ready', async () => {
    const { a, b } = await network.match('', 'player="Bo"');
    a.focus();
    b.start();
    clock.tick(500);
    expect(await spoken(a)).to.include('Bo is ready');
  });

  it('counts down the longer of the two countdowns', async () => {
    const { a, b } = await network.match('countdown="1"', 'countdown="5"');
    clock.tick(200);
    a.start();
    b.start();
    clock.tick(4900);
    expect(statusesOf([a, b])).to.equal('ready ready');
    clock.tick(300);
    expect(statusesOf([a, b])).to.equal('playing playing');
  });

  it('takes autostart for being ready', async () => {
    const { a, b } = await network.match('autostart', '');
    clock.tick(10_000);
    expect(a.status).to.equal('ready');
    b.start();
    clock.tick(3500);
    expect(statusesOf([a, b])).to.equal('playing playing');
  });

  it('agrees on a seed, or keeps the one that both have', async () => {
    const { a, b } = await started('queue="*p7"');
    expect(a.game.options).to.eql(b.game.options);
    network = new Network();
    expect((await started('seed="ours"')).b.game.options.seed).to.equal('ours');
  });

  for (const [attribute, first, second] of [
    ['columns', 'columns="8"', ''],
    ['seed', 'seed="a"', ''],
    ['time-limit', 'time-limit="60"', 'time-limit="90"'],
    ['rules', 'rules="simple"', ''],
    ['kicks', 'kicks="srs-plus"', ''],
    ['lock-delay', 'lock-delay="300"', 'lock-delay="400"'],
    ['attack', 'attack="1 2 3 4"', 'attack="1 2 3 5"'],
    ['queue', `queue="${'O'.repeat(50)}I"`, `queue="${'O'.repeat(50)}T"`],
  ]) {
    it(`names ${attribute} on both sides where it differs, and does not start`, async () => {
      catchWarnings();
      const errors = heard(document, 'config-error');
      const { a, b } = await started(first, second);
      clock.tick(10_000);
      expect(errors.map((error) => error.attribute)).to.eql([attribute, attribute]);
      expect(statusesOf([a, b])).to.equal('ready ready');
      expect(await shown(a)).to.include(attribute);
    });
  }

  it('starts once the attribute that differed is mended', async () => {
    catchWarnings();
    const { a, b } = await started('columns="8"', 'columns="9"');
    await Object.assign(a, { columns: 9 }).updateComplete;
    a.start();
    clock.tick(1000);
    expect([statusesOf([a, b]), a.game.columns]).to.eql(['playing playing', 9]);
  });

  it('takes an attribute that states the default for one that is left out', async () => {
    const { a, b } = await started('columns="10" rules="guideline" hold', '');
    expect(statusesOf([a, b])).to.equal('playing playing');
  });
});

describe('a match over a network', () => {
  it('sends an attack across, less what it cancels', async () => {
    const { a, b, seenByA } = await started();
    play(a, 'hard-drop*2');
    clock.tick(500);
    expect([b.game.pendingGarbage, seenByA.game.pendingGarbage]).to.eql([2, 2]);
    play(b, 'hard-drop*3');
    clock.tick(500);
    expect([a.game.pendingGarbage, b.game.pendingGarbage]).to.eql([2, 0]);
  });

  it('plays by rules of the players’ own', async () => {
    const { a, b } = await started(
      `${WELL} attack="0 7" kicks="none" spins="all" lock-delay="900"`,
    );
    play(a, 'hard-drop');
    clock.tick(500);
    expect(b.game.pendingGarbage).to.equal(7);
  });

  it('has no pause, undo, edit, retry or turn-based play', async () => {
    const { a } = await started('practice', 'practice');
    a.focus();
    await press('Space', 'KeyP', 'Escape', 'KeyU', 'KeyR');
    a.pause();
    expect([a.undo(), a.edit({ won: true }), a.status]).to.eql([false, false, 'playing']);
    expect(a.game.pieces).to.equal(1);
    for (const name of ['pause', 'undo', 'turn-based']) expect(part(a, name)).to.equal(null);
  });

  it('plays on in a hidden tab', async () => {
    const { a, outcomes } = await started('gravity="20" rows="8"');
    setTabHidden(true);
    clock.tick(1000);
    expect([a.status, a.game.elapsed > 1500]).to.eql(['playing', true]);
    clock.tick(20_000);
    expect(outcomes()).to.equal('draw draw draw draw');
  });

  it('ends on all four boards, each with its game-over and then its match-over', async () => {
    const { a, b, all, seenByA, seenByB, outcomes } = await started(LAST_PIECE);
    const events = all.map((board) => record(board, ['game-over', 'match-over']));
    b.focus();
    play(a, 'hard-drop');
    await clock.tickAsync(20_000);
    expect(outcomes()).to.equal('lost won won lost');
    for (const list of events)
      expect(list.map(([type]) => type)).to.eql(['game-over', 'match-over']);
    expect([b.game.result.reason, seenByA.save()]).to.eql(['opponent-out', b.save()]);
    expect(await shown(seenByB)).not.to.include('You');
    expect(await shown(a)).to.include('Your opponent wins');
    expect(await spoken(b)).to.include('You win');
  });

  for (const [name, attributes, wait, expected] of [
    ['the earlier top-out loses', LAST_PIECE, 30, 'lost won won lost'],
    ['the earlier goal wins', `${WELL} goal="lines:2"`, 30, 'won lost lost won'],
    ['equal times draw', LAST_PIECE, 0, 'draw draw draw draw'],
  ]) {
    it(`is decided by the clocks where two ends cross: ${name}`, async () => {
      const { a, b, outcomes } = await started(attributes);
      network.delay = () => 1000;
      const time = Math.max(a.game.elapsed, b.game.elapsed) + 10;
      for (let ms = 0; ms < 500; ms++, clock.tick(1)) {
        if (a.game.elapsed === time) a.act('hard-drop');
        if (b.game.elapsed === time + wait) b.act('hard-drop');
      }
      clock.tick(3000);
      expect(outcomes()).to.equal(expected);
      expect(await shown(b)).to.include(
        { l: 'You win', w: 'opponent wins', d: 'Draw' }[expected[0]],
      );
    });
  }

  it('gives the side that started later its full time', async () => {
    const { a, b } = await network.match(`${WELL} goal="lines:2" countdown="0"`);
    network.delay = () => 1000;
    a.start();
    b.start();
    for (let i = 0; i < 99 && statusesOf([a, b]) !== 'playing playing'; i++) clock.tick(100);
    const [early, late] = a.game.elapsed > b.game.elapsed ? [a, b] : [b, a];
    const ends = heard(late, 'match-over');
    network.delay = () => 0;
    play(early, 'hard-drop');
    clock.tick(500);
    play(late, 'hard-drop');
    clock.tick(2000);
    expect(ends).to.eql([{ outcome: 'won', place: 1 }]);
  });

  it('is followed by a rematch with a new seed once both ask for it', async () => {
    const { a, b, outcomes } = await started(LAST_PIECE);
    const { seed } = a.game.options;
    play(a, 'hard-drop');
    clock.tick(1000);
    await a.updateComplete;
    await click(part(a, 'button start'));
    clock.tick(5000);
    expect(await shown(a)).to.include('Waiting for');
    b.start();
    clock.tick(1000);
    expect([statusesOf([a, b]), a.game.options.seed === seed]).to.eql(['playing playing', false]);
    play(b, 'hard-drop');
    clock.tick(1000);
    expect(outcomes()).to.equal('lost,won won,lost won,lost lost,won');
  });

  for (const method of ['reset', 'start']) {
    it(`keeps its outcome where each game-over listener calls ${method}()`, async () => {
      const { a, b, outcomes } = await started(LAST_PIECE);
      for (const board of [a, b]) board.addEventListener('game-over', () => board[method]());
      play(a, 'hard-drop');
      clock.tick(3000);
      expect(outcomes()).to.equal('lost won won lost');
      expect(statusesOf([a, b])).to.equal(method === 'start' ? 'playing playing' : 'ready ready');
    });
  }

  it('is disconnected on both sides when one gives up its game', async () => {
    const { a, b, outcomes } = await started();
    a.reset();
    clock.tick(1000);
    expect(outcomes()).to.equal('disconnected disconnected disconnected disconnected');
    expect(b.game.result.reason).to.equal('disconnected');
  });

  it('can be watched by a third page, outcome and all', async () => {
    const { a, b } = await started(`${LAST_PIECE} player="Ada"`, `${LAST_PIECE} player="Bo"`);
    const views = await network.page('remote="Ada"', 'remote="Bo"');
    play(a, 'hard-drop');
    clock.tick(1000);
    expect(views.map((view) => view.save())).to.eql([a.save(), b.save()]);
    expect(await shown(views[1])).to.include('Bo wins');
  });
});

describe('a break in a match', () => {
  it('of 15 seconds, with new channels, loses and doubles nothing', async () => {
    const { a, b, seenByA, seenByB, outcomes } = await started();
    a.focus();
    clock.tick(499);
    network.isDown = true;
    play(a, 'hard-drop*2');
    clock.tick(15_000);
    expect(await spoken(a)).to.include('Connection lost');
    network = new Network();
    await network.connect([a, seenByA]);
    await network.connect([b, seenByB]);
    clock.tick(30_000);
    expect([b.game.pendingGarbage, seenByB.game.lines, outcomes().trim()]).to.eql([2, 4, '']);
  });

  it('that lasts longer ends the game as disconnected, which its save holds', async () => {
    const { a, b, all, seenByB, outcomes } = await started();
    const ends = all.map((board) => heard(board, 'game-over'));
    network.isDown = true;
    clock.tick(17_000);
    expect(await shown(a)).to.include('Disconnected');
    network.isDown = false;
    clock.tick(3000);
    expect(outcomes()).to.equal('disconnected disconnected disconnected disconnected');
    expect(ends.flat().map(({ reason, won }) => [reason, won])).to.eql(
      Array(4).fill(['disconnected', false]),
    );
    expect([Game.restore(a.save()).result, seenByB.save()]).to.eql([a.game.result, a.save()]);
    a.start();
    b.start();
    clock.tick(1000);
    expect(statusesOf(all)).to.equal('playing playing playing playing');
  });

  it('in one direction only ends it for both', async () => {
    const { a, outcomes } = await started();
    a.channel.send = () => undefined;
    clock.tick(18_000);
    expect(outcomes()).to.equal('disconnected disconnected disconnected disconnected');
  });

  it('is not what two hidden tabs have whose timers fire once a minute', async () => {
    const { a, b, outcomes } = await started();
    const { send } = network;
    const inFlight = [];
    network.send = (data, from) =>
      inFlight.push([data, from === a.channel ? b.channel : a.channel]);
    setTabHidden(true);
    for (let minute = 0; minute < 3; minute++) {
      clock.jump(60_000);
      for (const [data, to] of inFlight) to.receive(data);
      inFlight.length = 0;
    }
    network.send = send;
    expect([statusesOf([a, b]), outcomes().trim()]).to.eql(['playing playing', '']);
    expect(a.game.elapsed).to.be.above(180_000);
  });
});
