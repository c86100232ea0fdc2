import { expect } from '@open-wc/testing';
import { endTime, resultsOf } from '../../src/match/places.js';

/** Ends such as `out:10`, with `-` for a player who is still playing. */
const endsOf = (text) =>
  text.split(' ').map((word) => {
    const [kind, time] = word.split(':');
    return time ? [kind, Number(time)] : null;
  });

describe('the places in a match', () => {
  for (const [name, ends, results] of [
    ['going out later is better', 'out:30 out:10 - out:20', 'lost:2 lost:4 won:1 lost:3'],
    [
      'the first goal wins, and the rest share a place',
      'goal:20 - - out:5',
      'won:1 lost:2 lost:2 lost:4',
    ],
    ['a later goal counts as still playing', 'goal:21 goal:20 stopped:22', 'lost:2 won:1 lost:2'],
    ['a later top-out counts as still playing', 'out:21 out:20', 'won:1 lost:2'],
    [
      'a goal comes too late once the others are out',
      'out:10 goal:12 out:11',
      'lost:3 won:1 lost:2',
    ],
    ['those who last until a time limit draw', 'out:60 out:60 out:9', 'draw:1 draw:1 lost:3'],
    ['equal goals draw', 'goal:60 goal:60 out:9', 'draw:1 draw:1 lost:3'],
    ['equal times share a place', 'out:5 out:5 -', 'lost:2 lost:2 won:1'],
    [
      'one who leaves is out, and the rest play on',
      'left:5 out:9 -',
      'disconnected:3 lost:2 won:1',
    ],
    ['one who is left alone has not won', 'out:5 left:9 -', 'lost:3 disconnected:2 disconnected:1'],
    ['stopping at the very end is no loss', 'out:5 stopped:5', 'lost:2 won:1'],
    ['stopping before the end is leaving', 'stopped:4 out:5', 'disconnected:2 disconnected:1'],
    [
      'a match goes on after one has stopped',
      'stopped:4 out:5 stopped:6',
      'disconnected:3 lost:2 won:1',
    ],
  ]) {
    it(name, () => {
      const found = resultsOf(endsOf(ends)).map(({ outcome, place }) => `${outcome}:${place}`);
      expect(found.join(' ')).to.equal(results);
    });
  }

  it('are open while two are playing', () => {
    expect(['out:1 - -', 'out:1 left:2 -', 'goal:3 - -'].map(endsOf).map(endTime)).to.eql([
      Infinity,
      2,
      3,
    ]);
  });
});
