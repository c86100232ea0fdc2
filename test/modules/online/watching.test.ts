import { expect } from '@open-wc/testing';
import { Game } from '../../../src/engine/index.js';
import { LAST_PIECE, WELL } from '../../support/positions.js';
import { catchWarnings, fakeClock, heard, mount, part, play } from '../../support/board.js';
import { record, replace, stackOf } from '../../support/board.js';
import { press } from '../../support/browser.js';
import { Network, shown } from './network.js';

let clock, network;
beforeEach(() => {
  clock = fakeClock();
  network = new Network();
});

/** A board that sends, and one on another page that has begun to show it. */
async function watched(attributes = 'gravity="0"', remote = 'remote') {
  const [source] = await network.page(attributes);
  const [view] = await network.page(remote);
  clock.tick(200);
  return [source, view];
}

function expectSame(view, source) {
  source.pause();
  clock.tick(200);
  expect([view.save(), view.status]).to.eql([source.save(), source.status]);
}

describe('a remote board', () => {
  it('shows the game that arrives, whatever its own attributes say', async () => {
    const [source, view] = await watched(WELL, 'remote columns="12"');
    source.start();
    play(source, 'left hard-drop');
    clock.tick(100);
    await Promise.all([source.updateComplete, view.updateComplete]);
    expect([stackOf(view), view.score]).to.eql([stackOf(source), source.score]);
    expectSame(view, source);
  });

  it('shows each move and each fall within 100 ms', async () => {
    const [source, view] = await watched('gravity="5"');
    source.start();
    for (const move of ['left', 'left', 'rotate-cw', 'right']) {
      play(source, move);
      const { cells } = source.game.piece;
      clock.tick(99);
      expect(view.game.piece.cells.map(([, column]) => column)).to.eql(cells.map(([, c]) => c));
    }
    clock.tick(1104);
    expect(view.game.piece).to.eql(source.game.piece);
  });

  it('fires the game’s events as its source does, each once', async () => {
    network.copies = () => 2;
    const boards = await watched(`${WELL} goal="lines:4"`);
    const types = ['game-start', 'piece-move', 'piece-lock', 'lines-cleared', 'game-over'];
    const [sent, seen] = boards.map((board) => record(board, types));
    for (let game = 0; game < 2; game++) {
      boards[0].start();
      play(boards[0], 'hard-drop*2');
      clock.tick(2000);
    }
    expect(seen).to.have.length(16).and.to.eql(sent);
  });

  it('follows the status', async () => {
    const [source, view] = await watched();
    for (const method of ['start', 'pause', 'resume', 'reset']) {
      source[method]();
      clock.tick(100);
      expect(view.status).to.equal(source.status);
    }
  });

  it('takes no input, by key or by method', async () => {
    const [source, view] = await watched(WELL, 'remote practice autostart loop bot');
    expect([view.status, part(view, 'button')]).to.eql(['ready', null]);
    source.start();
    play(source, 'hard-drop');
    clock.tick(100);
    view.focus();
    await press('Space', 'KeyP', 'KeyR');
    expect([view.act('left'), view.undo(), view.edit({ score: 9 })]).to.eql([false, false, false]);
    view.addGarbage(2);
    view.pause();
    view.reset();
    expect(() => view.restore(new Game().save())).to.throw('cannot take a game');
    expect(view.status).to.equal('playing');
    clock.tick(3000);
    expectSame(view, source);
  });

  it('follows an undo, a restore and an edit', async () => {
    const [source, view] = await watched(WELL);
    source.start();
    const early = play(source, 'hard-drop').save();
    for (const change of [
      () => play(source, 'hard-drop*2').undo(),
      () => source.edit({ field: ['XX.XXX'], score: 77, next: 'IT' }),
      () => source.restore(early),
    ]) {
      source.resume();
      change();
      expectSame(view, source);
    }
  });

  it('gets the whole game when it joins late, and fires none of its past events', async () => {
    const [source] = await network.page('bot="10" autostart');
    clock.tick(10_000);
    source.pause();
    const locks = heard(document, 'piece-lock');
    const [view] = await network.page('remote');
    expectSame(view, source);
    expect([view.game.pieces > 50, locks]).to.eql([true, []]);
  });

  it('gets a game that needs several messages', async () => {
    const game = new Game({ gravity: 0 });
    for (let i = 0; i < 50_000; i++) play(game, 'left right');
    const [source, view] = await watched();
    source.restore(game.save());
    clock.tick(1000);
    expectSame(view, source);
    expect(Math.max(...network.log.map(({ length }) => length))).to.be.within(20_000, 32_000);
  });

  it('tells when it is waiting, live and lost, and misses nothing in a break', async () => {
    const changes = heard(document, 'connection-change');
    const [view] = await network.page('remote');
    expect(await shown(view)).to.include('Waiting for a player');
    const [source] = await network.page('player="Ada" bot="5" autostart');
    clock.tick(1000);
    network.isDown = true;
    clock.tick(60_000);
    expect(await shown(view)).to.include('Connection lost');
    network.isDown = false;
    clock.tick(2000);
    expectSame(view, source);
    expect(await shown(view)).not.to.include('Connection lost');
    expect(changes.map(({ state, player }) => `${state} ${player}`)).to.eql([
      'waiting ',
      'live Ada',
      'lost Ada',
      'live Ada',
    ]);
  });

  it('is lost as soon as its channel closes', async () => {
    const [, view] = await watched();
    const changes = heard(view, 'connection-change');
    Object.assign(view.channel, { readyState: 3 }).dispatchEvent(new Event('close'));
    expect(changes).to.eql([{ state: 'lost', player: '' }]);
  });

  it('goes on with a player who reloads', async () => {
    const [source, view] = await watched('player="Ada"', 'remote="Ada"');
    source.remove();
    const [again] = await network.page('player="Ada" columns="7"');
    clock.tick(2500);
    expectSame(view, again);
  });

  it('shows a name as text', async () => {
    const [, view] = await watched('player="<img src=x>"');
    expect(await shown(view)).to.include('<img src=x>');
    expect(view.shadowRoot.querySelector('img')).to.equal(null);
  });

  it('keeps neither the game nor its score as the visitor’s', async () => {
    const [source, view] = await watched(LAST_PIECE, `remote storage-key="seen" ${LAST_PIECE}`);
    const written = [];
    replace(Storage.prototype, 'setItem', { value: (key) => written.push(key) });
    source.start();
    play(source, 'hard-drop');
    clock.tick(5000);
    expect([view.status, written]).to.eql(['over', []]);
  });

  it('is a board like any other once the attribute is gone', async () => {
    const [, view] = await watched('columns="6"');
    view.remote = null;
    await view.updateComplete;
    view.start();
    clock.tick(3000);
    expect([view.game.columns, view.game.elapsed, view.act('left')]).to.eql([10, 3000, true]);
  });
});

