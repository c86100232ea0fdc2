import { expect } from '@open-wc/testing';
import * as fc from 'fast-check';
import { Game } from '../../src/engine/index.js';
import { formatMessage, parseMessage } from '../../src/match/message.js';
import { Network, seeded } from './network.js';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

describe('bots’ matches of 2 to 8 over a bad network', () => {
  const trouble = fc.record({
    kind: fc.constantFrom(
      'break',
      'outage',
      'replace',
      'arrive',
      'reload',
      'leave',
      'vanish',
      'return',
    ),
    who: fc.nat(7),
    after: fc.nat(5000),
    lasts: fc.oneof(fc.nat(10_000), fc.constant(10_000)),
  });
  const matches = fc.record({
    seed: fc.nat(),
    size: fc.integer({ min: 2, max: 8 }),
    longestDelay: fc.constantFrom(0, 100, 1500),
    loss: fc.constantFrom(0, 0.05, 0.25),
    goal: fc.constantFrom(undefined, 'lines:25'),
    troubles: fc.array(trouble, { maxLength: 5 }),
  });

  /** Plays one, and gives the pages that stayed in it and the spectator. */
  function play({ size, longestDelay, loss, goal, troubles }) {
    const network = new Network();
    network.delay = () => Math.random() * longestDelay;
    network.copies = () => (Math.random() < loss ? 0 : Math.random() < 0.1 ? 2 : 1);
    const options = { columns: 6, rows: 12, timeLimit: 90, gravity: 0, goal };
    const open = (name) =>
      Object.assign(network.open(name, size - 1, options), { pace: 1 + 3 * Math.random() });
    const pages = Array.from({ length: size }, (_, i) => open(`P${i}`).getReady());
    const spectator = network.open('', ['P0']);
    network.until(() => pages.some(({ match }) => match));

    for (const { kind, who, after, lasts } of troubles) {
      network.tick(after);
      const page = pages[who % size];
      if (kind === 'replace') page.connect();
      else if (kind === 'arrive') open('Visitor');
      else if (kind === 'break' || kind === 'outage') {
        const cut = kind === 'break' ? [page] : pages;
        for (const each of cut) each.hears = each.speaks = false;
        network.tick(lasts);
        for (const each of cut) each.hears = each.speaks = true;
        // Two breaks in a row would be a longer one.
        network.tick(4000);
      } else if (kind === 'return') {
        // This break is about as long as one may be, or longer, so the player may or may not be out.
        page.wasAway = true;
        page.hears = page.speaks = false;
        network.tick(14_000 + lasts / 2);
        page.hears = page.speaks = true;
        network.tick(4000);
      } else if (network.pages.has(page)) {
        page.close({ saysSo: kind !== 'vanish' });
        if (kind === 'reload') open(page.name);
      }
    }
    const stayed = pages.filter((page) => network.pages.has(page) && !page.wasAway);
    network.tick(5000);
    // The bots rest until all that is under way has arrived, and then play to the end.
    const paces = pages.map(({ pace }) => pace);
    for (const page of pages) page.pace = 0;
    network.tick(20_000);
    pages.forEach((page, index) => {
      page.atRest = !page.game.result && { sent: [...page.sent], arrived: [...page.arrived] };
      page.pace = paces[index];
    });
    network.until(() => stayed.every(({ match }) => !match || match.isClosed));
    network.tick(10_000);
    return { pages, stayed, spectator };
  }

  /** The rows that one page aimed at another, and the rows that the other got from it. */
  function account(from, to) {
    const sent = from.atRest.sent.filter(({ target }) => target === to.match.seat);
    const arrived = to.atRest.arrived.filter((attack) => attack.from === from.match.seat);
    return [sent, arrived].map((attacks) => sum(attacks.map(({ rows }) => rows)));
  }

  /** Rows that did not arrive were cancelled, so the other direction lacks just as many. */
  function checkAttacks(a, b, seen) {
    // A game that has ended takes no more.
    if (!a.atRest || !b.atRest) return;
    const [[sentByA, gotByB], [sentByB, gotByA]] = [account(a, b), account(b, a)];
    expect([gotByB <= sentByA, gotByA <= sentByB]).to.eql([true, true]);
    expect(sentByA - gotByB).to.equal(sentByB - gotByA);
    seen.rows += gotByA + gotByB;
    seen.cancelled += sentByA - gotByB;
  }

  it('end with the same players, places and boards for all who stayed', () => {
    const seen = { results: new Set(), rows: 0, cancelled: 0 };
    function run(plan) {
      const { pages, stayed, spectator } = seeded(plan.seed, () => play(plan));
      // One whose leader vanished before a word of the start reached it was never in the match.
      const players = stayed.filter(({ match }) => match);
      if (players.length) expect(players).to.eql(stayed);
      for (const page of players) {
        const { results, seat, rivals } = page.match;
        expect([page.lineup, results]).to.eql([players[0].lineup, players[0].match.results]);
        expect([page.results, page.faults]).to.eql([[results[seat]], []]);
        if (players.length > 1) expect(page.match.ends[seat][0]).not.to.equal('left');
        for (const { receiver, seat, peer } of rivals) {
          const view = page.views.find((each) => each.receiver === receiver);
          const source = players.find(({ name }) => name === peer.state.name);
          expect([view.results, view.faults]).to.eql([[results[seat]], []]);
          if (!source) continue;
          expect(view.game.save()).to.equal(source.game.save());
          checkAttacks(page, source, seen);
        }
        seen.results.add(results[seat].outcome).add(`place ${results[seat].place}`);
      }
      if (players.includes(pages[0])) {
        expect(spectator.views[0].game.save()).to.equal(pages[0].game.save());
        expect(spectator.views[0].receiver.result).to.eql(pages[0].results[0]);
      }
    }
    fc.assert(fc.property(matches, run), { seed: 36, numRuns: 20, endOnFailure: true });
    expect([...seen.results]).to.include.members([
      'won',
      'lost',
      'draw',
      'disconnected',
      'place 5',
    ]);
    expect([seen.rows > 100, seen.cancelled > 10]).to.eql([true, true]);
  });
});

