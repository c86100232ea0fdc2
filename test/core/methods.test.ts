import { expect } from '@open-wc/testing';
import { bestPlacement } from '../../src/bot/index.js';
import {
  catchWarnings,
  fakeClock,
  heard,
  mount,
  parts,
  place,
  play,
  stackOf,
  started,
} from '../support/board.js';
import { LAST_PIECE, positionOf, WELL } from '../support/positions.js';

const STATUSES = ['ready', 'playing', 'paused', 'over'];

let clock;
beforeEach(() => (clock = fakeClock()));

async function boardThatIs(status) {
  const board = await mount(LAST_PIECE);
  if (status !== 'ready') board.start();
  if (status === 'paused') board.pause();
  if (status === 'over') board.act('hard-drop');
  return board;
}

describe('the status', () => {
  /** What each method makes of ready, playing, paused and over. A star marks a fresh game. */
  const outcomes = {
    start: ['playing', 'playing', 'playing', 'playing*'],
    pause: ['ready', 'paused', 'paused', 'over'],
    resume: ['ready', 'playing', 'playing', 'over'],
    reset: ['ready*', 'ready*', 'ready*', 'ready*'],
  };
  for (const [method, expected] of Object.entries(outcomes)) {
    it(`goes through ${method}() from ${STATUSES} to ${expected}`, async () => {
      const results = [];
      for (const status of STATUSES) {
        const board = await boardThatIs(status);
        const { game } = board;
        board[method]();
        results.push(board.status + (board.game === game ? '' : '*'));
      }
      expect(results).to.eql(expected);
    });
  }

  for (const status of STATUSES) {
    it(`matches :state(${status}) and no other`, async () => {
      const board = await boardThatIs(status);
      expect(STATUSES.filter((name) => board.matches(`:state(${name})`))).to.eql([status]);
    });

    it(`lets act() move only while playing, when it is ${status}`, async () => {
      const board = await boardThatIs(status);
      const before = board.save();
      expect(board.act('left')).to.equal(status === 'playing');
      expect(board.save() !== before).to.equal(status === 'playing');
    });
  }
});

describe('act()', () => {
  it('applies a move at once, and says when one is refused', async () => {
    const board = await started('columns="4" queue="O..."');
    expect([board.act('left'), board.act('left')]).to.eql([true, false]);
    expect(board.game.pieceMasks.slice(0, 2)).to.eql([12, 12]);
  });

  it('refuses what is no action', async () => {
    const board = await started();
    for (const action of ['pause', 'garbage', 'opponent-out', 'toString', undefined, {}]) {
      expect(board.act(action)).to.equal(false);
    }
    expect(board.status).to.equal('playing');
  });

  it('locks with step or hard-drop, but never with soft-drop', async () => {
    const board = play(await started('rows="4" queue="O..." gravity="0"'), 'step soft-drop');
    expect([board.act('soft-drop'), board.game.pieces, board.score]).to.eql([false, 0, 1]);
    expect([board.act('step'), board.game.pieces, board.score]).to.eql([true, 1, 1]);
  });
});

describe('undo()', () => {
  it('rewinds to where each locked piece appeared, the clock too', async () => {
    const board = await started('seed="undo"');
    const positions = [];
    for (const moves of ['left hard-drop', 'hold right hard-drop']) {
      positions.push(positionOf(board.game));
      clock.tick(1500);
      play(board, moves);
    }
    while (positions.length) {
      expect(board.undo()).to.equal(true);
      expect(positionOf(board.game)).to.eql(positions.pop());
    }
    await board.updateComplete;
    expect([board.undo(), board.status, stackOf(board)]).to.eql([false, 'playing', []]);
  });

  it('lets play go on after the end, with time running again', async () => {
    const board = play(await started('queue="O"'), 'hard-drop');
    clock.tick(60_000);
    expect([board.undo(), board.status]).to.eql([true, 'playing']);
    clock.tick(1000);
    expect([board.game.elapsed, board.game.piece.cells[0]]).to.eql([1000, [1, 4]]);
  });

  it('leaves a ready game ready and a paused one paused', async () => {
    const board = await mount(WELL);
    expect([board.undo(), board.status]).to.eql([false, 'ready']);
    board.start();
    play(board, 'hard-drop').pause();
    expect([board.undo(), board.status, board.lines]).to.eql([true, 'paused', 0]);
  });
});