describe('a channel', () => {
  it('is shared by several boards, each of which shows another player', async () => {
    const [ada, bo, mine] = await network.page(
      'player="Ada" columns="5"',
      'player="Bo" columns="6"',
      'remote',
    );
    const [cy] = await network.page('player="Cy" columns="7"');
    const views = await network.page('remote="Cy"', 'remote', 'remote', 'remote="Di"');
    clock.tick(1000);
    [cy, ada, bo].forEach((source, i) => expectSame(views[i], source));
    expectSame(mine, cy);
    expect(await shown(views[3])).to.include('Waiting for Di');
  });

  it('is left alone until it has opened', async () => {
    const [view] = await network.page('remote');
    const channel = Object.assign(network.port(), { readyState: 'connecting' });
    const [source] = await network.connect([await mount('columns="5"')], channel);
    clock.tick(1000);
    expect(view.game.columns).to.equal(10);
    Object.assign(channel, { readyState: 'open' }).dispatchEvent(new Event('open'));
    expectSame(view, source);
  });

  it('may throw, as one that is closed does', async () => {
    const [source] = await watched();
    source.channel.send = () => expect.fail('closed');
    source.start();
    clock.tick(1000);
    expect(source.act('left')).to.equal(true);
  });

  it('hears no more from a board that has left it or the page', async () => {
    const [source, view] = await watched();
    source.channel = null;
    view.remove();
    await source.updateComplete;
    await clock.tickAsync(100);
    network.log.length = 0;
    clock.tick(10_000);
    expect([network.log, clock.countTimers()]).to.eql([[], 0]);
  });

  it('carries under 1 kB a second for a player at three pieces a second', async () => {
    await watched(`bot="3" autostart gravity="20" player="${'名'.repeat(40)}"`);
    network.log.length = 0;
    clock.tick(30_000);
    expect(new Blob(network.log).size / 30).to.be.within(100, 1000);
  });

  it('must be one, and a name must be short', async () => {
    catchWarnings();
    const board = await mount(`player="${'x'.repeat(41)}"`);
    expect(board.error.message).to.include('40 characters');
    await Object.assign(board, { player: null, channel: 'wss://a.example' }).updateComplete;
    expect(board.error.message).to.include('WebSocket');
  });
});