describe('whatever a peer sends', () => {
  const WELL = {
    gravity: 0,
    queue: 'O'.repeat(99),
    field: [...Array(10).fill('XX..XX'), '.XXXXX'],
  };
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.nat(200),
    fc.constantFrom(-1, 2 ** 53 - 1, 1e300, '?', '__proto__', 'left', 'goal', { length: 3 }, []),
    fc.string({ unit: fc.constantFrom(...'ABCDGHIJKLMNOPgh_- .<>012'), maxLength: 30 }),
    fc.constant('A'.repeat(20_000)),
  );
  /** The places of all the values in a message, however deep. */
  const placesIn = (parent) =>
    Object.entries(parent).flatMap(([key, child]) => [
      [parent, key],
      ...(child && typeof child === 'object' ? placesIn(child) : []),
    ]);

  it('nothing throws, the local game is kept, and a match ends once at most', () => {
    let refused = 0;
    function run(changes) {
      const network = new Network();
      const pages = network.match(3, WELL);
      network.open('', 2);
      network.open('Waiting', 2, WELL).getReady();
      for (const page of pages) page.act('hard-drop');
      network.tick(200);
      const { game } = pages[0];
      const samples = network.log.map(([, text]) => text);
      for (const [which, where, value, isNewer] of changes) {
        const message = parseMessage(samples[which % samples.length]);
        // An old state would not be looked at.
        if (isNewer && message[0] !== '?') message[1] += network.now;
        const places = placesIn(message);
        const [parent, key] = places[where % places.length];
        parent[key] = value;
        // With a true checksum, it gets past the first check.
        network.send(formatMessage(message));
        network.tick(20);
      }
      network.tick(500);
      expect(pages[0].game).to.equal(game);
      for (const { results } of pages) expect(results.length).to.be.at.most(1);
      refused += pages[0].faults.length;
    }
    const changes = fc.array(fc.tuple(fc.nat(), fc.nat(), value, fc.boolean()), { minLength: 30 });
    const property = fc.property(changes, (each) => seeded(1, () => run(each)));
    fc.assert(property, { seed: 3, numRuns: 40, endOnFailure: true });
    expect(refused).to.be.above(100);
  });

  it('text that is no message gives a fault or nothing', () => {
    const text = fc.tuple(fc.constantFrom('', '["tb:', '["tb:2",', '["tb:2","a",'), fc.string());
    const json = fc.array(fc.jsonValue(), { minLength: 1 }).map(formatMessage);
    const check = (each) => typeof (parseMessage(each) ?? '') === 'string';
    fc.assert(
      fc.property(
        fc.oneof(
          text.map((parts) => parts.join('')),
          json,
        ),
        check,
      ),
      { seed: 1 },
    );
    expect(parseMessage(`["tb:2","a",${'['.repeat(15_000)}${']'.repeat(15_001)}`)).to.include(
      'damaged',
    );
  });

  it('a flood of players fills no memory, and is forgotten', () => {
    const network = new Network();
    const page = network.open('', 1);
    const state = { name: '', gameNumber: 1, status: 'ready' };
    for (let id = 0; id < 2000; id++) page.receive(formatMessage([`${id}`, 1, 1, 0, '', 0, state]));
    expect(page.room.peers).to.have.length(200);
    network.tick(20_000);
    expect(page.room.peers).to.have.length(1);
  });

  it('a game that would lock pieces for ever is played a slice at a time, and then refused', () => {
    const network = new Network();
    const page = network.open('', 1);
    const state = { name: '', gameNumber: 1, status: 'playing' };
    const text = `${new Game({ topOut: 'clear' }).save()} `;
    page.receive(formatMessage(['id', 1, 1, 0, text, Number.MAX_SAFE_INTEGER, state]));
    network.tick(20);
    expect(page.views[0].faults).to.eql([]);
    network.tick(1000);
    expect(page.views[0].faults).to.have.length(1);
  });
});
