import { expect } from '@open-wc/testing';
import { LAST_PIECE, WELL } from '../../support/positions.js';
import { Network, shown, spoken } from './network.js';
import { catchWarnings, fakeClock, heard, part, play, textOf } from '../../support/board.js';

let clock, network, count;
beforeEach(() => {
  clock = fakeClock();
  network = new Network();
  count = 0;
});
afterEach(() => sessionStorage.clear());

/** A page with a board of its own, and a `remote` one for each of the names. */
async function visit(player, rivals, attributes = WELL) {
  const ids = rivals.map(() => `r${count++}`);
  const [me, ...views] = await network.page(
    `player="${player}" opponent="${ids.join(' ')}" countdown="0" ${attributes}`,
    ...rivals.map((name, index) => `id="${ids[index]}" remote="${name}"`),
  );
  const lists = [me, ...views].map((board) => heard(board, 'match-over'));
  const results = () =>
    lists.map((list) => list.map((each) => `${each.outcome} ${each.place}`).join());
  return { me, views, results };
}

async function started(names, attributes) {
  const pages = [];
  for (const name of names) {
    pages.push(
      await visit(
        name,
        names.filter((other) => other !== name),
        attributes,
      ),
    );
  }
  for (const { me } of pages) me.start();
  clock.tick(1000);
  return pages;
}

const statusesOf = (pages) => pages.map(({ me }) => me.status).join(' ');
const stateOf = (board) =>
  ['won', 'lost'].filter((name) => board.matches(`:state(${name})`)).join();

describe('a match of three over a network', () => {
  it('waits for the players that its boards name, and says for how many', async () => {
    const pages = [await visit('Ada', ['ben', 'Zoe\u0308']), await visit('Ben', ['ADA', 'Zoë'])];
    pages[0].me.start();
    clock.tick(1000);
    expect(await shown(pages[0].me)).to.include('Waiting for 2 players');
    expect(await shown(pages[1].me)).to.include('Ada is ready');
    pages[1].me.start();
    clock.tick(1000);
    expect(await shown(pages[0].me)).to.include('Waiting for Zoe\u0308');
    pages.push(await visit('Zoë', ['Ada', 'Ben']));
    pages[2].me.start();
    clock.tick(1000);
    expect(statusesOf(pages)).to.equal('playing playing playing');
  });

  it('attacks each rival in turn, and shows who is next and who sent what', async () => {
    const [ada, ben, cy] = await started(['Ada', 'Ben', 'Cy']);
    await ada.me.updateComplete;
    const [first, second] = textOf(ada.me, 'attacks').includes('Ben') ? [ben, cy] : [cy, ben];
    first.me.focus();
    play(ada.me, 'hard-drop');
    clock.tick(100);
    expect([first.me.game.pendingGarbage, second.me.game.pendingGarbage]).to.eql([1, 0]);
    expect(await spoken(first.me)).to.include('1 from Ada');
    expect(textOf(ada.me, 'attacks')).to.include(`Target: ${second.me.player}`);
    const marked = ada.views.filter((view) => part(view, 'target'));
    expect(marked.map(({ remote }) => remote)).to.eql([second.me.player]);
  });

  it('gives every board its place once, a spectator’s too', async () => {
    const pages = await started(['Ada', 'Ben', 'Cy'], LAST_PIECE);
    const watched = await network.page('remote="Ada"', 'remote="Ben"');
    const seen = watched.map((view) => heard(view, 'match-over'));
    for (const index of [0, 2]) {
      clock.tick(1000);
      expect(pages[0].results()).to.eql(['', '', '']);
      play(pages[index].me, 'hard-drop');
    }
    clock.tick(20_000);
    expect(pages.map(({ results }) => results())).to.eql([
      ['lost 3', 'won 1', 'lost 2'],
      ['won 1', 'lost 3', 'lost 2'],
      ['lost 2', 'lost 3', 'won 1'],
    ]);
    expect(seen).to.eql([[{ outcome: 'lost', place: 3 }], [{ outcome: 'won', place: 1 }]]);
    expect(await shown(watched[0])).to.include('Place 3 of 3');
  });

  it('goes on without a player who is silent for 15 seconds', async () => {
    const [ada, ben, cy] = await started(['Ada', 'Ben', 'Cy'], LAST_PIECE);
    cy.me.channel.send = () => undefined;
    clock.tick(18_000);
    expect([statusesOf([ada, ben, cy]), ada.views[1].status]).to.eql([
      'playing playing over',
      'over',
    ]);
    expect(await shown(ada.views[1])).to.include('Disconnected');
    play(ben.me, 'hard-drop');
    clock.tick(1000);
    expect(ada.results()).to.eql(['won 1', 'lost 2', 'disconnected 3']);
    expect(cy.results()).to.eql(['disconnected 3', 'won 1', 'lost 2']);
  });
});

