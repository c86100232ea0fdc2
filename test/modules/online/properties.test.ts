import { expect } from '@open-wc/testing';
import * as fc from 'fast-check';
import { Game } from '../../../src/engine/index.js';
import { readMoves } from '../../../src/engine/move-log.js';
import { parseSave } from '../../../src/engine/save.js';
import { formatMessage, parseMessage } from '../../../src/match/message.js';
import { draw, hash } from '../../../src/values/random.js';
import { WELL } from '../../support/positions.js';
import { catchWarnings, fakeClock, heard, microtasks, play, replace } from '../../support/board.js';
import { Network } from './network.js';

let clock;
beforeEach(() => (clock = fakeClock()));

async function clearPage() {
  for (const box of document.querySelectorAll('[data-mounted]')) box.remove();
  await microtasks();
}

/** Seeds all that is random in the page: ids, offer ids and the network. */
function seedRandom(seed) {
  let draws = 0;
  const key = hash(String(seed));
  replace(Math, 'random', { value: () => draw(key, draws++, 2 ** 31 - 1) / 2 ** 31 });
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

const FOREIGN = ['hello', '{"chat":"tb:1"}', '["tb1.9.x"]', '', new ArrayBuffer(4), null, { a: 1 }];

describe('bots’ matches over a bad network', () => {
  const trouble = fc.record({
    kind: fc.constantFrom('break', 'replace', 'chat'),
    after: fc.nat(4000),
    lasts: fc.oneof(fc.nat(15_000), fc.constant(15_000)),
  });
  const matches = fc.record({
    seed: fc.nat(),
    longestDelay: fc.constantFrom(0, 100, 2000),
    paces: fc.tuple(fc.integer({ min: 2, max: 9 }), fc.integer({ min: 2, max: 9 })),
    goal: fc.constantFrom('', 'goal="lines:30"'),
    troubles: fc.array(trouble, { maxLength: 4 }),
  });

  const garbageIn = (board) =>
    [...readMoves(parseSave(board.save()).moves)].flatMap((move) =>
      move.kind === 'garbage' ? [move.numbers[0]] : [],
    );

  it('end alike on both sides, with equal boards, and no more rows than were sent', async () => {
    const seen = { outcomes: new Set(), rows: 0 };

    async function run({ seed, longestDelay, paces, goal, troubles }) {
      await clearPage();
      seedRandom(seed);
      const network = new Network();
      network.delay = () => Math.random() * longestDelay;
      network.copies = () => (Math.random() < 0.1 ? 2 : 1);
      const { a, b, seenByA, seenByB, all } = await network.match(
        ...paces.map((pace) => `bot="${pace}" rows="12" time-limit="40" countdown="1" ${goal}`),
      );
      const outcomes = all.map((board) => heard(board, 'match-over'));
      const clears = [a, b].map((board) => heard(board, 'lines-cleared'));
      const errors = heard(document, 'config-error');
      a.start();
      b.start();
      for (const { kind, after, lasts } of troubles) {
        clock.tick(after + 2500);
        if (kind === 'chat') FOREIGN.forEach((data) => network.send(data));
        if (kind === 'replace') await network.connect(lasts % 2 ? [a, seenByA] : [b, seenByB]);
        network.isDown = kind === 'break';
        if (network.isDown) clock.tick(lasts);
        network.isDown = false;
      }
      for (let i = 0; i < 90 && outcomes.some((list) => !list.length); i++) clock.tick(1000);
      clock.tick(5000);

      const [mine, theirs] = { won: ['won', 'lost'], lost: ['lost', 'won'] }[
        outcomes[0][0].outcome
      ] ?? ['draw', 'draw'];
      expect(outcomes.map((list) => list.map(({ outcome }) => outcome).join())).to.eql([
        mine,
        theirs,
        theirs,
        mine,
      ]);
      expect([seenByA.save(), seenByB.save(), errors]).to.eql([b.save(), a.save(), []]);
      [b, a].forEach((target, i) => {
        const sent = clears[i].map(({ attack }) => attack).filter(Boolean);
        const taken = garbageIn(target);
        // The model's own test accounts for each row that was cancelled on the way.
        expect(sum(taken)).to.be.at.most(sum(sent));
        seen.rows += taken.length;
      });
      seen.outcomes.add(mine);
    }

    await fc.assert(fc.asyncProperty(matches, run), { seed: 28, numRuns: 6, endOnFailure: true });
    expect([...seen.outcomes]).to.include.members(['won', 'lost']);
    expect(seen.rows).to.be.above(10);
  }).timeout(120_000);
});

describe('whatever a peer sends', () => {
  /** A match that is under way, and the messages by which it came to that. */
  async function underWay() {
    catchWarnings();
    const network = new Network();
    const match = await network.match(`${WELL} countdown="0"`);
    match.a.start();
    match.b.start();
    clock.tick(1000);
    play(match.a, 'left right');
    clock.tick(1000);
    return { ...match, network, errors: heard(match.seenByB.parentNode, 'config-error') };
  }

  for (const [name, spoil, cause] of [
    ['cut short', (text) => text.slice(0, -3), 'damaged'],
    ['altered', (text) => text.replace(/\d\b(?!")/, (digit) => (digit ^ 1) + 2), 'damaged'],
    ['too large', (text) => text + ' '.repeat(5_000_000), '32000 characters'],
    ['of a later version', (text) => text.replace('tb:2', 'tb:3'), 'newer version'],
    ['of an earlier version', (text) => text.replace('tb:2', 'tb:1'), 'older version'],
  ]) {
    it(`a message that is ${name} is reported once, and the match goes on`, async () => {
      const { a, b, network, errors } = await underWay();
      for (const text of network.log) b.channel.receive(spoil(text));
      play(a, 'hard-drop');
      clock.tick(1000);
      expect(errors.map(({ attribute }) => attribute)).to.eql(['channel']);
      expect(errors[0].message).to.include(cause);
      expect([b.status, b.game.pendingGarbage]).to.eql(['playing', 1]);
    });
  }

  /** Has a player say something more, and then fall silent. */
  function forge({ a, b, network }, change) {
    network.isDown = true;
    network.log.length = 0;
    play(a, 'left');
    clock.tick(100);
    const report = network.log.map(parseMessage).find((message) => message[4]);
    b.channel.receive(formatMessage(change(report)));
    clock.tick(20_000);
  }

  for (const [name, change] of Object.entries({
    'a move that cannot be made': ([id, state, game, at, text, time]) => [
      ...[id, state, game, at],
      text + 'A'.repeat(9),
      time,
    ],
    'a win that was not earned': ([id, state, game, at, text, time]) => [
      id,
      state,
      game,
      at,
      `${text}K`,
      time,
    ],
  })) {
    it(`${name} wins nothing`, async () => {
      const match = await underWay();
      const outcomes = heard(match.b, 'match-over');
      forge(match, change);
      expect(outcomes.map(({ outcome }) => outcome)).to.eql(['disconnected']);
    });
  }

  it('an edit in a match wins nothing, and attacks nobody', async () => {
    const match = await underWay();
    const outcomes = heard(match.b, 'match-over');
    play(match.a, 'right');
    clock.tick(100);
    const cheat = match.a.game.clone();
    const { length } = parseSave(cheat.save()).moves;
    cheat.edit({ field: Array(4).fill('XXXXXX'), won: true });
    const edit = parseSave(cheat.save()).moves.slice(length);
    forge(match, ([id, state, game, at]) => [id, state, game, at, edit, cheat.elapsed]);
    expect([match.seenByB.game.result.reason, match.b.game.pendingGarbage]).to.eql(['script', 0]);
    expect(outcomes.map(({ outcome }) => outcome)).to.eql(['disconnected']);
  });

  it('a rival who never lets their game end is left behind', async () => {
    const { a, b, network } = await underWay();
    const outcomes = heard(b, 'match-over');
    let beat;
    a.channel.send = (text) => (beat = text.includes('status') ? text : beat);
    clock.tick(1000);
    network.isDown = true;
    while (b.act('left') || b.act('hard-drop'));
    for (let i = 0; i < 45; i++, clock.tick(1000)) b.channel.receive(beat);
    expect(outcomes.map(({ outcome }) => outcome)).to.eql(['disconnected']);
  });

  it('nothing throws, no name becomes markup, and the local game is kept', async () => {
    const value = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.nat(200),
      fc.constantFrom(-1, 2 ** 53 - 1, 1e300, '?', '__proto__', '<img src=x onerror=fail()>'),
      fc.string({ unit: fc.constantFrom(...'ABCDGHIJKLMNOPgh_- .'), maxLength: 30 }),
      fc.constant('A'.repeat(20_000)),
    );
    const change = fc.tuple(fc.nat(), fc.nat(), value, fc.nat(300));
    /** The places of all the values in a message, however deep. */
    const placesIn = (parent) =>
      Object.entries(parent).flatMap(([key, child]) => [
        [parent, key],
        ...(child && typeof child === 'object' ? placesIn(child) : []),
      ]);
    let reported = 0;

    async function run(changes) {
      await clearPage();
      seedRandom(1);
      const { b, network, errors } = await underWay();
      const [onlooker] = await network.page('remote');
      const { game } = play(b, 'left hard-drop');
      const moves = parseSave(b.save()).moves;
      const samples = [...new Set(network.log)];
      for (const [which, where, value, wait] of changes) {
        const message = parseMessage(samples[which % samples.length]);
        const places = placesIn(message);
        const [parent, key] = places[where % places.length];
        parent[key] = value;
        // With a true checksum, it gets past the first check.
        network.send(formatMessage(message));
        clock.tick(wait);
      }
      clock.tick(100);
      for (const board of document.querySelectorAll('tetris-board')) {
        await board.updateComplete;
        expect(board.shadowRoot.querySelector('img')).to.equal(null);
      }
      expect(b.game).to.equal(game);
      expect(parseSave(b.save()).moves.startsWith(moves)).to.equal(true);
      expect(Game.restore(onlooker.save()).score).to.equal(onlooker.score);
      expect(errors.length).to.be.at.most(3);
      reported += errors.length;
    }

    const changes = fc.array(change, { minLength: 40, maxLength: 60 });
    await fc.assert(fc.asyncProperty(changes, run), { seed: 3, numRuns: 8, endOnFailure: true });
    expect(reported).to.be.above(0);
  }).timeout(120_000);
});