describe('addGarbage()', () => {
  it('queues rows that rise at the next lock', async () => {
    const board = await started('columns="4" queue="O..." gravity="0"');
    board.addGarbage(2, 0);
    expect(board.game.pendingGarbage).to.equal(2);
    await play(board, 'hard-drop').updateComplete;
    expect(stackOf(board)).to.eql(['.OO.', '.OO.', '.XXX', '.XXX']);
  });

  it('reports bad arguments without throwing, and without blaming an attribute', async () => {
    catchWarnings();
    const board = await started();
    const errors = heard(board, 'config-error');
    board.addGarbage(-1);
    board.addGarbage(1, 10);
    expect([errors.length, board.game.pendingGarbage]).to.eql([2, 0]);
    expect(errors[0].attribute).not.to.equal('rows');
  });
});

describe('the state', () => {
  it('gives the score, lines and level, and cannot be written', async () => {
    const board = play(await started(`${WELL} start-level="3"`), 'hard-drop');
    for (const name of ['status', 'score', 'lines', 'level', 'best', 'game', 'error']) {
      expect(Reflect.set(board, name, 99), name).to.equal(false);
    }
    expect([board.score, board.lines, board.level]).to.eql([3 * 300 + 2 * 17, 2, 3]);
  });

  it('keeps the best score through games, until the game attributes change', async () => {
    const board = play(await started(WELL), 'hard-drop');
    const { score } = board;
    board.reset();
    board.theme = 'dark';
    expect([board.score, board.best]).to.eql([0, score]);
    board.startLevel = 2;
    expect(board.best).to.equal(0);
  });

  it('tells the time of play at any moment, also when nothing on screen moves', async () => {
    const board = await started('gravity="0" hud="off"');
    clock.tick(4321);
    expect(board.game.elapsed).to.equal(4321);
  });
});

describe('game', () => {
  it('has no method that plays', async () => {
    const { game } = await started();
    for (const name of ['act', 'advance', 'undo', 'addGarbage', 'end']) {
      expect(game[name], name).to.equal(undefined);
    }
  });

  it('cannot be changed through anything that it gives out', async () => {
    const board = play(await started(WELL), 'hard-drop');
    const { game } = board;
    const before = JSON.stringify([positionOf(game), game.mapMasks, game.ghost, game.options]);
    const scribble = (value) => {
      for (const key of Object.keys(Object(value))) {
        if (typeof value[key] === 'object') scribble(value[key]);
        if (typeof value === 'object') Reflect.set(value, key, 1);
      }
    };
    for (const name of ['options', 'field', 'mapMasks', 'pieceMasks', 'piece', 'ghost', 'next']) {
      scribble(game[name]);
    }
    Reflect.set(game, 'score', 1);
    Reflect.defineProperty(game, 'score', { value: 1 });
    expect(JSON.stringify([positionOf(game), game.mapMasks, game.ghost, game.options])).to.equal(
      before,
    );
  });

  it('can be cloned, saved and given to the bot', async () => {
    const board = await started(WELL);
    const clone = play(board.game.clone(), 'hard-drop');
    expect([clone.lines, board.lines, board.game.save()]).to.eql([2, 0, board.save()]);
    expect(play(board, bestPlacement(board.game).actions.join(' ')).lines).to.equal(2);
  });
});

describe("a page's own buttons", () => {
  async function withButtons(attributes) {
    const board = await mount(`id="commanded" ${attributes}`);
    const send = (command) => {
      place(`<button commandfor="commanded" command="--${command}"></button>`).firstChild.click();
      return board.status;
    };
    return [board, send];
  }

  it('start, pause, resume, reset and retry', async () => {
    const [, send] = await withButtons('');
    const statuses = ['start', 'pause', 'resume', 'reset', 'retry', 'unknown'].map(send);
    expect(statuses).to.eql(['playing', 'paused', 'playing', 'ready', 'playing', 'playing']);
  });

  it('make each move once, and undo', async () => {
    const [board, send] = await withButtons('seed="a" gravity="0"');
    const moves = 'hold left left right soft-drop step rotate-cw rotate-180 rotate-ccw hard-drop';
    const expected = play(board.game.clone(), moves);
    ['start', ...moves.split(' ')].forEach(send);
    expect(board.save()).to.equal(expected.save());
    send('undo');
    expect(board.game.pieces).to.equal(0);
  });

  it('obey disallow', async () => {
    const [board, send] = await withButtons(`${LAST_PIECE} disallow="pause restart"`);
    const statuses = ['start', 'pause', 'reset', 'hard-drop', 'retry', 'start'].map(send);
    expect(statuses).to.eql(['playing', 'playing', 'playing', 'over', 'over', 'over']);
    await board.updateComplete;
    expect(parts(board, 'button start')).to.have.length(0);
  });
});