describe('plain remote boards', () => {
  it('give four people two matches, and an idle fifth none', async () => {
    const pages = [];
    for (let i = 0; i < 5; i++) pages.push(await visit('', [''], 'gravity="0"'));
    clock.tick(500);
    for (const { me } of pages.slice(1)) me.start();
    clock.tick(1000);
    expect(statusesOf(pages)).to.equal('ready playing playing playing playing');
    const seeds = pages.slice(1).map(({ me }) => me.game.options.seed);
    expect(new Set(seeds).size).to.equal(2);
    expect(pages.slice(1).map(({ views }) => views[0].game.options.seed)).to.eql(seeds);
  });

  it('stay with a player who is silent for a while', async () => {
    const [first] = await network.page('columns="5"');
    const [view] = await network.page('remote');
    clock.tick(500);
    await network.page('columns="6"');
    first.channel.send = () => undefined;
    clock.tick(10_000);
    expect(view.game.columns).to.equal(5);
  });
});

describe('two players over a network', () => {
  it('cancel attacks that cross', async () => {
    const [ada, ben] = await started(['Ada', 'Ben']);
    network.delay = () => 300;
    play(ada.me, 'hard-drop*3');
    play(ben.me, 'hard-drop*2');
    clock.tick(2000);
    expect([ada.me.game.pendingGarbage, ben.me.game.pendingGarbage]).to.eql([0, 2]);
  });

  it('have the states won and lost by the outcome, where their ends cross', async () => {
    const [ada, ben] = await started(['Ada', 'Ben'], LAST_PIECE);
    network.delay = () => 1000;
    play(ada.me, 'hard-drop');
    clock.tick(300);
    play(ben.me, 'hard-drop');
    expect([ada.me, ben.me].map(stateOf)).to.eql(['', '']);
    clock.tick(3000);
    expect([ada.me, ben.me, ...ada.views].map(stateOf)).to.eql(['lost', 'won', 'won']);
  });

  it('see who is ready for another match, beside the result', async () => {
    const [ada, ben] = await started(['Ada', 'Ben'], LAST_PIECE);
    play(ada.me, 'hard-drop');
    clock.tick(1000);
    ada.me.start();
    clock.tick(500);
    expect(await shown(ben.me)).to.include('You win! Ada is ready');
    expect(textOf(ben.views[0], 'player')).to.equal('Ada is ready');
  });

  it('keep no old result beside another rival', async () => {
    const [ada, ben] = await started(['Ada', 'Ben'], LAST_PIECE);
    play(ben.me, 'hard-drop');
    clock.tick(1000);
    await Object.assign(ada.views[0], { remote: 'Cy' }).updateComplete;
    expect([ada.me.status, stateOf(ada.me)]).to.eql(['ready', '']);
    expect(await shown(ada.me)).not.to.include('You win');
  });

  for (const [name, isHeard] of [
    ['says that it is going', true],
    ['has lost its connection by then', false],
  ]) {
    it(`are both told at once of a reload, where the old page ${name}`, async () => {
      const [ada, ben] = await started(['Ada', 'Ben']);
      network.isDown = !isHeard;
      await ben.me.parentNode.remove();
      network.isDown = false;
      const again = await visit('Ben', ['Ada']);
      clock.tick(500);
      expect([ada.results()[0], again.results()[0]]).to.eql(['disconnected 1', 'disconnected 2']);
      expect(await shown(again.me)).to.include('Disconnected');
      for (const { me } of [ada, again]) me.start();
      clock.tick(500);
      expect(statusesOf([ada, again])).to.equal('playing playing');
    });
  }

  it('hear of a wrong id when they get ready', async () => {
    catchWarnings();
    const [me] = await network.page('opponent="rival nobody"', 'id="rival" remote');
    const errors = heard(me, 'config-error');
    me.start();
    expect(errors.map(({ message }) => message)).to.match(/id "nobody"/);
  });

  const bytesOf = (text) => new TextEncoder().encode(text);
  for (const [kind, encode] of Object.entries({
    'an ArrayBuffer': (text) => bytesOf(text).buffer,
    'a view of part of one': (text) => new DataView(bytesOf(`--${text}`).buffer, 2),
  })) {
    it(`play where each message arrives as ${kind}`, async () => {
      const { send } = network;
      network.send = (text, from) => send.call(network, encode(text), from);
      expect(statusesOf(await started(['Zoë', '名前']))).to.equal('playing playing');
    });
  }
});
