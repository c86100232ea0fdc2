import { expect } from '@open-wc/testing';
import * as fc from 'fast-check';
import { check } from '../../engine/random-games.js';
import samples from '../../fixtures/stored-entries.json';
import { catchWarnings } from '../../support/board.js';

const [{ key, entry }] = samples;
const tokens = entry.match(/\w+|[^]/g);

/** The entry opens as a game, or else is still there somewhere, as it was found. */
function opensOrIsKept(text) {
  localStorage.clear();
  localStorage.setItem(key, text);
  const board = Object.assign(document.createElement('tetris-board'), { storageKey: 'lobby' });
  expect(board.status).to.be.oneOf(['ready', 'paused']);
  expect(board.best).to.be.at.least(0).and.finite;
  expect(Object.values(localStorage).includes(text)).to.equal(true);
  board.start();
  expect(board.act('hard-drop')).to.equal(true);
}

describe('a stored entry never stops play, and is never thrown away', () => {
  beforeEach(() => void catchWarnings());
  after(() => localStorage.clear());

  it('with each part in turn made huge', () => {
    tokens.forEach((token, index) => {
      opensOrIsKept(tokens.with(index, token.repeat(200_000 / token.length)).join(''));
    });
  });

  it('after a random edit', () => {
    const token = fc.oneof(fc.constantFrom(...tokens, '', '-1', '1e999', 'null'), fc.string());
    check(150, fc.nat(tokens.length - 1), token, (index, token) => {
      opensOrIsKept(tokens.with(index, token).join(''));
    });
  });

  it('with any JSON for its parts', () => {
    const part = fc.jsonValue({ maxDepth: 1 });
    check(100, fc.oneof(part, fc.record({ best: part, bestTime: part, game: part })), (value) => {
      opensOrIsKept(JSON.stringify(value));
    });
  });
});
