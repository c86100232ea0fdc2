import { expect } from '@open-wc/testing';
import { tableWith } from '../../engine/kick-tables.js';
import { Network } from '../online/network.js';
import { catchWarnings, fakeClock, heard, microtasks, play } from '../../support/board.js';

const tableAttribute = (lines) => `kicks="${tableWith(lines)}"`;

describe("an online match with rules of one's own", () => {
  let clock;
  beforeEach(() => void (clock = fakeClock()));

  async function pass(seconds) {
    for (let tenth = 0; tenth < 10 * seconds; tenth++) {
      clock.tick(100);
      await microtasks();
    }
  }

  async function begun(first, second) {
    const match = await new Network().match(first, second);
    match.a.start();
    match.b.start();
    await pass(5);
    return match;
  }

  it('is played by them on both sides', async () => {
    const { a, b, seenByB } = await begun(
      `${tableAttribute()} attack="3" entry-delay="100" field="XXX....XXX" queue="I..."`,
    );
    play(a, 'hard-drop');
    await pass(1);
    expect([b.game.pendingGarbage, seenByB.game.lines]).to.eql([3, 1]);
    expect(seenByB.game.options).to.eql(a.game.options);
  });

  for (const [attribute, first, second] of [
    ['kicks', tableAttribute(), tableAttribute({ 'Z.WS': '(0,1)' })],
    ['lock-resets', 'lock-resets="0"', ''],
  ]) {
    it(`does not begin where the sides differ in ${attribute}`, async () => {
      catchWarnings();
      const errors = heard(document, 'config-error');
      const { a, b } = await begun(first, second);
      expect([a.status, b.status]).to.eql(['ready', 'ready']);
      expect(errors.map((error) => error.attribute)).to.eql([attribute, attribute]);
    });
  }
});
