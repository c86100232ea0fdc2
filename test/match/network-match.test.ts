import { expect } from '@open-wc/testing';
import { Game } from '../../src/engine/index.js';
import { Network } from './network.js';

/** Each O that is dropped clears two lines, and attacks with 1, 1, 2, 2… rows. */
const WELL = { gravity: 0, queue: 'O'.repeat(99), field: [...Array(10).fill('XX..XX'), '.XXXXX'] };

let network;
beforeEach(() => (network = new Network()));

const drop = (page, count = 1) => page.act(...Array(count).fill('hard-drop'));
const pendingOf = (pages) => pages.map(({ game }) => game.pendingGarbage);
const resultsOf = (pages) =>
  pages.map(({ results }) => results.map(({ outcome, place }) => `${outcome} ${place}`).join());

function topOut(page) {
  Game.prototype.addGarbage.call(page.game, 99);
  while (!page.game.result) page.act('left', 'hard-drop');
  network.tick(1000);
}

describe('attacks over a network', () => {
  it('go to each rival who is still playing, in turn', () => {
    const pages = network.match(4, WELL);
    topOut(pages[2]);
    drop(pages[0], 3);
    network.tick(200);
    expect(pendingOf([pages[1], pages[3]])).to.eql([3, 1]);
    expect(pages[0].match.targetOf(0)).to.equal(3);
  });

  it('are known by who sent them, until they are cancelled', () => {
    const [a, b, c] = network.match(3, WELL);
    drop(a, 2);
    network.tick(200);
    drop(b, 2);
    network.tick(200);
    expect(c.match.incoming(2, c.game)).to.eql([
      { from: 0, rows: 1 },
      { from: 1, rows: 1 },
    ]);
    drop(c);
    expect(c.match.incoming(2, c.game)).to.eql([{ from: 1, rows: 1 }]);
  });

  for (const [first, second, left] of [
    [2, 2, [0, 0]],
    [3, 1, [0, 3]],
    [1, 4, [5, 0]],
  ]) {
    it(`leave the same whether or not they cross, for ${first} against ${second}`, () => {
      for (const wait of [0, 3000]) {
        network = new Network();
        const pages = network.match(2, WELL);
        network.delay = () => 500;
        drop(pages[0], first);
        network.tick(wait);
        drop(pages[1], second);
        network.tick(3000);
        expect(pendingOf(pages)).to.eql(left);
      }
    });
  }
});

describe('a match of three over a network', () => {
  it('gives its results once, when one player is left, also to a spectator', () => {
    const spectator = network.open('', ['P0']);
    const pages = network.match(3, WELL).sort((a, b) => a.name.localeCompare(b.name));
    topOut(pages[0]);
    expect(resultsOf([...pages, ...spectator.views])).to.eql(['', '', '', '']);
    topOut(pages[2]);
    const latecomer = network.open('', ['P0']);
    network.tick(5000);
    expect(resultsOf([...pages, ...spectator.views])).to.eql([
      'lost 3',
      'won 1',
      'lost 2',
      'lost 3',
    ]);
    expect(latecomer.views[0].results).to.eql([]);
    expect(latecomer.views[0].receiver.result).to.eql({ outcome: 'lost', place: 3, players: 3 });
  });

  for (const [name, cut] of [
    ['cut off', { hears: false, speaks: false }],
    ['deaf', { hears: false }],
    ['unheard', { speaks: false }],
  ]) {
    it(`goes on without a player who is ${name}`, () => {
      const pages = network.match(3, WELL);
      Object.assign(pages[1], cut);
      network.tick(20_000);
      expect(pages.map(({ status }) => status)).to.eql(['playing', 'over', 'playing']);
      topOut(pages[0]);
      expect(resultsOf(pages.slice(0, 1))).to.eql(['lost 2']);
      expect(resultsOf(pages.slice(2))).to.eql(['won 1']);
      expect(pages[1].results.map(({ outcome }) => outcome)).to.eql(['disconnected']);
    });
  }

  it('is disconnected for the last player too, if the other one leaves', () => {
    const pages = network.match(3, WELL);
    topOut(pages[0]);
    drop(pages[1]);
    pages[1].close({ saysSo: true });
    network.tick(500);
    expect(resultsOf([pages[0], pages[2]])).to.eql(['lost 3', 'disconnected 1']);
  });

  it('places one who has vanished by the last that anyone heard of them', () => {
    const [gone, out, deaf] = network.match(3, WELL);
    deaf.hears = false;
    network.tick(1000);
    topOut(out);
    gone.close({ saysSo: false });
    network.tick(200);
    deaf.hears = true;
    network.tick(20_000);
    expect(out.match.results).to.eql(deaf.match.results);
    expect(deaf.match.results.map(({ place }) => place)).to.eql([2, 3, 1]);
  });

  it('counts an end that only one of the others saw', () => {
    const pages = network.match(3, WELL);
    pages[2].hears = false;
    topOut(pages[0]);
    pages[0].close({ saysSo: false });
    pages[2].hears = true;
    topOut(pages[1]);
    network.tick(20_000);
    expect(resultsOf(pages.slice(1))).to.eql(['lost 2', 'won 1']);
    expect(resultsOf(pages[2].views.filter(({ name }) => name === pages[0].name))).to.eql([
      'lost 3',
    ]);
  });
});

describe('a match of 32', () => {
  it('takes under 1 kB a second from each player at three pieces a second', () => {
    const pages = network.match(32, { rows: 30 });
    for (const page of pages) page.pace = 3;
    network.log.length = 0;
    network.tick(4000);
    const bytes = pages.map((page) =>
      network.log.reduce((sum, [from, text]) => sum + (from === page ? text.length : 0), 0),
    );
    expect(Math.max(...bytes) / 4).to.be.within(100, 1000);
  });
});
