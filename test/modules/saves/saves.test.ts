import { expect } from '@open-wc/testing';
import { ConfigError, Game } from '../../../src/engine/index.js';
import {
  catchWarnings,
  fakeClock,
  mount,
  play,
  record,
  started,
  tableOf,
  textOf,
} from '../../support/board.js';
import { LAST_PIECE, playedGame, positionOf } from '../../support/positions.js';

let clock;
beforeEach(() => (clock = fakeClock()));

describe('save()', () => {
  it('gives URL-safe text that the engine checks and restores, up to the present moment', async () => {
    const board = await started('seed="contest" columns="8" time-limit="120"');
    clock.tick(1300);
    play(board, 'left hold hard-drop');
    clock.tick(456);
    const save = board.save();
    const game = Game.restore(save, { expect: { seed: 'contest', columns: 8, timeLimit: 120 } });
    expect(encodeURIComponent(save)).to.equal(save);
    expect(positionOf(game)).to.eql({ ...positionOf(board.game), elapsed: 1756 });
  });

  it('gives the finished game to a game-over listener', async () => {
    const board = await started(LAST_PIECE);
    const results = [];
    board.addEventListener('game-over', ({ detail }) =>
      results.push(detail, Game.restore(board.save()).result),
    );
    board.act('hard-drop');
    expect(results).to.eql([board.game.result, board.game.result]);
  });

  it('throws ConfigError where there is no game', async () => {
    const board = await mount('readonly');
    expect(() => board.save()).to.throw(ConfigError, 'no game');
  });
});

describe('restore()', () => {
  const saved = () => playedGame({ rules: 'bitwise', columns: 7 }, 'left hard-drop right', 700);

  it('brings a game back paused, with its own options, and it goes on the same way', async () => {
    const [board, game] = [await started(), saved()];
    board.restore(`\n  ${game.save()}\r\n`);
    clock.tick(5000);
    await board.updateComplete;
    expect([board.status, tableOf(board, 'map')]).to.eql(['paused', game.field]);

    board.resume();
    clock.tick(15_000);
    game.advance(15_000);
    expect(board.save()).to.equal(game.save());
  });

  it('brings a finished game back over, with its result', async () => {
    const board = await mount();
    board.restore(playedGame({ queue: 'O' }, 'hard-drop').save());
    await board.updateComplete;
    expect([board.status, board.score]).to.eql(['over', 36]);
    expect(textOf(board, 'overlay')).to.include('Out of pieces');
  });

  it('is not overtaken by autostart or by attributes that were set before it', async () => {
    const board = Object.assign(await mount(), { columns: 5, autostart: true });
    board.restore(saved().save());
    await board.updateComplete;
    expect([board.status, board.game.columns]).to.eql(['paused', 7]);
  });

  it("leaves the attributes alone, so that the next game is the page's own", async () => {
    const board = await mount('columns="5"');
    board.restore(saved().save());
    await Object.assign(board, { theme: 'dark', columns: 5 }).updateComplete;
    expect([board.columns, board.game.columns]).to.eql([5, 7]);
    board.reset();
    expect(board.game.options).to.include({ columns: 5, rules: 'guideline' });
  });

  it('shows a game on a board that showed an error', async () => {
    catchWarnings();
    const board = await mount('queue="?"');
    board.restore(saved().save());
    await board.updateComplete;
    expect(tableOf(board, 'map')).to.eql(saved().field);
  });

  it('throws ConfigError on bad text, and the present game plays on', async () => {
    const board = await started();
    const [game, save, events] = [board.game, saved().save(), record(board)];
    for (const text of ['', 'hello', save.slice(0, -2), save.replace('1', '9'), null, 7]) {
      expect(() => board.restore(text), String(text)).to.throw(ConfigError);
    }
    expect([board.game === game, board.status, board.error, events]).to.eql([
      true,
      'playing',
      null,
      [],
    ]);
  });

  it('throws ConfigError on a diagram', async () => {
    const board = await mount('readonly');
    expect(() => board.restore(saved().save())).to.throw(ConfigError);
    expect(board.game).to.equal(null);
  });
});
